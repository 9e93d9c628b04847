"""Brings the memories into line with their candidates, one batch at a time, under the space's lock."""

from collections.abc import Sequence
from dataclasses import replace

from memobus.consolidation.entities.linking import link_batch
from memobus.consolidation.entities.members import replace_platform_mentions
from memobus.consolidation.entities.pairs import permitted_findings
from memobus.consolidation.judges.case import Finding
from memobus.consolidation.pipeline import decisions, judging_queue, store
from memobus.consolidation.pipeline.forget_requests import apply_forget_request
from memobus.consolidation.proposals.drafts import days_changed_by
from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.reconcile import Plan, reconcile
from memobus.memories.proposals import propose
from memobus.memories.rows import StoredMemory, memories_by_id
from memobus.memories.writer import CONSOLIDATION, add_memories, change_memories, delete_memories, unsettle
from memobus.store.database import Transaction
from memobus.store.job_kinds import EMBED_MEMORIES, LINK_ENTITIES

_BATCH = 200
_DISPUTED = "Something said later contradicts this memory."


async def settle_batch(
    tx: Transaction, findings: Sequence[Finding], *, bulk: bool, unjudged_too: bool = False
) -> bool:
    """Applies findings, judged candidates and direct changes to memories. Returns whether more may wait."""
    await tx.lock()
    await decisions.record(tx, await permitted_findings(tx, findings))
    unsettled = await store.take_unsettled(tx, _BATCH)
    # A memory that was imported or edited as superseded is history, and gets no candidate.
    open_ended = [each for each in (await memories_by_id(tx, unsettled)).values() if each.valid_to is None]
    direct = await store.add_direct_candidates(tx, open_ended)
    pending = await store.take_pending(tx, _BATCH, unjudged_too=unjudged_too)
    await replace_platform_mentions(tx, pending)
    if unsettled or pending or findings:
        new = await store.candidates_by_id(tx, {*direct, *pending, *(each.new.id for each in findings)})
        candidates = await store.affected_by(tx, new, unsettled)
        memories = await memories_by_id(tx, {each.memory_id for each in candidates if each.memory_id})
        plan = reconcile(candidates, memories, await decisions.endings_of(tx, candidates), tx.now)
        await _carry_out(tx, plan, candidates, bulk)
        requests = [each for each in new if each.is_forget_request and each.id in pending]
        for request in sorted(requests, key=lambda each: each.id):
            forgotten = [memory_id for memory_id, by in plan.forgotten.items() if by.id == request.id]
            await apply_forget_request(tx, request, forgotten)
        if await link_batch(tx):
            tx.enqueue(LINK_ENTITIES, bulk=bulk)
    return _BATCH in (len(unsettled), len(pending))


async def _carry_out(tx: Transaction, plan: Plan, candidates: Sequence[StoredCandidate], bulk: bool) -> None:
    moved = [each for each in candidates if each.id in plan.moved]
    by_words = {(plan.moved[each.id], each.text): each.id for each in moved}
    text_sources = {row.id: by_words[row.id, row.text] for row in plan.added}
    metadata = await store.metadata_of(tx, text_sources.values())
    added = [replace(row, metadata=metadata.get(text_sources[row.id], {})) for row in plan.added]
    await add_memories(tx, added, CONSOLIDATION, direct=False)
    await store.move_candidates(tx, plan.moved)
    await change_memories(tx, plan.changes, CONSOLIDATION, direct=False)
    await delete_memories(tx, plan.merged, "merged")
    if await store.hand_over_vectors(tx, text_sources, plan.moved) < len(text_sources):
        tx.enqueue(EMBED_MEMORIES, bulk=bulk)
    # A remark that has just become a memory was never compared with what might end it.
    promoted = {plan.moved[each.id] for each in moved if each.intent == "remark"} & text_sources.keys()
    await judging_queue.requeue_memories(tx, {*plan.prolonged, *promoted})
    await unsettle(tx, await store.memories_ended_by(tx, plan.announcements))
    for memory, later in plan.disputed:
        await _dispute(tx, memory, later)


async def _dispute(tx: Transaction, memory: StoredMemory, later: StoredCandidate) -> None:
    """A manual memory is never superseded, so its replacement or its forgetting is proposed instead."""
    text = later.text if later.needs_memory and not later.direct_origin else None
    days = days_changed_by(memory, text, later.said_at.astimezone(tx.space.settings.zone)) if text else {}
    await propose(tx, memory, text, _DISPUTED, max(later.sources, default=None), days)
