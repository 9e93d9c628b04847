"""Reads the next stretch of a thread that a job has yet to work on."""

from dataclasses import dataclass

from memobus.store.database import Transaction
from memobus.store.messages import MESSAGE_COLUMNS, StoredMessage

# What someone said before turning their memory off waits until they turn it on again.
_WAITING = "space_id = $1 AND thread_id = $2 AND {waits} AND (speaker_id = ANY ($3)) IS NOT TRUE"

# The oldest waiting messages, as far as they are of one agent: what is drawn from a batch must not show
# one agent's messages to another. At most $4 of them, and no more once they hold $5 bytes.
_NEXT = f"""
WITH waiting AS NOT MATERIALIZED (
    SELECT id, agent_id, sent_at, arrival, octet_length(content) AS bytes FROM messages WHERE {_WAITING}
), oldest AS (
    SELECT * FROM waiting
    WHERE agent_id IS NOT DISTINCT FROM (SELECT agent_id FROM waiting ORDER BY sent_at, arrival LIMIT 1)
    ORDER BY sent_at, arrival LIMIT $4
), sized AS (
    SELECT id, sum(bytes) OVER (ORDER BY sent_at, arrival) - bytes AS bytes_before FROM oldest)
SELECT {MESSAGE_COLUMNS} FROM messages
WHERE space_id = $1 AND id = ANY (ARRAY(SELECT id FROM sized WHERE bytes_before < $5))
ORDER BY sent_at, arrival
"""

_COUNT_UP_TO = f"SELECT count(*) FROM (SELECT FROM messages WHERE {_WAITING} LIMIT $4) AS head"


@dataclass(frozen=True)
class BatchSize:
    messages: int
    bytes: int


@dataclass(frozen=True)
class Queue:
    waits: str
    """The SQL condition of a message that waits. A partial index has the same one."""

    async def next(self, tx: Transaction, thread_id: int, size: BatchSize) -> list[StoredMessage]:
        query = _NEXT.format(waits=self.waits)
        rows = await tx.conn.fetch(
            query, tx.space.id, thread_id, list(tx.space.muted), size.messages, size.bytes
        )
        return [StoredMessage(*row) for row in rows]

    async def holds(self, tx: Transaction, thread_id: int, at_least: int = 1) -> bool:
        query = _COUNT_UP_TO.format(waits=self.waits)
        count: int = await tx.conn.fetchval(query, tx.space.id, thread_id, list(tx.space.muted), at_least)
        return count >= at_least
