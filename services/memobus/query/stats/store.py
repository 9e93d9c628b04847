"""The SQL that counts what a space holds."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from memobus.memories.proposals import PROPOSAL_VISIBLE, PROPOSAL_WAITS
from memobus.memories.rows import CURRENT, MEMORY_COLUMNS, StoredMemory
from memobus.memories.visibility import VISIBLE, Visibility
from memobus.store.database import Transaction

_MEMORY_GROUPS = f"""
SELECT status, kind, category, agent_id, count(*), sum(octet_length(text))
FROM memories WHERE {VISIBLE} GROUP BY status, kind, category, agent_id
"""

_MESSAGES = """
SELECT count(*), coalesce(sum(octet_length(content)), 0) FROM messages
WHERE space_id = $1 AND NOT expired AND role <> 'document'
  AND ($2::text IS NULL OR agent_id IS NULL OR agent_id = $2)
"""

# An agent has a part in the threads that it began or can see a message of.
_THREADS = """
SELECT count(*) FROM threads WHERE space_id = $1 AND external_id IS NOT NULL
AND ($2::text IS NULL OR agent_id IS NULL OR agent_id = $2 OR EXISTS (
    SELECT FROM messages
    WHERE space_id = $1 AND thread_id = threads.id AND (messages.agent_id IS NULL OR messages.agent_id = $2)))
"""

_PENDING_PROPOSALS = f"SELECT count(*) FROM proposals WHERE {PROPOSAL_VISIBLE} AND {PROPOSAL_WAITS}"

_MAX_RECALLED = f"""
SELECT {MEMORY_COLUMNS} FROM memories WHERE {VISIBLE} AND {CURRENT} AND access_count > 0
ORDER BY access_count DESC, last_accessed_at DESC, id LIMIT $5
"""

# Every zone's midnight falls on a quarter of an hour, and Postgres need not know the zone's name.
_BY_QUARTER_HOUR = f"""
SELECT date_bin('15 minutes', valid_from, 'epoch'), count(*) FROM memories
WHERE {VISIBLE} AND status <> 'forgotten' GROUP BY 1
"""


@dataclass(frozen=True)
class MemoryGroup:
    status: str
    kind: str
    category: str
    agent_id: str | None
    count: int
    text_bytes: int


@dataclass(frozen=True)
class Conversations:
    messages: int
    text_bytes: int
    threads: int


async def memory_groups(tx: Transaction, visibility: Visibility) -> list[MemoryGroup]:
    return [MemoryGroup(*row) for row in await tx.conn.fetch(_MEMORY_GROUPS, *visibility)]


async def conversations(tx: Transaction, visibility: Visibility) -> Conversations:
    ((messages, text_bytes),) = await tx.conn.fetch(_MESSAGES, visibility.space_id, visibility.reader)
    return Conversations(
        messages, text_bytes, await tx.conn.fetchval(_THREADS, visibility.space_id, visibility.reader)
    )


async def pending_proposals(tx: Transaction, visibility: Visibility) -> int:
    return int(await tx.conn.fetchval(_PENDING_PROPOSALS, *visibility))


async def most_recalled(tx: Transaction, visibility: Visibility, limit: int) -> list[StoredMemory]:
    return [StoredMemory(*row) for row in await tx.conn.fetch(_MAX_RECALLED, *visibility, limit)]


async def memories_by_day(tx: Transaction, visibility: Visibility) -> Counter[date]:
    zone = tx.space.settings.zone
    days: Counter[date] = Counter()
    for moment, count in await tx.conn.fetch(_BY_QUARTER_HOUR, *visibility):
        days[moment.astimezone(zone).date()] += count
    return days
