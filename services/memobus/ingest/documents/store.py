"""The SQL that writes and deletes documents."""

from collections.abc import Sequence
from typing import Any

from memobus.contracts.records import DocumentRecord
from memobus.store.database import Transaction
from memobus.store.messages import DOCUMENT_ROLE, MESSAGE_COLUMNS, StoredMessage

_NAMED = "space_id = $1 AND name = $2 AND agent_id IS NOT DISTINCT FROM $3"
_FIND = f"SELECT text, tags, metadata, updated_at FROM documents WHERE {_NAMED}"

# The document, its parts and their passages all hang on the thread.
_DELETE = f"""
DELETE FROM threads WHERE space_id = $1 AND id = (SELECT thread_id FROM documents WHERE {_NAMED}) RETURNING id
"""

_ADD = f"""
WITH thread AS (INSERT INTO threads (space_id, agent_id) VALUES ($1, $3) RETURNING id),
document AS (
    INSERT INTO documents (space_id, thread_id, name, agent_id, text, tags, metadata, updated_at)
    SELECT $1, id, $2, $3, $4, $5, $6, $7 FROM thread)
INSERT INTO messages (
    space_id, thread_id, external_id, agent_id, role, content, sent_at, arrival, tags, metadata, stored_at,
    extract, extraction)
SELECT $1, id, $2 || '#' || place, $3, '{DOCUMENT_ROLE}', content, $7, place, $5, $6, $8, false, 'done'
FROM thread, unnest($9::text[]) WITH ORDINALITY AS part (content, place)
RETURNING {MESSAGE_COLUMNS}
"""


async def find(tx: Transaction, document: DocumentRecord) -> dict[str, Any] | None:
    row = await tx.conn.fetchrow(_FIND, tx.space.id, document.name, document.agent_id)
    return dict(row) if row else None


async def delete(tx: Transaction, name: str, agent_id: str | None) -> int:
    return len(await tx.conn.fetch(_DELETE, tx.space.id, name, agent_id))


async def add(tx: Transaction, document: DocumentRecord, parts: Sequence[str]) -> list[StoredMessage]:
    updated_at = tx.space.time(document.updated_at)
    values = document.name, document.agent_id, document.text, document.tags, document.metadata, updated_at
    return [StoredMessage(*row) for row in await tx.conn.fetch(_ADD, tx.space.id, *values, tx.now, parts)]
