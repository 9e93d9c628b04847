"""The SQL of retraction. Each statement works on a whole set, and OFFSET 0 keeps it to the indexes.

A general plan walks through an array for each row with `<> ALL`, and hashes it with `NOT IN`.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple
from uuid import UUID

from memobus.redaction.memories import DELETED
from memobus.store.database import Transaction

LOGGED_CHARACTERS = 300
"""How much of an episode a daily log shows, and so how much of it is kept when it expires."""

# The lock waits for an extraction that is saving candidates from these messages, and blocks a later one.
_LOCK_MESSAGES = "SELECT id FROM messages WHERE space_id = $1 AND id = ANY ($2) ORDER BY id FOR UPDATE"

# Blanks expired messages. In a group the speaker's id stays, so that erasing the speaker still finds the row.
# Remarks without a memory and requests to forget lose their words too, since nobody could see or delete them.
_BLANK = f"""
WITH blanked AS (
    UPDATE messages SET expired = true, extraction = 'done', speaker_name = NULL,
        speaker_id = CASE WHEN $3 THEN speaker_id END,
        content = CASE WHEN role <> 'episode' OR redacted IS NOT NULL THEN ''
            WHEN length(content) > {LOGGED_CHARACTERS} THEN left(content, {LOGGED_CHARACTERS - 1}) || '…'
            ELSE content END,
        redacted = NULL, original_digest = NULL, tool_call_id = NULL, tags = DEFAULT, metadata = DEFAULT,
        tool_calls = DEFAULT, tool_results = DEFAULT, image_descriptions = DEFAULT
    WHERE space_id = $1 AND id = ANY ($2)
), passages AS (DELETE FROM passages WHERE space_id = $1 AND message_id = ANY ($2)
), images AS (DELETE FROM message_images WHERE space_id = $1 AND message_id = ANY ($2)
), proposals AS (DELETE FROM proposals WHERE space_id = $1 AND message_id = ANY ($2)
), cited AS MATERIALIZED (
    SELECT ARRAY(SELECT candidate_id FROM candidate_sources
        WHERE space_id = $1 AND message_id = ANY ($2)) AS ids
), requests AS (
    UPDATE candidates SET state = 'retired', judging = NULL, text = '', quote = NULL, predicate = NULL,
        keywords = '{{}}'
    WHERE space_id = $1 AND id = ANY ((TABLE cited)::bigint[]) AND starts_with(intent, 'forget')
      AND state = 'settled')
DELETE FROM candidates WHERE space_id = $1 AND id = ANY ((TABLE cited)::bigint[])
  AND state = 'settled' AND memory_id IS NULL AND intent = 'remark'
"""

# The user messages whose extraction or consolidation has not finished.
_UNREAD = """
SELECT id, content FROM messages m WHERE space_id = $1 AND id = ANY ($2) AND role = 'user'
  AND (extraction <> 'done' OR EXISTS (
      SELECT FROM candidate_sources WHERE (space_id, message_id) = ($1, m.id)
        AND (SELECT state FROM candidates WHERE (space_id, id) = ($1, candidate_id)) = 'pending' OFFSET 0))
"""

_DROP_FAILURES = """
DELETE FROM failures WHERE space_id = $1 AND key = ANY ($2::bigint[]::text[])
  AND kind IN ('extraction.extract_message', 'extraction.describe_images')
"""
_DELETE_MESSAGES = "DELETE FROM messages WHERE space_id = $1 AND id = ANY ($2)"

# The candidates and memories that cite the messages, or that are about the speaker $3 and cite none.
_CANDIDATES = """
SELECT candidate_id FROM candidate_sources WHERE space_id = $1 AND message_id = ANY ($2)
UNION SELECT id FROM candidates c WHERE $3::text IS NOT NULL AND space_id = $1 AND subject = $3
  AND NOT EXISTS (SELECT FROM candidate_sources WHERE (space_id, candidate_id) = ($1, c.id) OFFSET 0)
