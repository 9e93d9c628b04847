"""Erasure deletes a space, from which all else hangs by cascade, or retracts what a speaker said."""

from collections import Counter

from memobus.memories.entity_store import refresh_entities
from memobus.memories.retraction import retract
from memobus.memories.writer import delete_memories, forget_memories
from memobus.store.connection import Connection
from memobus.store.database import Transaction
from memobus.store.spaces import SpaceKind

_COUNT_CONTENT = """
SELECT (SELECT count(*) FROM threads WHERE space_id = $1 AND external_id IS NOT NULL) AS threads,
       (SELECT count(*) FROM messages WHERE space_id = $1 AND NOT expired AND role <> 'document') AS messages,
       (SELECT count(*) FROM documents WHERE space_id = $1) AS documents,
       (SELECT count(*) FROM memories WHERE space_id = $1) AS memories,
       (SELECT count(*) FROM summaries WHERE space_id = $1) AS summaries
"""

# Whoever returns gets a new row, so that late work on the old one cannot commit. Memory-off carries over.
_DELETE_SPACE = "DELETE FROM spaces WHERE id = $1 RETURNING settings -> 'memory_enabled' = 'false'"
_KEEP_MEMORY_OFF = """
INSERT INTO spaces (tenant, kind, external_id, settings) VALUES ($1, $2, $3, '{"memory_enabled": false}')
"""

_SAID = "SELECT id, expired FROM messages WHERE space_id = $1 AND speaker_id = $2"
_DELETE_SPEAKER = """
WITH entity AS (DELETE FROM entities WHERE space_id = $1 AND speaker_id = $2)
DELETE FROM group_speakers WHERE space_id = $1 AND speaker_id = $2
"""

_TOLD_BY_OTHERS = """
SELECT id, status FROM memories WHERE space_id = $1 AND subject IS DISTINCT FROM $2 AND id = ANY (ARRAY(
    SELECT memory_id FROM memory_entities WHERE space_id = $1 AND is_topic
      AND entity_id IN (SELECT id FROM entities WHERE (space_id, speaker_id) = ($1, $2))))
"""
# As in a purge, the rows stay without their words, so that reading the messages again brings nothing back.
_RETIRE_CANDIDATES = """
UPDATE candidates SET state = 'retired', judging = NULL, memory_id = NULL, text = '', quote = NULL,
    predicate = NULL, keywords = '{}', tags = '{}'
WHERE space_id = $1 AND (memory_id = ANY ($3) OR about = $2)
"""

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
    told = await _purge_what_others_told(tx, person)
    said = await tx.conn.fetch(_SAID, tx.space.id, person)
    lost = await retract(tx, [row["id"] for row in said], "deleted", "erasure", speaker=person)
    await tx.conn.execute(_DELETE_SPEAKER, tx.space.id, person)
    await refresh_entities(tx)
    return Counter(group_messages=sum(not row["expired"] for row in said), group_memories=told + len(lost))


async def _purge_what_others_told(tx: Transaction, person: str) -> int:
    """The others' messages stay, but what they said about the person is never recalled again."""
    told = await tx.conn.fetch(_TOLD_BY_OTHERS, tx.space.id, person)
    ids = [row["id"] for row in told]
    unforgotten = [row["id"] for row in told if row["status"] != "forgotten"]
    await forget_memories(tx, unforgotten, "The person whom it is about was erased.")
    await tx.conn.execute(_RETIRE_CANDIDATES, tx.space.id, person, ids)
    await delete_memories(tx, ids, "purged")
    return len(ids)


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
