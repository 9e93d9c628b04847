"""A service: its routers' handlers, put on the bus, kept running, and stopped with their work finished."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial

from nats.aio.msg import Msg

from memobus.bus import streams, sweeper
from memobus.bus.admission import admission_for
from memobus.bus.internal import Pong, ping_subject
from memobus.bus.job_runner import JobRunner, Worker
from memobus.bus.requests import Answer, Endpoint, perform, reply_to
from memobus.bus.responders import Responders
from memobus.bus.router import Deps, InternalHandler, Router
from memobus.bus.runtime import Runtime
from memobus.bus.workers import Workers
from memobus.contracts import operations, subjects
from memobus.contracts.errors import Unavailable
from memobus.logs import describe, log
from memobus.store.job_kinds import STAGES
from memobus.store.work import Purpose

# For each tenant: enough to keep a core busy while some wait for a remote embedding model.
_READS_AT_ONCE = 16
_MEASURE_SECONDS = 5


class Service:
    def __init__(self, name: str, runtime: Runtime, *, purpose: Purpose = Purpose.WRITE) -> None:
        """`purpose` is what its operations use the database for."""
        self.name = name
        self.operations: set[str] = set()
        self._runtime = runtime
        self._stopping = False
        self._runner = JobRunner(runtime, name)
        self._purpose = purpose
        # Writes queue for a connection instead, where a locked space cannot take the others' places.
        self._admission = admission_for(
            runtime.settings, at_once=_READS_AT_ONCE if purpose is Purpose.READ else None
        )
        self._responders = Responders(runtime.bus.client, name)
        self._workers = Workers(runtime.bus, runtime.settings)
        self._timers: list[tuple[float, Callable[[], Awaitable[None]]]] = []
        self._respond(ping_subject(name), "ping", self._pong, Purpose.UPKEEP)
        if name in STAGES:
            self._workers.add(streams.work_lane(name, bulk=False), self._runner.take_live)
            self._workers.add(streams.work_lane(name, bulk=True), self._runner.take_bulk)
            self._timers.append((_MEASURE_SECONDS, self._workers.restart_stopped))
            self._timers.append((runtime.settings.sweep_seconds, partial(sweeper.sweep, runtime, name)))
            self._timers.append((_MEASURE_SECONDS, partial(sweeper.measure, runtime, name)))
            self._timers.append((_MEASURE_SECONDS, partial(sweeper.clear_lanes, runtime, name)))

    def include(self, deps: Deps, routers: Iterable[Router[Deps]]) -> None:
        for router in routers:
            for operation, handler in router.operations:
                answer: Answer = partial(perform, self._runtime, operation, partial(handler, deps))
                self._respond(subjects.api("*", operation.name), operation.name, answer, self._purpose)
                self.operations.add(operation.name)
            for subject, internal in router.internals:
                answer = partial(_with_body, internal, deps)
                self._respond(subject, subject.removeprefix("memobus."), answer, Purpose.UPKEEP)
            for kind, job_handler, set_aside in router.jobs:
                self._runner.workers[kind.name] = Worker(partial(job_handler, deps), set_aside)
            for event_handler in router.event_handlers:
                self._workers.add(streams.EVENTS_LANE, partial(event_handler, deps))
            for interval, timer in router.timers:
                self._timers.append((interval(self._runtime.settings), partial(timer, deps)))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._responders.start()
        await self._workers.start()
        await self._runtime.bus.client.flush()
        timers = [asyncio.create_task(self._repeat(*timer)) for timer in self._timers]
        try:
            yield
        finally:
            self._stopping = True
            for timer in timers:
                timer.cancel()
            await asyncio.gather(*timers, return_exceptions=True)
            answering = self._responders.stop(self._runtime.settings.shutdown_seconds)
            await asyncio.gather(answering, self._workers.stop(), return_exceptions=True)

    async def problems(self) -> list[str]:
        """Why this replica is not ready; empty when it is."""
        if not self._runtime.bus.client.is_connected:
            return ["NATS is not connected"]
        found = await self._workers.problems()
        try:
            async with self._runtime.db.tenant(subjects.SYSTEM):
                pass
        except Unavailable as error:
            found.add(error.message)
        return sorted(found.union(self._runtime.db.problems()))

    async def _pong(self, _message: Msg) -> bytes:
        return Pong(problems=self._runtime.db.problems()).model_dump_json().encode()

    def _respond(self, subject: str, name: str, answer: Answer, purpose: Purpose) -> None:
        admission = self._admission
        if purpose is Purpose.UPKEEP or name == operations.FLUSH.name:
            admission = admission_for(self._runtime.settings, is_light=True)
        endpoint = Endpoint(self.name, name, answer, purpose, admission)
        self._responders.by_subject[subject] = partial(reply_to, self._runtime, endpoint)

    async def _repeat(self, seconds: float, tick: Callable[[], Awaitable[None]]) -> None:
        while not self._stopping:
            pause = seconds
            try:
                await tick()
            except Exception as error:  # noqa: BLE001 (the next tick tries again)
                cause = error.message if isinstance(error, Unavailable) else describe(error)
                log.warning("timed work failed", service=self.name, cause=cause)
                pause = min(seconds, _MEASURE_SECONDS)
            # A library can swallow the cancellation of a tick, or raise another error in its place.
            await asyncio.sleep(0 if self._stopping else pause)


async def _with_body(handler: InternalHandler[Deps], deps: Deps, message: Msg) -> bytes | None:
    return await handler(deps, message.data)
