"""Stores a batch of messages in their thread: the new ones, the edits, and what follows from them."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from memobus.contracts.access import Caller
from memobus.contracts.messages import AddMessages
from memobus.indexing.store import index_messages
from memobus.ingest.arrival import Arrival
from memobus.ingest.messages import deletions, store, versions
from memobus.ingest.messages.drafts import Draft
from memobus.ingest.messages.speakers import record_speakers
from memobus.ingest.threads import store as threads
from memobus.ingest.threads.handlers import finish_thread
from memobus.logs import log
from memobus.memories.retraction import retract
from memobus.redaction.facts import Fact, Redaction
from memobus.redaction.redacting import (
    forgotten_in,
    hide,
    keep_forgotten,
    recompute_recallable,
    redact_arrivals,
)
from memobus.redaction.summaries import withdraw_covering
from memobus.settings import Settings
from memobus.store import job_kinds
from memobus.store.database import Transaction
from memobus.store.messages import StoredMessage
from memobus.text.memory_talk import may_speak_of_memory
from memobus.text.scrubbing import scrub


async def store_messages(
    tx: Transaction,
    settings: Settings,
    caller: Caller,
    request: AddMessages,
    drafts: list[Draft],
    at: Arrival,
) -> versions.Plan:
    if not drafts:
        return versions.Plan()
    old_reply = (
        await store.last_reply(tx, request.thread_id, drafts[-1].message) if request.regenerate else []
    )
    if old_reply or any(draft.message.edited_at for draft in drafts):
        # Whoever takes both locks takes the space's before the thread's.
        await tx.lock()
    thread = await threads.lock_or_create(tx, request.thread_id)
    names = [draft.message.external_id for draft in drafts]
    deleted = await deletions.deleted_among(tx, request.thread_id, names, at.time, imported=request.bulk)
    stored = await store.stored_versions(tx, thread.id, names)
    wanted = [draft for draft in drafts if draft.message.external_id not in deleted]
    plan = versions.plan(wanted, stored, tx.space.reader(request.agent_id))
    forgotten = await _retract_edited(tx, caller, plan, stored)
    if writes := list(plan.writes.values()):
        title = scrub(request.thread_title, mask=tx.space.settings.mask_secrets)
        thread = await threads.update_for_new_messages(tx, thread, writes[0].message.agent_id, title, at.time)
        for message in await _write(tx, settings, thread.id, writes, request.bulk):
            if facts := forgotten.get(message.external_id):
                await keep_forgotten(tx, facts, message)
        await _request_extraction(tx, settings, thread, writes, request.bulk)
    if plan.edit_times:
        await store.record_edit_times(tx, thread.id, plan.edit_times)
    if resent_replies := [each.message.id for each in stored.values() if each.message.role != "user"]:
        await recompute_recallable(tx, await store.reinstate(tx, resent_replies))
    await _discard(tx, old_reply)
    return plan


async def _retract_edited(
    tx: Transaction, caller: Caller, plan: versions.Plan, stored: Mapping[str, Draft]
) -> dict[str, list[Fact]]:
    """Removes the old versions, and returns what was forgotten in each, which must stay forgotten."""
    edited = plan.writes.keys() & stored.keys()
    if not edited:
        return {}
    versions.check_editor(caller, (plan.writes[name] for name in edited))
    forgotten = {name: await forgotten_in(tx, stored[name].message) for name in edited}
    new_words = " ".join(plan.writes[name].message.content for name in edited)
    await retract(
        tx, [stored[name].message.id for name in edited], "edited", caller.role, new_words=new_words
    )
    return forgotten


async def _discard(tx: Transaction, ids: list[int]) -> None:
    """A regenerated reply stays in its thread, and is recalled again if it is sent again."""
    if discarded := await hide(tx, [Redaction(each, "discarded", since=tx.now) for each in ids]):
        await withdraw_covering(tx, discarded)


async def _write(
    tx: Transaction, settings: Settings, thread: int, drafts: list[Draft], bulk: bool
) -> list[StoredMessage]:
    messages = await store.insert(tx, thread, drafts)
    await index_messages(tx, messages, bulk=bulk)
    await redact_arrivals(tx, thread, messages)
    if tx.space.kind == "group":
        await record_speakers(tx, ((each.speaker_id, each.speaker_name) for each in messages))
    for message, draft in zip(messages, drafts, strict=True):
        if draft.images and settings.vision_model:
            await store.add_images(tx, message.id, draft)
            tx.enqueue(job_kinds.DESCRIBE_IMAGES, message.id, bulk=bulk)
    log.info(
        "storing messages", tenant=tx.space.tenant, space=tx.space.id, rows=[each.id for each in messages]
    )
    return messages


async def _request_extraction(
    tx: Transaction, settings: Settings, thread: threads.LockedThread, new: Sequence[Draft], bulk: bool
) -> None:
    """A request to forget does not wait for its batch to fill."""
    enough = settings.extract_after_messages
    is_urgent = any(each.message.role == "user" and may_speak_of_memory(each.message.content) for each in new)
    if thread.closed_at is not None:
        # The closing was accepted after these messages, but overtook them.
        finish_thread(tx, thread.id, bulk=bulk)
    elif is_urgent or await store.count_unextracted(tx, thread.id, enough) >= enough:
        tx.enqueue(job_kinds.EXTRACT, thread.id, bulk=bulk)
    else:
        idle_at = tx.now + timedelta(seconds=settings.extract_idle_seconds)
        tx.enqueue(job_kinds.EXTRACT, thread.id, bulk=bulk, not_before=idle_at)
