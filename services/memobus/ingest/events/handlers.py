"""Takes inbound events. A bad one becomes a failure row, and holds up nothing behind it."""

from collections.abc import Awaitable, Callable
from typing import Any

import asyncpg
from nats.aio.msg import Msg

from memobus import metrics
from memobus.access.permission import check_role, confine
from memobus.bus.callers import caller_of, header
from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import subjects, wire
from memobus.contracts.access import Caller
from memobus.contracts.errors import InvalidRequest, MemobusError, Unavailable
from memobus.contracts.events import EVENT_OPERATIONS
from memobus.ingest.arrival import Arrival
from memobus.ingest.events.refusals import Event, keep_refused
from memobus.ingest.guards import ErasedMeanwhile
from memobus.ingest.messages.handlers import add_messages, delete_message
from memobus.ingest.threads.handlers import close_thread
from memobus.logs import describe, log
from memobus.store.work import Purpose, Work, working_as
from memobus.tracing import new_trace, tracing

router: Router[Runtime] = Router()

_HANDLERS: dict[subjects.EventName, Callable[[Runtime, Caller, Any, Arrival], Awaitable[object]]] = {
    "messages": add_messages,
    "message_deleted": delete_message,
    "thread_closed": close_thread,
}
# All tenants' events share a few workers, so one for a locked space soon makes way and comes again later.
_TAKING_AN_EVENT = Work(Purpose.WRITE, lock_seconds=1)
# These say nothing about the event, so it is delivered again.
_TRANSIENT = (Unavailable, asyncpg.TransactionRollbackError, asyncpg.ForeignKeyViolationError)


@router.events
async def take_delivery(runtime: Runtime, message: Msg) -> None:
    _, tenant, _, name = message.subject.split(".")
    event = Event(tenant, name, message.data, _arrival_of(message), header(message.headers, "Authorization"))
    with tracing(new_trace()), working_as(_TAKING_AN_EVENT):
        await take_event(runtime, event)


async def take_event(runtime: Runtime, event: Event) -> bool:
    """Returns whether the event was applied or dropped. If not, it now has a failure row."""
    outcome = "done"
    try:
        await _apply(runtime, event)
    except ErasedMeanwhile:
        outcome = "dropped"
    except _TRANSIENT:
        raise
    except Exception as error:  # noqa: BLE001 (it becomes a failure row)
        cause = error.message if isinstance(error, MemobusError) else describe(error)
        outcome = "failed" if await keep_refused(runtime.db, event, cause) else "dropped"
        log.warning("event refused", tenant=event.tenant, error=type(error).__name__)
    metrics.EVENTS.labels(event.name if event.name in _HANDLERS else "unknown", outcome).inc()
    return outcome != "failed"


async def _apply(runtime: Runtime, event: Event) -> None:
    # A token counts if it had not expired when the event was accepted, however long that has waited.
    caller = await caller_of(
        runtime.db, subjects.check_tenant(event.tenant), event.authorization, event.arrival.time
    )
    if event.name not in _HANDLERS:
        raise InvalidRequest(f"there is no such event; publish one of {', '.join(_HANDLERS)}")
    operation = EVENT_OPERATIONS[event.name]
    check_role(operation, caller)
    request = confine(operation, caller, wire.validate(operation.request, wire.decode_body(event.body)))
    await _HANDLERS[event.name](runtime, caller, request, event.arrival)


def _arrival_of(message: Msg) -> Arrival:
    """JetStream's own stamp, from the reply subject: nats-py's metadata rounds the nanoseconds away."""
    tokens = message.reply.split(".")
    return Arrival(int(tokens[7] if len(tokens) == 9 else tokens[9]), by_event=True)
