"""The SQL that writes messages."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from memobus.ingest.messages.drafts import Draft
from memobus.store.database import Transaction
from memobus.store.messages import MESSAGE_COLUMNS, StoredMessage

_STORED = f"""
SELECT original_digest, {MESSAGE_COLUMNS} FROM messages
WHERE space_id = $1 AND thread_id = $2 AND external_id = ANY ($3) AND NOT expired
"""

_RESTORED_COLUMNS = [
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

# A message that has expired and is sent again gets its words back.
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
    {", ".join(f"{name} = excluded.{name}" for name in _RESTORED_COLUMNS)}
WHERE messages.expired
RETURNING external_id, id
"""

_RECORD_EDIT_TIME = (
    "UPDATE messages SET edited_at = $4 WHERE (space_id, thread_id, external_id) = ($1, $2, $3)"
)
_ADD_IMAGE = "INSERT INTO message_images VALUES ($1, $2, $3, $4, $5)"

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


async def stored_versions(tx: Transaction, thread: int, names: Sequence[str]) -> dict[str, Draft]:
    rows = await tx.conn.fetch(_STORED, tx.space.id, thread, names)
    return {row["external_id"]: Draft(StoredMessage(*row[1:]), original_digest=row[0]) for row in rows}


async def insert(tx: Transaction, thread: int, drafts: Sequence[Draft]) -> list[StoredMessage]:
    columns = zip(*map(_columns, drafts), strict=True)
    rows = await tx.conn.fetch(_INSERT, tx.space.id, thread, tx.now, *columns)
    ids = {row["external_id"]: row["id"] for row in rows}
    return [replace(each.message, id=ids[each.message.external_id], thread_id=thread) for each in drafts]


async def record_edit_times(tx: Transaction, thread: int, times: Mapping[str, datetime]) -> None:
    await tx.conn.executemany(_RECORD_EDIT_TIME, [(tx.space.id, thread, *each) for each in times.items()])


async def add_images(tx: Transaction, message_id: int, draft: Draft) -> None:
    rows = [
        (tx.space.id, message_id, at, image.media_type, image.data) for at, image in enumerate(draft.images)
    ]
    await tx.conn.executemany(_ADD_IMAGE, rows)


async def count_unextracted(tx: Transaction, thread: int, at_most: int) -> int:
    count: int = await tx.conn.fetchval(_COUNT_UNEXTRACTED, tx.space.id, thread, at_most)
    return count


async def row_ids(tx: Transaction, thread: int, names: Sequence[str] | None = None) -> dict[int, bool]:
    """The row ids of these messages, or of the whole thread's, each with whether it has expired."""
    return {row["id"]: row["expired"] for row in await tx.conn.fetch(_ROW_IDS, tx.space.id, thread, names)}


async def last_reply(tx: Transaction, thread: str, to: StoredMessage) -> list[int]:
    return await tx.conn.fetchval(_LAST_REPLY, tx.space.id, thread, to.external_id, to.agent_id) or []


async def reinstate(tx: Transaction, ids: Collection[int]) -> list[int]:
    """Lets discarded replies be recalled again, and returns those that had been discarded."""
    return [row[0] for row in await tx.conn.fetch(_REINSTATE, tx.space.id, list(ids))]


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
