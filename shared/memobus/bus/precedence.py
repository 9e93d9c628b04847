"""Which work goes first, where several kinds share one process and so its cores."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from enum import IntEnum


class Rank(IntEnum):
    LIVE_MESSAGES = 0
    LIVE_JOB = 1
    BULK_MESSAGES = 2
    BULK_JOB = 3


# While more urgent work goes on, one of each rank is let through this often: slowed, but never starved.
_PATIENCE_SECONDS = {Rank.LIVE_MESSAGES: 0, Rank.LIVE_JOB: 0.5, Rank.BULK_MESSAGES: 0.25, Rank.BULK_JOB: 1}
# The next batch, or a chat's next job, comes a moment after the last has ended. Nothing slips in between.
_HAND_OVER_SECONDS = {
    Rank.LIVE_MESSAGES: 0.01,
    Rank.LIVE_JOB: 0.02,
    Rank.BULK_MESSAGES: 0.02,
    Rank.BULK_JOB: 0,
}


class Precedence:
    def __init__(self) -> None:
        self._under_way: Counter[Rank] = Counter()
        self._one_ended = asyncio.Event()
        self._queues = {rank: asyncio.Lock() for rank in Rank}
        # Storing is all computation, so a second import beside the first would only delay the chats.
        self._one_import = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, rank: Rank) -> AsyncIterator[None]:
        self._under_way[rank] += 1
        room: AbstractAsyncContextManager[None] = nullcontext()
        try:
            async with self._one_import if rank is Rank.BULK_MESSAGES else room:
                await self._give_way(rank)
                yield
        finally:
            asyncio.get_running_loop().call_later(_HAND_OVER_SECONDS[rank], self._end, rank)

    async def _give_way(self, rank: Rank) -> None:
        with suppress(TimeoutError):
            async with self._queues[rank], asyncio.timeout(_PATIENCE_SECONDS[rank]):
                while any(count for other, count in self._under_way.items() if other < rank):
                    await self._one_ended.wait()

    def _end(self, rank: Rank) -> None:
        self._under_way[rank] -= 1
        self._one_ended.set()
        self._one_ended.clear()
