"""Writes and deletes standing prompts."""

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.base import Deleted
from memobus.contracts.documents import DeletePrompt, SetPrompt, StandingPrompt
from memobus.ingest.arrival import Arrival
from memobus.ingest.guards import writable_space
from memobus.ingest.prompts import store
from memobus.ingest.threads.store import lock_or_create
from memobus.store.audit import audit, audit_tenant
from memobus.store.spaces import no_such_tenant

router: Router[Runtime] = Router()


@router.operation(operations.PROMPTS_SET)
async def set_prompt(runtime: Runtime, caller: Caller, request: SetPrompt) -> StandingPrompt:
    """A thread can have its prompt before its first message."""
    if request.thread is None:
        now = runtime.clock()
        async with runtime.db.tenant(caller.tenant) as connection:
            if not await store.set_for_tenant(connection, request, now):
                raise no_such_tenant(caller.tenant)
            await audit_tenant(connection, caller.tenant, "prompts.set", caller.role, now)
    else:
        async with writable_space(runtime, caller.tenant, request, Arrival.of_request()) as tx:
            await store.set_for_thread(tx, (await lock_or_create(tx, request.thread)).id, request)
            await audit(tx, "prompts.set", caller.role)
        now = tx.now
    return StandingPrompt(**dict(request) | {"thread_id": request.thread, "updated_at": now})


@router.operation(operations.PROMPTS_DELETE)
async def delete_prompt(runtime: Runtime, caller: Caller, request: DeletePrompt) -> Deleted:
    if request.thread is None:
        async with runtime.db.tenant(caller.tenant) as connection:
            if deleted := await store.delete_for_tenant(connection, request.name):
                await audit_tenant(connection, caller.tenant, "prompts.delete", caller.role, runtime.clock())
    else:
        async with runtime.db.space(caller.tenant, request) as tx:
            if deleted := await store.delete_for_thread(tx, request.thread, request.name):
                await audit(tx, "prompts.delete", caller.role)
    return Deleted(deleted=deleted)
