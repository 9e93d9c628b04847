"""Lists, searches and explains memories and rules."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from starlette.responses import Response

from memobus.clock import system_clock
from memobus.contracts import limits, operations
from memobus.contracts.base import Page
from memobus.contracts.errors import NotFound
from memobus.contracts.memories import Memory, Source
from memobus.contracts.messages import Message
from memobus.gateway.dashboard import charts
from memobus.gateway.dashboard.visit import PAGE_SIZE, Pages, Visit

pages = Pages()

_FILTERS = ("kind", "category", "status", "origin", "min_importance", "tag", "since", "until")
_QUOTED_SOURCES = 20


@pages.route("GET /memories")
async def memories(visit: Visit) -> Response:
    filters = {name: value for name in _FILTERS if (value := visit.query(name))}
    if "until" in filters:
        filters["until"] = end_of_day(filters["until"])
    query = (visit.query("q") or "").strip()
    found, agents = await asyncio.gather(
        _search(visit, query, filters) if query else _list(visit, filters), visit.agents()
    )
    return await visit.show("memories", **found, agents=agents, filters=filters, query=query)


@pages.route("GET /memories/{id}")
async def memory(visit: Visit) -> Response:
    shown = await visit.call(operations.MEMORIES_GET, id=visit.request.path_params["id"])
    history, replaced, successors, quotes = await asyncio.gather(
        visit.call(operations.MEMORIES_HISTORY, id=shown.id, limit=limits.MAX_PAGE),
        visit.call(operations.MEMORIES_LIST, superseded_by=shown.id, status="all"),
        fetch_memories(visit, filter(None, [shown.superseded_by])),
        asyncio.gather(*(_quote(visit, source) for source in shown.sources[-_QUOTED_SOURCES:])),
    )
    return await visit.show(
        "memory",
        memory=shown,
        history=history,
        replaced=replaced.items,
        successors=successors,
        quotes=[message for found in quotes for message in found],
        curve=charts.confidence_curve(shown, history.items, system_clock()),
    )


@pages.route("GET /rules")
async def rules(visit: Visit) -> Response:
    page, agents = await asyncio.gather(
        visit.page_of(operations.MEMORIES_LIST, kind="rule", maturity=visit.query("maturity")), visit.agents()
    )
    return await visit.show("rules", page=page, agents=agents)


async def fetch_memories(visit: Visit, ids: Iterable[object]) -> list[Memory]:
    """Those that still exist."""

    async def fetch(memory_id: object) -> Memory | None:
        with suppress(NotFound):
            return await visit.call(operations.MEMORIES_GET, id=memory_id)
        return None

    return [found for found in await asyncio.gather(*map(fetch, ids)) if found]


def end_of_day(day: str) -> str:
    """People who pick a last day mean all of it."""
    return f"{day}T23:59:59.999999" if len(day) == len("2026-03-10") else day


async def _list(visit: Visit, filters: dict[str, str]) -> dict[str, Any]:
    page = await visit.page_of(operations.MEMORIES_LIST, sort=visit.query("sort"), **filters)
    return {"page": page, "said": [], "degraded": []}


async def _search(visit: Visit, query: str, filters: dict[str, str]) -> dict[str, Any]:
    asked = {
        "query": query,
        "mode": visit.query("mode"),
        "since": filters.get("since"),
        "until": filters.get("until"),
    }
    narrowed = {
        plural: [filters[name]]
        for name, plural in (("kind", "kinds"), ("category", "categories"), ("tag", "tags"))
        if name in filters
    }
    archived = filters.get("status") in ("archived", "all")
    remembered = await visit.call(
        operations.SEARCH, types=["memory"], limit=PAGE_SIZE, include_archived=archived, **asked, **narrowed
    )
    found = await fetch_memories(visit, (result.id for result in remembered.results))
    kept = [memory for memory in found if _passes(memory, filters)]
    said = []
    if visit.query("conversations"):
        said = (await visit.call(operations.SEARCH, types=["message", "summary"], limit=20, **asked)).results
    return {"page": Page(items=kept, total=len(kept)), "said": said, "degraded": remembered.degraded}


def _passes(memory: Memory, filters: dict[str, str]) -> bool:
    """The filters of a list that a search does not have."""
    least = filters.get("min_importance", "")
    return (
        filters.get("status", "all") in ("all", "current", memory.status)
        and filters.get("origin") in (None, memory.origin)
        and (not least.isdecimal() or memory.importance >= int(least))
    )


async def _quote(visit: Visit, source: Source) -> list[Message]:
    return (await visit.call(operations.MESSAGES_LIST, redacted=True, **source.model_dump())).items
