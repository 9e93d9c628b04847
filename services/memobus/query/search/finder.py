"""One search, from the request to its hits. No connection is held while a model works."""

import asyncio
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import islice

from memobus.bus.embedding import QueryVector, embed_query
from memobus.bus.outcomes import Setback
from memobus.bus.runtime import Runtime
from memobus.contracts.search import Mode, Search
from memobus.logs import log
from memobus.memories.rows import sources_of
from memobus.query.search import reranker, store
from memobus.query.search.candidates import Candidates, Memory, Passage, Sources, Summary, Window
from memobus.query.search.features import features_of
from memobus.query.search.gathering import Gatherer
from memobus.query.search.hits import Hit, hit_of
from memobus.query.search.question import Question, TermCounts, read_question, terms_to_count
from memobus.query.search.ranking import rank
from memobus.query.search.scope import Scope
from memobus.store.database import Transaction
from memobus.store.spaces import Space
from memobus.text.cleaning import clean
from memobus.text.secrets import mask_secrets


@dataclass(frozen=True)
class Found:
    space: Space
    hits: list[Hit] = field(default_factory=list)
    degraded: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Asked:
    """A request, read against its space and embedded."""

    request: Search
    space: Space
    query: str
    now: datetime
    counts: TermCounts
    question: Question
    vector: QueryVector | None

    @property
    def mode(self) -> Mode:
        return self.request.mode if self.vector else "keyword"


async def find(runtime: Runtime, tenant: str, request: Search, *, depth: int = 0) -> Found:
    """The best hits. A `depth` beyond the request's limit gives more of the same candidates, cheaply."""
    asked = await ask(runtime, tenant, request)
    if isinstance(asked, Space):
        return Found(asked)
    model = runtime.settings.rerank_model
    wanted = max(request.limit, depth)
    hits = _hits(asked, await gather(runtime, asked), max(wanted, reranker.DEPTH) if model else wanted)
    degraded = [] if asked.mode == request.mode else ["embedding"]
    if model and len(hits) > 1:
        try:
            hits = await reranker.rerank(runtime, tenant, model, asked.query, hits)
        except Setback as setback:
            log.warning("reranking failed", cause=str(setback))
            degraded.append("reranker")
    kept = [hit for hit in hits[:wanted] if hit.result.score >= (request.min_score or 0)]
    return Found(asked.space, kept, degraded)


async def ask(runtime: Runtime, tenant: str, request: Search) -> Asked | Space:
    """Just the space, if it has nothing to recall."""
    async with runtime.db.space(tenant, request) as tx:
        space, settings = tx.space, tx.space.settings
        if not (space.exists and settings.memory_enabled):
            return space
        query = mask_secrets(clean(request.query)) if settings.mask_secrets else clean(request.query)
        await store.keep_plans(tx)
        counts = await store.count_terms(tx, terms_to_count(query, settings.language))
    if not query:
        return space
    now = space.time(request.now or request.as_of) or tx.now
    question = read_question(query, now.astimezone(settings.zone), settings.language, counts)
    vector = None if request.mode == "keyword" else await embed_query(runtime, tenant, question.topic)
    if vector and request.mode == "semantic":
        question = replace(question, weights={})
    return Asked(request, space, query, now, counts, question, vector)


async def gather(runtime: Runtime, asked: Asked) -> Candidates:
    """On two connections, so that the scan of the passages' vectors holds up nothing else."""
    (passages, windows), (memories, summaries, sources) = await asyncio.gather(
        _said(runtime, asked), _remembered(runtime, asked)
    )
    return Candidates(passages, windows, memories, summaries, sources)


async def gatherer_for(tx: Transaction, asked: Asked) -> Gatherer:
    await store.keep_plans(tx)
    return Gatherer(tx, Scope.of(asked.request, tx.space), asked.question, asked.counts, asked.vector)


async def _said(runtime: Runtime, asked: Asked) -> tuple[list[Passage], list[Window]]:
    if "message" not in asked.request.types:
        return [], []
    async with runtime.db.space(asked.space.tenant, asked.request) as tx:
        return await (await gatherer_for(tx, asked)).said(asked.request.limit)


async def _remembered(runtime: Runtime, asked: Asked) -> tuple[list[Memory], list[Summary], Sources]:
    if set(asked.request.types) == {"message"}:
        return [], [], {}
    async with runtime.db.space(asked.space.tenant, asked.request) as tx:
        memories, summaries = await (await gatherer_for(tx, asked)).remembered(asked.request.limit)
        return memories, summaries, await sources_of(tx, [each.id for each in memories]) if memories else {}


def _hits(asked: Asked, candidates: Candidates, count: int) -> list[Hit]:
    if not (everything := candidates.all()):
        return []
    settings = asked.space.settings
    features = features_of(asked.question, candidates, settings.zone)
    ranked = rank(everything, features, asked.mode, settings.ranking_weights, asked.now)
    return [hit_of(each, candidates.sources, asked.now) for each in islice(ranked, count)]
