"""Looks up what parsing needs from a space: term counts, entities, and the request's thread and entity."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from memobus.query.search.entities import Entity
from memobus.query.search.parsed_query import TermCounts
from memobus.store.connection import Connection
from memobus.store.statements import Statement
from memobus.text.terms import SPEAKER_MARK

# Counting stops here: a term this common says little, however much commoner it is.
_MAX_COUNTED = 6_000
_MAX_ENTITIES = 50

_ENTITY_IS_VISIBLE = """(:agent::text IS NULL OR agent_id IS NULL OR agent_id = :agent)
    AND (subject IS NULL
         OR subject <> ALL (:muted::text[]) AND (:speakers::text[] IS NULL OR subject = ANY (:speakers)))"""

# Returns the size of the space, estimated from one passage in 64 unless it is small; how many of its texts
# hold each term (for a speaker, one is enough); and the entities with a name that occurs in the query, if
# only as a part of a word.
_LOOK_UP_TERMS = Statement(f"""
SELECT (
        SELECT CASE WHEN count(*) * 64 > 1000 THEN count(*) * 64 ELSE
            (SELECT count(*) FROM (SELECT FROM passages WHERE space_id = :space LIMIT 2000) few)
            + (SELECT count(*) FROM (SELECT FROM memories WHERE space_id = :space LIMIT 1000) few) END
        FROM passages WHERE space_id = :space AND hashint8(id) & 63 = 0),
    ARRAY(
        SELECT (SELECT count(*) FROM (
            SELECT FROM passage_terms WHERE space_id = :space AND term = wanted UNION ALL
            SELECT FROM memory_terms WHERE space_id = :space AND term = wanted
            LIMIT CASE WHEN starts_with(wanted, '{SPEAKER_MARK}') THEN 1 ELSE {_MAX_COUNTED} END) holding)
        FROM unnest(:terms::text[]) AS wanted),
    ARRAY(
        SELECT (id, name, relation, aliases, speaker_id IS NOT NULL, relation IS NOT NULL AND EXISTS (
            SELECT FROM entities WHERE space_id = :space AND relation = e.relation AND id <> e.id
                AND {_ENTITY_IS_VISIBLE} OFFSET 0))
        FROM entities e, LATERAL (
            SELECT max(length(called)) AS length FROM unnest(aliases || name || relation) AS called
            WHERE strpos((SELECT lower(:query)), lower(called)) > 0) longest
        WHERE space_id = :space AND {_ENTITY_IS_VISIBLE} AND longest.length > 0
        ORDER BY longest.length DESC, id LIMIT {_MAX_ENTITIES})
""")

# Returns the thread's row id, or 0 if there is no such thread, and the memories that have a source in it.
_IN_THREAD = Statement("""
WITH thread AS (SELECT id FROM threads WHERE space_id = :space AND external_id = :name)
SELECT coalesce((SELECT id FROM thread), 0), ARRAY(
    SELECT DISTINCT memory_id::text FROM messages m, LATERAL (
        SELECT memory_id FROM memory_sources WHERE space_id = :space AND message_id = m.id OFFSET 0) drawn
    WHERE m.space_id = :space AND m.thread_id = (SELECT id FROM thread))
""")

# This does not check the entity's agent, since a shared memory can name another agent's entity. The filters
# still hide that agent's memories.
_ABOUT_ENTITY = Statement("""
SELECT ARRAY(SELECT memory_id::text FROM memory_entities WHERE space_id = :space AND entity_id = :id)
""")


async def look_up_terms(
    connection: Connection, filters: Mapping[str, Any], query: str, terms: list[str]
) -> tuple[TermCounts, list[Entity]]:
    total, frequencies, entities = await _LOOK_UP_TERMS.fetch_one(
        connection, {**filters, "query": query, "terms": terms}
    )
    return TermCounts(total, dict(zip(terms, frequencies, strict=True))), [Entity(*row) for row in entities]


async def look_up_links(
    connection: Connection, filters: Mapping[str, Any], thread_name: str | None, entity_id: UUID | None
) -> dict[str, Any]:
    """Values for the filters `thread` and `linked`.

    `linked` is a JSON object of memory ids, because Postgres finds a key at once but has to scan an array.
    """
    thread, links = None, []
    if thread_name:
        thread, memories = await _IN_THREAD.fetch_one(connection, {**filters, "name": thread_name})
        links.append(set(memories))
    if entity_id:
        [memories] = await _ABOUT_ENTITY.fetch_one(connection, {**filters, "id": entity_id})
        links.append(set(memories))
    return {"thread": thread, "linked": dict.fromkeys(set.intersection(*links)) if links else None}