"""
_MEMORIES = """
SELECT memory_id FROM memory_sources WHERE space_id = $1 AND message_id = ANY ($2)
UNION SELECT memory_id FROM candidates WHERE space_id = $1 AND id = ANY ($4) AND memory_id IS NOT NULL
UNION SELECT id FROM memories WHERE space_id = $1 AND subject = $3
"""

# A fact that one speaker told over several messages is deleted with any of them. This finds the others, so
# that they can be extracted again.
_OTHER_SOURCES = """
SELECT DISTINCT unnest(fellows) FROM unnest($3::bigint[]) AS gone (id), LATERAL (
    SELECT array_agg(m.id) FILTER (WHERE NOT goes AND NOT expired) AS fellows FROM candidate_sources,
        LATERAL (SELECT *, id IN (SELECT unnest($2::bigint[])) AS goes FROM messages
                 WHERE (space_id, id) = ($1, message_id) OFFSET 0) m
    WHERE (candidate_sources.space_id, candidate_id) = ($1, gone.id)
    GROUP BY role, speaker_id HAVING bool_or(goes)) by_speaker
"""

# Unlinks the messages $2 from memories, and also each source that only one of the candidates $3 gave.
_UNLINK_SOURCES = """
WITH cited AS MATERIALIZED (
    SELECT c.memory_id, message_id FROM candidate_sources,
        LATERAL (SELECT memory_id FROM candidates WHERE (space_id, id) = ($1, candidate_id) OFFSET 0) c
    WHERE space_id = $1 AND candidate_id = ANY ($3) AND message_id NOT IN (SELECT unnest($2::bigint[]))
), through_others AS (
    DELETE FROM memory_sources s USING cited
    WHERE (s.space_id, s.memory_id, s.message_id) = ($1, cited.memory_id, cited.message_id) AND NOT EXISTS (
        SELECT FROM candidate_sources WHERE (space_id, message_id) = ($1, cited.message_id)
          AND candidate_id NOT IN (SELECT unnest($3::bigint[]))
          AND (SELECT memory_id FROM candidates WHERE (space_id, id) = ($1, candidate_id)) = cited.memory_id
        OFFSET 0))
DELETE FROM memory_sources WHERE space_id = $1 AND message_id = ANY ($2)
"""

_DELETE_CANDIDATES = (
    "DELETE FROM candidates WHERE space_id = $1 AND id = ANY ($2) RETURNING memory_id, text, direct"
)
_DELETE_CANDIDATES_OF = "DELETE FROM candidates WHERE space_id = $1 AND memory_id = ANY ($2) RETURNING id"

_UNSUPPORTED = """
SELECT id FROM memories m WHERE space_id = $1 AND id = ANY ($2) AND (origin = 'extracted' OR subject = $3)
  AND NOT EXISTS (SELECT FROM memory_sources WHERE (space_id, memory_id) = ($1, m.id) OFFSET 0)
  AND NOT EXISTS (SELECT FROM candidates WHERE (space_id, memory_id) = ($1, m.id) AND NOT direct OFFSET 0)
"""

_ENDED_BY = "SELECT id FROM memories WHERE space_id = $1 AND ended_by = ANY ($2)"

# A memory that was imported as superseded has no candidates, so consolidation cannot reopen it by itself.
_REPLACED_BY = """
SELECT id FROM memories WHERE space_id = $1 AND superseded_by = ANY ($2)
  AND id NOT IN (SELECT unnest($2::uuid[])) AND ended_by IS NULL AND status = 'superseded'
"""

# The wordings $3 of the memories $2 that no message gives any longer.
_LOST_WORDINGS = """
SELECT m.*, gone.text AS wording FROM unnest($2::uuid[], $3::text[]) AS gone (memory_id, text),
    LATERAL (SELECT id, text, origin FROM memories WHERE (space_id, id) = ($1, gone.memory_id) OFFSET 0) m
WHERE (m.origin = 'extracted' OR m.text <> gone.text) AND NOT EXISTS (
    SELECT FROM candidates WHERE (space_id, memory_id, text) = ($1, m.id, gone.text) OFFSET 0)
"""
_REPLACEMENT_TEXTS = f"""
SELECT DISTINCT unsaid.id, heir.* FROM ({_LOST_WORDINGS}) unsaid, LATERAL (
    SELECT text, keywords FROM candidates WHERE (space_id, memory_id, state) = ($1, unsaid.id, 'settled')
    ORDER BY direct DESC, said_at, position LIMIT 1) heir
