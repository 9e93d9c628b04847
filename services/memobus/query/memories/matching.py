"""Finds every memory that a list's `query` matches. `search` ranks the nearest, whether they match or not."""

from uuid import UUID

from memobus.bus.embedding import QueryVector
from memobus.contracts.memories import ListMemories
from memobus.memories.visibility import VISIBLE, Visibility
from memobus.store.database import Transaction
from memobus.text.cleaning import clean
from memobus.text.terms import search_terms, terms

# To match by meaning, a memory must be this close to the query, and not much further off than the closest.
_MIN_COSINE, _MAX_BEHIND = 0.3, 0.2

_WITH_ALL_TERMS = """
SELECT memory_id, sum(weight) FROM memory_terms WHERE space_id = $1 AND term = ANY ($2)
GROUP BY memory_id HAVING count(*) = cardinality($2)
"""
# For a query that has no terms, such as "the who" or an emoji.
_WITH_TEXT = f"SELECT id, 0 FROM memories WHERE {VISIBLE} AND strpos(lower(text), lower($5)) > 0"

# Vectors have length 1. OFFSET 0 keeps those of another model, and so of another size, from being compared.
_CLOSE_TO = f"""
SELECT memory_id, cosine FROM (
    SELECT memory_id, -(embedding <#> $6) AS cosine FROM memory_vectors
    WHERE space_id = $1 AND model = $5 OFFSET 0) compared
WHERE cosine >= {_MIN_COSINE}
  AND memory_id NOT IN (SELECT id FROM memories WHERE space_id = $1 AND NOT ({VISIBLE}))
"""


async def matches(
    tx: Transaction, visibility: Visibility, request: ListMemories, vector: QueryVector | None
) -> list[UUID]:
    """Best first, and a match by words before one by meaning alone. Without a vector, words decide."""
    by_vector = await _by_vector(tx, visibility, vector) if vector else {}
    by_keyword = (
        {}
        if vector and request.mode == "semantic"
        else await _by_keyword(tx, visibility, request.query or "")
    )
    return sorted(
        by_keyword.keys() | by_vector.keys(),
        key=lambda each: (each in by_keyword, by_vector.get(each, 0), by_keyword.get(each, 0), each),
        reverse=True,
    )


async def _by_keyword(tx: Transaction, visibility: Visibility, query: str) -> dict[UUID, float]:
    words, language = clean(query), tx.space.settings.language
    if wanted := {*(terms(words, language) or search_terms(words, language))}:
        rows = await tx.conn.fetch(_WITH_ALL_TERMS, visibility.space_id, [*wanted])
    else:
        rows = await tx.conn.fetch(_WITH_TEXT, *visibility, query.strip())
    return {row[0]: row[1] for row in rows}


async def _by_vector(tx: Transaction, visibility: Visibility, vector: QueryVector) -> dict[UUID, float]:
    rows = await tx.conn.fetch(_CLOSE_TO, *visibility, vector.model, vector.vector)
    best = max((cosine for _, cosine in rows), default=0)
    return {memory_id: cosine for memory_id, cosine in rows if cosine >= best - _MAX_BEHIND}
