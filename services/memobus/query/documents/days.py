"""What happened on each day of a space, in its time zone. Messages that have expired still count."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from asyncpg import Record

from memobus.memories.retraction_store import LOGGED_CHARACTERS
from memobus.memories.visibility import VISIBLE, Visibility
from memobus.query.shown_memories import ShownMemory, fetch_shown
from memobus.redaction.outdated import (
    Outdated,
    marked,
    outdated_by,
    outdated_in_message,
    outdated_in_summary,
    within,
)
from memobus.store.database import Transaction
from memobus.store.threads import GIVEN_TITLE

# These take a `Visibility` as $1 to $4, as `VISIBLE` does. $3 is named only so that Postgres knows its type.
_MESSAGE_VISIBLE = """space_id = $1 AND ($2::text IS NULL OR agent_id IS NULL OR agent_id = $2)
    AND $3::boolean IS NOT NULL AND (speaker_id IS NULL OR speaker_id <> ALL ($4::text[]))
    AND role <> 'document'
"""
_ON_THE_DAY = f"{_MESSAGE_VISIBLE} AND sent_at >= $5 AND sent_at < $6"

# Every quarter of an hour in which something happened. Each lies within one day in any time zone.
_ACTIVE_TIMES = f"""
SELECT date_bin('15 minutes', sent_at, 'epoch') FROM logged_messages WHERE {_MESSAGE_VISIBLE}
UNION SELECT date_bin('15 minutes', valid_from, 'epoch') FROM memories WHERE {VISIBLE}
"""

# Each thread that was spoken in, with the last version of its summary that ends on this day.
# A drawn title tells how the thread began, so on later days it goes by its id.
_CONVERSATIONS = f"""
SELECT external_id, coalesce(
        CASE WHEN $2::text IS NULL OR threads.agent_id IS NULL OR threads.agent_id = $2
        THEN coalesce({GIVEN_TITLE}, (
            SELECT drawn_title WHERE (titled_by IS NULL OR titled_by <> ALL ($4)) AND NOT EXISTS (
                SELECT FROM logged_messages WHERE space_id = $1 AND thread_id = threads.id AND sent_at < $5)))
        END,
        external_id),
    first_at, last_at, count, summary.text,
    summary.outdated,
    {outdated_in_message("threads.space_id", "threads.titled_from")}
FROM (SELECT thread_id, min(sent_at) AS first_at, max(sent_at) AS last_at, count(*)
      FROM logged_messages WHERE {_ON_THE_DAY} GROUP BY thread_id) AS spoken
JOIN threads ON (threads.space_id, threads.id) = ($1, spoken.thread_id)
LEFT JOIN LATERAL (
    SELECT text, {outdated_in_summary("summaries")} AS outdated FROM summaries
    WHERE space_id = $1 AND thread_id = threads.id AND covers_to >= $5 AND covers_to < $6
      AND NOT speakers && $4 AND ($2::text IS NULL OR agent_id IS NULL OR agent_id = $2)
    ORDER BY covers_to DESC, version DESC LIMIT 1) summary ON true
ORDER BY first_at, external_id
"""

_EPISODES = f"""
SELECT sent_at, CASE WHEN length(content) > {LOGGED_CHARACTERS}
    THEN left(content, {LOGGED_CHARACTERS - 1}) || '…'
    ELSE content END, {outdated_in_message("logged_messages.space_id", "logged_messages.id")}
FROM logged_messages WHERE {_ON_THE_DAY} AND role = 'episode' AND is_spoken ORDER BY sent_at, id
"""

_LEARNED = f"{VISIBLE} AND valid_from >= $5 AND valid_from < $6 ORDER BY valid_from, text, id"


@dataclass(frozen=True)
class Conversation:
    thread_id: str
    title: str
    first_at: datetime
    last_at: datetime
    messages: int
    summary: str | None
    outdated_in_summary: list[Outdated]
    outdated_in_title: list[Outdated]


@dataclass(frozen=True)
class Episode:
    at: datetime
    text: str


@dataclass(frozen=True)
class Day:
    date: date
    conversations: list[Conversation]
    episodes: list[Episode]
    memories: list[ShownMemory]


async def active_days(tx: Transaction, visibility: Visibility) -> list[date]:
    """Latest first."""
    rows = await tx.conn.fetch(_ACTIVE_TIMES, *visibility)
    return sorted({moment.astimezone(tx.space.settings.zone).date() for (moment,) in rows}, reverse=True)


async def read_day(tx: Transaction, visibility: Visibility, day: date) -> Day:
    start = datetime.combine(day, time(), tx.space.settings.zone)
    arguments = *visibility, start, start + timedelta(days=1)
    episodes, zone = await tx.conn.fetch(_EPISODES, *arguments), tx.space.settings.zone
    return Day(
        day,
        [_conversation(row) for row in await tx.conn.fetch(_CONVERSATIONS, *arguments)],
        [Episode(at, marked(text, outdated_by(old), zone)) for at, text, old in episodes],
        await fetch_shown(tx, _LEARNED, *arguments),
    )


def _conversation(row: Record) -> Conversation:
    name, title, first_at, last_at, count, summary, in_summary, in_title = row
    outdated = outdated_by(in_summary or ()), within(title, outdated_by(in_title))
    return Conversation(name, title, first_at, last_at, count, summary, *outdated)
