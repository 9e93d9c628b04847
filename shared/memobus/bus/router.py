"""Where a service's handlers are declared. Each takes its dependencies first; `app.py` supplies them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Generic, TypeVar

from nats.aio.msg import Msg

from memobus.contracts.access import Caller
from memobus.contracts.operation import Operation, ReplyT, RequestT
from memobus.settings import Settings
from memobus.store.database import Transaction
from memobus.store.job_kinds import JobKind
from memobus.store.jobs import Job

Deps = TypeVar("Deps")


class Progress(Enum):
    DONE = "done"
    # It goes to the back of its lane, so that one large space cannot hold up the others.
    MORE = "more"


OperationHandler = Callable[[Deps, Caller, RequestT], Awaitable[ReplyT]]
JobHandler = Callable[[Deps, Job], Awaitable[Progress]]
SetAside = Callable[[Transaction, Job], Awaitable[None]]
InternalHandler = Callable[[Deps, bytes], Awaitable[bytes | None]]
EventHandler = Callable[[Deps, Msg], Awaitable[None]]
TimerHandler = Callable[[Deps], Awaitable[None]]
Interval = Callable[[Settings], float]


@dataclass
class Router(Generic[Deps]):
    operations: list[tuple[Operation[Any, Any], OperationHandler[Deps, Any, Any]]] = field(
        default_factory=list
    )
    jobs: list[tuple[JobKind, JobHandler[Deps], SetAside | None]] = field(default_factory=list)
    internals: list[tuple[str, InternalHandler[Deps]]] = field(default_factory=list)
    event_handlers: list[EventHandler[Deps]] = field(default_factory=list)
    timers: list[tuple[Interval, TimerHandler[Deps]]] = field(default_factory=list)

    def operation(
        self, operation: Operation[RequestT, ReplyT]
    ) -> Callable[[OperationHandler[Deps, RequestT, ReplyT]], OperationHandler[Deps, RequestT, ReplyT]]:
        """The request arrives validated, permitted, and with the caller's space and agent filled in."""

        def add(
            handler: OperationHandler[Deps, RequestT, ReplyT],
        ) -> OperationHandler[Deps, RequestT, ReplyT]:
            self.operations.append((operation, handler))
            return handler

        return add

    def job(
        self, kind: JobKind, *, set_aside: SetAside | None = None
    ) -> Callable[[JobHandler[Deps]], JobHandler[Deps]]:
        """The handler does one bounded batch, is safe to repeat, and may raise a `Setback`.

        When it gives up, `set_aside` marks that batch's rows, in the failure row's transaction, and asks
        for the job again if others remain. Marked rows are left alone until `job.retrying`. Without it,
        the next run that succeeds clears the failure.
        """

        def add(handler: JobHandler[Deps]) -> JobHandler[Deps]:
            self.jobs.append((kind, handler, set_aside))
            return handler

        return add

    def internal(self, subject: str) -> Callable[[InternalHandler[Deps]], InternalHandler[Deps]]:
        """Answers another service's request, or takes its one-way message, on one replica."""

        def add(handler: InternalHandler[Deps]) -> InternalHandler[Deps]:
            self.internals.append((subject, handler))
            return handler

        return add

    def events(self, handler: EventHandler[Deps]) -> EventHandler[Deps]:
        """Takes the inbound events. One is acknowledged when the handler returns."""
        self.event_handlers.append(handler)
        return handler

    def timer(self, interval: Interval) -> Callable[[TimerHandler[Deps]], TimerHandler[Deps]]:
        """Runs at the start and then every `interval` seconds, on every replica."""

        def add(handler: TimerHandler[Deps]) -> TimerHandler[Deps]:
            self.timers.append((interval, handler))
            return handler

        return add