WHERE unsaid.text = wording
"""
_ERASE_WORDINGS = f"""
WITH unsaid AS MATERIALIZED ({_LOST_WORDINGS}), history AS (
    UPDATE memory_history h SET text = '{DELETED}' FROM unsaid
    WHERE (h.space_id, h.memory_id, h.text) = ($1, unsaid.id, wording))
DELETE FROM proposals p USING unsaid WHERE (p.space_id, p.memory_id, p.before) = ($1, unsaid.id, wording)
"""

Wordings = Sequence[tuple[UUID, str]]


class Derived(NamedTuple):
    """What was derived from some messages, and the other messages that their candidates cite."""

    candidates: list[int]
    memories: list[UUID]
    other_sources: list[int]


async def lock_messages(tx: Transaction, message_ids: Collection[int]) -> list[int]:
    return [row[0] for row in await tx.conn.fetch(_LOCK_MESSAGES, tx.space.id, list(message_ids))]


async def unread(tx: Transaction, message_ids: Sequence[int]) -> list[tuple[int, str]]:
    return [(row["id"], row["content"]) for row in await tx.conn.fetch(_UNREAD, tx.space.id, message_ids)]


async def blank(tx: Transaction, message_ids: Sequence[int]) -> None:
    await tx.conn.execute(_DROP_FAILURES, tx.space.id, message_ids)
    await tx.conn.execute(_BLANK, tx.space.id, message_ids, tx.space.kind == "group")


async def delete_messages(tx: Transaction, message_ids: Sequence[int]) -> None:
    await tx.conn.execute(_DROP_FAILURES, tx.space.id, message_ids)
    await tx.conn.execute(_DELETE_MESSAGES, tx.space.id, message_ids)


async def derived_from(tx: Transaction, message_ids: Sequence[int], speaker: str | None) -> Derived:
    candidates = [row[0] for row in await tx.conn.fetch(_CANDIDATES, tx.space.id, message_ids, speaker)]
    memories = await tx.conn.fetch(_MEMORIES, tx.space.id, message_ids, speaker, candidates)
    fellows = await tx.conn.fetch(_OTHER_SOURCES, tx.space.id, message_ids, candidates)
    return Derived(candidates, [row[0] for row in memories], [row[0] for row in fellows])


async def unlink_sources(tx: Transaction, message_ids: Sequence[int], candidate_ids: Sequence[int]) -> None:
    await tx.conn.execute(_UNLINK_SOURCES, tx.space.id, message_ids, candidate_ids)


async def delete_candidates(tx: Transaction, ids: Sequence[int]) -> Wordings:
    """Deletes candidates, and returns the wordings that the extracted ones had given to memories."""
    rows = await tx.conn.fetch(_DELETE_CANDIDATES, tx.space.id, ids)
    return list({(memory_id, text) for memory_id, text, direct in rows if memory_id and not direct})


async def delete_candidates_of(tx: Transaction, memory_ids: Sequence[UUID]) -> list[int]:
    return [row[0] for row in await tx.conn.fetch(_DELETE_CANDIDATES_OF, tx.space.id, memory_ids)]


async def unsupported(tx: Transaction, memory_ids: Sequence[UUID], speaker: str | None) -> list[UUID]:
    return [row[0] for row in await tx.conn.fetch(_UNSUPPORTED, tx.space.id, memory_ids, speaker)]


async def ended_by(tx: Transaction, candidate_ids: Sequence[int]) -> list[UUID]:
    return [row[0] for row in await tx.conn.fetch(_ENDED_BY, tx.space.id, candidate_ids)]


async def replaced_by(tx: Transaction, memory_ids: Sequence[UUID]) -> list[UUID]:
    return [row[0] for row in await tx.conn.fetch(_REPLACED_BY, tx.space.id, memory_ids)]


async def replacement_texts(tx: Transaction, gone: Wordings) -> list[tuple[UUID, str, list[str]]]:
    """For each memory whose text came from a deleted candidate, returns another's text and keywords."""
    rows = await tx.conn.fetch(_REPLACEMENT_TEXTS, tx.space.id, *zip(*gone, strict=True)) if gone else []
    return [(memory_id, text, keywords) for memory_id, text, keywords in rows]


async def erase_wordings(tx: Transaction, gone: Wordings) -> None:
    """Erases lost wordings from the history and proposals of the memories that remain."""
    if gone:
        await tx.conn.execute(_ERASE_WORDINGS, tx.space.id, *zip(*gone, strict=True))
