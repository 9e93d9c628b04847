"""`export`: a header, the space's sections, what groups hold of the person, and a closing line."""

import base64
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import NamedTuple

import asyncpg
from pydantic import TypeAdapter
from pydantic_core import to_json

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import limits, operations
from memobus.contracts.access import Caller
from memobus.contracts.errors import Conflict, InvalidRequest
from memobus.contracts.records import FORMAT_VERSION
from memobus.contracts.transfer import Export, ExportPage, ExportScope
from memobus.query.export import store
from memobus.store.audit import audit
from memobus.store.spaces import SpaceGone
from memobus.store.speakers import groups_of

_PAGE_BYTES = limits.MAX_BODY_BYTES - 10_000


class _Cursor(NamedTuple):
    space_id: int
    # What groups hold of a person comes after the sections of their own space.
    section: int = 0
    group_id: int = 0
    position: list[str] | None = None


_CURSOR = TypeAdapter(_Cursor)

router: Router[Runtime] = Router()


@router.operation(operations.EXPORT)
async def export(runtime: Runtime, caller: Caller, request: Export) -> ExportPage:
    async with runtime.db.space(caller.tenant, request) as tx:
        cursor = _Cursor(tx.space.id) if request.cursor is None else _decoded(request.cursor)
        if cursor.space_id != tx.space.id:
            raise Conflict(
                "the space was erased or created during the export; start it again", field="cursor"
            )
        if request.cursor is None and tx.space.exists:
            await audit(tx, "export", caller.role)
    header = [_header(request)] if request.cursor is None else []
    try:
        async with aclosing(_records(runtime, caller, request, cursor)) as records:
            return await _page(header, records, cursor, request.limit)
    except asyncpg.DataError:
        raise _bad_cursor() from None


def _header(request: Export) -> store.Row:
    space = request.model_dump(include={"user_id", "group_id"}, exclude_none=True)
    return {"type": "export", "format": "memobus", "version": FORMAT_VERSION, **space, "what": request.what}


async def _page(
    items: list[store.Row],
    records: AsyncGenerator[tuple[_Cursor, store.Row], None],
    cursor: _Cursor,
    limit: int | None,
) -> ExportPage:
    size = 0
    async for after, record in records:
        size += len(to_json(record)) + 1
        if items and (size > _PAGE_BYTES or len(items) == limit):
            return _page_with_cursor(items, cursor)
        items.append(record)
        cursor = after
    return (
        _page_with_cursor(items, cursor)
        if len(items) == limit
        else ExportPage(items=[*items, {"type": "end"}])
    )


def _page_with_cursor(items: list[store.Row], cursor: _Cursor) -> ExportPage:
    return ExportPage(items=items, next_cursor=base64.urlsafe_b64encode(to_json(cursor)).decode())


async def _records(
    runtime: Runtime, caller: Caller, request: Export, cursor: _Cursor
) -> AsyncGenerator[tuple[_Cursor, store.Row], None]:
    async with runtime.db.space(caller.tenant, request) as tx:
        reader = tx.space.reader(caller.agent_id)
        sections = _sections(request.what, caller, reader)
        for number, section in list(enumerate(sections))[cursor.section :]:
            start = cursor.position if number == cursor.section else None
            async for position, record in store.records_after(tx, section, start, reader):
                yield _Cursor(cursor.space_id, number, 0, position), record
        groups = await groups_of(tx.conn, request.user_id) if request.user_id is not None else []
    for number, section in enumerate(_sections_in_groups(request), len(sections)):
        for group in (group for group in groups if (number, group) >= (cursor.section, cursor.group_id)):
            start = cursor.position if (number, group) == (cursor.section, cursor.group_id) else None
            with suppress(SpaceGone):
                async with runtime.db.space_by_id(caller.tenant, group) as tx:
                    reader = tx.space.reader(caller.agent_id)
                    async for position, record in store.records_after(tx, section, start, reader):
                        in_group = {"type": record["type"], "group_id": tx.space.external_id} | record
                        yield _Cursor(cursor.space_id, number, group, position), in_group


def _sections(what: ExportScope, caller: Caller, reader: str | None) -> list[store.Section]:
    if what == "conversations":
        return [store.messages(with_memories=False), store.THREADS, store.EXPIRED, store.SUMMARIES]
    memories = [store.memories(with_messages=what == "all"), store.entities(reader), store.VERSIONS]
    if what == "memories":
        return memories
    prompts = [store.PROMPTS] if caller.role == "service" else []
    said = [store.messages(with_memories=True), store.THREADS, store.EXPIRED, *prompts, store.SUMMARIES]
    return [store.SETTINGS, *said, *memories, store.PROPOSALS, store.PERSONAS, store.DOCUMENTS]


def _sections_in_groups(request: Export) -> list[store.Section]:
    said = store.messages(with_memories=False, speaker=request.user_id)
    about = store.about_member(request.user_id)
    return {"all": [said, about], "conversations": [said], "memories": [about]}[request.what]


def _decoded(cursor: str) -> _Cursor:
    try:
        return _CURSOR.validate_json(base64.urlsafe_b64decode(cursor))
    except ValueError:
        raise _bad_cursor() from None


def _bad_cursor() -> InvalidRequest:
    return InvalidRequest("cursor: pass the next_cursor of the page before", field="cursor")
