"""`import`: restores the settings, messages and threads of an export."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from itertools import groupby

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.base import SpaceRequest
from memobus.contracts.records import (
    DocumentRecord,
    ExpiredRecord,
    MessageRecord,
    PromptRecord,
    Record,
    SettingsRecord,
    ThreadRecord,
)
from memobus.contracts.transfer import Import, Imported
from memobus.indexing.store import index_messages
from memobus.ingest.arrival import Arrival
from memobus.ingest.documents.handlers import restore_documents
from memobus.ingest.guards import excluded_speakers, writable_space
from memobus.ingest.messages import deletions
from memobus.ingest.messages import store as messages
from memobus.ingest.messages.drafts import Draft
from memobus.ingest.messages.speakers import record_speakers
from memobus.ingest.restore import store
from memobus.ingest.threads import store as threads
from memobus.redaction.facts import Redaction
from memobus.redaction.redacting import hide, redact_arrivals
from memobus.store.database import Transaction
from memobus.store.job_kinds import EXTRACT, REDACT, REINDEX
from memobus.store.messages import StoredMessage
from memobus.store.restoring import fields_of, of_type
from memobus.text.reasoning import reasoning_in
from memobus.text.scrubbing import scrub

# Leaves time for the export's own summaries and titles to arrive before new ones are written.
_EXTRACT_AFTER = timedelta(minutes=1)
_AS_STORED = ("agent_id", "role", "sent_at", "edited_at", "tags", "tool_call_id", "extract", "reply_to")

router: Router[Runtime] = Router()


@router.operation(operations.IMPORT)
async def restore(runtime: Runtime, caller: Caller, request: Import) -> Imported:
    """Each run of records of one type has its own transaction, so that settings apply to what follows."""
    total = Imported()
    for (_, group_id), run in groupby(request.records, lambda it: (it.type, getattr(it, "group_id", None))):
        records, at = list(run), Arrival.of_request()
        allowed = [record for record in records if _may_restore(caller, request, record)]
        total += Imported(skipped=len(records) - len(allowed))
        if allowed:
            space = request if group_id is None else SpaceRequest(group_id=group_id)
            async with writable_space(runtime, caller.tenant, space, at) as tx:
                total += await _restore_run(tx, allowed, at)
    return total


def _may_restore(caller: Caller, request: Import, record: Record) -> bool:
    """A person's token reaches no prompt and no group. Their export holds only their own words in groups."""
    if isinstance(record, MessageRecord) and record.group_id is not None:
        is_their_own = record.speaker is not None and record.speaker.id == request.user_id
        return is_their_own and request.user_id is not None and caller.role == "service"
    return caller.role == "service" or not isinstance(record, PromptRecord)


async def _restore_run(tx: Transaction, records: Sequence[Record], at: Arrival) -> Imported:
    if settings := of_type(SettingsRecord, records):
        return await _settings(tx, settings)
    if not tx.space.settings.memory_enabled:
        return Imported(skipped=len(records))
    if said := of_type(MessageRecord, records):
        return await _messages(tx, said, at)
    if expired := of_type(ExpiredRecord, records):
        return await _expired(tx, expired, at)
    if documents := of_type(DocumentRecord, records):
        return await restore_documents(tx, documents)
    if prompts := of_type(PromptRecord, records):
        return await store.add_prompts(tx, prompts)
    return await store.add_threads(tx, of_type(ThreadRecord, records))


async def _settings(tx: Transaction, records: Sequence[SettingsRecord]) -> Imported:
    changed = [settings for record in records if (settings := await store.add_settings(tx, record))]
    if any(settings.language != tx.space.settings.language for settings in changed):
        tx.enqueue(REINDEX, bulk=True)
    return Imported(stored=len(changed), duplicates=len(records) - len(changed))


async def _messages(tx: Transaction, records: Sequence[MessageRecord], at: Arrival) -> Imported:
    speakers = [(record.speaker.id, record.speaker.name) for record in records if record.speaker]
    excluded = await _register_speakers(tx, speakers, at)
    allowed = [record for record in records if not (record.speaker and record.speaker.id in excluded)]
    total = Imported(skipped=len(records) - len(allowed))
    for name, run in groupby(allowed, lambda record: record.thread_id):
        total += await _thread_of_messages(tx, name, list(run), at)
    return total


