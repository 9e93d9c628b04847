"""The SQL that changes threads."""

from dataclasses import dataclass
from datetime import datetime

from memobus.store.database import Transaction

# The update changes nothing; it is there for the row's lock.
_LOCK_OR_CREATE = """
INSERT INTO threads (space_id, external_id) VALUES ($1, $2)
ON CONFLICT (space_id, external_id) DO UPDATE SET archived = threads.archived
RETURNING id, closed_at, NOT EXISTS (
    SELECT FROM messages WHERE space_id = $1 AND thread_id = threads.id AND NOT expired)
"""

_UPDATE_FOR_NEW_MESSAGES = """
UPDATE threads SET agent_id = CASE WHEN $3 THEN $4 ELSE agent_id END, title = coalesce(title, nullif($5, '')),
    closed_at = CASE WHEN closed_at >= $6 THEN closed_at END
WHERE (space_id, id) = ($1, $2) RETURNING closed_at
"""

_EXISTS = "SELECT true FROM threads WHERE (space_id, external_id) = ($1, $2)"
_CLOSE = "UPDATE threads SET closed_at = greatest(closed_at, $3) WHERE (space_id, id) = ($1, $2)"

_UPDATE = """
UPDATE threads SET title = CASE WHEN $3 THEN nullif($4, '') ELSE title END, archived = coalesce($5, archived),
    title_redacted_for = CASE WHEN $3 THEN '{}' ELSE title_redacted_for END
WHERE (space_id, id) = ($1, $2)
"""

_DELETE = "DELETE FROM threads WHERE (space_id, id) = ($1, $2)"


@dataclass(frozen=True)
class LockedThread:
    id: int
    closed_at: datetime | None
    is_empty: bool


async def lock_or_create(tx: Transaction, name: str) -> LockedThread:
    """Lock the thread until the commit, creating it if need be: its changes happen one at a time."""
    (row,) = await tx.conn.fetch(_LOCK_OR_CREATE, tx.space.id, name)
    return LockedThread(*row)


async def exists(tx: Transaction, name: str) -> bool:
    return bool(await tx.conn.fetchval(_EXISTS, tx.space.id, name))


async def update_for_new_messages(
    tx: Transaction, thread: LockedThread, agent_id: str | None, title: str | None, accepted_at: datetime
) -> LockedThread:
    """New messages give an empty thread its agent, an unnamed one its title, and open a closed one."""
    if not (thread.is_empty or title or thread.closed_at):
        return thread
    changes = thread.is_empty, agent_id, title, accepted_at
    return LockedThread(
        thread.id, await tx.conn.fetchval(_UPDATE_FOR_NEW_MESSAGES, tx.space.id, thread.id, *changes), False
    )


async def close(tx: Transaction, thread: int, at: datetime) -> None:
    await tx.conn.execute(_CLOSE, tx.space.id, thread, at)


async def update(
    tx: Transaction, thread: int, *, rename: bool, title: str | None, archived: bool | None
) -> None:
    await tx.conn.execute(_UPDATE, tx.space.id, thread, rename, title, archived)


async def delete(tx: Transaction, thread: int) -> None:
    await tx.conn.execute(_DELETE, tx.space.id, thread)
