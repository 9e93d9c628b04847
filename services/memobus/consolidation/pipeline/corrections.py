"""Lets a person or housekeeping overrule the pipeline, in a way that it will not undo."""

from uuid import UUID

from memobus.consolidation.pipeline import store
from memobus.memories.rows import memories_by_id
from memobus.store.database import Transaction

# Shields a memory from all that has been said so far, and returns the statements that were at odds.
_UPHOLD = """
UPDATE candidates own SET upheld_until = (SELECT max(said_at) FROM candidates WHERE space_id = $1)
WHERE space_id = $1 AND memory_id = $2 AND state = 'settled'
RETURNING statement, (
    SELECT later.statement FROM memories m JOIN candidates later ON later.space_id = $1
        AND (later.id = m.ended_by OR m.ended_by IS NULL AND later.memory_id = m.superseded_by)
    WHERE m.space_id = $1 AND m.id = $2 LIMIT 1)
"""

# Makes one memory's assertions those of another's statement, and hands over its sources and successors.
_MERGE = """
WITH sources AS (
    DELETE FROM memory_sources WHERE space_id = $1 AND memory_id = $3 RETURNING message_id
), brought AS (
    INSERT INTO memory_sources SELECT $1, $2, message_id FROM sources ON CONFLICT DO NOTHING
), succeeded AS (
    UPDATE memories SET superseded_by = $2 WHERE space_id = $1 AND superseded_by = $3
)
UPDATE candidates SET memory_id = $2, statement = (
    SELECT statement FROM candidates WHERE space_id = $1 AND memory_id = $2 AND state = 'settled' LIMIT 1)
WHERE space_id = $1 AND memory_id = $3 AND state = 'settled'
"""


async def undo_superseding(tx: Transaction, memory_id: UUID) -> None:
    """Call it before making the memory active again. Saying its successor again will not end it."""
    await _give_an_assertion(tx, memory_id)
    for statement, successor in set(map(tuple, await tx.conn.fetch(_UPHOLD, tx.space.id, memory_id))):
        if successor is not None:
            await store.save_verdict(tx, statement, successor, conflicts=False)


async def merge_into(tx: Transaction, keep_id: UUID, drop_id: UUID) -> None:
    """Call it before deleting `drop_id`. Saying that one again will reinforce `keep_id`."""
    await _give_an_assertion(tx, keep_id)
    await tx.conn.execute(_MERGE, tx.space.id, keep_id, drop_id)


async def _give_an_assertion(tx: Transaction, memory_id: UUID) -> None:
    memories = await memories_by_id(tx, [memory_id])
    await store.file_assertions(tx, await store.anchor(tx, list(memories.values())))
