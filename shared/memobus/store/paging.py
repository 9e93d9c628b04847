"""Lists, a page at a time. A page is cut short where it would not fit into a reply."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import asyncpg
from pydantic import BaseModel

from memobus.contracts import limits
from memobus.contracts.base import Page, Paged
from memobus.contracts.errors import InvalidRequest
from memobus.store.connection import Connection

Item = TypeVar("Item", bound=BaseModel)

_ROOM_FOR_ENVELOPE = 1_000


def offset_of(request: Paged) -> int:
    cursor = request.cursor or "0"
    if not (cursor.isascii() and cursor.isdigit() and len(cursor) < 16):
        raise InvalidRequest("cursor: pass the next_cursor of the page before", field="cursor")
    return int(cursor)


def page_of(items: Sequence[Item], request: Paged, total: int) -> Page[Item]:
    """`items` are what `LIMIT request.limit OFFSET offset_of(request)` found."""
    kept = that_fit(items)
    end = offset_of(request) + len(kept)
    return Page(items=kept, next_cursor=str(end) if kept and end < total else None, total=total)


async def fetch_page(
    connection: Connection,
    request: Paged,
    query: str,
    arguments: Sequence[object],
    *,
    order: str,
    build: Callable[[asyncpg.Record], Item],
) -> Page[Item]:
    """One page of a query that has no ORDER BY of its own. `order` is SQL, and leaves no ties."""
    offset = offset_of(request)
    last = len(arguments)
    paged = f"{query} ORDER BY {order} LIMIT ${last + 1} OFFSET ${last + 2}"
    rows = await connection.fetch(paged, *arguments, request.limit, offset)
    total = len(rows)
    if offset or total == request.limit:
        total = await connection.fetchval(f"SELECT count(*) FROM ({query}) AS found", *arguments)
    return page_of([build(row) for row in rows], request, total)


def that_fit(items: Sequence[Item], room: int = limits.MAX_BODY_BYTES - _ROOM_FOR_ENVELOPE) -> list[Item]:
    """As many from the start as fit into `room` bytes of JSON, and at least one."""
    for count, item in enumerate(items):
        room -= len(item.model_dump_json().encode()) + 1
        if room < 0:
            return list(items[: count or 1])
    return list(items)
