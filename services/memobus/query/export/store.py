"""The sections of an export. Each query's columns are the keys of its record, in `contracts.records`.

Each takes the space and the `position` of the last row sent, so that writes during an export shift nothing.
"""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from datetime import timedelta, timezone
from typing import Any

from pydantic_core import to_jsonable_python

from memobus.memories.entities import StoredEntity, display_names
from memobus.store.database import Transaction

Row = dict[str, Any]

_NO_UUID = "00000000-0000-0000-0000-000000000000"
_ROWS_AT_ONCE = 50
# A thing that is said every day must still fit into a reply.
_MAX_SOURCES = 1_000

_SETTINGS = """
SELECT ARRAY['sent'] AS position, settings AS values FROM spaces
WHERE id = $1 AND $2::text[] = '{}' AND settings <> '{}'
"""

# $3 says whether the memories are exported too. $4 is the only speaker wanted, if any.
_MESSAGES = """
SELECT ARRAY[m.thread_id::text, m.sent_at::text, m.arrival::text, m.id::text] AS position,
    (SELECT external_id FROM threads WHERE (space_id, id) = ($1, m.thread_id)) AS thread_id,
    external_id AS id, agent_id, role,
    CASE WHEN coalesce(speaker_id, speaker_name) IS NOT NULL
        THEN jsonb_build_object('id', speaker_id, 'name', speaker_name) END AS speaker,
    content, sent_at, utc_offset, edited_at, tags, metadata, tool_calls, tool_call_id, tool_results,
    image_descriptions, extract, reply_to,
    $3 AND extraction = 'done' AND NOT EXISTS (
        SELECT FROM candidate_sources s JOIN candidates c ON (c.space_id, c.id) = ($1, s.candidate_id)
        WHERE (s.space_id, s.message_id) = ($1, m.id) AND c.state NOT IN ('settled', 'retired')) AS extracted,
    CASE WHEN $3 THEN consolidated_at END AS consolidated_at,
    redacted IS NOT NULL AND EXISTS (
        SELECT FROM redactions r WHERE (space_id, message_id, cause) = ($1, m.id, 'forgotten') AND is_source
          AND NOT ($3 AND EXISTS (SELECT FROM memories
              WHERE (space_id, id) = ($1, r.memory_id)))) AS forgotten,
    ARRAY(
        SELECT jsonb_build_object(
            'cause', cause, 'memory_id', memory_id, 'part', part, 'start', start, 'stop', stop, 'is_source',
                is_source)
        FROM redactions WHERE redacted IS NOT NULL AND (space_id, message_id) = ($1, m.id)
          AND cause <> 'outdated'
        ORDER BY cause, memory_id, part, start, stop) AS redactions
FROM messages m
WHERE space_id = $1 AND NOT expired AND role <> 'document' AND ($4::text IS NULL OR speaker_id = $4)
  AND (m.thread_id, sent_at, arrival, m.id)
    > (($2::text[])[1]::bigint, $2[2]::timestamptz, $2[3]::bigint, $2[4]::bigint)
ORDER BY m.thread_id, sent_at, arrival, m.id LIMIT 1000
"""

# Empty threads come last, which is where a restore puts them.
_THREADS = """
SELECT ARRAY[is_empty::text, t.id::text] AS position, external_id AS id, agent_id, title,
    title_redacted_for <> '{}' AS is_title_redacted,
    drawn_title,
    (SELECT external_id FROM messages
        WHERE (space_id, id) = ($1, titled_from) AND NOT expired) AS titled_from,
    titled_by, archived, closed_at
FROM threads t,
    LATERAL (SELECT NOT EXISTS (
        SELECT FROM messages WHERE (space_id, thread_id) = ($1, t.id) AND NOT expired)) e (is_empty)
WHERE space_id = $1 AND external_id IS NOT NULL
  AND (is_empty, t.id) > (($2::text[])[1]::boolean, $2[2]::bigint)
ORDER BY is_empty, t.id LIMIT 1000
"""

_EXPIRED = """
SELECT ARRAY[e.id::text] AS position, t.external_id AS thread_id, e.external_id AS id, e.agent_id, speaker_id,
    sent_at, nullif(content, '') AS episode, summary_id,
    ARRAY(SELECT memory_id FROM memory_sources WHERE (space_id, message_id) = ($1, e.id)
        ORDER BY 1) AS memory_ids
FROM messages e JOIN threads t ON (t.space_id, t.id) = ($1, e.thread_id)
WHERE e.space_id = $1 AND expired AND e.id > ($2::text[])[1]::bigint ORDER BY e.id LIMIT 1000
"""

_PROMPTS = """
SELECT ARRAY[t.external_id, name] AS position, t.external_id AS thread_id, name, text, priority, enabled,
    updated_at
FROM thread_prompts p JOIN threads t ON (t.space_id, t.id) = ($1, p.thread_id)
WHERE p.space_id = $1 AND (t.external_id, name) > (($2::text[])[1], $2[2])
ORDER BY t.external_id, name LIMIT 1000
"""

