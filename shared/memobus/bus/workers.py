"""A service's workers, each of which pulls one message at a time from a lane."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import nats.errors
from faststream import AckPolicy
from faststream.nats import JStream, PullSub
from nats.aio.msg import Msg

from memobus.bus.connection import Bus
from memobus.bus.deliveries import deliver
from memobus.bus.streams import Lane
from memobus.logs import log
from memobus.settings import Settings

Handler = Callable[[Msg], Awaitable[None]]

_PULL_SECONDS = 2


class Workers:
    def __init__(self, bus: Bus, settings: Settings) -> None:
        self._bus = bus
        self._settings = settings
        self._subscribers: list[tuple[Lane, Any]] = []

    def add(self, lane: Lane, handler: Handler) -> None:
        # One subscriber for each worker: FastStream's own pool prefetches, and what waits there expires.
        for _ in range(self._settings.concurrency):
            subscriber = self._bus.broker.subscriber(
                lane.subject,
                stream=JStream(lane.stream, declare=False),
                durable=lane.consumer,
                pull_sub=PullSub(1, timeout=_PULL_SECONDS),
                ack_policy=AckPolicy.MANUAL,
                no_reply=True,
                decoder=_undecoded,
            )
            subscriber(_as_function(partial(deliver, self._settings, handler)))
            self._subscribers.append((lane, subscriber))

    async def start(self) -> None:
        for _, subscriber in self._subscribers:
            await subscriber.start()

    async def stop(self) -> None:
        await asyncio.gather(*(each.stop() for _, each in self._subscribers), return_exceptions=True)

    async def restart_stopped(self) -> None:
        """nats-py can cancel a pull that begins just as NATS is lost, and FastStream then stops."""
        for lane, subscriber in self._stopped():
            log.warning("a worker has stopped; starting it again", consumer=lane.consumer)
            # If this fails, readiness goes on naming the worker, and the next call tries again.
            with suppress(nats.errors.Error, TimeoutError):
                # Raises if the consumer is missing, which FastStream would create with settings of its own.
                await self._bus.jetstream.consumer_info(lane.stream, lane.consumer)
                await subscriber.stop()
                await subscriber.start()

    async def problems(self) -> set[str]:
        found = {f"a worker of consumer {lane.consumer} has stopped" for lane, _ in self._stopped()}
        for lane in {lane for lane, _ in self._subscribers}:
            try:
                await self._bus.jetstream.consumer_info(lane.stream, lane.consumer)
            except (nats.errors.Error, TimeoutError):
                found.add(f"consumer {lane.consumer} is missing or does not answer")
        return found

    def _stopped(self) -> list[tuple[Lane, Any]]:
        return [(lane, each) for lane, each in self._subscribers if all(task.done() for task in each.tasks)]


async def _undecoded(message: Any) -> Any:
    """Handlers validate for themselves: FastStream would lose a message that it cannot decode."""
    return message.raw_message


def _as_function(handler: Handler) -> Callable[[Any], Awaitable[None]]:
    """FastStream reads a handler's name and signature, which a partial lacks."""

    async def handle(message: Any) -> None:
        await handler(message)

    return handle
