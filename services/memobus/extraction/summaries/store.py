"""Summaries, the messages that they have yet to cover, and titles."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from memobus.bus.outcomes import Retry
from memobus.extraction.batches import MessageQueue
from memobus.extraction.summaries.summary import Summary
from memobus.extraction.turn_store import changed_among
from memobus.extraction.turns import Turn
from memobus.store.database import Transaction
from memobus.store.messages import MESSAGE_COLUMNS, RECALLABLE, StoredMessage

UNCOVERED = MessageQueue("summary_id IS NULL AND is_spoken")

_LATEST = """
SELECT id, covered_tokens, text, topics, decisions, action_items FROM summaries
WHERE space_id = $1 AND thread_id = $2 AND agent_id IS NOT DISTINCT FROM $3 AND latest
"""

_IS_LATEST = "SELECT latest FROM summaries WHERE (space_id, id) = ($1, $2)"
_IS_ANY_COVERED = "SELECT bool_or(summary_id IS NOT NULL) FROM messages WHERE space_id = $1 AND id = ANY ($2)"

# Adds a version over the messages $2, carrying forward what the version $3 covers.
_ADD = """
WITH before AS (
    UPDATE summaries SET latest = false WHERE (space_id, id) = ($1, $3) RETURNING *
), added AS (
    SELECT thread_id, agent_id, min(sent_at) AS earliest, max(sent_at) AS newest, count(*) FROM messages
    WHERE space_id = $1 AND id = ANY ($2) GROUP BY thread_id, agent_id)
INSERT INTO summaries (
    space_id, thread_id, agent_id, version, previous_id, covers_from, covers_to, message_count,
    covered_tokens, speakers, text, topics, decisions, action_items, created_at)
SELECT $1, added.thread_id, added.agent_id, coalesce(version, 0) + 1, $3,
    least(covers_from, earliest), greatest(covers_to, newest), coalesce(message_count, 0) + count,
    $4, ARRAY(SELECT DISTINCT unnest(speakers || $5::text[]) ORDER BY 1), $6, $7, $8, $9, $10
FROM added LEFT JOIN before ON true
RETURNING id
"""

_COVER = "UPDATE messages SET summary_id = $3 WHERE space_id = $1 AND id = ANY ($2)"

# A title that an LLM wrote is final. One that quotes a message may be replaced as the thread grows.
_TITLE_IS_OPEN = "(drawn_title IS NULL OR titled_from IS NOT NULL)"

# The first messages of a thread, among those that whoever sees its title may see.
_OPENING = f"""
SELECT {MESSAGE_COLUMNS} FROM {RECALLABLE}
WHERE space_id = $1 AND thread_id = $2 AND is_spoken AND EXISTS (
    SELECT FROM threads WHERE (space_id, id) = ($1, $2) AND {_TITLE_IS_OPEN}
) AND (agent_id IS NULL OR agent_id = (SELECT agent_id FROM threads WHERE (space_id, id) = ($1, $2)))
ORDER BY sent_at, arrival LIMIT 6
"""

# The lock makes a deletion or redaction of the message wait, so that it sees this title and removes it.
_QUOTE_AS_TITLE = f"""
UPDATE threads SET drawn_title = $3, titled_from = $4, titled_by = $5
WHERE (space_id, id) = ($1, $2) AND {_TITLE_IS_OPEN} AND titled_from IS DISTINCT FROM $4
  AND EXISTS (SELECT FROM recallable_messages WHERE (space_id, id, content) = ($1, $4, $6) FOR SHARE)
"""

_SET_TITLE = f"""
UPDATE threads SET drawn_title = $3, titled_from = NULL, titled_by = NULL
WHERE (space_id, id) = ($1, $2) AND {_TITLE_IS_OPEN} AND ($4::text IS NULL OR agent_id = $4)
"""


@dataclass(frozen=True)
class Version:
    id: UUID
    covered_tokens: int
    summary: Summary


async def latest_version(tx: Transaction, thread_id: int, agent_id: str | None) -> Version | None:
    row = await tx.conn.fetchrow(_LATEST, tx.space.id, thread_id, agent_id)
    return None if row is None else Version(row["id"], row["covered_tokens"], Summary(**row))


async def add_version(
    tx: Transaction, summary: Summary, before: Version | None, turns: Sequence[Turn], covered_tokens: int
) -> UUID:
    ids = [turn.id for turn in turns]
    await tx.lock()
    is_withdrawn = before and not await tx.conn.fetchval(_IS_LATEST, tx.space.id, before.id)
    if (
        is_withdrawn
        or await changed_among(tx, turns)
        or await tx.conn.fetchval(_IS_ANY_COVERED, tx.space.id, ids)
    ):
        raise Retry("the thread was changed meanwhile")
    speakers = [turn.speaker_id for turn in turns if turn.speaker_id is not None]
    content = summary.text, summary.topics, summary.decisions, summary.action_items
    summary_id: UUID = await tx.conn.fetchval(
        _ADD, tx.space.id, ids, before.id if before else None, covered_tokens, speakers, *content, tx.now
    )
    await tx.conn.execute(_COVER, tx.space.id, ids, summary_id)
    return summary_id


async def opening_messages(tx: Transaction, thread_id: int) -> list[StoredMessage]:
    """Returns a thread's first messages, or none once an LLM has given it a title."""
    return [StoredMessage(*row) for row in await tx.conn.fetch(_OPENING, tx.space.id, thread_id)]


async def quote_as_title(tx: Transaction, thread_id: int, title: str, source: Turn) -> None:
    await tx.conn.execute(
        _QUOTE_AS_TITLE, tx.space.id, thread_id, title, source.id, source.speaker_id, source.content
    )


async def set_title(tx: Transaction, thread_id: int, title: str, agent_id: str | None) -> None:
    await tx.conn.execute(_SET_TITLE, tx.space.id, thread_id, title, agent_id)
