"""One search, from the request to its hits, on one connection.

    parse ─┬─ update the index ── retrieve by keyword ─┬─ retrieve by vector ── rank ── fetch the hits
           └─ embed ───────────────────────────────────┘

A caller with statements of its own runs them on the same reader:

    async with deps.runtime.db.reader(tenant) as reader:
        search = await begin_search(deps, reader, request)
        pinned = await pinned_memories(await reader.enter(request))  # while the query is embedded
        outcome = await search.finish()
"""

import asyncio
from dataclasses import dataclass, field, replace

from memobus.bus.embedding import QueryVector, embed_query
from memobus.bus.outcomes import Setback
from memobus.bus.runtime import Runtime
from memobus.contracts.base import SpaceRequest
from memobus.contracts.search import Mode, Search
from memobus.logs import log
from memobus.memories.uses import UseCounter
from memobus.query.search import reranker
from memobus.query.search.features import Retrieval
from memobus.query.search.hits import Hit, hits_of
from memobus.query.search.parsing import ParsedSearch, groups_to_search, parse
from memobus.query.search.ranking import rank
from memobus.query.search.retrieval import from_index, from_postgres
from memobus.query.search.retrieval.cache import IndexCache
from memobus.query.search.retrieval.retrieved import Retrieved
from memobus.store.database import Reader
from memobus.store.spaces import Space
from memobus.text.scrubbing import scrub


@dataclass(frozen=True)
class Searching:
    """What the operations that search depend on."""

    runtime: Runtime
    uses: UseCounter
    indexes: IndexCache


@dataclass(frozen=True)
class SearchOutcome:
    space: Space
    """The request's own space."""
    hits: list[Hit] = field(default_factory=list)
    degraded: list[str] = field(default_factory=list)


async def find(deps: Searching, tenant: str, request: Search) -> SearchOutcome:
    async with deps.runtime.db.reader(tenant) as reader:
        search = await begin_search(deps, reader, request)
        return await search.finish()


async def begin_search(
    deps: Searching, reader: Reader, request: Search, *, excluded_texts: list[str] | None = None
) -> "PendingSearch":
    """Parses the query for each of its spaces, and starts to embed it.

    A message whose whole text is in `excluded_texts` is not retrieved.
    """
    tx = await reader.enter(request)
    space, settings = tx.space, tx.space.settings
    query = scrub(request.query, mask=settings.mask_secrets)
    now = (space.time(request.now or request.as_of) or tx.now).astimezone(settings.zone)
    if not query:
        return PendingSearch(deps, reader, request, space, query, [], None)
    parsed = [await parse(tx, request, query, now, None)]
    for group_id, speakers in groups_to_search(request).items():
        group = await reader.enter(SpaceRequest(group_id=group_id))
        parsed.append(await parse(group, request, query, now, speakers))
    searches, embedding = [each for each in parsed if each], None
    for each in searches:
        each.filters["excluded_texts"] = excluded_texts
    if searches and request.mode != "keyword":
        embedding = asyncio.create_task(embed_query(deps.runtime, reader.tenant, searches[0].query.topic))
        # Lets the request go out before the caller's next statement is prepared.
        await asyncio.sleep(0)
    return PendingSearch(deps, reader, request, space, query, searches, embedding)


@dataclass(frozen=True)
class PendingSearch:
    deps: Searching
    reader: Reader
    request: Search
    space: Space
    query: str
    searches: list[ParsedSearch]
    """One for each space that has something to recall."""
    embedding: asyncio.Task[QueryVector | None] | None

    async def finish(self, *, depth: int = 0) -> SearchOutcome:
        """The best hits. A `depth` beyond the request's limit returns more hits without retrieving more.

        The reader may have begun another transaction meanwhile, so call `reader.enter` again afterwards.
        """
        if not self.searches:
            return SearchOutcome(self.space)
        request, model = self.request, self.deps.runtime.settings.rerank_model
        mode, retrievals = await self.retrieve()
        wanted = max(request.limit, depth)
        hits = await self._hits(mode, retrievals, max(wanted, reranker.DEPTH) if model else wanted)
        degraded = [] if mode == request.mode else ["embedding"]
        if model and len(hits) > 1:
            await self.reader.release()
            try:
                hits = await reranker.rerank(self.deps.runtime, self.reader.tenant, model, self.query, hits)
            except Setback as setback:
                log.warning("reranking failed", cause=str(setback))
                degraded.append("reranker")
        kept = [hit for hit in hits[:wanted] if hit.result.score >= (request.min_score or 0)]
        return SearchOutcome(self.space, kept, degraded)

    async def retrieve(self) -> tuple[Mode, list[Retrieval]]:
        """What each space retrieves, and the mode that was used, which is `keyword` if embedding failed."""
        searches = self.searches
        if self.request.mode == "semantic" and await self._vector():
            searches = [replace(each, query=each.query.without_terms()) for each in searches]
        # Backwards, because the last space is still in scope.
        retrievals = [Retrieval(each, await self._retrieve_from(each)) for each in reversed(searches)]
        return self.request.mode if await self._vector() else "keyword", retrievals[::-1]

    async def _retrieve_from(self, search: ParsedSearch) -> Retrieved:
        tx = await self.reader.enter(search.space)
        if visible := await self.deps.indexes.visible_index(tx, search):
            return await from_index.retrieve(visible, search, self._vector)
        return await from_postgres.retrieve(self.reader, search, self._vector)

    async def _vector(self) -> QueryVector | None:
        if self.embedding is None:
            return None
        await self.reader.wait_for(self.embedding)
        return self.embedding.result()

    async def _hits(self, mode: Mode, retrievals: list[Retrieval], count: int) -> list[Hit]:
        ranked = rank(retrievals, mode, count)
        hits: list[Hit] = []
        for search in self.searches:
            if own := [each for each in ranked if each.space_id == search.space.id]:
                hits += await hits_of(await self.reader.enter(search.space), search, own)
        return sorted(hits, key=lambda hit: hit.logit, reverse=True)
