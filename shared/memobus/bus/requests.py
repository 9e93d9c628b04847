"""Request-reply. Whatever happens, the caller gets a reply."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import asyncpg
from nats.aio.msg import Msg

from memobus import metrics
from memobus.access.permission import check_role, confine
from memobus.bus.admission import Admission
from memobus.bus.callers import caller_of, header
from memobus.bus.outcomes import Setback
from memobus.bus.runtime import Runtime
from memobus.contracts import sending, subjects, wire
from memobus.contracts.access import Caller
from memobus.contracts.errors import Conflict, Internal, MemobusError, Unavailable
from memobus.contracts.operation import Operation
from memobus.logs import describe, log
from memobus.store.work import Purpose, Work, working_as
from memobus.tracing import current_trace, new_trace, tracing

Answer = Callable[[Msg], Awaitable[bytes | None]]

_DEADLOCK_ATTEMPTS = 3
# At worst, a body of this size takes some 20 ms to parse.
_LARGE_BODY_BYTES = 100_000


@dataclass(frozen=True)
class Endpoint:
    service: str
    name: str
    answer: Answer
    purpose: Purpose
    admission: Admission


async def reply_to(runtime: Runtime, endpoint: Endpoint, message: Msg) -> None:
    started = time.perf_counter()
    with tracing(new_trace()):
        try:
            reply, code = wire.check_size(await _admit(runtime, endpoint, message) or b"{}", "reply"), "ok"
        except Exception as error:  # noqa: BLE001 (the caller is told, and a bug is logged)
            refusal = _as_contract_error(error, endpoint.name)
            reply, code = wire.encode_error(refusal), refusal.code
    if message.reply:
        await runtime.bus.publish(message.reply, reply)
    metrics.REQUESTS.labels(endpoint.service, endpoint.name, code).inc()
    metrics.REQUEST_SECONDS.labels(endpoint.service, endpoint.name).observe(time.perf_counter() - started)


async def _admit(runtime: Runtime, endpoint: Endpoint, message: Msg) -> bytes | None:
    seconds = sending.read_timeout(header(message.headers, sending.TIMEOUT_HEADER))
    deadline = None if seconds is None else time.monotonic() + seconds
    # Half of the time, so that what starts can finish, and a refusal finds its caller still there.
    patience = (seconds or runtime.settings.request_timeout_seconds) / 2
    async with endpoint.admission.turn(subjects.tenant_of(message.subject), patience):
        with working_as(Work(endpoint.purpose, deadline)):
            # A write that has begun is finished, so that its notifications go out.
            if deadline is None or endpoint.purpose is not Purpose.READ:
                return await endpoint.answer(message)
            try:
                async with asyncio.timeout(deadline - time.monotonic()):
                    return await endpoint.answer(message)
            except TimeoutError:
                raise Unavailable(f"{endpoint.name} got no answer within {seconds:g} s") from None


async def perform(
    runtime: Runtime,
    operation: Operation[Any, Any],
    handler: Callable[[Caller, Any], Awaitable[Any]],
    message: Msg,
) -> bytes:
    tenant = subjects.tenant_of(message.subject)
    if tenant != subjects.SYSTEM:
        subjects.check_tenant(tenant)
    caller = await caller_of(runtime.db, tenant, header(message.headers, "Authorization"), runtime.clock())
    check_role(operation, caller)
    raw = wire.check_size(message.data)
    parsed = (
        _parse(operation, raw)
        if len(raw) < _LARGE_BODY_BYTES
        else await asyncio.to_thread(_parse, operation, raw)
    )
    request = confine(operation, caller, parsed)
    for _ in range(_DEADLOCK_ATTEMPTS):
        try:
            reply: str = (await handler(caller, request)).model_dump_json()
        except asyncpg.TransactionRollbackError:
            continue
        return reply.encode()
    raise Unavailable("the space is busy with other changes; try again")


def _parse(operation: Operation[Any, Any], raw: bytes) -> Any:
    return wire.validate(operation.request, wire.decode_body(raw))


def _as_contract_error(error: Exception, name: str) -> MemobusError:
    if isinstance(error, MemobusError):
        return error
    if isinstance(error, Setback):
        return Unavailable(error.cause)
    if isinstance(error, asyncpg.ForeignKeyViolationError):
        return Conflict("what this refers to was deleted meanwhile; try again")
    log.error("request failed", operation=name, error=describe(error))
    return Internal(f"{name} failed; the log has it under the trace {current_trace.get().ids[0]}")
