"""Brings the memories into line with their assertions, one batch at a time, under the space's lock."""

from collections.abc import Collection, Sequence

from memobus.consolidation.pipeline import store
from memobus.consolidation.truth.assertion import Assertion
from memobus.consolidation.truth.reconcile import Plan, reconcile
from memobus.memories.proposals import propose
from memobus.memories.rows import StoredMemory, memories_by_id
from memobus.memories.statements import statement_key
from memobus.memories.writer import Change, add_memories, change_memories
from memobus.store.database import Transaction

BATCH = 200
_ACTOR = "consolidation"
_DISPUTED = "Something said later contradicts this memory."


async def settle_batch(tx: Transaction) -> bool:
    """Take in new candidates and directly changed memories. Returns whether more may be waiting."""
    await store.begin(tx)
    unsettled = await store.take_unsettled(tx, BATCH)
    anchors = await _take_in(tx, (await memories_by_id(tx, unsettled)).values()) if unsettled else []
    pending = await store.take_pending(tx, BATCH)
    if unsettled or pending:
        new = await store.file_assertions(tx, anchors + pending)
        assertions = await store.affected_by(tx, new, unsettled)
        memories = await memories_by_id(tx, {each.memory_id for each in assertions if each.memory_id})
        plan = reconcile(assertions, memories, await store.rivals_of(tx, assertions), tx.now)
        await _carry_out(tx, plan, new)
    return BATCH in (len(unsettled), len(pending))


async def _take_in(tx: Transaction, memories: Collection[StoredMemory]) -> list[int]:
    # When a message is deleted, a trigger gives its memory another source's words, but cannot index them.
    reworded = [
        Change(memory.id, "edited", {"text": memory.text}, "The message that gave its words was deleted.")
        for memory in memories
        if memory.statement != statement_key(memory.text)
    ]
    await change_memories(tx, reworded, _ACTOR)
    # One that was imported or edited as superseded is history, and stays as it is.
    return await store.anchor(tx, [memory for memory in memories if memory.valid_to is None])


async def _carry_out(tx: Transaction, plan: Plan, new: Sequence[Assertion]) -> None:
    await add_memories(tx, plan.added, _ACTOR)
    await store.move_assertions(tx, plan.moved)
    await change_memories(tx, plan.changes, _ACTOR)
    await store.delete_memories(tx, plan.merged)
    for memory_id in plan.merged:
        tx.notify("memory", memory_id, "merged")
    by_text = {assertion.text: assertion.id for assertion in new}
    await store.adopt_vectors(tx, {row.id: by_text[row.text] for row in plan.added if row.text in by_text})
    for memory, later in plan.disputed:
        replacement = later.text if later.memorable and not later.written_as else None
        await propose(tx, memory, replacement, _DISPUTED, max(later.sources, default=None))
