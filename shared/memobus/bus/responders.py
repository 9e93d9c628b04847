"""A service's subscriptions to requests.

They are nats-py's own. FastStream hands over one request in several turns of the event loop, so under a
burst the last would wait, unseen, for longer than any caller does.
"""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

Responder = Callable[[Msg], Coroutine[Any, Any, None]]

_DRAIN_SECONDS = 2


class Responders:
    def __init__(self, client: Client, queue: str) -> None:
        self.by_subject: dict[str, Responder] = {}
        self._client = client
        self._queue = queue
        self._subscriptions: list[Subscription] = []
        self._in_flight: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        self._subscriptions = [
            await self._client.subscribe(subject, self._queue, cb=partial(self._take, responder))
            for subject, responder in self.by_subject.items()
        ]

    async def stop(self, seconds: float) -> None:
        """Leave new requests to the other replicas, and give those in flight this long to finish."""
        await self._unsubscribe()
        if self._in_flight:
            await asyncio.wait(self._in_flight, timeout=seconds)
        for task in self._in_flight:
            task.cancel()

    async def _take(self, responder: Responder, message: Msg) -> None:
        task = asyncio.create_task(responder(message))
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _unsubscribe(self) -> None:
        leave = Subscription.drain if self._client.is_connected else Subscription.unsubscribe
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                await asyncio.gather(*map(leave, self._subscriptions), return_exceptions=True)
