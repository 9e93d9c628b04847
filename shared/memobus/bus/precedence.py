"""Which work starts first, where several kinds share one process and so its cores.

Work yields only to more urgent work that is making progress, as its transactions show. A job that waits for
a model, a connection or a lock therefore holds up nobody for long.
"""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum


class Priority(IntEnum):
    LIVE_MESSAGES = 0
    LIVE_JOB = 1
    BULK_MESSAGES = 2
    BULK_JOB = 3


# Waiting work starts after at most this many more urgent transactions, so it is never starved.
_OVERTAKEN_AT_MOST = {
    Priority.LIVE_MESSAGES: 0,
    Priority.LIVE_JOB: 12,
    Priority.BULK_MESSAGES: 32,
    Priority.BULK_JOB: 96,
}
# Work that neither opens nor ends a transaction for this long is taken to be waiting.
_STALLED_SECONDS = 1
# Work counts as busy for a moment after it ends, so that nothing less urgent starts before its successor.
_HAND_OVER_SECONDS = {
    Priority.LIVE_MESSAGES: 0.01,
    Priority.LIVE_JOB: 0.02,
    Priority.BULK_MESSAGES: 0.02,
    Priority.BULK_JOB: 0,
}


@dataclass(eq=False)
class _Turn:
    priority: Priority
    wake_others: Callable[[], None]
    busy_until: float = 0

    def be_busy_for(self, seconds: float) -> None:
        self.busy_until = time.monotonic() + seconds
        self.wake_others()


_current_turn: ContextVar[_Turn | None] = ContextVar("current_turn", default=None)


def stand_aside() -> None:
    """Call this before a long wait. Less urgent work may then start, until this work's next transaction."""
    if turn := _current_turn.get():
        turn.be_busy_for(0)


class Precedence:
    def __init__(self) -> None:
        self._turns: set[_Turn] = set()
        self._transactions: Counter[Priority] = Counter()
        self._changed = asyncio.Event()
        self._queues = {priority: asyncio.Lock() for priority in Priority}
        # Storing is all computation, so a second import beside the first would only delay the chats.
        self._one_import = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, priority: Priority) -> AsyncIterator[None]:
        room: AbstractAsyncContextManager[None] = nullcontext()
        async with self._one_import if priority is Priority.BULK_MESSAGES else room:
            self._turns.add(turn := _Turn(priority, self._wake))
            token = _current_turn.set(turn)
            try:
                await self._give_way(turn)
                yield
            finally:
                _current_turn.reset(token)
                turn.be_busy_for(_HAND_OVER_SECONDS[priority])
                asyncio.get_running_loop().call_later(_HAND_OVER_SECONDS[priority], self._turns.discard, turn)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """The database opens this around each transaction."""
        if turn := _current_turn.get():
            turn.be_busy_for(_STALLED_SECONDS)
        try:
            yield
        finally:
            if turn:
                self._transactions[turn.priority] += 1
                turn.be_busy_for(_STALLED_SECONDS)

    async def _give_way(self, turn: _Turn) -> None:
        priority = turn.priority
        async with self._queues[priority]:
            enough = self._transactions_above(priority) + _OVERTAKEN_AT_MOST[priority]
            while (
                self._transactions_above(priority) < enough
                and (seconds := self._seconds_busy_above(priority)) > 0
            ):
                # It keeps its place ahead of the lower priorities, which wake at the same moment.
                turn.busy_until = time.monotonic() + seconds + _STALLED_SECONDS
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await self._changed.wait()

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()

    def _transactions_above(self, priority: Priority) -> int:
        return sum(count for other, count in self._transactions.items() if other < priority)

    def _seconds_busy_above(self, priority: Priority) -> float:
        busy_until = max((turn.busy_until for turn in self._turns if turn.priority < priority), default=0)
        return busy_until - time.monotonic()
