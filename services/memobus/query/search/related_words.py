"""How close two English terms are in meaning, so that "pet" partly matches "puppy".

tests/training/related_words.py makes the table. It does not depend on the embedding model in use.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

TABLE = files(__package__) / "related_words.npz"
# Vectors are stored as whole numbers, with this length.
SCALE = 255

# The cosines at which two words begin to count as related, and at which they count as the same.
_UNRELATED, _SAME = 0.3, 0.8


def rows_of(terms: Sequence[str]) -> NDArray[np.intp]:
    """Each term's row in the table. All unknown terms share one, which is related to nothing."""
    row_of, vectors = _table()
    return np.fromiter(map(row_of.get, terms, repeat(len(vectors) - 1)), np.intp, len(terms))


def relatedness(words: NDArray[np.intp], others: NDArray[np.intp]) -> NDArray[np.float32]:
    """From 0 to 1, with a row for each of `words` and a column for each of `others`. Both are `rows_of`."""
    _, vectors = _table()
    occurs = np.zeros(len(vectors), bool)
    occurs[others] = True
    distinct = occurs.nonzero()[0]
    # Not `@`: at this size BLAS wakes its threads, which then spin on the core that Postgres needs.
    cosines = np.einsum(
        "td,od->to", *(vectors.take(rows, axis=0).astype(np.float32) for rows in (words, distinct))
    )
    related: NDArray[np.float32] = ((cosines / SCALE**2 - _UNRELATED) / (_SAME - _UNRELATED)).clip(0, 1)
    places = np.empty(len(vectors), np.intp)
    places[distinct] = np.arange(len(distinct))
    return related.take(places[others], axis=1)


@cache
def _table() -> tuple[dict[str, int], NDArray[np.int8]]:
    """The last row is all zeros, for the terms that have none."""
    with TABLE.open("rb") as file, np.load(file) as arrays:
        terms, vectors = arrays["terms"].tolist(), arrays["vectors"]
    return {term: row for row, term in enumerate(terms)}, np.vstack([vectors, np.zeros_like(vectors[:1])])
