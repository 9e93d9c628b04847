"""The SQL that links memories to entities."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from asyncpg import Record
from pydantic_core import to_jsonable_python

from memobus.store.database import Transaction
from memobus.text.terms import terms

_MAX_RELINKED_PER_NAME = 200
_MAX_LINKED = 1_000


class LinkRow(NamedTuple):
    entity_id: UUID
    memory_id: UUID
    name: str | None
    relation: str | None
    is_topic: bool


_LINKS = """ARRAY(
    SELECT (entity_id, memory_id, name, relation, is_topic) FROM memory_entities
    WHERE (space_id, memory_id) = ($1, {memory}))"""

# Takes the oldest memories that wait to be linked, each with the entities that an LLM found in its text.
_TAKE_UNLINKED = f"""
WITH taken AS (
    DELETE FROM unlinked_memories WHERE space_id = $1 AND memory_id = ANY (ARRAY(
        SELECT memory_id FROM unlinked_memories WHERE space_id = $1 ORDER BY said_at LIMIT $2))
    RETURNING memory_id)
SELECT m.id, m.text, m.subject, m.agent_id, m.status, origin <> 'extracted' AS direct, c.about, c.entities,
    {_LINKS.format(memory="m.id")} AS links
FROM taken, LATERAL (SELECT * FROM memories WHERE (space_id, id) = ($1, taken.memory_id) OFFSET 0) m
LEFT JOIN LATERAL (
    SELECT about, entities, position, id FROM candidates
    WHERE (space_id, memory_id, text) = ($1, m.id, m.text) ORDER BY direct, id LIMIT 1) c ON true
ORDER BY valid_from, c.position, c.id, created_at, m.id
"""

_CANDIDATES = f"""
SELECT id, text, subject, agent_id, direct, about, entities, {_LINKS.format(memory="c.memory_id")} AS links
FROM candidates c WHERE space_id = $1 AND id = ANY ($2) ORDER BY said_at, position, id
"""

_SAVE_LINKS = """
INSERT INTO memory_entities (space_id, entity_id, memory_id, name, relation, is_topic)
SELECT $1, entity_id, memory_id, name, relation, is_topic
FROM jsonb_populate_recordset(NULL::memory_entities, $2)
ON CONFLICT (space_id, entity_id, memory_id) DO UPDATE
SET (name, relation, is_topic) = (excluded.name, excluded.relation, excluded.is_topic)
"""
_DELETE_LINKS = """
DELETE FROM memory_entities WHERE space_id = $1 AND memory_id = ANY ($3)
  AND (entity_id, memory_id) IN (SELECT * FROM unnest($2::uuid[], $3::uuid[]))
"""

# Queues the memories that contain a term of $3, and are not yet linked to that term's entity in $2.
_RELINK = f"""
INSERT INTO unlinked_memories
SELECT $1, memory_id, (SELECT valid_from FROM memories WHERE (space_id, id) = ($1, memory_id))
FROM unnest($2::uuid[], $3::text[]) AS named (entity_id, term), LATERAL (
    SELECT memory_id FROM memory_terms WHERE (space_id, term) = ($1, named.term)
    LIMIT {_MAX_RELINKED_PER_NAME}) holding
WHERE NOT EXISTS (
    SELECT FROM memory_entities
    WHERE (space_id, entity_id, memory_id) = ($1, named.entity_id, holding.memory_id) OFFSET 0)
ON CONFLICT DO NOTHING RETURNING true
"""

_LINKED = f"""
SELECT found.* FROM unnest($2::uuid[], $3::text[]) AS wanted (id, speaker), LATERAL (
    SELECT entity_id, memory_id, is_topic FROM memory_entities
    WHERE (space_id, entity_id) = ($1, wanted.id) AND (speaker IS NULL
        OR speaker IS DISTINCT FROM (SELECT subject FROM memories WHERE (space_id, id) = ($1, memory_id)))
    LIMIT {_MAX_LINKED}) found
"""

# Moves the links of entity $2 to entity $3. A memory that is linked to both keeps the labels of either link.
_MERGE = """
WITH moved AS (
    INSERT INTO memory_entities AS link (space_id, entity_id, memory_id, name, relation, is_topic)
    SELECT $1, $3, memory_id, name, relation, is_topic FROM memory_entities
    WHERE (space_id, entity_id) = ($1, $2)
    ON CONFLICT (space_id, entity_id, memory_id) DO UPDATE SET name = coalesce(link.name, excluded.name),
        relation = coalesce(link.relation, excluded.relation), is_topic = link.is_topic OR excluded.is_topic)
