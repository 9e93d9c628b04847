"""The SQL that finds messages by their words and keeps their redactions."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any
from uuid import UUID

from pydantic_core import to_jsonable_python

from memobus.redaction.facts import ANSWER_OPENING, Cause, Redaction
from memobus.store.database import Transaction
from memobus.store.job_kinds import EXTRACT_MESSAGE
from memobus.store.messages import MESSAGE_COLUMNS, StoredMessage

_LONGEST_REPLY = 12  # messages, with its tool calls and results
_MAX_HOLDING = 500
_MAX_PATTERNS = 100
_COLUMNS = ", ".join(Redaction._fields)

_BY_ID = f"""
SELECT found.* FROM unnest($2::bigint[]) AS wanted (id),
    LATERAL (SELECT {MESSAGE_COLUMNS} FROM messages WHERE (space_id, id) = ($1, wanted.id) OFFSET 0) found
"""

_FOLLOWING = f"""
SELECT wanted.id, ARRAY(
    SELECT (id, role) FROM messages
    WHERE (space_id, thread_id) = ($1, own.thread_id) AND (sent_at, arrival) > (own.sent_at, own.arrival)
    ORDER BY sent_at, arrival LIMIT {_LONGEST_REPLY})
FROM unnest($2::bigint[]) AS wanted (id),
    LATERAL (SELECT * FROM messages WHERE (space_id, id) = ($1, wanted.id) OFFSET 0) own
"""

_HOLDING = f"""
SELECT wanted, ARRAY(
    SELECT (SELECT message_id FROM passages WHERE (space_id, id) = ($1, passage_id)) FROM passage_terms
    WHERE space_id = $1 AND term = wanted ORDER BY passage_id DESC LIMIT {_MAX_HOLDING})
FROM unnest($2::text[]) AS wanted
"""

_BEYOND_SEARCH = """
SELECT id FROM messages WHERE space_id = $1
  AND (redacted IS NOT NULL OR tool_calls <> '[]' OR tool_results <> '[]' OR expired AND content <> ''
       OR role = 'tool' AND strpos(content, '\\') > 0)
  AND concat(content, tool_calls, tool_results, image_descriptions) ILIKE ANY ($2)
"""

# The terms that some current memory has. An answer does not count, as the question in it may be an echo.
_REMEMBERED_TERMS = f"""
SELECT wanted FROM unnest($2::text[]) AS wanted, LATERAL (
    SELECT FROM memory_terms WHERE space_id = $1 AND term = wanted
      AND (SELECT status IN ('active', 'stale') AND NOT starts_with(text, '{ANSWER_OPENING}')
           FROM memories WHERE (space_id, id) = ($1, memory_id))
    LIMIT 1) remembered
"""

# The lock keeps each message until the commit, and one that has gone meanwhile is left out.
_ADD = f"""
INSERT INTO redactions (space_id, thread_id, {_COLUMNS})
SELECT $1, own.thread_id, {_COLUMNS} FROM jsonb_populate_recordset(NULL::redactions, $2) new,
    LATERAL (SELECT thread_id FROM messages WHERE (space_id, id) = ($1, new.message_id) FOR KEY SHARE) own
ON CONFLICT DO NOTHING RETURNING message_id, cause
"""

_DROP = """
DELETE FROM redactions WHERE memory_id = ANY ($2) AND space_id = $1 AND cause = $3 RETURNING message_id
"""

_LOCK_MESSAGES = "SELECT FROM messages WHERE space_id = $1 AND id = ANY ($2) ORDER BY id FOR NO KEY UPDATE"

_HIDING = f"""
SELECT found.* FROM unnest($2::bigint[]) AS wanted (id), LATERAL (
    SELECT {_COLUMNS} FROM redactions
    WHERE (space_id, message_id) = ($1, wanted.id) AND cause <> 'outdated' OFFSET 0) found
"""

# An expired episode's remaining text is blanked and not redacted, since nobody could delete it later.
_SET_REDACTED = """
UPDATE messages SET redacted = CASE WHEN NOT expired THEN new.redacted END,
    content = CASE WHEN expired AND new.redacted IS NOT NULL THEN '' ELSE content END
FROM jsonb_to_recordset($2) AS new (id bigint, redacted jsonb)
WHERE messages.space_id = $1 AND messages.id = ANY ($3) AND messages.id = new.id
  AND messages.redacted IS DISTINCT FROM new.redacted
