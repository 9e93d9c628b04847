"""The SQL that writes and deletes messages."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from memobus.ingest.messages.drafts import Draft
from memobus.store.connection import Connection
from memobus.store.database import Transaction
from memobus.store.job_kinds import LINK_ENTITIES
from memobus.store.messages import MESSAGE_COLUMNS, StoredMessage

_STORED = f"""
SELECT original_digest, {MESSAGE_COLUMNS} FROM messages
WHERE space_id = $1 AND thread_id = $2 AND external_id = ANY ($3) AND NOT expired
"""

# Those of the ids that were deleted, or all of them if the thread was deleted after they were accepted.
# $5 says that they come from a file.
_DELETED = """
SELECT name FROM unnest($3::text[]) AS name
WHERE EXISTS (SELECT FROM deletions WHERE (space_id, thread, message) = ($1, $2, name)
    AND ($5 OR NOT with_thread))
   OR EXISTS (SELECT FROM deletions WHERE (space_id, thread, message) = ($1, $2, '') AND deleted_at >= $4)
"""

_REFILLED = [
    "agent_id",
    "role",
    "speaker_id",
    "speaker_name",
    "content",
    "sent_at",
    "utc_offset",
    "edited_at",
    "arrival",
    "tool_call_id",
    "tags",
    "metadata",
    "tool_calls",
    "tool_results",
    "extract",
    "reply_to",
    "extraction",
    "stored_at",
]

# One that has expired here gets its words back.
_INSERT = f"""
INSERT INTO messages (
    space_id, thread_id, stored_at, external_id, agent_id, role, speaker_id, speaker_name, content, sent_at,
    utc_offset, edited_at, arrival, tool_call_id, original_digest, tags, metadata, tool_calls, tool_results,
    reply_to, extract, extraction)
SELECT $1, $2, $3, external_id, agent_id, role, speaker_id, speaker_name, content, sent_at,
    utc_offset, edited_at, arrival, tool_call_id, original_digest,
    ARRAY(SELECT jsonb_array_elements_text(nested -> 'tags')),
    nested -> 'metadata', nested -> 'tool_calls', nested -> 'tool_results', nested ->> 'reply_to',
    (nested -> 'extract')::boolean, CASE WHEN (nested -> 'extract')::boolean THEN 'pending' ELSE 'done' END
FROM unnest(
    $4::text[], $5::text[], $6::text[], $7::text[], $8::text[], $9::text[], $10::timestamptz[],
    $11::integer[], $12::timestamptz[], $13::bigint[], $14::text[], $15::bytea[], $16::jsonb[]
) AS new (external_id, agent_id, role, speaker_id, speaker_name, content, sent_at,
    utc_offset, edited_at, arrival, tool_call_id, original_digest, nested)
ON CONFLICT (space_id, thread_id, external_id) DO UPDATE SET expired = false, consolidated_at = NULL,
    {", ".join(f"{name} = excluded.{name}" for name in _REFILLED)}
WHERE messages.expired
RETURNING external_id, id
"""

_NOTE_EDIT_TIME = "UPDATE messages SET edited_at = $4 WHERE (space_id, thread_id, external_id) = ($1, $2, $3)"
_HOLD_IMAGE = "INSERT INTO message_images VALUES ($1, $2, $3, $4, $5)"

# Locks a known speaker's row only if their name has changed. Says whether anybody is new or renamed.
_NOTE_SPEAKERS = """
WITH given AS (SELECT * FROM unnest($2::text[], $3::text[]) AS given (speaker_id, name)),
added AS (
    INSERT INTO group_speakers (space_id, speaker_id, name) SELECT $1, * FROM given
    ON CONFLICT DO NOTHING RETURNING true),
renamed AS (
    UPDATE group_speakers known SET name = given.name, has_entity = false FROM given
    WHERE known.space_id = $1 AND known.speaker_id = ANY ($2) AND known.speaker_id = given.speaker_id
      AND given.name IS NOT NULL AND known.name IS DISTINCT FROM given.name RETURNING true)
SELECT EXISTS (TABLE added) OR EXISTS (TABLE renamed)
"""

_MEMORY_OFF = """
SELECT external_id FROM spaces
WHERE tenant = current_tenant() AND kind = 'user' AND external_id = ANY ($1)
  AND settings -> 'memory_enabled' = 'false'
"""

_COUNT_UNEXTRACTED = """
SELECT count(*) FROM (
    SELECT FROM messages WHERE space_id = $1 AND thread_id = $2 AND extraction = 'pending' LIMIT $3) AS found
"""

_ROW_IDS = """
SELECT id, expired FROM messages WHERE space_id = $1 AND thread_id = $2
  AND ($3::text[] IS NULL OR external_id = ANY ($3))
"""

# The replies that follow the message $3, if nobody has spoken since.
_LAST_REPLY = """
SELECT array_agg(later.id) FROM messages own, LATERAL (
    SELECT id, role, agent_id FROM messages
    WHERE (space_id, thread_id) = ($1, own.thread_id) AND (sent_at, arrival) > (own.sent_at, own.arrival)
    ORDER BY sent_at, arrival LIMIT 100) later
WHERE (own.space_id, own.external_id) = ($1, $3)
  AND own.thread_id = (SELECT id FROM threads WHERE (space_id, external_id) = ($1, $2))
