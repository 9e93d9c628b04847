"""Makes memories and summaries findable by keyword. Their writers call this in the same transaction."""

from collections.abc import Mapping
from uuid import UUID

from memobus.store.database import Transaction
from memobus.text.terms import search_terms

_DROP = "DELETE FROM {owner}_terms WHERE space_id = $1 AND {owner}_id = ANY ($2)"
_ADD = """
INSERT INTO {owner}_terms (space_id, {owner}_id, term, weight)
SELECT $1, id, term, weight FROM unnest($2::uuid[], $3::text[]) AS indexed (id, terms), postings(terms)
ON CONFLICT DO NOTHING
"""

# The next batch to index again, held against deletion.
_REINDEX_BATCH = 500
_AFTER = f"WHERE space_id = $1 AND id > $2 ORDER BY id LIMIT {_REINDEX_BATCH} FOR KEY SHARE"
_MEMORIES_AFTER = f"SELECT id, text || keywords FROM memories {_AFTER}"
_SUMMARIES_AFTER = f"SELECT id, text || topics || decisions || action_items FROM summaries {_AFTER}"


async def index_memories(tx: Transaction, texts: Mapping[UUID, str]) -> None:
    """Replace the terms of these memories. `texts` holds each one's text and keywords, by its id."""
    await _index(tx, "memory", texts)


async def index_summaries(tx: Transaction, texts: Mapping[UUID, str]) -> None:
    """Replace the terms of these summaries. `texts` holds each one's text and topics, by its id."""
    await _index(tx, "summary", texts)


async def reindex_memories(tx: Transaction, after: str | None) -> str | None:
    """Give a batch the terms of the space's present language. Returns where to go on, if anywhere."""
    await tx.lock()
    return await _reindex(tx, "memory", _MEMORIES_AFTER, after)


async def reindex_summaries(tx: Transaction, after: str | None) -> str | None:
    return await _reindex(tx, "summary", _SUMMARIES_AFTER, after)


async def _reindex(tx: Transaction, owner: str, select: str, after: str | None) -> str | None:
    rows = await tx.conn.fetch(select, tx.space.id, UUID(after) if after else UUID(int=0))
    await _index(tx, owner, {row_id: " ".join(texts) for row_id, texts in rows})
    return str(rows[-1]["id"]) if len(rows) == _REINDEX_BATCH else None


async def _index(tx: Transaction, owner: str, texts: Mapping[UUID, str]) -> None:
    if not texts:
        return
    joined = [" ".join(search_terms(text, tx.space.settings.language)) for text in texts.values()]
    await tx.conn.execute(_DROP.format(owner=owner), tx.space.id, list(texts))
    await tx.conn.execute(_ADD.format(owner=owner), tx.space.id, list(texts), joined)
