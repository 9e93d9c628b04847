"""Limits how many batches are with the model at once, and lets live work go before bulk."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Turnstile:
    def __init__(self, places: int) -> None:
        self._free = places
        self._live: deque[asyncio.Future[None]] = deque()
        self._bulk: deque[asyncio.Future[None]] = deque()

    @asynccontextmanager
    async def turn(self, *, bulk: bool) -> AsyncIterator[None]:
        admitted = asyncio.get_running_loop().create_future()
        (self._bulk if bulk else self._live).append(admitted)
        self._admit()
        try:
            await admitted
            yield
        finally:
            # One that was cancelled while it queued never had a place.
            if not admitted.cancelled():
                self._free += 1
                self._admit()

    def _admit(self) -> None:
        while self._free and (queue := self._live or self._bulk):
            waiting = queue.popleft()
            if not waiting.cancelled():
                self._free -= 1
                waiting.set_result(None)