DELETE FROM entities WHERE (space_id, id) = ($1, $2)
"""

_HAS_NEW_MEMBERS = "SELECT EXISTS (SELECT FROM group_speakers WHERE space_id = $1 AND NOT has_entity)"
# A member whom ingest is renaming is skipped. Ingest then asks for another job, which takes them.
_TAKE_NEW_MEMBERS = """
UPDATE group_speakers SET has_entity = true WHERE space_id = $1 AND speaker_id = ANY (ARRAY(
    SELECT speaker_id FROM group_speakers WHERE space_id = $1 AND NOT has_entity
    LIMIT $2 FOR UPDATE SKIP LOCKED))
RETURNING speaker_id, name
"""

_WITH_PLATFORM_MENTIONS = """
SELECT id, text, subject FROM candidates
WHERE space_id = $1 AND id = ANY ($2) AND strpos(text, '<@') > 0 AND NOT direct
"""
_REWORD = """
UPDATE candidates SET quote = coalesce(quote, text), text = $3, about = coalesce(about, $4)
WHERE (space_id, id) = ($1, $2)
"""


async def take_unlinked(tx: Transaction, limit: int) -> list[Record]:
    return await tx.conn.fetch(_TAKE_UNLINKED, tx.space.id, limit)


async def candidates(tx: Transaction, ids: Collection[int]) -> list[Record]:
    return await tx.conn.fetch(_CANDIDATES, tx.space.id, list(ids))


async def save_links(tx: Transaction, links: Collection[LinkRow]) -> None:
    if links:
        await tx.conn.execute(_SAVE_LINKS, tx.space.id, to_jsonable_python([one._asdict() for one in links]))


async def delete_links(tx: Transaction, links: Sequence[LinkRow]) -> None:
    if links:
        await tx.conn.execute(_DELETE_LINKS, tx.space.id, *list(zip(*links, strict=True))[:2])
        tx.announce()


async def relink_by_new_names(tx: Transaction, new_keys: Sequence[tuple[UUID, str]]) -> bool:
    """Queues earlier memories that contain a name which has just become known. Returns whether any do."""
    names = [(entity, key) for entity, key in new_keys if " " not in key and "@" not in key]
    words = [(entity, term) for entity, key in names for term in terms(key, tx.space.settings.language)[:1]]
    return bool(words and await tx.conn.fetch(_RELINK, tx.space.id, *zip(*words, strict=True)))


async def memories_linked_to(
    tx: Transaction, entities: Mapping[UUID, str | None]
) -> list[tuple[UUID, UUID, bool]]:
    """Returns (entity, memory, is_topic) for each entity, except memories of the speaker that it maps to."""
    rows = await tx.conn.fetch(_LINKED, tx.space.id, [*entities], [*entities.values()]) if entities else []
    return [(entity, memory, is_topic) for entity, memory, is_topic in rows]


async def move_links(tx: Transaction, source: UUID, target: UUID) -> None:
    """Moves the source entity's links to the target, and deletes the source."""
    await tx.conn.execute(_MERGE, tx.space.id, source, target)


async def take_new_members(tx: Transaction, limit: int) -> dict[str, str | None]:
    """Returns new or renamed members' names by id. It takes the space's lock if there are any."""
    if tx.space.kind != "group" or not await tx.conn.fetchval(_HAS_NEW_MEMBERS, tx.space.id):
        return {}
    await tx.lock()
    return {row[0]: row[1] for row in await tx.conn.fetch(_TAKE_NEW_MEMBERS, tx.space.id, limit)}


async def with_platform_mentions(tx: Transaction, candidate_ids: Collection[int]) -> list[Record]:
    return await tx.conn.fetch(_WITH_PLATFORM_MENTIONS, tx.space.id, list(candidate_ids))


async def reword(tx: Transaction, candidates: Mapping[int, tuple[str, str | None]]) -> None:
    """Gives each candidate a new text and, unless it has one, the member whom it is about."""
    await tx.conn.executemany(_REWORD, [(tx.space.id, one, *new) for one, new in candidates.items()])
