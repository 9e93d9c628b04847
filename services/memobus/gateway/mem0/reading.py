"""mem0's `search`, `get_all`, `get` and `history`. The gateway applies the filters that `where` cannot."""

import asyncio
from contextlib import suppress

from memobus.contracts import limits, operations
from memobus.contracts.errors import NotFound
from memobus.contracts.memories import Memory
from memobus.contracts.search import Result
from memobus.gateway.mem0 import requests, shapes
from memobus.gateway.mem0.call import Call
from memobus.gateway.mem0.filters import Filter, Test, compile_filter, refusal, required_value
from memobus.gateway.mem0.narrowing import narrowing_of
from memobus.gateway.mem0.paging import numbered_page, page_of, span_of
from memobus.gateway.mem0.person import Person, every_item
from memobus.gateway.mem0.shapes import Json

# For more hits than this, listing all memories takes fewer requests than getting each.
_MOST_GETS = 25
_WIDENING = 8
_RESULT_FIELDS = (*shapes.Mem0Memory.__annotations__, "score")


async def search(call: Call, request: requests.Search) -> Json:
    _check_search(call, request)
    person, passes = _selected(call, request)
    where = narrowing_of(request.filters).where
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
        found = await person.call(operations.SEARCH, limit=limit, **options)
        memories = await _memories_of(person, found.results, where)
        hits = [hit for hit in found.results if hit.id in memories and passes(memories[hit.id])]
        is_complete = len(hits) >= request.top_k or len(found.results) < limit
        if is_complete or limit == limits.MAX_PAGE:
            break
        limit = min(limit * _WIDENING, limits.MAX_PAGE)
    results = [
        shapes.as_memory(memories[hit.id], person.user_id) | {"memory": _wording(hit), "score": hit.score}
        for hit in hits[: request.top_k]
    ]
    return {
        "results": [{name: each[name] for name in request.fields or each} for each in results],
        "degraded": found.degraded if is_complete else [*found.degraded, "filters"],
    }


async def list_all(call: Call, request: requests.ListAll) -> Json:
    period = {"gte": request.start_date, "lte": request.end_date}
    person, passes = _selected(call, request, {"created_at": {name: at for name, at in period.items() if at}})
    where, is_whole = narrowing_of(request.filters)
    if is_whole and not (request.categories or request.show_expired or any(period.values())):
        memories, count = await person.newest(span_of(request), where=where)
        return page_of(
            [shapes.as_memory(each, person.user_id) for each in memories], count, request, call.url
        )
    memories = await person.memories(
        where=where,
        status="all" if request.show_expired else "current",
        agent_id=required_value(request.filters, "agent_id"),
    )
    results = [shapes.as_memory(memory, person.user_id) for memory in memories if passes(memory)]
    return numbered_page(results, request, call.url)


async def get(call: Call, request: requests.ById) -> Json:
    person = await Person.holding(call.access, request.memory_id)
    return shapes.as_memory(await person.memory(request.memory_id), person.user_id)


async def history(call: Call, request: requests.ById) -> list[Json]:
    person = await Person.holding(call.access, request.memory_id)
    memory = await person.call(operations.MEMORIES_GET, id=request.memory_id)
    versions = await every_item(
        call.access, operations.MEMORIES_HISTORY, user_id=person.user_id, id=memory.id
    )
    return list(shapes.as_history(shapes.as_memory(memory, person.user_id), versions))


def _wording(hit: Result) -> str:
    """mem0 has no field for `said_since`, so it is appended to the text."""
    return f"{hit.text} (said since: {'; '.join(hit.said_since)})" if hit.said_since else hit.text


def _check_search(call: Call, request: requests.Search) -> None:
    if request.rerank and not call.access.gateway.settings.rerank_model:
        raise refusal("rerank", "this installation has no reranker; set MEMOBUS_RERANK_MODEL")
    for name in request.fields or ():
        if name not in _RESULT_FIELDS:
            raise refusal(f"fields.{name}", f"unknown field; the fields are {', '.join(_RESULT_FIELDS)}")


def _selected(call: Call, request: requests.Selection, also: Filter | None = None) -> tuple[Person, Test]:
    categories = {"categories": request.categories} if request.categories else {}
    tests = [compile_filter(request.filters), compile_filter(categories | (also or {})), _is_not_put_aside]
    person = Person.named(call.access, required_value(request.filters, "user_id"))
    return person, lambda memory: all(test(memory) for test in tests)


def _is_not_put_aside(memory: Memory) -> bool:
    """Archived memories are fetched only for `show_expired`, and count only if they have an expiry."""
    return memory.status in ("active", "stale") or (memory.status == "archived" and bool(memory.expires_at))


async def _memories_of(person: Person, hits: list[Result], where: Json | None) -> dict[str, Memory]:
    """Get each hit's memory, since a hit lacks some of mem0's fields. Deleted ones are left out."""
    if len(hits) > _MOST_GETS:
        return {str(memory.id): memory for memory in await person.memories(status="all", where=where)}
    found = {}

    async def fetch(memory_id: str) -> None:
        with suppress(NotFound):
            found[memory_id] = await person.memory(memory_id)

    await asyncio.gather(*(fetch(hit.id) for hit in hits))
    return found
