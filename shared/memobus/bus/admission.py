"""Decides, as a request arrives and before anything is spent on it, whether there is room for it."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

from memobus.contracts.errors import RateLimited
from memobus.settings import Settings

# Refused callers are told to retry this far apart, so that their retries do not become the next burst.
_SECONDS_BETWEEN_RETRIES = 0.02
# Within the time for which our clients wait by default.
_LONGEST_RETRY_SECONDS = 25
# A flush only waits, and requests between the services are brief, so more of those may be in flight.
_LIGHT_FACTOR = 4
_WEIGHT_OF_LATEST = 0.05


@dataclass
class _Queue:
    places: asyncio.Semaphore
    in_flight: int = 0
    latest_retry_at: float = 0


class Admission:
    """Holds up to `size` requests of each tenant, and lets `at_once` of them run."""

    def __init__(self, *, size: int, at_once: int) -> None:
        self._size = size
        self._at_once = at_once
        self._queues: dict[str, _Queue] = {}
        self._running = 0
        # A moving average of the time by which one request lengthens a queue.
        self._seconds_each = 0.0

    @asynccontextmanager
    async def turn(self, tenant: str, seconds: float) -> AsyncIterator[None]:
        """Raises `RateLimited`: at once if the queue is full or too slow, or when `seconds` pass in it."""
        queue = self._queues.setdefault(tenant, _Queue(asyncio.Semaphore(self._at_once)))
        if self._is_full(queue) or self._is_too_slow(queue, seconds):
            raise _refusal(queue)
        queue.in_flight += 1
        try:
            await _take_place(queue, seconds)
            try:
                with self._timed():
                    yield
            finally:
                queue.places.release()
        finally:
            queue.in_flight -= 1
            if not queue.in_flight:
                del self._queues[tenant]

    @contextmanager
    def _timed(self) -> Iterator[None]:
        started = time.monotonic()
        self._running += 1
        at_start = self._running
        try:
            yield
        finally:
            share = (time.monotonic() - started) / max(at_start, self._running)
            self._seconds_each += _WEIGHT_OF_LATEST * (share - self._seconds_each)
            self._running -= 1

    def _is_too_slow(self, queue: _Queue, seconds: float) -> bool:
        """Leaves a wide margin, since a burst slows the work, and a late refusal wastes the most time."""
        return (queue.in_flight - self._at_once) * self._seconds_each > seconds / 3

    def _is_full(self, queue: _Queue) -> bool:
        """Busy tenants share one `size` between them, so that the wait does not grow with their number."""
        least = max(1, self._size // 4)
        if queue.in_flight < least:
            return False
        return queue.in_flight >= self._size // sum(each.in_flight >= least for each in self._queues.values())


def admission_for(settings: Settings, *, is_light: bool = False, at_once: int | None = None) -> Admission:
    size = settings.request_queue_size * (_LIGHT_FACTOR if is_light else 1)
    return Admission(size=size, at_once=at_once or size)


async def _take_place(queue: _Queue, seconds: float) -> None:
    try:
        async with asyncio.timeout(seconds):
            await queue.places.acquire()
    except TimeoutError:
        raise _refusal(queue) from None


def _refusal(queue: _Queue) -> RateLimited:
    now = time.monotonic()
    seconds = max(queue.latest_retry_at - now, 1) + _SECONDS_BETWEEN_RETRIES
    if seconds <= _LONGEST_RETRY_SECONDS:
        queue.latest_retry_at = now + seconds
    else:
        seconds = random.uniform(_LONGEST_RETRY_SECONDS / 2, _LONGEST_RETRY_SECONDS)
    return RateLimited("too many requests are waiting; try again shortly", retry_after=round(seconds))
