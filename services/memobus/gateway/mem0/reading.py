"""mem0's `search`, `get_all`, `get` and `history`. The gateway applies the filters that `where` cannot."""

import asyncio
from contextlib import suppress

from memobus.contracts import limits, operations
from memobus.contracts.errors import NotFound
from memobus.contracts.memories import Memory
from memobus.contracts.search import Result
from memobus.gateway.mem0 import replies, requests
from memobus.gateway.mem0.context import RequestContext
from memobus.gateway.mem0.filters import Filter, Predicate, compile_filter, invalid_field, required_value
from memobus.gateway.mem0.paging import numbered_page, page_of, span_of
from memobus.gateway.mem0.pushdown import pushdown_of
from memobus.gateway.mem0.replies import Json
from memobus.gateway.mem0.user_space import UserSpace, every_item

# For more hits than this, listing all memories takes fewer requests than getting each.
_MAX_GETS = 25
_LIMIT_GROWTH = 8
_RESULT_FIELDS = (*replies.Mem0Memory.__annotations__, "score")


async def search(context: RequestContext, request: requests.Search) -> Json:
    _check_search(context, request)
    user, passes = _selected(context, request)
    where = pushdown_of(request.filters).where
    options = {
        "query": request.query,
        "types": ["memory"],
        "where": where,
        "agent_id": required_value(request.filters, "agent_id"),
        "mode": "hybrid" if request.keyword_search else "semantic",
        "min_score": request.threshold,
        "now": request.reference_date,
        "include_archived": request.show_expired,
    }
    limit = request.top_k
    while True:
        found = await user.call(operations.SEARCH, limit=limit, **options)
        memories = await _memories_of(user, found.results, where)
        hits = [hit for hit in found.results if hit.id in memories and passes(memories[hit.id])]
        is_complete = len(hits) >= request.top_k or len(found.results) < limit
        if is_complete or limit == limits.MAX_PAGE:
            break
        limit = min(limit * _LIMIT_GROWTH, limits.MAX_PAGE)
    results = [
        replies.as_memory(memories[hit.id], user.user_id) | {"memory": _hit_text(hit), "score": hit.score}
        for hit in hits[: request.top_k]
    ]
    return {
        "results": [{name: each[name] for name in request.fields or each} for each in results],
        "degraded": found.degraded if is_complete else [*found.degraded, "filters"],
    }


async def list_all(context: RequestContext, request: requests.ListAll) -> Json:
    period = {"gte": request.start_date, "lte": request.end_date}
    user, passes = _selected(
        context, request, {"created_at": {name: at for name, at in period.items() if at}}
    )
    where, is_whole = pushdown_of(request.filters)
    if is_whole and not (request.categories or request.show_expired or any(period.values())):
        memories, count = await user.newest(span_of(request), where=where)
        return page_of(
            [replies.as_memory(each, user.user_id) for each in memories], count, request, context.url
        )
    memories = await user.memories(
        where=where,
        status="all" if request.show_expired else "current",
        agent_id=required_value(request.filters, "agent_id"),
    )
    results = [replies.as_memory(memory, user.user_id) for memory in memories if passes(memory)]
    return numbered_page(results, request, context.url)


async def get(context: RequestContext, request: requests.ById) -> Json:
    user = await UserSpace.owning(context.access, request.memory_id)
    return replies.as_memory(await user.memory(request.memory_id), user.user_id)


async def history(context: RequestContext, request: requests.ById) -> list[Json]:
    user = await UserSpace.owning(context.access, request.memory_id)
    memory = await user.call(operations.MEMORIES_GET, id=request.memory_id)
    versions = await every_item(
        context.access, operations.MEMORIES_HISTORY, user_id=user.user_id, id=memory.id
    )
    return list(replies.as_history(replies.as_memory(memory, user.user_id), versions))


def _hit_text(hit: Result) -> str:
    """mem0 has no field for `said_since`, so it is appended to the text."""
    return f"{hit.text} (said since: {'; '.join(hit.said_since)})" if hit.said_since else hit.text


def _check_search(context: RequestContext, request: requests.Search) -> None:
    if request.rerank and not context.access.gateway.settings.rerank_model:
        raise invalid_field("rerank", "this installation has no reranker; set MEMOBUS_RERANK_MODEL")
    for name in request.fields or ():
        if name not in _RESULT_FIELDS:
            raise invalid_field(
                f"fields.{name}", f"unknown field; the fields are {', '.join(_RESULT_FIELDS)}"
            )


def _selected(
    context: RequestContext, request: requests.Selection, also: Filter | None = None
) -> tuple[UserSpace, Predicate]:
    categories = {"categories": request.categories} if request.categories else {}
    tests = [compile_filter(request.filters), compile_filter(categories | (also or {})), _is_visible]
    user = UserSpace.named(context.access, required_value(request.filters, "user_id"))
    return user, lambda memory: all(test(memory) for test in tests)


def _is_visible(memory: Memory) -> bool:
    """Archived memories are fetched only for `show_expired`, and count only if they have an expiry."""
    return memory.status in ("active", "stale") or (memory.status == "archived" and bool(memory.expires_at))


async def _memories_of(user: UserSpace, hits: list[Result], where: Json | None) -> dict[str, Memory]:
    """Get each hit's memory, since a hit lacks some of mem0's fields. Deleted ones are left out."""
    if len(hits) > _MAX_GETS:
        return {str(memory.id): memory for memory in await user.memories(status="all", where=where)}
    found = {}

    async def fetch(memory_id: str) -> None:
        with suppress(NotFound):
            found[memory_id] = await user.memory(memory_id)

    await asyncio.gather(*(fetch(hit.id) for hit in hits))
    return found
