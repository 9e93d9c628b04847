"""Extracts a thread's new messages, a batch at a time."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

from memobus.bus.outcomes import Setback
from memobus.bus.router import Progress, Router
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.base import Queued, SpaceRequest
from memobus.extraction.batches import BatchSize
from memobus.extraction.candidates import store
from memobus.extraction.candidates.background_store import background_of, is_still_valid
from memobus.extraction.dependencies import Dependencies
from memobus.extraction.llm.background import Background
from memobus.extraction.llm.extractor import CONTEXT_MESSAGES, extract_with_model
from memobus.extraction.local.answers import TURNS_BEFORE
from memobus.extraction.local.extractor import extract_locally
from memobus.extraction.summaries.handlers import update_title_and_summary
from memobus.extraction.turn_store import as_turns, changed_among, replied_to
from memobus.extraction.turns import Turn
from memobus.memories.candidate import Candidate
from memobus.memories.candidate_store import save_candidates
from memobus.models.chat import Chat, may_be_the_input
from memobus.redaction.redacting import redact_arrivals
from memobus.store.database import Transaction
from memobus.store.job_kinds import EXTRACT, EXTRACT_MESSAGE
from memobus.store.jobs import Job
from memobus.store.messages import StoredMessage
from memobus.text.passages import GAP

_LOCAL_BATCH = BatchSize(messages=200, bytes=200_000)
_LLM_BATCH = BatchSize(messages=20, bytes=8_000)
_ATTEMPTS_AS_A_BATCH = 2

router: Router[Dependencies] = Router()


@dataclass(frozen=True)
class _Batch:
    message_ids: list[int]
    earlier: list[Turn]
    new: list[Turn]
    background: Background
    conversation: list[Turn]
    """For the local extractor: the new turns, with the earlier ones that they may answer."""
    in_group: bool


@router.job(EXTRACT)
async def extract_thread(deps: Dependencies, job: Job) -> Progress:
    thread_id, chat = int(job.key), deps.models.llm(job.tenant)
    async with deps.db.space_of(job) as tx:
        if not tx.space.settings.memory_enabled:
            return Progress.DONE
        await update_title_and_summary(tx, thread_id, bulk=job.bulk)
    async with deps.db.space_of(job) as tx:
        messages = await _next_messages(tx, thread_id, _LLM_BATCH if chat else _LOCAL_BATCH)
        if not messages:
            return Progress.DONE
        batch = await _batch_of(tx, messages, chat)
    try:
        candidates = await _extract(batch, chat)
    except Setback as setback:
        has_had_its_chances = job.attempts >= _ATTEMPTS_AS_A_BATCH or deps.is_last_chance(job, setback)
        if not (may_be_the_input(setback) and has_had_its_chances):
            raise
        await _set_aside(deps, job, batch)
        return Progress.MORE
    async with deps.db.space_of(job) as tx:
        await _save(tx, job, batch, candidates, chat)
        return Progress.MORE if await store.PENDING.has_waiting(tx, thread_id) else Progress.DONE


@router.job(EXTRACT_MESSAGE)
async def extract_message(deps: Dependencies, job: Job) -> Progress:
    chat = deps.models.llm(job.tenant)
    async with deps.db.space_of(job) as tx:
        message = await store.find_message(tx, int(job.key))
        if message is None or not tx.space.settings.memory_enabled:
            return Progress.DONE
        batch = await _batch_of(tx, [message], chat)
    try:
        candidates = await _extract(batch, chat)
    except Setback as setback:
        if not (batch.earlier and may_be_the_input(setback) and deps.is_last_chance(job, setback)):
            raise
        # The message at fault may be one of those before it.
        candidates = await _extract(replace(batch, earlier=[]), chat)
    async with deps.db.space_of(job) as tx:
        return Progress.DONE if await _save(tx, job, batch, candidates, chat) else Progress.MORE


@router.operation(operations.MEMORIES_REEXTRACT)
async def extract_again(deps: Dependencies, caller: Caller, request: SpaceRequest) -> Queued:
    async with deps.db.space(caller.tenant, request) as tx:
        messages_by_thread = await store.start_over(tx)
        for thread_id in messages_by_thread:
            tx.enqueue(EXTRACT, thread_id, bulk=True)
    return Queued(queued=sum(messages_by_thread.values()))


async def _next_messages(tx: Transaction, thread_id: int, size: BatchSize) -> list[StoredMessage]:
    """Looks for echoes again, since ingest could not see a forgetting that had not committed yet."""
    messages = await store.PENDING.next(tx, thread_id, size)
    uncut = [message for message in messages if GAP not in message.content]
    if await redact_arrivals(tx, thread_id, uncut):
        return await store.PENDING.next(tx, thread_id, size)
    return messages


async def _batch_of(tx: Transaction, messages: Sequence[StoredMessage], chat: Chat | None) -> _Batch:
    first, new = messages[0], as_turns(messages, tx.space)
    return _Batch(
        message_ids=[message.id for message in messages],
        earlier=await _turns_before(tx, messages) if chat else [],
        new=new,
        background=await background_of(tx, first, new) if chat else Background(),
        conversation=[] if chat else await _conversation_of(tx, messages),
        in_group=tx.space.group_id is not None,
    )


async def _turns_before(tx: Transaction, messages: Sequence[StoredMessage]) -> list[Turn]:
    before = await store.messages_before(tx, messages[0], CONTEXT_MESSAGES)
    earlier = {message.id: message for message in (*await replied_to(tx, messages), *before)}
    return as_turns(sorted(earlier.values(), key=lambda each: (each.sent_at, each.arrival)), tx.space)


async def _conversation_of(tx: Transaction, messages: Sequence[StoredMessage]) -> list[Turn]:
    """Keeps a muted speaker's turns, blanked, or a question put to them would seem put to another."""
    earlier = await store.messages_before_each(tx, [message.id for message in messages], TURNS_BEFORE)
    earlier += [each for each in await replied_to(tx, messages) if each not in earlier]
    in_order = sorted([*earlier, *messages], key=lambda message: (message.sent_at, message.arrival))
    turns = as_turns(in_order, replace(tx.space, muted=frozenset()))
    return [replace(turn, content="") if turn.speaker_id in tx.space.muted else turn for turn in turns]


