"""How far each message has come in extraction."""

from collections.abc import Sequence
from typing import Literal

from memobus.extraction.batches import MessageQueue
from memobus.store.database import Transaction
from memobus.store.messages import MESSAGE_COLUMNS, RECALLABLE, StoredMessage

PENDING = MessageQueue("extraction = 'pending'")

_MESSAGE = f"SELECT {MESSAGE_COLUMNS} FROM {RECALLABLE} WHERE (space_id, id) = ($1, $2) AND extract"

# The last few messages before one, among those that its agent may see.
_BEFORE = f"""
SELECT {MESSAGE_COLUMNS} FROM {RECALLABLE}
WHERE space_id = $1 AND thread_id = $2 AND (sent_at, arrival) < ($3, $4)
  AND (agent_id IS NULL OR agent_id = $5) AND is_spoken
ORDER BY sent_at DESC, arrival DESC LIMIT $6
"""

# The last $3 messages before each of the user's messages among $2, where they are not among $2 themselves.
# A batch can have gaps, where a message came late or belongs to no agent.
_BEFORE_EACH = f"""
SELECT {MESSAGE_COLUMNS} FROM {RECALLABLE} WHERE space_id = $1 AND id <> ALL ($2) AND id = ANY (ARRAY(
    SELECT earlier.id FROM messages own, LATERAL (
        SELECT id FROM recallable_messages
        WHERE space_id = $1 AND thread_id = own.thread_id AND (sent_at, arrival) < (own.sent_at, own.arrival)
          AND (agent_id IS NULL OR agent_id = own.agent_id) AND is_spoken
        ORDER BY sent_at DESC, arrival DESC LIMIT $3) AS earlier
    WHERE own.space_id = $1 AND own.id = ANY ($2) AND own.role = 'user'))
"""

_MARK = """
UPDATE messages SET extraction = $3,
    consolidated_at = CASE WHEN role = 'episode' THEN coalesce(consolidated_at, $4) END
WHERE space_id = $1 AND id = ANY ($2)
"""

_START_OVER = """
WITH again AS (
    UPDATE recallable_messages SET extraction = 'pending' WHERE space_id = $1 AND is_spoken AND extract
    RETURNING thread_id)
SELECT thread_id, count(*) FROM again GROUP BY thread_id
"""


async def find_message(tx: Transaction, message_id: int) -> StoredMessage | None:
    row = await tx.conn.fetchrow(_MESSAGE, tx.space.id, message_id)
    return None if row is None else StoredMessage(*row)


async def messages_before(tx: Transaction, first: StoredMessage, limit: int) -> list[StoredMessage]:
    place = first.thread_id, first.sent_at, first.arrival
    rows = await tx.conn.fetch(_BEFORE, tx.space.id, *place, first.agent_id, limit)
    return [StoredMessage(*row) for row in reversed(rows)]


async def messages_before_each(tx: Transaction, ids: Sequence[int], limit: int) -> list[StoredMessage]:
    return [StoredMessage(*row) for row in await tx.conn.fetch(_BEFORE_EACH, tx.space.id, ids, limit)]


async def mark(
    tx: Transaction, ids: Sequence[int], state: Literal["done", "failed"], *, read_by_llm: bool = False
) -> None:
    """An episode's retention starts once an LLM has read it."""
    await tx.conn.execute(_MARK, tx.space.id, ids, state, tx.now if read_by_llm else None)


async def start_over(tx: Transaction) -> dict[int, int]:
    """Makes every message pending again, and returns how many each thread has."""
    return {row["thread_id"]: row["count"] for row in await tx.conn.fetch(_START_OVER, tx.space.id)}
