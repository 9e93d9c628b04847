"""The SQL that reads the documents that callers have put."""

from memobus.contracts.documents import Document, DocumentName
from memobus.memories.visibility import Visibility
from memobus.store.database import Transaction

_VISIBLE = "space_id = $1 AND ($2::text IS NULL OR agent_id IS NULL OR agent_id = $2)"
_NAMES = f"SELECT DISTINCT name FROM documents WHERE {_VISIBLE} ORDER BY name"
# Of documents with one name, an agent gets its own, and anyone else the one that all agents share.
_NAMED = f"""
SELECT name, agent_id, updated_at, text, tags, metadata FROM recallable_documents
WHERE {_VISIBLE} AND name = $4 ORDER BY agent_id IS DISTINCT FROM $3, agent_id NULLS FIRST LIMIT 1
"""


async def names(tx: Transaction, visibility: Visibility) -> list[DocumentName]:
    return [
        DocumentName(**row) for row in await tx.conn.fetch(_NAMES, visibility.space_id, visibility.reader)
    ]


async def named(tx: Transaction, visibility: Visibility, agent_id: str | None, name: str) -> Document | None:
    row = await tx.conn.fetchrow(_NAMED, visibility.space_id, visibility.reader, agent_id, name)
    return Document(**row) if row else None