RETURNING messages.id
"""

# Candidates without a memory would keep the hidden words, and show them to a judge.
_DROP_CANDIDATES_WITHOUT_MEMORY = """
WITH loose AS MATERIALIZED (
    SELECT c.id, c.state, message_id FROM candidate_sources,
        LATERAL (SELECT * FROM candidates WHERE (space_id, id) = ($1, candidate_id) OFFSET 0) c
    WHERE candidate_sources.space_id = $1 AND message_id = ANY ($2)
      AND c.memory_id IS NULL AND c.state <> 'retired' AND c.intent IN ('remember', 'remark')
), dropped AS (DELETE FROM candidates WHERE space_id = $1 AND id = ANY (ARRAY(SELECT id FROM loose)))
SELECT DISTINCT message_id FROM loose WHERE state = 'pending'
"""


async def messages_by_id(tx: Transaction, ids: Collection[int]) -> dict[int, StoredMessage]:
    """Loads messages with their original text, including what is redacted."""
    rows = await tx.conn.fetch(_BY_ID, tx.space.id, sorted(ids)) if ids else []
    return {row["id"]: StoredMessage(*row) for row in rows}


async def following(tx: Transaction, ids: Collection[int]) -> dict[int, list[tuple[int, str]]]:
    """Returns the ids and roles of the next few messages after each."""
    rows = await tx.conn.fetch(_FOLLOWING, tx.space.id, list(ids)) if ids else []
    return {row[0]: row[1] for row in rows}


async def messages_with_terms(tx: Transaction, terms: Collection[str]) -> dict[str, list[int]]:
    return {row[0]: row[1] for row in await tx.conn.fetch(_HOLDING, tx.space.id, list(terms))}


async def messages_beyond_search(tx: Transaction, words: Collection[str]) -> list[int]:
    """Scans for words where the keyword index cannot find them: in tool calls, and in what is cut."""
    return [row[0] for row in await tx.conn.fetch(_BEYOND_SEARCH, tx.space.id, like_any(words))]


def like_any(words: Collection[str]) -> list[str]:
    """Returns ILIKE patterns for a scan. With many words, or any outside ASCII, they match every row."""
    is_narrow = len(words) <= _MAX_PATTERNS and all(word.isascii() for word in words)
    return [f"%{word}%" for word in words] if is_narrow else ["%"]


async def remembered_terms(tx: Transaction, terms: Collection[str]) -> set[str]:
    return {row[0] for row in await tx.conn.fetch(_REMEMBERED_TERMS, tx.space.id, list(terms))}


async def add(tx: Transaction, redactions: Iterable[Redaction]) -> set[int]:
    """Returns the messages of which more is now hidden."""
    if not (rows := [each._asdict() for each in dict.fromkeys(redactions)]):
        return set()
    added = await tx.conn.fetch(_ADD, tx.space.id, to_jsonable_python(rows))
    return {message_id for message_id, cause in added if cause != "outdated"}


async def drop(tx: Transaction, memory_ids: Collection[UUID], cause: Cause) -> set[int]:
    """Deletes these memories' redactions of one cause, and returns the messages that had them."""
    rows = await tx.conn.fetch(_DROP, tx.space.id, list(memory_ids), cause) if memory_ids else []
    return {row[0] for row in rows}


async def lock_messages(tx: Transaction, message_ids: Collection[int]) -> None:
    """Waits until any other transaction that is redacting these messages has committed."""
    await tx.conn.execute(_LOCK_MESSAGES, tx.space.id, list(message_ids))


async def hiding_redactions(tx: Transaction, message_ids: Collection[int]) -> dict[int, list[Redaction]]:
    found = defaultdict(list)
    for row in await tx.conn.fetch(_HIDING, tx.space.id, list(message_ids)):
        found[row["message_id"]].append(Redaction(*row))
    return found


async def set_redacted(tx: Transaction, fields: Mapping[int, dict[str, Any] | None]) -> list[int]:
    """Returns the messages that read differently now."""
    rows = [{"id": message_id, "redacted": redacted} for message_id, redacted in fields.items()]
    return [row[0] for row in await tx.conn.fetch(_SET_REDACTED, tx.space.id, rows, list(fields))]


async def drop_candidates_without_memory(tx: Transaction, message_ids: Collection[int]) -> None:
    """Deletes them, and has the rest of a message extracted again if any were still pending."""
    for (message_id,) in await tx.conn.fetch(_DROP_CANDIDATES_WITHOUT_MEMORY, tx.space.id, list(message_ids)):
        tx.enqueue(EXTRACT_MESSAGE, message_id)
