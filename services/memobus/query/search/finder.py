"""One search, from the request to its hits, on one connection.

    read the query ─┬─ choose by words ─┬─ choose by meaning ── rank ── fetch the winners
                    └─ embed ───────────┘

A caller with statements of its own runs them on the same reader:

    async with runtime.db.reader(tenant) as reader:
        search = await begin_search(runtime, reader, request)
        pinned = await pinned_memories(await reader.enter(request))  # while the query is embedded
        found = await search.finish()
"""

import asyncio
from dataclasses import dataclass, field, replace

from memobus.bus.embedding import QueryVector, embed_query
from memobus.bus.outcomes import Setback
from memobus.bus.runtime import Runtime
from memobus.contracts.base import SpaceRequest
from memobus.contracts.search import Mode, Search
from memobus.logs import log
from memobus.query.search import candidate_store, reranker
from memobus.query.search.candidates import Candidates
from memobus.query.search.features import Pool
from memobus.query.search.hits import Hit, hits_of
from memobus.query.search.parsing import ParsedSearch, groups_to_search, parse
from memobus.query.search.ranking import rank
from memobus.store.database import Reader
from memobus.store.spaces import Space
from memobus.text.cleaning import clean
from memobus.text.secrets import mask_secrets


@dataclass(frozen=True)
class Found:
    space: Space
    """The request's own."""
    hits: list[Hit] = field(default_factory=list)
    degraded: list[str] = field(default_factory=list)


async def find(runtime: Runtime, tenant: str, request: Search, *, depth: int = 0) -> Found:
    async with runtime.db.reader(tenant) as reader:
        search = await begin_search(runtime, reader, request)
        return await search.finish(depth=depth)


async def begin_search(
    runtime: Runtime, reader: Reader, request: Search, *, left_out: list[str] | None = None
) -> "PendingSearch":
    """Reads the query against each of its spaces, and starts to embed it.

    A message whose whole text is in `left_out` is no candidate.
    """
    tx = await reader.enter(request)
    space, settings = tx.space, tx.space.settings
    query = mask_secrets(clean(request.query)) if settings.mask_secrets else clean(request.query)
    now = (space.time(request.now or request.as_of) or tx.now).astimezone(settings.zone)
    parsed = [await parse(tx, request, query, now, None)] if query else []
    for group_id, speakers in groups_to_search(request).items() if query else ():
        group = await reader.enter(SpaceRequest(group_id=group_id))
        parsed.append(await parse(group, request, query, now, speakers))
    searches, embedding = [each for each in parsed if each], None
    for each in searches:
        each.filters["left_out"] = left_out
    if searches and request.mode != "keyword":
        embedding = asyncio.create_task(embed_query(runtime, reader.tenant, searches[0].question.topic))
        # Lets the request go out before the caller's next statement is prepared.
        await asyncio.sleep(0)
    return PendingSearch(runtime, reader, request, space, query, searches, embedding)


@dataclass(frozen=True)
class PendingSearch:
    runtime: Runtime
    reader: Reader
    request: Search
    space: Space
    query: str
    searches: list[ParsedSearch]
    """One for each space that has something to recall."""
    embedding: asyncio.Task[QueryVector | None] | None

    async def finish(self, *, depth: int = 0) -> Found:
        """The best hits. A `depth` beyond the request's limit gives more of the same candidates, cheaply.

        The reader may have begun another transaction meanwhile, so call `reader.enter` again afterwards.
        """
        if not self.searches:
            return Found(self.space)
        request, model = self.request, self.runtime.settings.rerank_model
        mode, pools = await self.candidates()
        wanted = max(request.limit, depth)
        hits = await self._hits(mode, pools, max(wanted, reranker.DEPTH) if model else wanted)
        degraded = [] if mode == request.mode else ["embedding"]
        if model and len(hits) > 1:
            await self.reader.release()
            try:
                hits = await reranker.rerank(self.runtime, self.reader.tenant, model, self.query, hits)
            except Setback as setback:
                log.warning("reranking failed", cause=str(setback))
                degraded.append("reranker")
        kept = [hit for hit in hits[:wanted] if hit.result.score >= (request.min_score or 0)]
        return Found(self.space, kept, degraded)

    async def candidates(self) -> tuple[Mode, list[Pool]]:
        """Those of each space, and the mode that found them. Without a vector, that is `keyword`."""
        by_meaning_alone = self.request.mode == "semantic" and await self._vector() is not None
        pools = []
        for search in self.searches:
            if by_meaning_alone:
                pools.append(Pool(replace(search, question=search.question.without_words()), Candidates()))
            else:
                tx = await self.reader.enter(search.space)
                pools.append(Pool(search, await candidate_store.by_words(tx.conn, search)))
        if (vector := await self._vector()) is None:
            return "keyword", pools
        for place, (search, known) in reversed(list(enumerate(pools))):
            tx = await self.reader.enter(search.space)
            pools[place] = Pool(search, await candidate_store.by_meaning(tx.conn, search, known, vector))
        return self.request.mode, pools

    async def _vector(self) -> QueryVector | None:
        if self.embedding is None:
            return None
        await self.reader.wait_for(self.embedding)
        return self.embedding.result()

    async def _hits(self, mode: Mode, pools: list[Pool], count: int) -> list[Hit]:
        ranked = rank(pools, mode, count)
        hits: list[Hit] = []
        for search in self.searches:
            if winners := [each for each in ranked if each.space_id == search.space.id]:
                hits += await hits_of(await self.reader.enter(search.space), search, winners)
        return sorted(hits, key=lambda hit: hit.logit, reverse=True)