HAVING bool_and(later.role IN ('assistant', 'tool') AND later.agent_id IS NOT DISTINCT FROM $4)
"""
_REINSTATE = """
DELETE FROM redactions WHERE space_id = $1 AND message_id = ANY ($2) AND cause = 'discarded' AND part IS NULL
RETURNING message_id
"""

# In both, an empty message stands for the whole thread.
_DROP_REFUSED_EVENTS = """
DELETE FROM failures WHERE tenant = current_tenant() AND (user_id = $1 OR group_id = $2)
  AND thread_id = $3 AND ($4 = '' OR $4 = ANY (message_ids))
"""
_NOTE_DELETION = """
INSERT INTO deletions VALUES ($1, $2, $3, $4)
ON CONFLICT (space_id, thread, message) DO UPDATE SET deleted_at = excluded.deleted_at, with_thread = false
"""
_NOTE_DELETION_WITH_THREAD = """
INSERT INTO deletions SELECT $1, $2, external_id, $4, true FROM messages
WHERE (space_id, thread_id) = ($1, $3)
ON CONFLICT DO NOTHING
"""


async def stored_versions(tx: Transaction, thread: int, names: Sequence[str]) -> dict[str, Draft]:
    rows = await tx.conn.fetch(_STORED, tx.space.id, thread, names)
    return {row["external_id"]: Draft(StoredMessage(*row[1:]), original_digest=row[0]) for row in rows}


async def deleted_among(
    tx: Transaction, thread: str, names: Sequence[str], accepted_at: datetime, *, imported: bool
) -> set[str]:
    rows = await tx.conn.fetch(_DELETED, tx.space.id, thread, names, accepted_at, imported)
    return {row["name"] for row in rows}


async def memory_off_among(connection: Connection, people: Collection[str]) -> set[str]:
    return {row["external_id"] for row in await connection.fetch(_MEMORY_OFF, list(people))}


async def insert(tx: Transaction, thread: int, drafts: Sequence[Draft]) -> list[StoredMessage]:
    columns = zip(*map(_columns, drafts), strict=True)
    rows = await tx.conn.fetch(_INSERT, tx.space.id, thread, tx.now, *columns)
    ids = {row["external_id"]: row["id"] for row in rows}
    return [replace(each.message, id=ids[each.message.external_id], thread_id=thread) for each in drafts]


async def note_edit_times(tx: Transaction, thread: int, times: Mapping[str, datetime]) -> None:
    await tx.conn.executemany(_NOTE_EDIT_TIME, [(tx.space.id, thread, *each) for each in times.items()])


async def hold_images(tx: Transaction, message_id: int, draft: Draft) -> None:
    rows = [
        (tx.space.id, message_id, at, image.media_type, image.data) for at, image in enumerate(draft.images)
    ]
    await tx.conn.executemany(_HOLD_IMAGE, rows)


async def note_speakers(tx: Transaction, speakers: Iterable[tuple[str | None, str | None]]) -> None:
    """Each is an id and a name. The last name that is given for an id counts."""
    names: dict[str, str | None] = {}
    for speaker_id, name in speakers:
        if speaker_id is not None:
            names[speaker_id] = name or names.get(speaker_id)
    ids = sorted(names)
    if await tx.conn.fetchval(_NOTE_SPEAKERS, tx.space.id, ids, [names[each] for each in ids]):
        tx.enqueue(LINK_ENTITIES, bulk=True)


async def count_unextracted(tx: Transaction, thread: int, at_most: int) -> int:
    count: int = await tx.conn.fetchval(_COUNT_UNEXTRACTED, tx.space.id, thread, at_most)
    return count


async def row_ids(tx: Transaction, thread: int, names: Sequence[str] | None = None) -> dict[int, bool]:
    """Of these messages or of the whole thread, each with whether it has expired."""
    return {row["id"]: row["expired"] for row in await tx.conn.fetch(_ROW_IDS, tx.space.id, thread, names)}


async def last_reply(tx: Transaction, thread: str, to: StoredMessage) -> list[int]:
    return await tx.conn.fetchval(_LAST_REPLY, tx.space.id, thread, to.external_id, to.agent_id) or []


async def reinstate(tx: Transaction, ids: Collection[int]) -> list[int]:
    """Returns those that had been discarded."""
    return [row[0] for row in await tx.conn.fetch(_REINSTATE, tx.space.id, list(ids))]


async def note_deletion(tx: Transaction, thread: str, message: str | None, at: datetime) -> None:
    """Without a `message`, of the whole thread."""
    await drop_refused_events(tx, thread, message)
    await tx.conn.execute(_NOTE_DELETION, tx.space.id, thread, message or "", at)


async def drop_refused_events(tx: Transaction, thread: str, message: str | None) -> None:
    """They keep their text."""
    await tx.conn.execute(_DROP_REFUSED_EVENTS, tx.space.user_id, tx.space.group_id, thread, message or "")


async def note_deletion_with_thread(tx: Transaction, thread: str, row_id: int, at: datetime) -> None:
    await tx.conn.execute(_NOTE_DELETION_WITH_THREAD, tx.space.id, thread, row_id, at)


def _columns(draft: Draft) -> tuple[object, ...]:
    m = draft.message
    nested = {
        "tags": m.tags,
        "metadata": m.metadata,
        "tool_calls": m.tool_calls,
        "tool_results": m.tool_results,
        "extract": m.extract,
        "reply_to": m.reply_to,
    }
    who = m.external_id, m.agent_id, m.role, m.speaker_id, m.speaker_name
    when = m.sent_at, m.utc_offset, m.edited_at, m.arrival
    return *who, m.content, *when, m.tool_call_id, draft.original_digest, nested
