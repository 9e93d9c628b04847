"""Lets a person or housekeeping overrule the pipeline, in a way that it will not undo."""

from uuid import UUID

from memobus.consolidation.pipeline import decisions, store
from memobus.consolidation.truth.decision import Decision
from memobus.memories.rows import memories_by_id
from memobus.store.database import Transaction

# Protects a memory from everything said so far, and returns its statements, each with the one that ended it.
_UPHOLD = """
UPDATE candidates own SET upheld_until = (SELECT max(said_at) FROM candidates WHERE space_id = $1)
WHERE space_id = $1 AND memory_id = $2 AND state = 'settled'
RETURNING statement, (
    SELECT later.statement FROM memories m JOIN candidates later ON later.space_id = $1
        AND (later.id = m.ended_by OR m.ended_by IS NULL AND later.memory_id = m.superseded_by)
    WHERE m.space_id = $1 AND m.id = $2 LIMIT 1)
"""

# Moves the candidates and sources of memory $3 to memory $2, which also takes its place as a successor.
# Returns the decisions of the old statements, for the kept statement to inherit.
_MERGE = """
WITH kept AS (
    SELECT statement FROM candidates WHERE space_id = $1 AND memory_id = $2 AND state = 'settled' LIMIT 1
), dropped AS (
    SELECT ARRAY(SELECT statement FROM candidates WHERE space_id = $1 AND memory_id = $3) AS statements
), sources AS (
    DELETE FROM memory_sources WHERE space_id = $1 AND memory_id = $3 RETURNING message_id
), brought AS (
    INSERT INTO memory_sources SELECT $1, $2, message_id FROM sources ON CONFLICT DO NOTHING
), succeeded AS (
    UPDATE memories SET superseded_by = $2 WHERE space_id = $1 AND superseded_by = $3
), moved AS (
    UPDATE candidates SET memory_id = $2, statement = (SELECT statement FROM kept)
    WHERE space_id = $1 AND memory_id = $3 AND state = 'settled'
)
SELECT statement AS later, earlier, effect, decided_by, model FROM kept, dropped, decisions
WHERE space_id = $1 AND later = ANY (statements) AND effect <> 'same'
  AND (effect <> 'compatible' OR decided_by = 'person')
UNION ALL
SELECT later, statement, effect, decided_by, model FROM kept, dropped, decisions
WHERE space_id = $1 AND earlier = ANY (statements) AND (effect = 'updates' OR decided_by = 'person')
"""


async def undo_superseding(tx: Transaction, memory_id: UUID) -> None:
    """Call it before making the memory active again. Repeating its successor will then not end it."""
    await _ensure_candidate(tx, memory_id)
    at_odds = [(own, other) for own, other in await tx.conn.fetch(_UPHOLD, tx.space.id, memory_id) if other]
    both_ways = [pair for own, other in at_odds for pair in ((own, other), (other, own))]
    await decisions.save(
        tx, (Decision(earlier=a, later=b, effect="compatible", decided_by="person") for a, b in both_ways)
    )


async def merge_into(tx: Transaction, keep_id: UUID, drop_id: UUID) -> None:
    """Call it before deleting `drop_id`. Repeating that memory will then reinforce `keep_id`."""
    await _ensure_candidate(tx, keep_id)
    inherited = await tx.conn.fetch(_MERGE, tx.space.id, keep_id, drop_id)
    await decisions.save(tx, (Decision(**row) for row in inherited))


async def _ensure_candidate(tx: Transaction, memory_id: UUID) -> None:
    memories = await memories_by_id(tx, [memory_id])
    await store.add_direct_candidates(tx, list(memories.values()))
