"""The SQL that lists threads and messages."""

from collections.abc import Collection

from memobus.contracts.base import Page
from memobus.contracts.messages import ListMessages, Message
from memobus.contracts.threads import ListThreads, Thread
from memobus.query.conversations.recalled import RECALLED_COLUMNS, as_recalled
from memobus.store.database import Transaction
from memobus.store.messages import MESSAGE_COLUMNS, RECALLABLE, StoredMessage
from memobus.store.paging import fetch_page
from memobus.store.threads import VISIBLE_THREADS

_OWN_WORDS = f"SELECT {MESSAGE_COLUMNS} FROM messages"
_REDACTED = f"SELECT {RECALLED_COLUMNS} FROM {RECALLABLE}"
_OF_THREAD = """
WHERE space_id = $1 AND NOT expired AND thread_id = (SELECT id FROM threads
    WHERE space_id = $1 AND external_id = $2)
  AND ($3::text IS NULL OR agent_id IS NULL OR agent_id = $3)
  AND ($4::text IS NULL OR external_id = $4)
  AND (speaker_id IS NULL OR speaker_id <> ALL ($5))
"""
_MESSAGE_ORDERS = {"asc": "sent_at, arrival", "desc": "sent_at DESC, arrival DESC"}


async def list_messages(tx: Transaction, request: ListMessages, hidden: Collection[str]) -> Page[Message]:
    reader = tx.space.reader(request.agent_id)
    return await fetch_page(
        tx.conn,
        request,
        (_REDACTED if request.redacted else _OWN_WORDS) + _OF_THREAD,
        [tx.space.id, request.thread_id, reader, request.message_id, list(hidden)],
        order=_MESSAGE_ORDERS[request.order],
        build=lambda row: (as_recalled(row, tx.space) if request.redacted else StoredMessage(*row)).public(
            request.thread_id
        ),
    )


async def list_threads(tx: Transaction, request: ListThreads) -> Page[Thread]:
    return await fetch_page(
        tx.conn,
        request,
        f"{VISIBLE_THREADS} AND archived = $4",
        [tx.space.id, tx.space.reader(request.agent_id), [*tx.space.muted], request.archived],
        order="last_message_at DESC NULLS LAST, row_id DESC",
        build=lambda row: Thread(**row),
    )
