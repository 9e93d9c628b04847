"""Counts the memories that matched a query, off the request's path."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from uuid import UUID

from memobus.bus.connection import Bus
from memobus.bus.internal import internal_subject
from memobus.contracts.base import Request
from memobus.store.spaces import Space

MEMORIES_USED = internal_subject("memories_used")

_GATHER_SECONDS = 0.5
_MEMORIES_PER_BATCH = 5_000


class MemoriesUsed(Request):
    tenant: str
    space_id: int
    counts: dict[UUID, int]


class UseCounter:
    """Buffers use counts and publishes them in batches. They are only hints, so a crash may lose some."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._waiting: dict[tuple[str, int], Counter[UUID]] = {}
        self._sender: asyncio.Task[None] | None = None

    def count(self, space: Space, memory_ids: Iterable[UUID]) -> None:
        if not (ids := set(memory_ids)):
            return
        self._waiting.setdefault((space.tenant, space.id), Counter()).update(ids)
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_soon())

    async def _send_soon(self) -> None:
        await asyncio.sleep(_GATHER_SECONDS)
        while self._waiting:
            (tenant, space_id), counts = self._waiting.popitem()
            remaining = iter(counts.items())
            while batch := dict(islice(remaining, _MEMORIES_PER_BATCH)):
                used = MemoriesUsed(tenant=tenant, space_id=space_id, counts=batch)
                await self._bus.publish(MEMORIES_USED, used.model_dump_json().encode())
