"""One search, from the request to its hits."""

from dataclasses import dataclass, field
from itertools import islice

from memobus.bus.outcomes import Setback
from memobus.bus.runtime import Runtime
from memobus.contracts.search import Search
from memobus.logs import log
from memobus.query.search import reranker
from memobus.query.search.asked import Asked
from memobus.query.search.candidates import Candidates
from memobus.query.search.features import features_of
from memobus.query.search.hits import Hit, hit_of
from memobus.query.search.ranking import rank
from memobus.query.search.retrieval import retrieve
from memobus.store.spaces import Space


@dataclass(frozen=True)
class Found:
    space: Space
    hits: list[Hit] = field(default_factory=list)
    degraded: list[str] = field(default_factory=list)


async def find(runtime: Runtime, tenant: str, request: Search, *, depth: int = 0) -> Found:
    """The best hits. A `depth` beyond the request's limit gives more of the same candidates, cheaply."""
    retrieved = await retrieve(runtime, tenant, request)
    if isinstance(retrieved, Space):
        return Found(retrieved)
    asked, candidates = retrieved
    model = runtime.settings.rerank_model
    wanted = max(request.limit, depth)
    hits = _hits(asked, candidates, max(wanted, reranker.DEPTH) if model else wanted)
    degraded = [] if asked.mode == request.mode else ["embedding"]
    if model and len(hits) > 1:
        try:
            hits = await reranker.rerank(runtime, tenant, model, asked.query, hits)
        except Setback as setback:
            log.warning("reranking failed", cause=str(setback))
            degraded.append("reranker")
    kept = [hit for hit in hits[:wanted] if hit.result.score >= (request.min_score or 0)]
    return Found(asked.space, kept, degraded)


def _hits(asked: Asked, candidates: Candidates, count: int) -> list[Hit]:
    if not (everything := candidates.all()):
        return []
    settings = asked.space.settings
    features = features_of(asked.question, candidates, settings.zone)
    ranked = rank(everything, features, asked.mode, settings.ranking_weights, asked.now)
    as_of = asked.space.time(asked.request.as_of)
    return [hit_of(each, candidates.sources, asked.now, as_of) for each in islice(ranked, count)]
