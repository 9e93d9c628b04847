"""Decides, as a request arrives and before anything is spent on it, whether there is room for it."""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from memobus.contracts.errors import RateLimited

# Refused callers are asked back this far apart, so that their retries do not become the next burst.
_SECONDS_BETWEEN_RETURNS = 0.02
# Within the time for which our clients wait by default.
_LONGEST_RETRY_SECONDS = 25


@dataclass
class _Queue:
    places: asyncio.Semaphore
    in_hand: int = 0
    booked_until: float = 0


class Admission:
    """Holds up to `size` requests of each tenant, and lets `at_once` of them run."""

    def __init__(self, *, size: int, at_once: int) -> None:
        self._size = size
        self._at_once = at_once
        self._queues: dict[str, _Queue] = {}

    @asynccontextmanager
    async def turn(self, tenant: str, seconds: float) -> AsyncIterator[None]:
        """Raises `RateLimited`: at once if the queue is full, or when `seconds` have passed in it."""
        queue = self._queues.setdefault(tenant, _Queue(asyncio.Semaphore(self._at_once)))
        if self._is_full(queue):
            raise _refusal(queue)
        queue.in_hand += 1
        try:
            await _take_place(queue, seconds)
            try:
                yield
            finally:
                queue.places.release()
        finally:
            queue.in_hand -= 1
            if not queue.in_hand:
                del self._queues[tenant]

    def _is_full(self, queue: _Queue) -> bool:
        """Tenants that crowd in together share the room, so that the wait does not grow with their number."""
        least = max(1, self._size // 4)
        if queue.in_hand < least:
            return False
        return queue.in_hand >= self._size // sum(each.in_hand >= least for each in self._queues.values())


async def _take_place(queue: _Queue, seconds: float) -> None:
    try:
        async with asyncio.timeout(seconds):
            await queue.places.acquire()
    except TimeoutError:
        raise _refusal(queue) from None


def _refusal(queue: _Queue) -> RateLimited:
    now = time.monotonic()
    seconds = max(queue.booked_until - now, 1) + _SECONDS_BETWEEN_RETURNS
    if seconds <= _LONGEST_RETRY_SECONDS:
        queue.booked_until = now + seconds
    else:
        seconds = random.uniform(_LONGEST_RETRY_SECONDS / 2, _LONGEST_RETRY_SECONDS)
    return RateLimited("too many requests are waiting; try again shortly", retry_after=round(seconds))