# A version comes after the one before it.
_SUMMARIES = """
SELECT ARRAY[version::text, s.id::text] AS position, s.id, t.external_id AS thread_id, s.agent_id, version,
    previous_id, text, topics, decisions, action_items, covers_from, covers_to, message_count, covered_tokens,
    speakers, created_at
FROM summaries s JOIN threads t ON (t.space_id, t.id) = ($1, s.thread_id)
WHERE s.space_id = $1 AND (version, s.id) > (($2::text[])[1]::integer, $2[2]::uuid)
ORDER BY version, s.id LIMIT 1000
"""

# A memory comes after the one that superseded it. $3 says whether the messages are exported too.
_MEMORIES = f"""
WITH RECURSIVE replaced (id, depth) AS (
    SELECT id, 1 FROM memories WHERE space_id = $1 AND superseded_by IS NOT NULL
    UNION ALL
    SELECT m.id, depth + 1 FROM replaced JOIN memories m ON (m.space_id, m.superseded_by) = ($1, replaced.id)
) CYCLE id SET is_cycle USING path,
page AS (
    SELECT memories.*, coalesce(depth, 0) AS depth
    FROM memories LEFT JOIN (SELECT id, max(depth) AS depth FROM replaced GROUP BY id) deepest USING (id)
    WHERE space_id = $1
      AND (coalesce(depth, 0), created_at, id) > (($2::text[])[1]::integer, $2[2]::timestamptz, $2[3]::uuid)
    ORDER BY coalesce(depth, 0), created_at, id LIMIT 1000)
SELECT ARRAY[depth::text, created_at::text, id::text] AS position, id, key, text, kind, category, subject,
    predicate, importance, confidence, permanence, status, origin, agent_id, tags, keywords, metadata,
    valid_from, valid_to, happens_from, happens_to, expires_at, superseded_by,
    ARRAY(
        SELECT jsonb_build_object('thread_id', t.external_id, 'message_id', m.external_id)
        FROM memory_sources s
        JOIN messages m ON (m.space_id, m.id) = ($1, s.message_id) AND NOT expired
        JOIN threads t ON (t.space_id, t.id) = ($1, m.thread_id)
        WHERE $3 AND (s.space_id, s.memory_id) = ($1, page.id)
        ORDER BY m.sent_at, m.thread_id, m.arrival LIMIT {_MAX_SOURCES}) AS sources,
    ARRAY(SELECT entity_id FROM memory_entities WHERE (space_id, memory_id) = ($1, page.id)
        ORDER BY 1) AS entity_ids,
    CASE WHEN NOT EXISTS (SELECT FROM unlinked_memories WHERE (space_id, memory_id) = ($1, page.id))
    THEN ARRAY(
        SELECT jsonb_build_object('id', entity_id, 'name', name, 'relation', relation, 'is_topic', is_topic)
        FROM memory_entities WHERE (space_id, memory_id) = ($1, page.id) ORDER BY entity_id) END AS entities,
    access_count, last_accessed_at, maturity, helpful_count, harmful_count, confirmed_at, retired_at,
    created_at, updated_at
FROM page ORDER BY depth, created_at, id
"""

# $3 is the only agent whose memories count, if any.
_ENTITIES = """
SELECT ARRAY[id::text] AS position, id, speaker_id, labels, $3::text AS reader FROM entities e
WHERE space_id = $1 AND id > ($2::text[])[1]::uuid AND EXISTS (
    SELECT FROM memory_entities link WHERE (space_id, entity_id) = ($1, e.id) AND ($3 IS NULL
        OR (SELECT coalesce(agent_id, $3) FROM memories WHERE (space_id, id) = ($1, link.memory_id)) = $3))
ORDER BY id LIMIT 1000
"""

# What is about the member $3, and was not drawn from their own messages.
_ABOUT_MEMBER = """
SELECT ARRAY[id::text] AS position, id, text, subject, agent_id, status, valid_from, valid_to FROM memories
WHERE space_id = $1 AND id > ($2::text[])[1]::uuid AND status <> 'forgotten' AND CASE
    WHEN subject = $3 THEN origin <> 'extracted'
    ELSE id IN (
        SELECT memory_id FROM memory_entities WHERE space_id = $1 AND is_topic
          AND entity_id IN (SELECT id FROM entities WHERE (space_id, speaker_id) = ($1, $3))) END
ORDER BY id LIMIT 1000
"""

_VERSIONS = """
SELECT ARRAY[id::text] AS position, memory_id, change, text, status, importance, confidence, actor, reason,
    at, (SELECT agent_id FROM memories WHERE (space_id, id) = ($1, memory_id)) AS owner
FROM memory_history WHERE space_id = $1 AND id > ($2::text[])[1]::bigint ORDER BY id LIMIT 1000
"""

