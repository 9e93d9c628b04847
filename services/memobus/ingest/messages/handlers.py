"""Adds and deletes messages, for requests and events alike."""

from memobus import metrics
from memobus.bus.inbound import mark_inbound
from memobus.bus.precedence import Priority
from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.base import Deleted
from memobus.contracts.messages import AddMessages, DeleteMessage, MessagesAdded
from memobus.ingest.arrival import Arrival
from memobus.ingest.guards import excluded_speakers, writable_space
from memobus.ingest.messages import deletions, store
from memobus.ingest.messages.drafts import Draft, drafts_of
from memobus.ingest.messages.writing import store_messages
from memobus.ingest.threads import store as threads
from memobus.memories.retraction import retract
from memobus.offloading import off_loop_if_long
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.tracing import Trace, current_trace, tracing

router: Router[Runtime] = Router()


@router.operation(operations.MESSAGES_ADD)
async def add_by_request(runtime: Runtime, caller: Caller, request: AddMessages) -> MessagesAdded:
    return await add_messages(runtime, caller, request, Arrival.of_request())


@router.operation(operations.MESSAGES_DELETE)
async def delete_by_request(runtime: Runtime, caller: Caller, request: DeleteMessage) -> Deleted:
    """Creates an unknown space only if the message may still be on its way, to hold its deletion marker."""
    at = Arrival.of_request()
    async with runtime.db.space(caller.tenant, request) as tx:
        is_known = tx.space.exists
    if not is_known and await (await mark_inbound(runtime.bus, caller.tenant)).passed():
        async with runtime.db.space(caller.tenant, request) as tx:
            if not tx.space.exists:
                await deletions.drop_refused_events(tx, request.thread_id, request.message_id)
                return Deleted(deleted=0)
    return await delete_message(runtime, caller, request, at)


async def add_messages(runtime: Runtime, caller: Caller, request: AddMessages, at: Arrival) -> MessagesAdded:
    priority = Priority.BULK_MESSAGES if request.bulk else Priority.LIVE_MESSAGES
    with tracing(Trace(current_trace.get().ids, accepted_at=at.time)):
        async with (
            runtime.precedence.turn(priority),
            writable_space(runtime, caller.tenant, request, at) as tx,
        ):
            chars = sum(len(str(message.content)) for message in request.messages)
            drafts = await off_loop_if_long(chars, drafts_of, request, tx.space, at, tx.now)
            allowed = await _allowed(tx, [draft for draft in drafts if not draft.is_empty], at)
            plan = await store_messages(tx, runtime.settings, caller, request, allowed, at)
    metrics.MESSAGES_STORED.inc(plan.stored)
    return MessagesAdded(
        stored=plan.stored,
        duplicates=plan.duplicates,
        skipped=len(drafts) - plan.stored - plan.duplicates,
        message_ids=[draft.message.external_id for draft in drafts],
    )


async def delete_message(runtime: Runtime, caller: Caller, request: DeleteMessage, at: Arrival) -> Deleted:
    async with writable_space(runtime, caller.tenant, request, at) as tx:
        await tx.lock()
        thread = await threads.lock_or_create(tx, request.thread_id)
        await deletions.record(tx, request.thread_id, request.message_id, at.time)
        found = await store.row_ids(tx, thread.id, [request.message_id])
        await retract(tx, found, "deleted", caller.role)
        deleted = list(found.values()).count(False)
        await audit(tx, "messages.delete", caller.role, counts={"messages": deleted})
    return Deleted(deleted=deleted)


async def _allowed(tx: Transaction, drafts: list[Draft], at: Arrival) -> list[Draft]:
    if not tx.space.settings.memory_enabled:
        return []
    if tx.space.kind == "user":
        return drafts
    speakers = {draft.message.speaker_id for draft in drafts if draft.message.speaker_id is not None}
    excluded = await excluded_speakers(tx.conn, speakers, at)
    return [draft for draft in drafts if draft.message.speaker_id not in excluded]
