"""Renames, archives, closes and deletes threads."""

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.base import Deleted, Queued
from memobus.contracts.expected import check_expected
from memobus.contracts.threads import Thread, ThreadRequest, UpdateThread
from memobus.ingest.arrival import Arrival
from memobus.ingest.guards import writable_space
from memobus.ingest.messages import deletions
from memobus.ingest.messages import store as messages
from memobus.ingest.threads import store
from memobus.memories.retraction import retract
from memobus.store import job_kinds
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.store.threads import find_thread, no_such_thread
from memobus.text.scrubbing import scrub

router: Router[Runtime] = Router()


@router.operation(operations.THREADS_UPDATE)
async def update_thread(runtime: Runtime, caller: Caller, request: UpdateThread) -> Thread:
    async with runtime.db.space(caller.tenant, request) as tx:
        row_id, _ = await find_thread(tx, request)
        title = scrub(request.title or "", mask=tx.space.settings.mask_secrets).strip()
        if request.expected:
            await store.lock_or_create(tx, request.thread_id)
            _, current = await find_thread(tx, request)
            check_expected(current, request.expected, request.model_dump(exclude_unset=True))
        rename = "title" in request.model_fields_set
        await store.update(tx, row_id, rename=rename, title=title, archived=request.archived)
        _, thread = await find_thread(tx, request)
    return thread


@router.operation(operations.THREADS_CLOSE)
async def close_by_request(runtime: Runtime, caller: Caller, request: ThreadRequest) -> Queued:
    return await close_thread(runtime, caller, request, Arrival.of_request())


@router.operation(operations.THREADS_DELETE)
async def delete_thread(runtime: Runtime, caller: Caller, request: ThreadRequest) -> Deleted:
    at = Arrival.of_request()
    async with runtime.db.space(caller.tenant, request) as tx:
        await tx.lock()
        # Not `find_thread`: one with no message may still hold a title and a prompt.
        if not await store.exists(tx, request.thread_id):
            raise no_such_thread()
        thread = await store.lock_or_create(tx, request.thread_id)
        await deletions.record(tx, request.thread_id, None, at.time)
        await deletions.record_messages_of_thread(tx, request.thread_id, thread.id, at.time)
        found = await messages.row_ids(tx, thread.id)
        await retract(tx, found, "deleted", caller.role)
        await store.delete(tx, thread.id)
        deleted = list(found.values()).count(False)
        await audit(tx, "threads.delete", caller.role, counts={"messages": deleted})
    return Deleted(deleted=deleted)


async def close_thread(runtime: Runtime, caller: Caller, request: ThreadRequest, at: Arrival) -> Queued:
    """A thread that is not there yet is closed all the same, since its messages may still be on their way."""
    async with writable_space(runtime, caller.tenant, request, at) as tx:
        thread = await store.lock_or_create(tx, request.thread_id)
        await store.close(tx, thread.id, at.time)
        finish_thread(tx, thread.id)
    return Queued(queued=len(tx.requested_jobs))


def finish_thread(tx: Transaction, thread: int, *, bulk: bool = False) -> None:
    tx.enqueue(job_kinds.EXTRACT, thread, bulk=bulk)
    if tx.space.settings.auto_summarize:
        tx.enqueue(job_kinds.SUMMARIZE, thread, bulk=bulk)
