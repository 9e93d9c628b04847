"""Adds and deletes messages, for requests and events alike."""

from collections.abc import Sequence
from datetime import timedelta

from memobus import metrics
from memobus.bus.inbound import mark_inbound
from memobus.bus.precedence import Rank
from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.base import Deleted
from memobus.contracts.messages import AddMessages, DeleteMessage, MessagesAdded
from memobus.indexing.store import index_messages
from memobus.ingest.admission import admitted, unheard_among
from memobus.ingest.arrival import Arrival
from memobus.ingest.messages import store, versions
from memobus.ingest.messages.drafts import Draft, drafts_of
from memobus.ingest.threads import store as threads
from memobus.ingest.threads.handlers import finish_thread
from memobus.logs import log
from memobus.memories.retraction import retract
from memobus.offloading import off_loop_if_long
from memobus.redaction.facts import Redaction
from memobus.redaction.redacting import forgotten_in, hide, keep_forgotten, redact_arrivals, rewrite
from memobus.redaction.summaries import withdraw_covering
from memobus.settings import Settings
from memobus.store import job_kinds
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.store.messages import StoredMessage
from memobus.text.memory_talk import may_speak_of_memory
from memobus.text.scrubbing import scrub
from memobus.tracing import Trace, current_trace, tracing

router: Router[Runtime] = Router()


@router.operation(operations.MESSAGES_ADD)
async def add_by_request(runtime: Runtime, caller: Caller, request: AddMessages) -> MessagesAdded:
    return await add_messages(runtime, caller, request, Arrival.of_request())


@router.operation(operations.MESSAGES_DELETE)
async def delete_by_request(runtime: Runtime, caller: Caller, request: DeleteMessage) -> Deleted:
    """An unknown space is made only if the message may still be on its way, and so needs the marker."""
    at = Arrival.of_request()
    async with runtime.db.space(caller.tenant, request) as tx:
        is_known = tx.space.exists
    if not is_known and await (await mark_inbound(runtime.bus, caller.tenant)).passed():
        async with runtime.db.space(caller.tenant, request) as tx:
            if not tx.space.exists:
                await store.drop_refused_events(tx, request.thread_id, request.message_id)
                return Deleted(deleted=0)
    return await delete_message(runtime, caller, request, at)


async def add_messages(runtime: Runtime, caller: Caller, request: AddMessages, at: Arrival) -> MessagesAdded:
    rank = Rank.BULK_MESSAGES if request.bulk else Rank.LIVE_MESSAGES
    with tracing(Trace(current_trace.get().ids, accepted_at=at.time)):
        async with runtime.precedence.turn(rank), admitted(runtime, caller.tenant, request, at) as tx:
            chars = sum(len(str(message.content)) for message in request.messages)
            drafts = await off_loop_if_long(chars, drafts_of, request, tx.space, at, tx.now)
            heard = await _heard(tx, [draft for draft in drafts if not draft.is_aside], at)
            plan = (
                await _store(tx, runtime.settings, caller, request, heard, at) if heard else versions.Plan()
            )
    metrics.MESSAGES_STORED.inc(plan.stored)
    return MessagesAdded(
        stored=plan.stored,
        duplicates=plan.duplicates,
        skipped=len(drafts) - plan.stored - plan.duplicates,
        message_ids=[draft.message.external_id for draft in drafts],
    )


async def delete_message(runtime: Runtime, caller: Caller, request: DeleteMessage, at: Arrival) -> Deleted:
    async with admitted(runtime, caller.tenant, request, at) as tx:
        await tx.lock()
        thread = await threads.take(tx, request.thread_id)
        await store.note_deletion(tx, request.thread_id, request.message_id, at.time)
        found = await store.row_ids(tx, thread.id, [request.message_id])
        await retract(tx, found, "deleted", caller.role)
        deleted = list(found.values()).count(False)
        await audit(tx, "messages.delete", caller.role, counts={"messages": deleted})
    return Deleted(deleted=deleted)


async def _heard(tx: Transaction, drafts: list[Draft], at: Arrival) -> list[Draft]:
    if not tx.space.settings.memory_enabled:
        return []
    if tx.space.kind == "user":
        return drafts
    unheard = await unheard_among(tx.conn, _speakers(drafts), at)
    return [draft for draft in drafts if draft.message.speaker_id not in unheard]


