"""The SQL that restores what belongs to memories. It never overwrites what the space has."""

from collections.abc import Collection, Sequence
from uuid import UUID

from memobus.contracts.records import MemoryRecord
from memobus.memories.rows import MEMORY_COLUMNS, StoredMemory
from memobus.store.database import Transaction

_MATCHING = f"""
SELECT {MEMORY_COLUMNS} FROM memories
WHERE space_id = $1 AND (id = ANY ($2) OR statement = ANY ($3) OR key = ANY ($4))
"""

_CITED = "unnest($2::uuid[], $3::text[], $4::text[]) AS cited (memory_id, thread, message)"

# The memories of which every source has been deleted here, by itself or with its thread.
_WITH_DELETED_SOURCES = f"""
SELECT memory_id FROM {_CITED} GROUP BY memory_id
HAVING bool_and(EXISTS (
    SELECT FROM deletions d
    WHERE (d.space_id, d.thread) = ($1, cited.thread) AND d.message IN (cited.message, '')
) AND NOT EXISTS (
    SELECT FROM threads t JOIN messages m ON (m.space_id, m.thread_id) = ($1, t.id)
    WHERE (t.space_id, t.external_id, m.external_id) = ($1, cited.thread, cited.message)))
"""

_LINK_SOURCES = f"""
INSERT INTO memory_sources (space_id, memory_id, message_id)
SELECT $1, memory_id, m.id FROM {_CITED}
JOIN threads t ON (t.space_id, t.external_id) = ($1, thread)
JOIN messages m ON (m.space_id, m.thread_id, m.external_id) = ($1, t.id, message)
ON CONFLICT DO NOTHING
"""

ADD_VERSIONS = """
WITH offered AS (
    SELECT new.*, EXISTS (
        SELECT FROM memory_history old
        WHERE (old.space_id, old.memory_id, old.at, old.change) = ($1, new.memory_id, new.at, new.change)
    ) AS had
    FROM jsonb_populate_recordset(NULL::memory_history, $2) WITH ORDINALITY AS new
    WHERE EXISTS (SELECT FROM memories WHERE (space_id, id) = ($1, new.memory_id))),
added AS (
    INSERT INTO memory_history
        (space_id, memory_id, change, text, status, importance, confidence, actor, reason, at)
    SELECT $1, memory_id, change, text, status, importance, confidence, actor, reason, at
    FROM offered WHERE NOT had ORDER BY ordinality RETURNING id)
SELECT count(*), (SELECT count(*) FROM offered WHERE had) FROM added
"""

# A proposal that quotes a message is restored only if the message is here, so that it is deleted with it.
ADD_PROPOSALS = """
WITH offered AS (
    SELECT new.*, m.id AS source_id
    FROM jsonb_array_elements($2) AS record
    CROSS JOIN jsonb_populate_record(NULL::proposals, record) AS new
    LEFT JOIN threads t ON (t.space_id, t.external_id) = ($1, record #>> '{source,thread_id}')
    LEFT JOIN messages m
        ON (m.space_id, m.thread_id, m.external_id) = ($1, t.id, record #>> '{source,message_id}')
    WHERE (m.id IS NOT NULL OR record -> 'source' = 'null') AND CASE new.action
        WHEN 'persona' THEN new.memory_id IS NULL
        ELSE EXISTS (SELECT FROM memories WHERE (space_id, id) = ($1, new.memory_id)) END),
added AS (
    INSERT INTO proposals (
        space_id, id, action, memory_id, agent_id, message_id, before, after, fields, reason, status,
        decision_reason, created_at, decided_at)
    SELECT $1, id, action, memory_id, agent_id, source_id, before, after, fields, reason, status,
        decision_reason, created_at, decided_at
    FROM offered ON CONFLICT DO NOTHING RETURNING id)
SELECT count(*), (SELECT count(*) FROM offered) - count(*) FROM added
"""

ADD_PERSONAS = """
WITH added AS (
    INSERT INTO personas (space_id, agent_id, version, text, actor, reason, at)
    SELECT $1, coalesce(agent_id, ''), version, text, actor, reason, at
    FROM jsonb_populate_recordset(NULL::personas, $2) ON CONFLICT DO NOTHING RETURNING version)
SELECT count(*), jsonb_array_length($2) - count(*) FROM added
"""


async def matching_memories(tx: Transaction, memories: Sequence[StoredMemory]) -> list[StoredMemory]:
    """Returns the stored memories that share an id, a statement or a key with these, or succeed them."""
    ids = [memory.id for memory in memories] + [memory.superseded_by for memory in memories]
    statements, keys = [memory.statement for memory in memories], [memory.key for memory in memories]
    rows = await tx.conn.fetch(_MATCHING, tx.space.id, ids, statements, keys)
    return [StoredMemory(*row) for row in rows]


async def with_deleted_sources(tx: Transaction, records: Sequence[MemoryRecord]) -> set[UUID]:
    rows = await tx.conn.fetch(_WITH_DELETED_SOURCES, tx.space.id, *_citations(records))
    return {memory_id for (memory_id,) in rows}


async def link_sources(tx: Transaction, records: Sequence[MemoryRecord]) -> None:
    await tx.conn.execute(_LINK_SOURCES, tx.space.id, *_citations(records))


async def clear_history(tx: Transaction, ids: Collection[UUID]) -> None:
    query = "DELETE FROM memory_history WHERE space_id = $1 AND memory_id = ANY ($2)"
    await tx.conn.execute(query, tx.space.id, list(ids))


def _citations(records: Sequence[MemoryRecord]) -> tuple[list[UUID], list[str], list[str]]:
    cited = [(record.id, source) for record in records for source in record.sources]
    return (
        [memory_id for memory_id, _ in cited],
        [source.thread_id for _, source in cited],
        [source.message_id for _, source in cited],
    )
