"""Erasure deletes the roots: spaces, messages and speakers. Cascades and triggers take the rest."""

from collections import Counter

from memobus.store.connection import Connection
from memobus.store.database import Transaction
from memobus.store.spaces import SpaceKind

_COUNT_CONTENT = """
SELECT (SELECT count(*) FROM threads WHERE space_id = $1) AS threads,
       (SELECT count(*) FROM messages WHERE space_id = $1) AS messages,
       (SELECT count(*) FROM memories WHERE space_id = $1) AS memories,
       (SELECT count(*) FROM summaries WHERE space_id = $1) AS summaries
"""

# Whoever returns gets a new row, so that late work on the old one cannot commit. Memory-off carries over.
_DELETE_SPACE = "DELETE FROM spaces WHERE id = $1 RETURNING settings -> 'memory_enabled' = 'false'"
_KEEP_MEMORY_OFF = """
INSERT INTO spaces (tenant, kind, external_id, settings) VALUES ($1, $2, $3, '{"memory_enabled": false}')
"""

_COUNT_MEMORIES = "SELECT count(*) FROM memories WHERE space_id = $1"
_DELETE_SAID = """
WITH gone AS (DELETE FROM messages WHERE space_id = $1 AND speaker_id = $2 RETURNING id)
SELECT count(*) FROM gone
"""
# These two rest on no message, having been written directly or outlived it. What others said stays.
_DELETE_CANDIDATES_ABOUT = """
SELECT withdraw_candidate(c) FROM candidates c WHERE space_id = $1 AND subject = $2
  AND NOT EXISTS (SELECT FROM candidate_sources WHERE space_id = $1 AND candidate_id = c.id)
"""
_DELETE_MEMORIES_ABOUT = """
DELETE FROM memories m WHERE space_id = $1 AND subject = $2
  AND NOT EXISTS (SELECT FROM memory_sources WHERE space_id = $1 AND memory_id = m.id)
"""
_DELETE_SPEAKER = "DELETE FROM group_speakers WHERE space_id = $1 AND speaker_id = $2"

# A refused event keeps its body and belongs to no space row, so no cascade reaches it.
_DELETE_REFUSED_EVENTS = """
WITH gone AS (
    DELETE FROM failures
    WHERE tenant = current_tenant() AND space_id IS NULL AND CASE $1
        WHEN 'user' THEN user_id = $2 OR (group_id IS NOT NULL AND $2 = ANY (speaker_ids))
        WHEN 'group' THEN group_id = $2
        ELSE true END
    RETURNING id)
SELECT count(*) FROM gone
"""


async def delete_space(tx: Transaction) -> Counter[str]:
    space = tx.space
    (counts,) = await tx.conn.fetch(_COUNT_CONTENT, space.id)
    if await tx.conn.fetchval(_DELETE_SPACE, space.id):
        await tx.conn.execute(_KEEP_MEMORY_OFF, space.tenant, space.kind, space.external_id)
    return Counter(dict(counts.items()))


async def delete_speaker(tx: Transaction, person: str) -> Counter[str]:
    """In a group: what the person said, what was drawn from it, and what is remembered about them."""
    memories_before = await tx.conn.fetchval(_COUNT_MEMORIES, tx.space.id)
    messages = await tx.conn.fetchval(_DELETE_SAID, tx.space.id, person)
    for statement in (_DELETE_CANDIDATES_ABOUT, _DELETE_MEMORIES_ABOUT, _DELETE_SPEAKER):
        await tx.conn.execute(statement, tx.space.id, person)
    memories_after = await tx.conn.fetchval(_COUNT_MEMORIES, tx.space.id)
    return Counter(group_messages=messages, group_memories=memories_before - memories_after)


async def delete_refused_events(connection: Connection, kind: SpaceKind | None, name: str = "") -> int:
    """Those of one person or group, or with no `kind` those of the whole tenant."""
    count: int = await connection.fetchval(_DELETE_REFUSED_EVENTS, kind, name)
    return count


async def space_ids(connection: Connection) -> list[int]:
    rows = await connection.fetch("SELECT id FROM spaces WHERE tenant = current_tenant() ORDER BY id")
    return [space_id for (space_id,) in rows]


async def delete_tenant(connection: Connection) -> bool:
    """Return whether there was one. A later tenant of the same name must not inherit its audit trail."""
    await connection.execute("DELETE FROM audit_trail WHERE tenant = current_tenant()")
    return bool(
        await connection.fetchval("DELETE FROM tenants WHERE tenant = current_tenant() RETURNING true")
    )
