"""Lists, searches and explains memories and rules."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from starlette.responses import Response

from memobus.clock import system_clock
from memobus.contracts import limits, operations
from memobus.contracts.errors import NotFound
from memobus.contracts.memories import Memory, Source
from memobus.contracts.messages import Message
from memobus.contracts.search import Results
from memobus.gateway.dashboard import charts
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit

router = Router()

_FILTERS = ("kind", "category", "status", "origin", "min_importance", "tag", "since", "until")
_QUOTED_SOURCES = 20


@router.route("GET /memories")
async def memories(visit: Visit) -> Response:
    filters = {name: value for name in _FILTERS if (value := visit.query(name))}
    if "until" in filters:
        filters["until"] = end_of_day(filters["until"])
    query = (visit.query("q") or "").strip()
    fields = filters | {"query": query or None, "mode": visit.query("mode"), "agent_id": visit.agent_id}
    page, agents = await asyncio.gather(
        visit.page_of(operations.MEMORIES_LIST, sort=visit.query("sort"), **fields), visit.agents()
    )
    conversations = Results(results=[])
    # Only a search tells when matching by meaning is unavailable, which may be why nothing matches.
    if query and (visit.query("conversations") or not page.items):
        conversations = await _search_conversations(visit, fields)
    return await visit.show(
        "memories", page=page, conversations=conversations, agents=agents, filters=filters, query=query
    )


@router.route("GET /memories/{id}")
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
        stored=editable(shown),
        history=history,
        replaced=replaced.items,
        successors=successors,
        quotes=[message for found in quotes for message in found],
        curve=charts.confidence_curve(shown, history.items, system_clock()),
    )


@router.route("GET /rules")
async def rules(visit: Visit) -> Response:
    fields = {"kind": "rule", "maturity": visit.query("maturity"), "agent_id": visit.agent_id}
    page, agents = await asyncio.gather(visit.page_of(operations.MEMORIES_LIST, **fields), visit.agents())
    return await visit.show("rules", page=page, agents=agents)


async def fetch_memories(visit: Visit, ids: Iterable[object]) -> list[Memory]:
    """Get the memories with these ids, leaving out any that no longer exist."""

    async def fetch(memory_id: object) -> Memory | None:
        with suppress(NotFound):
            return await visit.call(operations.MEMORIES_GET, id=memory_id)
        return None

    return [found for found in await asyncio.gather(*map(fetch, ids)) if found]


def editable(memory: Memory) -> dict[str, Any]:
    return memory.model_dump(include={"text", "kind", "category", "importance", "tags"})


def end_of_day(day: str) -> str:
    """Turn a bare date into the last moment of that day, so that a range includes all of it."""
    return f"{day}T23:59:59.999999" if len(day) == len("2026-03-10") else day


async def _search_conversations(visit: Visit, fields: dict[str, Any]) -> Results:
    common = {name: fields.get(name) for name in ("query", "mode", "agent_id", "since", "until")}
    return await visit.call(operations.SEARCH, types=["message", "summary"], limit=20, **common)


async def _quote(visit: Visit, source: Source) -> list[Message]:
    return (await visit.call(operations.MESSAGES_LIST, redacted=True, **source.model_dump())).items
