"""Keeps what a person's change replaced, and takes the change back exactly or not at all."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from pydantic_core import to_jsonable_python

from memobus.consolidation.memories import store
from memobus.consolidation.pipeline.judging_queue import requeue_memories
from memobus.memories.rows import StoredMemory
from memobus.memories.writer import Change
from memobus.store.database import Transaction

# These changes have no undo. Restoring a superseded memory stores decisions, and old metadata may be secret.
_IRREVERSIBLE = {"ended_by", "metadata"}

_KEEP = """
INSERT INTO memory_undo
SELECT $1, memory_id, $3, replaced, ARRAY(
    SELECT id FROM candidates
    WHERE replaced ? 'text' AND space_id = $1 AND memory_id = kept.memory_id AND state = 'settled')
FROM jsonb_populate_recordset(NULL::memory_undo, $2) AS kept
ON CONFLICT (space_id, memory_id) DO UPDATE
SET changed_at = excluded.changed_at, replaced = excluded.replaced, candidate_ids = excluded.candidate_ids
"""

_TAKE = """
DELETE FROM memory_undo WHERE space_id = $1 AND memory_id = ANY ($2) AND changed_at = $3
RETURNING memory_id, replaced, candidate_ids
"""

# Deletes the candidate of the edit, and has consolidation look again at whatever that had ended.
_DROP_NEW_WORDING = """
WITH unsaid AS (
    DELETE FROM candidates WHERE space_id = $1 AND memory_id = $2 AND direct AND state = 'settled'
    RETURNING id)
SELECT unsettle($1, ARRAY(
    SELECT id FROM memories WHERE space_id = $1 AND ended_by IN (SELECT id FROM unsaid)))
"""
_REINSTATE = "UPDATE candidates SET state = 'settled' WHERE space_id = $1 AND id = ANY ($2)"


async def keep_replaced(tx: Transaction, memories: Sequence[StoredMemory], changes: Sequence[Change]) -> None:
    """Stores the values that these changes will overwrite. Call it before they are made."""
    by_id = {memory.id: memory for memory in memories}
    rows = [
        {"memory_id": change.memory_id, "replaced": _replaced(by_id[change.memory_id], change)}
        for change in changes
        if _IRREVERSIBLE.isdisjoint(change.columns)
    ]
    if rows:
        await tx.conn.execute(_KEEP, tx.space.id, to_jsonable_python(rows), tx.now)


async def take_back(
    tx: Transaction, memories: Sequence[StoredMemory], changed_at: datetime, actor: str, reason: str | None
) -> list[Change]:
    """Undoes the change made at `changed_at`, in those memories that have not changed again since."""
    by_id = {memory.id: memory for memory in memories if memory.updated_at == changed_at}
    changes = []
    for memory_id, replaced, candidate_ids in await tx.conn.fetch(_TAKE, tx.space.id, [*by_id], changed_at):
        if "text" in replaced:
            await tx.conn.execute(_DROP_NEW_WORDING, tx.space.id, memory_id)
            await tx.conn.execute(_REINSTATE, tx.space.id, candidate_ids)
        changes.append(Change(memory_id, _change_name(by_id[memory_id], replaced), replaced, reason))
    await store.apply_changes(tx, changes, actor)
    await requeue_memories(tx, [change.memory_id for change in changes if "text" in change.columns])
    return changes


def _replaced(memory: StoredMemory, change: Change) -> dict[str, Any]:
    names = [*change.columns, "retired_at"]
    return {name: getattr(memory, name) for name in names}


def _change_name(memory: StoredMemory, replaced: dict[str, Any]) -> str:
    """Names an undo, for history and subscribers, like any other change with the same effect."""
    status: str = replaced.get("status", memory.status)
    if status != memory.status and status in ("archived", "forgotten"):
        return status
    return "edited" if memory.is_current or status == memory.status else "restored"
