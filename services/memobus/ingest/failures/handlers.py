"""Retries failed jobs and refused events, or deletes their rows."""

from contextlib import suppress

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import limits, operations
from memobus.contracts.access import Caller
from memobus.contracts.base import Deleted, Queued
from memobus.contracts.operator import ChooseFailures, DeleteFailures
from memobus.ingest.arrival import Arrival
from memobus.ingest.events.handlers import take_event
from memobus.ingest.events.refusals import Event
from memobus.ingest.failures import store
from memobus.store import jobs
from memobus.store.audit import audit_tenant
from memobus.store.spaces import SpaceGone
from memobus.tracing import current_trace

router: Router[Runtime] = Router()


@router.operation(operations.FAILURES_RETRY)
async def retry_failures(runtime: Runtime, caller: Caller, request: ChooseFailures) -> Queued:
    async with runtime.db.tenant(caller.tenant) as connection:
        chosen = await store.retryable(connection, request, limits.MAX_BATCH)
    for failure in chosen:
        if failure.space_id is None:
            await _retry_event(runtime, failure)
        else:
            await _retry_job(runtime, failure, failure.space_id)
    return Queued(queued=len(chosen))


@router.operation(operations.FAILURES_DELETE)
async def delete_failures(runtime: Runtime, caller: Caller, request: DeleteFailures) -> Deleted:
    async with runtime.db.tenant(caller.tenant) as connection:
        deleted = await store.delete(connection, request)
        tenant, counts = request.tenant or caller.tenant, {"failures": deleted}
        await audit_tenant(connection, tenant, "failures.delete", caller.role, runtime.clock(), counts=counts)
    return Deleted(deleted=deleted)


async def _retry_job(runtime: Runtime, failure: store.Retryable, space_id: int) -> None:
    with suppress(SpaceGone):
        async with runtime.db.space_by_id(failure.tenant, space_id) as tx:
            await store.delete(tx.conn, DeleteFailures(ids=[failure.id]))
            await jobs.retry(tx.conn, space_id, failure.kind, failure.key, current_trace.get())
            tx.announce()


async def _retry_event(runtime: Runtime, failure: store.Retryable) -> None:
    async with runtime.db.tenant(failure.tenant) as connection:
        body = await store.body_of(connection, failure.id)
    if body is None:
        return
    event = Event(failure.tenant, failure.kind, body.encode(), Arrival(failure.arrival, by_event=True))
    if await take_event(runtime, event):
        async with runtime.db.tenant(failure.tenant) as connection:
            await store.delete(connection, DeleteFailures(ids=[failure.id]))
