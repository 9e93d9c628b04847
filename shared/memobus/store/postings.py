"""Makes memories and summaries findable by keyword. Their writers call this in the same transaction."""

from collections.abc import Mapping
from typing import Any

from memobus.store.database import Transaction
from memobus.text.terms import terms

_DROP = "DELETE FROM {owner}_terms WHERE space_id = $1 AND {owner}_id = ANY ($2)"
_ADD = """
INSERT INTO {owner}_terms (space_id, {owner}_id, term, weight)
SELECT $1, id, term, weight FROM unnest($2::uuid[], $3::text[]) AS indexed (id, terms), postings(terms)
ON CONFLICT DO NOTHING
"""


async def index_memories(tx: Transaction, texts: Mapping[Any, str]) -> None:
    """Replace the terms of these memories. `texts` holds each one's text and keywords, by its id."""
    await _index(tx, "memory", texts)


async def index_summaries(tx: Transaction, texts: Mapping[Any, str]) -> None:
    """Replace the terms of these summaries. `texts` holds each one's text and topics, by its id."""
    await _index(tx, "summary", texts)


async def _index(tx: Transaction, owner: str, texts: Mapping[Any, str]) -> None:
    if not texts:
        return
    joined = [" ".join(terms(text, tx.space.settings.language)) for text in texts.values()]
    await tx.conn.execute(_DROP.format(owner=owner), tx.space.id, list(texts))
    await tx.conn.execute(_ADD.format(owner=owner), tx.space.id, list(texts), joined)
