"""The SQL of housekeeping, and the carrying out of its plan."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from memobus.consolidation.housekeeping.plan import Step
from memobus.consolidation.memories.store import apply_changes, purge
from memobus.consolidation.pipeline.corrections import merge_into
from memobus.memories.retraction import retract
from memobus.memories.rows import CURRENT, MEMORY_COLUMNS, StoredMemory
from memobus.memories.writer import Change, delete_memories
from memobus.store.audit import audit
from memobus.store.connection import Connection
from memobus.store.database import Transaction

ACTOR = "housekeeping"
SCHEDULED_AT_ONCE = 200
EXPIRED_AT_ONCE = 1_000

_CHANGE_NAMES = {
    "merge": "merged",
    "mark_stale": "stale",
    "refresh": "refreshed",
    "archive": "archived",
    "grade": "graded",
}

# What was superseded is history, and is left alone.
_UNSUPERSEDED = f"""
SELECT {MEMORY_COLUMNS} FROM memories WHERE space_id = $1 AND status <> 'superseded' ORDER BY created_at, id
"""

# Pairs of memories that share a statement, or whose statements a judge found to be the same.
_DUPLICATE_PAIRS = """
WITH held AS (
    SELECT statement, array_agg(DISTINCT memory_id) AS memories FROM candidates
    WHERE space_id = $1 AND state = 'settled'
      AND memory_id IN (SELECT id FROM memories WHERE space_id = $1 AND status IN ('active', 'stale'))
    GROUP BY statement
), alike AS (
    SELECT memories AS these, memories AS those FROM held WHERE cardinality(memories) > 1
    UNION ALL
    SELECT one.memories, other.memories FROM decisions
    JOIN held one ON one.statement = earlier JOIN held other ON other.statement = later
    WHERE space_id = $1 AND effect = 'same')
SELECT one, other FROM alike, unnest(these) one, unnest(those) other WHERE one <> other
"""

_EXPIRED_MEMORIES = f"SELECT id FROM memories WHERE space_id = $1 AND {CURRENT} AND expires_at <= $2 LIMIT $3"

_TAKE_DUE_TO_END = "UPDATE memories SET ends_at = NULL WHERE space_id = $1 AND ends_at <= $2 RETURNING id"

# Messages sent before $2 and episodes consolidated before $3. Nothing goes before it has been extracted.
_EXPIRED = """
FROM messages WHERE space_id = $1 AND NOT expired AND extraction <> 'pending' AND role <> 'document'
AND (sent_at < $2 OR role = 'episode' AND consolidated_at < $3)
"""
_COUNT_EXPIRED = f"""
SELECT count(*) FILTER (WHERE role <> 'episode'), count(*) FILTER (WHERE role = 'episode') {_EXPIRED}
"""
_NEXT_TO_EXPIRE = f"SELECT id {_EXPIRED} LIMIT $4"


async def schedule(connection: Connection, every: timedelta) -> int:
    """Asks for the housekeeping of some spaces that are due, and returns how many."""
    return int(await connection.fetchval("SELECT schedule_housekeeping($1, $2)", every, SCHEDULED_AT_ONCE))


async def schedule_expiry(connection: Connection, now: datetime) -> None:
    await connection.execute("SELECT schedule_expiry($1)", now)


async def expired_memories(tx: Transaction) -> list[UUID]:
    return [row["id"] for row in await tx.conn.fetch(_EXPIRED_MEMORIES, tx.space.id, tx.now, EXPIRED_AT_ONCE)]


async def take_due_to_end(tx: Transaction) -> list[UUID]:
    return [row["id"] for row in await tx.conn.fetch(_TAKE_DUE_TO_END, tx.space.id, tx.now)]


async def unsuperseded_memories(tx: Transaction) -> list[StoredMemory]:
    return [StoredMemory(*row) for row in await tx.conn.fetch(_UNSUPERSEDED, tx.space.id)]


async def duplicate_pairs(tx: Transaction) -> list[tuple[UUID, UUID]]:
    return [(one, other) for one, other in await tx.conn.fetch(_DUPLICATE_PAIRS, tx.space.id)]


async def carry_out(tx: Transaction, steps: Sequence[Step]) -> None:
    for step in steps:
        if step.kept:
            await merge_into(tx, step.kept.id, step.memory.id)
            await delete_memories(tx, [step.memory.id], "purged")
    await apply_changes(tx, [_change(step) for step in steps if step.action != "purge"], ACTOR)
    purged = [step.memory for step in steps if step.action == "purge"]
    await purge(tx, [memory.id for memory in purged if memory.status == "forgotten"], ACTOR)
    await purge(tx, [memory.id for memory in purged if memory.status == "archived"], ACTOR, forget=False)


async def count_expired(tx: Transaction) -> tuple[int, int]:
    """Returns how many messages, and how many episodes, are past their retention period."""
    ((messages, episodes),) = await tx.conn.fetch(_COUNT_EXPIRED, tx.space.id, *_retention_cutoffs(tx))
    return messages, episodes


async def expire_messages(tx: Transaction) -> bool:
    """Blanks one batch of messages, and returns whether more may have expired."""
    ids = [
        row[0]
        for row in await tx.conn.fetch(_NEXT_TO_EXPIRE, tx.space.id, *_retention_cutoffs(tx), EXPIRED_AT_ONCE)
    ]
    if ids:
        await retract(tx, ids, "expired", ACTOR)
        await audit(tx, "messages.expire", ACTOR, counts={"messages": len(ids)})
    return len(ids) == EXPIRED_AT_ONCE


def _change(step: Step) -> Change:
    return Change((step.kept or step.memory).id, _CHANGE_NAMES[step.action], step.columns, step.reason)


def _retention_cutoffs(tx: Transaction) -> tuple[datetime | None, datetime]:
    settings = tx.space.settings
    days = settings.message_retention_days
    return tx.now - timedelta(days) if days else None, tx.now - timedelta(settings.episode_retention_days)