async def _extract(batch: _Batch, chat: Chat | None) -> list[Candidate]:
    if chat is None:
        context_ids = {turn.id for turn in batch.conversation} - set(batch.message_ids)
        return await asyncio.to_thread(
            extract_locally, batch.conversation, context_ids=context_ids, in_group=batch.in_group
        )
    return await extract_with_model(chat, batch.earlier, batch.new, batch.background)


async def _save(
    tx: Transaction, job: Job, batch: _Batch, candidates: Sequence[Candidate], chat: Chat | None
) -> bool:
    """Returns False if something in the prompt was forgotten during the call, so it must be made again."""
    await tx.lock()
    if chat and not await is_still_valid(tx, batch.background):
        return False
    await store.mark(tx, batch.message_ids, "done", read_by_llm=chat is not None)
    changed = await changed_among(tx, [*batch.earlier, *batch.new])
    for message_id in {max(each.sources) for each in candidates if not changed.isdisjoint(each.sources)}:
        tx.enqueue(EXTRACT_MESSAGE, message_id, bulk=job.bulk)
    whole = [each for each in candidates if changed.isdisjoint(each.sources) and GAP not in each.text]
    await save_candidates(tx, whole, bulk=job.bulk)
    return True


async def _set_aside(deps: Dependencies, job: Job, batch: _Batch) -> None:
    """Gives each message a job of its own, so that only the one at fault fails and the thread moves on."""
    sources = [turn.id for turn in batch.new if batch.background.is_source(turn.role)]
    async with deps.db.space_of(job) as tx:
        await store.mark(tx, [each for each in batch.message_ids if each not in sources], "done")
        await store.mark(tx, sources, "failed")
        for message_id in sources:
            tx.enqueue(EXTRACT_MESSAGE, message_id, bulk=job.bulk)
