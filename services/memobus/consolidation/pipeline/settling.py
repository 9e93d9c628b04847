"""Brings the memories into line with their candidates, one batch at a time, under the space's lock."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from memobus.consolidation.entities.linking import link_batch
from memobus.consolidation.entities.members import replace_platform_mentions
from memobus.consolidation.entities.pairs import permitted_findings
from memobus.consolidation.judges.case import Finding
from memobus.consolidation.pipeline import decisions, neighbours, store
from memobus.consolidation.pipeline.forget_requests import apply_forget_request
from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.reconcile import Plan, reconcile
from memobus.memories.proposals import propose
from memobus.memories.rows import StoredMemory, memories_by_id
from memobus.memories.writer import add_memories, change_memories, delete_memories, unsettle
from memobus.store.database import Transaction
from memobus.store.job_kinds import EMBED_MEMORIES, LINK_ENTITIES

BATCH = 200
_ACTOR = "consolidation"
_DISPUTED = "Something said later contradicts this memory."


async def settle_batch(
    tx: Transaction, findings: Sequence[Finding], *, bulk: bool, unjudged_too: bool = False
) -> bool:
    """Take in findings, judged candidates and directly changed memories. Returns whether more may wait."""
    await tx.lock()
    await decisions.record(tx, await permitted_findings(tx, findings))
    unsettled = await store.take_unsettled(tx, BATCH)
    direct_ids = await _take_in(tx, (await memories_by_id(tx, unsettled)).values()) if unsettled else []
    pending = await store.take_pending(tx, BATCH, unjudged_too=unjudged_too)
    await replace_platform_mentions(tx, pending)
    if unsettled or pending or findings:
        new = await store.candidates_by_id(tx, {*direct_ids, *pending, *(each.new.id for each in findings)})
        candidates = await store.affected_by(tx, new, unsettled)
        memories = await memories_by_id(tx, {each.memory_id for each in candidates if each.memory_id})
        plan = reconcile(candidates, memories, await decisions.endings_of(tx, candidates), tx.now)
        await _carry_out(tx, plan, candidates, bulk)
        for request in sorted(
            (each for each in new if each.is_forget_request and each.id in pending), key=lambda each: each.id
        ):
            await apply_forget_request(
                tx, request, [one for one, by in plan.forgotten.items() if by.id == request.id]
            )
        if await link_batch(tx):
            tx.enqueue(LINK_ENTITIES, bulk=bulk)
    return BATCH in (len(unsettled), len(pending))


async def _take_in(tx: Transaction, memories: Collection[StoredMemory]) -> list[int]:
    """One that was imported or edited as superseded is history, and stays as it is."""
    return await store.add_direct_candidates(tx, [memory for memory in memories if memory.valid_to is None])


async def _carry_out(tx: Transaction, plan: Plan, candidates: Sequence[StoredCandidate], bulk: bool) -> None:
    moved = [each for each in candidates if each.id in plan.moved]
    by_words = {(plan.moved[each.id], each.text): each.id for each in moved}
    text_sources = {row.id: by_words[row.id, row.text] for row in plan.added}
    metadata = await store.metadata_of(tx, text_sources.values())
    await add_memories(
        tx,
        [replace(row, metadata=metadata.get(text_sources[row.id], {})) for row in plan.added],
        _ACTOR,
        direct=False,
    )
    await store.move_candidates(tx, plan.moved)
    await change_memories(tx, plan.changes, _ACTOR, direct=False)
    await delete_memories(tx, plan.merged, "merged")
    if await store.hand_over_vectors(tx, text_sources, plan.moved) < len(text_sources):
        tx.enqueue(EMBED_MEMORIES, bulk=bulk)
    # While it was only a remark, nothing was compared with it that might end it in its turn.
    promoted = {plan.moved[each.id] for each in moved if each.intent == "remark"} & text_sources.keys()
    await neighbours.judge_again(tx, {*plan.prolonged, *promoted})
    await unsettle(tx, await store.memories_ended_by(tx, plan.announcements))
    for memory, later in plan.disputed:
        replacement = later.text if later.needs_memory and not later.direct_origin else None
        await propose(tx, memory, replacement, _DISPUTED, max(later.sources, default=None))
