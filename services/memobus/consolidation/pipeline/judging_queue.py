"""The queue of candidates that wait for a judge, which is the column `candidates.judging`."""

from collections.abc import Collection
from typing import Literal
from uuid import UUID

from memobus.store.database import Transaction

Origins = Literal["extracted", "direct", "all"]

# A candidate has a vector of its own until it has a memory.
JOIN_VECTOR = """LEFT JOIN LATERAL (
    SELECT model, embedding, true AS is_wanted FROM candidate_vectors
    WHERE (space_id, candidate_id) = ($1, c.id)
    UNION ALL
    SELECT model, embedding, true FROM memory_vectors WHERE (space_id, memory_id) = ($1, c.memory_id)
    LIMIT 1) v ON true"""

# The oldest waiting candidates, except those whose vector is still being made.
_READY = f"""
SELECT c.id FROM candidates c {JOIN_VECTOR}
WHERE c.space_id = $1 AND c.judging = 'waiting' AND (v.model IS NOT NULL OR v.is_wanted IS NULL)
  AND $2 IN ('all', CASE WHEN c.direct THEN 'direct' ELSE 'extracted' END)
ORDER BY c.id LIMIT $3
"""

# Queues the first and the last candidate of each memory.
_REQUEUE_MEMORIES = """
UPDATE candidates SET judging = 'waiting' WHERE space_id = $1 AND id = ANY (ARRAY(
    SELECT unnest(ARRAY[ids[1], ids[cardinality(ids)]]) FROM (
        SELECT array_agg(id ORDER BY said_at, position) AS ids FROM candidates
        WHERE space_id = $1 AND memory_id = ANY ($2) AND state = 'settled' GROUP BY memory_id) said))
"""

_MARK = "UPDATE candidates SET judging = $3 WHERE space_id = $1 AND id = ANY ($2)"
_MARK_JUDGED = "UPDATE candidates SET judging = NULL, verdicts = NULL WHERE space_id = $1 AND id = ANY ($2)"
_REQUEUE_FAILED = "UPDATE candidates SET judging = 'waiting' WHERE space_id = $1 AND judging = 'failed'"


async def ready(tx: Transaction, origins: Origins, limit: int) -> list[int]:
    return [row[0] for row in await tx.conn.fetch(_READY, tx.space.id, origins, limit)]


async def mark(tx: Transaction, candidate_ids: Collection[int], state: Literal["waiting", "failed"]) -> None:
    if candidate_ids:
        await tx.conn.execute(_MARK, tx.space.id, list(candidate_ids), state)


async def mark_judged(tx: Transaction, candidate_ids: Collection[int]) -> None:
    await tx.conn.execute(_MARK_JUDGED, tx.space.id, list(candidate_ids))


async def requeue_memories(tx: Transaction, memory_ids: Collection[UUID]) -> None:
    """Use it for memories that were not current for a while, since nothing was compared with them then."""
    if memory_ids:
        await tx.conn.execute(_REQUEUE_MEMORIES, tx.space.id, list(memory_ids))


async def requeue_failed(tx: Transaction) -> None:
    await tx.conn.execute(_REQUEUE_FAILED, tx.space.id)
