"""The SQL behind direct changes to memories, and their entries in the audit trail."""

from collections.abc import Sequence
from uuid import UUID

from memobus.consolidation.pipeline.corrections import undo_superseding
from memobus.consolidation.pipeline.forget_requests import undo_forget_requests
from memobus.consolidation.pipeline.judging_queue import requeue_memories
from memobus.memories.rows import CURRENT, MEMORY_COLUMNS, StoredMemory
from memobus.memories.writer import Change, change_memories, delete_memories, propagate
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.store.job_kinds import CONSOLIDATE

# The audit trail names operations, where history names what came of them.
_AUDITED_AS = {
    "reinforced": "add",
    "edited": "update",
    "confirmed": "confirm",
    "archived": "archive",
    "restored": "restore",
    "forgotten": "forget",
    "helpful": "feedback",
    "harmful": "feedback",
    "merged": "merge",
}

# The current memory with the same statement and subject that every reader of the new one can see. Metadata
# must match, except that metadata inherited from a message or a file also matches none.
_SAME_STATEMENT = f"""
SELECT {MEMORY_COLUMNS} FROM memories
WHERE space_id = $1 AND statement = $2 AND {CURRENT} AND key IS NULL
  AND subject IS NOT DISTINCT FROM $3 AND (kind = 'rule') = $4
  AND (agent_id IS NULL OR agent_id = $5 OR $6)
  AND ($7::timestamptz IS NULL OR valid_from = $7)
  AND (metadata = $8 OR $8 = '{{}}' AND (origin = 'imported' OR EXISTS (
      SELECT FROM memory_sources WHERE (space_id, memory_id) = ($1, memories.id))))
ORDER BY created_at LIMIT 1
"""

_BY_KEY = f"SELECT {MEMORY_COLUMNS} FROM memories WHERE space_id = $1 AND key = $2"
_OWNED_BY = "SELECT id FROM memories WHERE space_id = $1 AND ($2::text IS NULL OR agent_id = $2)"
_FORGET = """
UPDATE memories SET status = 'forgotten'
WHERE space_id = $1 AND id = ANY ($2) AND status <> 'forgotten' RETURNING id
"""
# Candidates are blanked and not deleted, so what they ended stays ended and they are not extracted again.
_RETIRE_CANDIDATES = """
UPDATE candidates SET state = 'retired', judging = NULL, memory_id = NULL, text = '', quote = NULL,
    predicate = NULL, keywords = '{}', tags = '{}', entities = NULL, happens_from = NULL, happens_to = NULL
WHERE space_id = $1 AND memory_id = ANY ($2)
"""
_NOTE_SPEAKER = "INSERT INTO group_speakers VALUES ($1, $2) ON CONFLICT DO NOTHING"
_IS_MUTED = "SELECT $2 = ANY (muted) FROM enter_space(current_tenant(), NULL, NULL, $1)"


async def same_statement(tx: Transaction, new: StoredMemory, *, on_its_date: bool) -> StoredMemory | None:
    row = await tx.conn.fetchrow(
        _SAME_STATEMENT,
        tx.space.id,
        new.statement,
        new.subject,
        new.kind == "rule",
        new.agent_id,
        tx.space.settings.share_across_agents,
        new.valid_from if on_its_date else None,
        new.metadata,
    )
    return StoredMemory(*row) if row else None


async def by_key(tx: Transaction, key: str) -> StoredMemory | None:
    """Finds the memory with this key, whatever its agent and status."""
    row = await tx.conn.fetchrow(_BY_KEY, tx.space.id, key)
    return StoredMemory(*row) if row else None


async def join_group(tx: Transaction, person: str) -> bool:
    """Notes a group's speaker, so that their erasure reaches it. Returns whether their memory is on."""
    await tx.conn.execute(_NOTE_SPEAKER, tx.space.id, person)
    return not await tx.conn.fetchval(_IS_MUTED, tx.space.id, person)


async def owned_by(tx: Transaction, agent_id: str | None) -> list[UUID]:
    """Returns an agent's own memories without the shared ones or, with no agent, all of them."""
    return [row["id"] for row in await tx.conn.fetch(_OWNED_BY, tx.space.id, agent_id)]


async def apply_changes(tx: Transaction, changes: Sequence[Change], actor: str) -> None:
    """Makes the changes, and notes them in the audit trail unless they are only ageing."""
    for change in changes:
        is_undoing_a_superseding = "ended_by" in change.columns
        if is_undoing_a_superseding:
            await undo_superseding(tx, change.memory_id)
    await change_memories(tx, changes, actor)
    if restored := [change.memory_id for change in changes if change.name == "restored"]:
        await undo_forget_requests(tx, restored)
        await requeue_memories(tx, restored)
        tx.enqueue(CONSOLIDATE)
    for name in {change.name for change in changes} & _AUDITED_AS.keys():
        ids = [change.memory_id for change in changes if change.name == name]
        await audit(tx, f"memories.{_AUDITED_AS[name]}", actor, objects=ids)


async def purge(tx: Transaction, ids: Sequence[UUID], actor: str, *, forget: bool = True) -> None:
    """Deletes memories for good. With `forget`, their facts are also hidden in the messages."""
    if not ids:
        return
    if forget:
        newly = [row[0] for row in await tx.conn.fetch(_FORGET, tx.space.id, ids)]
        await propagate(tx, newly, newly_forgotten=newly)
    await tx.conn.execute(_RETIRE_CANDIDATES, tx.space.id, ids)
    await delete_memories(tx, ids, "purged")
    await audit(tx, "memories.purge", actor, objects=ids)
