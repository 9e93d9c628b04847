"""Skips the notes that release 0.1.0 has already imported, under other ids and without their labels."""

from collections.abc import Awaitable, Callable
from typing import Any
from uuid import UUID

from memobus.contracts import limits, operations, wire
from memobus.contracts.memories import ListMemories
from memobus.contracts.operation import Operation
from memobus.formats.batches import Batch
from memobus.formats.items import Space

Call = Callable[[Operation[Any, Any], Any], Awaitable[Any]]


class LegacyIds:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._imported: dict[Space | None, set[UUID]] = {}

    async def leave_out_stored(self, batch: Batch) -> Batch:
        if not any(entry.legacy_id for entry in batch.entries):
            return batch
        space = batch.target.space
        if space not in self._imported:
            self._imported[space] = await self._imported_into(space)
        return Batch(
            batch.target, [each for each in batch.entries if each.legacy_id not in self._imported[space]]
        )

    async def _imported_into(self, space: Space | None) -> set[UUID]:
        """Return the ids of all imported memories, including forgotten ones so that they stay forgotten."""
        fields: dict[str, Any] = {
            "origin": "imported",
            "status": "all",
            "sort": "oldest",
            "limit": limits.MAX_PAGE,
        }
        fields |= space.as_fields() if space else {}
        ids = set()
        while True:
            page = await self._call(operations.MEMORIES_LIST, wire.validate(ListMemories, fields))
            ids |= {memory.id for memory in page.items}
            if page.next_cursor is None:
                return ids
            fields["cursor"] = page.next_cursor