async def _store(
    tx: Transaction,
    settings: Settings,
    caller: Caller,
    request: AddMessages,
    drafts: list[Draft],
    at: Arrival,
) -> versions.Plan:
    discarded = (
        await store.last_reply(tx, request.thread_id, drafts[-1].message) if request.regenerate else []
    )
    if discarded or any(draft.message.edited_at for draft in drafts):
        # Whoever takes both takes the space's lock before the thread's.
        await tx.lock()
    thread = await threads.take(tx, request.thread_id)
    names = [draft.message.external_id for draft in drafts]
    deleted = await store.deleted_among(tx, request.thread_id, names, at.time, imported=request.bulk)
    stored = await store.stored_versions(tx, thread.id, names)
    wanted = [draft for draft in drafts if draft.message.external_id not in deleted]
    plan = versions.plan(wanted, stored, tx.space.reader(request.agent_id))
    edited = plan.writes.keys() & stored.keys()
    forgotten = {name: await forgotten_in(tx, stored[name].message) for name in edited}
    if edited:
        versions.check_editor(caller, (plan.writes[name] for name in edited))
        new_words = " ".join(plan.writes[name].message.content for name in edited)
        await retract(
            tx, [stored[name].message.id for name in edited], "edited", caller.role, new_words=new_words
        )
    if plan.writes:
        writes = list(plan.writes.values())
        title = scrub(request.thread_title, mask=tx.space.settings.mask_secrets)
        thread = await threads.note_speech(tx, thread, writes[0].message.agent_id, title, at.time)
        for message in await _write(tx, settings, thread.id, writes, request.bulk):
            if facts := forgotten.get(message.external_id):
                await keep_forgotten(tx, facts, message)
        await _ask_for_extraction(tx, settings, thread, writes, request.bulk)
    if plan.edit_times:
        await store.note_edit_times(tx, thread.id, plan.edit_times)
    if replies := [each.message.id for each in stored.values() if each.message.role != "user"]:
        await rewrite(tx, await store.reinstate(tx, replies))
    await _discard(tx, discarded)
    return plan


async def _discard(tx: Transaction, ids: list[int]) -> None:
    """They stay in the thread, and are recalled again if they are sent again."""
    if discarded := await hide(tx, [Redaction(each, "discarded", since=tx.now) for each in ids]):
        await withdraw_covering(tx, discarded)


async def _write(
    tx: Transaction, settings: Settings, thread: int, drafts: list[Draft], bulk: bool
) -> list[StoredMessage]:
    messages = await store.insert(tx, thread, drafts)
    await index_messages(tx, messages, bulk=bulk)
    await redact_arrivals(tx, thread, messages)
    if tx.space.kind == "group":
        await store.note_speakers(tx, ((each.speaker_id, each.speaker_name) for each in messages))
    for message, draft in zip(messages, drafts, strict=True):
        if draft.images and settings.vision_model:
            await store.hold_images(tx, message.id, draft)
            tx.enqueue(job_kinds.DESCRIBE_IMAGES, message.id, bulk=bulk)
    log.info(
        "storing messages", tenant=tx.space.tenant, space=tx.space.id, rows=[each.id for each in messages]
    )
    return messages


async def _ask_for_extraction(
    tx: Transaction, settings: Settings, thread: threads.HeldThread, new: Sequence[Draft], bulk: bool
) -> None:
    """A request to forget does not wait for its batch to fill."""
    enough = settings.extract_after_messages
    is_urgent = any(each.message.role == "user" and may_speak_of_memory(each.message.content) for each in new)
    if thread.closed_at is not None:
        # Its closing was worked on before this, though it was accepted after.
        finish_thread(tx, thread.id, bulk=bulk)
    elif is_urgent or await store.count_unextracted(tx, thread.id, enough) >= enough:
        tx.enqueue(job_kinds.EXTRACT, thread.id, bulk=bulk)
    else:
        idle_at = tx.now + timedelta(seconds=settings.extract_idle_seconds)
        tx.enqueue(job_kinds.EXTRACT, thread.id, bulk=bulk, not_before=idle_at)


def _speakers(drafts: Sequence[Draft]) -> set[str]:
    return {draft.message.speaker_id for draft in drafts if draft.message.speaker_id is not None}