_PROPOSALS = """
SELECT ARRAY[created_at::text, p.id::text] AS position, p.id, action, memory_id, agent_id,
    (SELECT jsonb_build_object('thread_id', t.external_id, 'message_id', m.external_id)
     FROM messages m JOIN threads t ON (t.space_id, t.id) = ($1, m.thread_id)
     WHERE (m.space_id, m.id) = ($1, p.message_id)) AS source,
    before, after, fields, reason, status, decision_reason, created_at, decided_at,
    (SELECT agent_id FROM memories WHERE (space_id, id) = ($1, memory_id)) AS owner
FROM proposals p WHERE space_id = $1 AND (created_at, p.id) > (($2::text[])[1]::timestamptz, $2[2]::uuid)
ORDER BY created_at, p.id LIMIT 1000
"""

_PERSONAS = """
SELECT ARRAY[p.agent_id, version::text] AS position, nullif(p.agent_id, '') AS agent_id, version, text, actor,
    reason, at
FROM personas p WHERE space_id = $1 AND (p.agent_id, version) > (($2::text[])[1], $2[2]::integer)
ORDER BY p.agent_id, version LIMIT 1000
"""

_DOCUMENTS = """
SELECT ARRAY[thread_id::text] AS position, name, agent_id, text, tags, metadata, updated_at
FROM recallable_documents WHERE space_id = $1 AND thread_id > ($2::text[])[1]::bigint
ORDER BY thread_id LIMIT 1000
"""


def _in_senders_zone(message: Row) -> Row:
    offset = timedelta(seconds=message.pop("utc_offset") or 0)
    return message | {"sent_at": message["sent_at"].astimezone(timezone(offset))}


def _described(row: Row) -> Row:
    reader, entity = row.pop("reader"), StoredEntity.from_row(row)
    labels = [each for each in entity.labels if reader is None or each.agent_id in (reader, None)]
    name, relation, _, aliases = display_names([each for each in labels if not each.is_dropped])
    shown = {"id": entity.id, "name": name, "relation": relation, "aliases": aliases}
    return shown | {"speaker_id": entity.speaker_id, "labels": [each._asdict() for each in labels]}


@dataclass(frozen=True)
class Section:
    type: str
    query: str
    start: tuple[str, ...]
    arguments: tuple[object, ...] = ()
    finish: Callable[[Row], Row] = dict


def messages(*, with_memories: bool, speaker: str | None = None) -> Section:
    start = ("0", "-infinity", "0", "0")
    return Section("message", _MESSAGES, start, (with_memories, speaker), _in_senders_zone)


def memories(*, with_messages: bool) -> Section:
    return Section("memory", _MEMORIES, ("0", "-infinity", _NO_UUID), (with_messages,))


def entities(reader: str | None) -> Section:
    return Section("entity", _ENTITIES, (_NO_UUID,), (reader,), _described)


def about_member(speaker: str | None) -> Section:
    return Section("group_memory", _ABOUT_MEMBER, (_NO_UUID,), (speaker,))


SETTINGS = Section("settings", _SETTINGS, ())
THREADS = Section("thread", _THREADS, ("false", "0"))
EXPIRED = Section("expired_message", _EXPIRED, ("0",))
PROMPTS = Section("prompt", _PROMPTS, ("", ""))
SUMMARIES = Section("summary", _SUMMARIES, ("-1", _NO_UUID))
VERSIONS = Section("memory_version", _VERSIONS, ("0",))
PROPOSALS = Section("proposal", _PROPOSALS, ("-infinity", _NO_UUID))
DOCUMENTS = Section("document", _DOCUMENTS, ("0",))
PERSONAS = Section("persona", _PERSONAS, ("", "-1"))


async def records_after(
    tx: Transaction, section: Section, position: list[str] | None, reader: str | None
) -> AsyncIterator[tuple[list[str], Row]]:
    """The rest of a section, each record with its position. Rows are fetched only as they are taken.

    With a `reader`, other agents' records are left out. `owner` is the agent of the memory that one is about.
    """
    start = section.start if position is None else position
    found = False
    # Behind a pooler, a statement with a name would stay on a connection that others use next.
    statement = await tx.conn.prepare(section.query, name="")
    async for row in statement.cursor(tx.space.id, start, *section.arguments, prefetch=_ROWS_AT_ONCE):
        record = dict(row)
        position, found = record.pop("position"), True
        agents = {record.get("agent_id"), record.pop("owner", None)}
        if reader is None or agents <= {reader, None}:
            yield position, {"type": section.type, **to_jsonable_python(section.finish(record))}
    if found:
        async for more in records_after(tx, section, position, reader):
            yield more
