"""The SQL that counts uses."""

from collections.abc import Mapping
from uuid import UUID

from memobus.memories.rows import MEMORY_COLUMNS, StoredMemory
from memobus.store.database import Transaction

# A use is no change to the memory: it has no history row, and leaves updated_at alone.
_COUNT = f"""
UPDATE memories SET access_count = access_count + used.times, last_accessed_at = $2
FROM unnest($3::uuid[], $4::integer[]) AS used (id, times)
WHERE space_id = $1 AND memories.id = used.id
RETURNING {MEMORY_COLUMNS}
"""


async def count_uses(tx: Transaction, counts: Mapping[UUID, int]) -> list[StoredMemory]:
    rows = await tx.conn.fetch(_COUNT, tx.space.id, tx.now, list(counts), list(counts.values()))
    return [StoredMemory(*row) for row in rows]
