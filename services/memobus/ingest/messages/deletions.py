"""Deletion markers, which keep a deleted message out if a copy of it arrives late or in an import."""

from collections.abc import Sequence
from datetime import datetime

from memobus.store.database import Transaction

# Those of the ids that were deleted, or all of them if the thread was deleted after they were accepted.
# $5 says that they come from a file.
_DELETED = """
SELECT name FROM unnest($3::text[]) AS name
WHERE EXISTS (SELECT FROM deletions WHERE (space_id, thread, message) = ($1, $2, name)
    AND ($5 OR NOT with_thread))
   OR EXISTS (SELECT FROM deletions WHERE (space_id, thread, message) = ($1, $2, '') AND deleted_at >= $4)
"""

# In the next two, an empty message id stands for the whole thread.
_DROP_REFUSED_EVENTS = """
DELETE FROM failures WHERE tenant = current_tenant() AND (user_id = $1 OR group_id = $2)
  AND thread_id = $3 AND ($4 = '' OR $4 = ANY (message_ids))
"""
_RECORD = """
INSERT INTO deletions VALUES ($1, $2, $3, $4)
ON CONFLICT (space_id, thread, message) DO UPDATE SET deleted_at = excluded.deleted_at, with_thread = false
"""
_RECORD_MESSAGES_OF_THREAD = """
INSERT INTO deletions SELECT $1, $2, external_id, $4, true FROM messages
WHERE (space_id, thread_id) = ($1, $3)
ON CONFLICT DO NOTHING
"""


async def deleted_among(
    tx: Transaction, thread: str, names: Sequence[str], accepted_at: datetime, *, imported: bool
) -> set[str]:
    rows = await tx.conn.fetch(_DELETED, tx.space.id, thread, names, accepted_at, imported)
    return {row["name"] for row in rows}


async def record(tx: Transaction, thread: str, message: str | None, at: datetime) -> None:
    """Marks the message as deleted, or with no `message` the whole thread."""
    await drop_refused_events(tx, thread, message)
    await tx.conn.execute(_RECORD, tx.space.id, thread, message or "", at)


async def drop_refused_events(tx: Transaction, thread: str, message: str | None) -> None:
    """Deletes the failure rows of refused events that still hold the text."""
    await tx.conn.execute(_DROP_REFUSED_EVENTS, tx.space.user_id, tx.space.group_id, thread, message or "")


async def record_messages_of_thread(tx: Transaction, thread: str, row_id: int, at: datetime) -> None:
    await tx.conn.execute(_RECORD_MESSAGES_OF_THREAD, tx.space.id, thread, row_id, at)