async def _expired(tx: Transaction, records: Sequence[ExpiredRecord], at: Arrival) -> Imported:
    excluded = await _register_speakers(tx, [(record.speaker_id, None) for record in records], at)
    allowed = [
        record.model_copy(update={"episode": scrub(record.episode, mask=tx.space.settings.mask_secrets)})
        for record in records
        if record.speaker_id not in excluded
    ]
    return Imported(skipped=len(records) - len(allowed)) + await store.add_expired(tx, allowed)


async def _register_speakers(
    tx: Transaction, speakers: Sequence[tuple[str | None, str | None]], at: Arrival
) -> set[str]:
    """Records who speaks in a group, and returns those whose words must stay out."""
    if tx.space.kind != "group":
        return set()
    excluded = await excluded_speakers(tx.conn, {speaker_id for speaker_id, _ in speakers if speaker_id}, at)
    await record_speakers(tx, (each for each in speakers if each[0] not in excluded))
    return excluded


async def _thread_of_messages(
    tx: Transaction, name: str, records: Sequence[MessageRecord], at: Arrival
) -> Imported:
    thread, ids = await threads.lock_or_create(tx, name), [record.id for record in records]
    deleted = await deletions.deleted_among(tx, name, ids, at.time, imported=True)
    present = (await messages.stored_versions(tx, thread.id, ids)).keys()
    new = {record.id: record for record in records if record.id not in deleted and record.id not in present}
    if new:
        await _add_messages(tx, thread, new, at)
    if not all(record.extracted or record.forgotten for record in new.values()):
        tx.enqueue(EXTRACT, thread.id, bulk=True, not_before=tx.now + _EXTRACT_AFTER)
    return Imported.of(len(records), stored=len(new), duplicates=len(present))


async def _add_messages(
    tx: Transaction, thread: threads.LockedThread, records: Mapping[str, MessageRecord], at: Arrival
) -> None:
    drafts = [_draft(tx, record, arrival) for arrival, record in enumerate(records.values(), at.nanoseconds)]
    await threads.update_for_new_messages(tx, thread, drafts[0].message.agent_id, None, at.time)
    stored = await messages.insert(tx, thread.id, drafts)
    await index_messages(tx, stored, bulk=True)
    await store.keep_image_descriptions(tx, stored)
    await store.restore_extraction_state(tx, {message.id: records[message.external_id] for message in stored})
    redactions = [each for message in stored for each in _redactions(message, records[message.external_id])]
    await hide(tx, redactions)
    await redact_arrivals(tx, thread.id, [each for each in stored if not records[each.external_id].extracted])
    if any(record.forgotten and not record.redactions for record in records.values()):
        tx.enqueue(REDACT, "purged", bulk=True, not_before=tx.now + _EXTRACT_AFTER)


def _redactions(message: StoredMessage, record: MessageRecord) -> list[Redaction]:
    """The record's redactions, widened to the whole message where their offsets cannot be trusted.

    An older export says only that a message is forgotten, and masking a secret shifts the text after it.
    """
    given = [Redaction(message.id, **each.model_dump()) for each in record.redactions]
    if message.content != record.content:
        given = [each._replace(part=None, start=0, stop=0) for each in given]
    if record.forgotten and not given:
        given = [Redaction(message.id, "forgotten", is_source=True)]
    if message.role == "assistant" and (reasoning := reasoning_in(message.content)):
        given.append(Redaction(message.id, "discarded", None, 0, *reasoning))
    return given


def _draft(tx: Transaction, record: MessageRecord, arrival: int) -> Draft:
    fields, offset = fields_of(tx, record), record.sent_at.utcoffset()
    texts = record.model_dump(
        include={"content", "metadata", "tool_calls", "tool_results", "image_descriptions"}
    )
    message = StoredMessage(
        id=0,
        thread_id=0,
        external_id=record.id,
        speaker_id=record.speaker.id if record.speaker else None,
        speaker_name=record.speaker.name if record.speaker else None,
        utc_offset=int(offset.total_seconds()) if offset else None,
        arrival=arrival,
        **{name: fields[name] for name in _AS_STORED},
        **scrub(texts, mask=tx.space.settings.mask_secrets),
    )
    return Draft(message)
