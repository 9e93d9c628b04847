"""Reads the next batch of a thread's messages that wait for extraction or for a summary."""

from dataclasses import dataclass

from memobus.store.database import Transaction
from memobus.store.messages import MESSAGE_COLUMNS, RECALLABLE, StoredMessage

# What someone said before turning their memory off waits until they turn it on again.
_WAITING = "space_id = $1 AND thread_id = $2 AND {waits} AND (speaker_id = ANY ($3)) IS NOT TRUE"

# Of the oldest $4 waiting messages, those of the first one's agent, and no more once they hold $5 bytes.
# What is drawn from a batch must not show one agent's messages to another.
_NEXT = f"""
WITH oldest AS (
    SELECT id, agent_id IS NOT DISTINCT FROM first_value(agent_id) OVER so_far AS same_agent,
        sum(bytes) OVER so_far - bytes AS bytes_before
    FROM (
        SELECT id, agent_id, sent_at, arrival, octet_length(content) AS bytes FROM {RECALLABLE}
        WHERE {_WAITING} ORDER BY sent_at, arrival LIMIT $4) AS waiting
    WINDOW so_far AS (ORDER BY sent_at, arrival ROWS UNBOUNDED PRECEDING))
SELECT {MESSAGE_COLUMNS} FROM {RECALLABLE}
WHERE space_id = $1 AND id = ANY (ARRAY(SELECT id FROM oldest WHERE same_agent AND bytes_before < $5))
ORDER BY sent_at, arrival
"""

_COUNT_UP_TO = f"SELECT count(*) FROM (SELECT FROM {RECALLABLE} WHERE {_WAITING} LIMIT $4) AS head"


@dataclass(frozen=True)
class BatchSize:
    messages: int
    bytes: int


@dataclass(frozen=True)
class MessageQueue:
    waits: str
    """The SQL condition that a waiting message meets. It must match a partial index."""

    async def next(self, tx: Transaction, thread_id: int, size: BatchSize) -> list[StoredMessage]:
        query = _NEXT.format(waits=self.waits)
        rows = await tx.conn.fetch(
            query, tx.space.id, thread_id, list(tx.space.muted), size.messages, size.bytes
        )
        return [StoredMessage(*row) for row in rows]

    async def has_waiting(self, tx: Transaction, thread_id: int, at_least: int = 1) -> bool:
        query = _COUNT_UP_TO.format(waits=self.waits)
        count: int = await tx.conn.fetchval(query, tx.space.id, thread_id, list(tx.space.muted), at_least)
        return count >= at_least
