"""Which work starts first, where several kinds share one process and so its cores.

Work gives way only to more urgent work that is getting on, which shows in its transactions. So a job that
waits for a model, or for a lock, holds up nobody.
"""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from enum import IntEnum


class Rank(IntEnum):
    LIVE_MESSAGES = 0
    LIVE_JOB = 1
    BULK_MESSAGES = 2
    BULK_JOB = 3


# One of each rank starts after this many more urgent transactions: it is slowed, but never starved.
_OVERTAKEN_AT_MOST = {Rank.LIVE_MESSAGES: 0, Rank.LIVE_JOB: 12, Rank.BULK_MESSAGES: 24, Rank.BULK_JOB: 32}
# A transaction that is older is taken to be waiting.
_STALLED_SECONDS = 0.25
# The next batch, or a chat's next step, comes a moment after the last has ended. Nothing slips in between.
_HAND_OVER_SECONDS = {
    Rank.LIVE_MESSAGES: 0.01,
    Rank.LIVE_JOB: 0.02,
    Rank.BULK_MESSAGES: 0.02,
    Rank.BULK_JOB: 0,
}

_current_rank: ContextVar[Rank | None] = ContextVar("current_rank", default=None)


class Precedence:
    def __init__(self) -> None:
        self._open: list[tuple[Rank, float]] = []
        self._handing_over_until = dict.fromkeys(Rank, 0.0)
        self._ended: Counter[Rank] = Counter()
        self._one_ended = asyncio.Event()
        self._queues = {rank: asyncio.Lock() for rank in Rank}
        # Storing is all computation, so a second import beside the first would only delay the chats.
        self._one_import = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, rank: Rank) -> AsyncIterator[None]:
        room: AbstractAsyncContextManager[None] = nullcontext()
        async with self._one_import if rank is Rank.BULK_MESSAGES else room:
            await self._give_way(rank)
            token = _current_rank.set(rank)
            try:
                yield
            finally:
                _current_rank.reset(token)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """The database opens this around each transaction."""
        if (rank := _current_rank.get()) is None:
            yield
            return
        self._open.append(opened := (rank, time.monotonic() + _STALLED_SECONDS))
        try:
            yield
        finally:
            self._open.remove(opened)
            self._handing_over_until[rank] = time.monotonic() + _HAND_OVER_SECONDS[rank]
            self._ended[rank] += 1
            self._one_ended.set()
            self._one_ended.clear()

    async def _give_way(self, rank: Rank) -> None:
        async with self._queues[rank]:
            enough = self._ended_above(rank) + _OVERTAKEN_AT_MOST[rank]
            while self._ended_above(rank) < enough and (seconds := self._seconds_busy_above(rank)) > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await self._one_ended.wait()

    def _ended_above(self, rank: Rank) -> int:
        return sum(count for other, count in self._ended.items() if other < rank)

    def _seconds_busy_above(self, rank: Rank) -> float:
        busy = (until for other, until in (*self._open, *self._handing_over_until.items()) if other < rank)
        return max(busy, default=0) - time.monotonic()
