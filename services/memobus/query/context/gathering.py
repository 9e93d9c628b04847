"""Fetches the material for a context."""

import asyncio
from dataclasses import replace

from memobus.bus.runtime import Runtime
from memobus.contracts.context import GetContext
from memobus.contracts.search import Search
from memobus.query.context import store
from memobus.query.context.material import Material
from memobus.query.context.standing import lines_per_tier
from memobus.query.search.finder import Found, find
from memobus.query.search.hits import Hit
from memobus.text.small_talk import is_small_talk

_SEARCH_FIELDS = {"user_id", "group_id", "agent_id", "query", "now", "as_of"}
# More than can fit is fetched, as some of it will turn out to say the same.
_TOKENS_PER_HIT = 16
_TOKENS_PER_STANDING_MEMORY = 16
_TOKENS_PER_SEARCH_RESULT = 100


async def gather(runtime: Runtime, tenant: str, request: GetContext) -> Material:
    found, material = await asyncio.gather(
        _search(runtime, tenant, request), _standing(runtime, tenant, request)
    )
    if found is None:
        return material
    hits = found.hits
    if messages := [hit.row_id for hit in hits if isinstance(hit.row_id, int)]:
        async with runtime.db.recall(tenant, request) as tx:
            later = await store.said_since(tx, messages, tx.space.time(request.as_of))
        hits = [_in_doubt(hit, later[hit.row_id]) if hit.row_id in later else hit for hit in hits]
    return replace(material, hits=hits, degraded=found.degraded)


def _in_doubt(hit: Hit, said_since: list[str]) -> Hit:
    return replace(hit, result=hit.result.model_copy(update={"said_since": said_since}))


async def _standing(runtime: Runtime, tenant: str, request: GetContext) -> Material:
    async with runtime.db.recall(tenant, request) as tx:
        if not (tx.space.exists and tx.space.settings.memory_enabled):
            return Material(request, tx.space)
        as_of = tx.space.time(request.as_of)
        sight = store.recall_sight(tx, request.agent_id)
        memories = await store.standing_memories(
            tx, sight, _standing_limits(request), request.speaker_id, as_of
        )
        now = tx.space.time(request.now) or as_of or tx.now
        return Material(request, tx.space, await store.with_results(tx, memories, now, as_of))


async def _search(runtime: Runtime, tenant: str, request: GetContext) -> Found | None:
    """Nothing in the store bears on "thanks"."""
    if request.query is None or is_small_talk(request.query):
        return None
    limit = _between(10, request.max_tokens // _TOKENS_PER_SEARCH_RESULT, 200)
    search = Search(**request.model_dump(include=_SEARCH_FIELDS), limit=limit)
    return await find(
        runtime, tenant, search, depth=_between(40, request.max_tokens // _TOKENS_PER_HIT, 1_000)
    )


def _standing_limits(request: GetContext) -> tuple[int, int]:
    """How many critical and how many other memories. With a query, the others get only a few lines."""
    many = _between(20, request.max_tokens // _TOKENS_PER_STANDING_MEMORY, 1_000)
    return many, min(many, lines_per_tier(request.max_tokens)) if request.has_query else many


def _between(least: int, wanted: int, most: int) -> int:
    return min(max(least, wanted), most)
