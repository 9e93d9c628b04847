"""Request-reply. Whatever happens, the caller gets a reply."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

import asyncpg
from nats.aio.msg import Msg

from memobus import metrics
from memobus.access.identity import identify
from memobus.access.keys import backend_of
from memobus.access.permission import check_role, confine
from memobus.bus.outcomes import Setback
from memobus.bus.runtime import Runtime
from memobus.contracts import subjects, wire
from memobus.contracts.access import Caller
from memobus.contracts.errors import Conflict, Forbidden, Internal, MemobusError, Unauthorized, Unavailable
from memobus.contracts.operation import Operation
from memobus.logs import describe, log
from memobus.tracing import current_trace, new_trace, tracing

Answer = Callable[[Msg], Awaitable[bytes | None]]

_DEADLOCK_ATTEMPTS = 3


async def reply_to(runtime: Runtime, service: str, name: str, answer: Answer, message: Msg) -> None:
    started = time.perf_counter()
    with tracing(new_trace()):
        try:
            reply, code = wire.check_size(await answer(message) or b"{}", "reply"), "ok"
        except Exception as error:  # noqa: BLE001 (the caller is told, and a bug is logged)
            refusal = _as_contract_error(error, name)
            reply, code = wire.encode_error(refusal), refusal.code
    if message.reply:
        await runtime.bus.publish(message.reply, reply)
    metrics.REQUESTS.labels(service, name, code).inc()
    metrics.REQUEST_SECONDS.labels(service, name).observe(time.perf_counter() - started)


async def perform(
    runtime: Runtime,
    operation: Operation[Any, Any],
    handler: Callable[[Caller, Any], Awaitable[Any]],
    message: Msg,
) -> bytes:
    caller = await _caller_of(runtime, message)
    check_role(operation, caller)
    body = wire.decode_body(wire.check_size(message.data))
    request = confine(operation, caller, wire.validate(operation.request, body))
    for _ in range(_DEADLOCK_ATTEMPTS):
        try:
            reply: str = (await handler(caller, request)).model_dump_json()
        except asyncpg.TransactionRollbackError:
            continue
        return reply.encode()
    raise Unavailable("the space is busy with other changes; try again")


async def _caller_of(runtime: Runtime, message: Msg) -> Caller:
    tenant = subjects.tenant_of(message.subject)
    if tenant != subjects.SYSTEM:
        subjects.check_tenant(tenant)
    headers = {name.lower(): value for name, value in (message.headers or {}).items()}
    if "authorization" not in headers:
        return backend_of(tenant)
    words = headers["authorization"].split()
    if not words:
        raise Unauthorized("the Authorization header is empty")
    caller = await identify(runtime.db, words[-1], runtime.clock())
    if caller.tenant != tenant:
        raise Forbidden("the key or token belongs to another tenant than the subject names")
    return caller


def _as_contract_error(error: Exception, name: str) -> MemobusError:
    if isinstance(error, MemobusError):
        return error
    if isinstance(error, Setback):
        return Unavailable(error.cause)
    if isinstance(error, asyncpg.ForeignKeyViolationError):
        return Conflict("what this refers to was deleted meanwhile; try again")
    log.error("request failed", operation=name, error=describe(error))
    return Internal(f"{name} failed; the log has it under the trace {current_trace.get().ids[0]}")
