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


def relatedness(terms: Sequence[str], others: Sequence[str]) -> NDArray[np.float32]:
    """From 0 to 1, with a row for each of `terms` and a column for each of `others`. 0 if one is unknown."""
    # Not `@`: at this size BLAS wakes its threads, which then spin on the core that Postgres needs.
    cosines = np.einsum("td,od->to", _vectors(terms), _vectors(others)) / SCALE**2
    related: NDArray[np.float32] = ((cosines - _UNRELATED) / (_SAME - _UNRELATED)).clip(0, 1)
    return related


def _vectors(terms: Sequence[str]) -> NDArray[np.float32]:
    row_of, vectors = _table()
    return vectors.take(np.fromiter(map(row_of.get, terms, repeat(-1)), np.intp), axis=0).astype(np.float32)


@cache
def _table() -> tuple[dict[str, int], NDArray[np.int8]]:
    """The last row is all zeros, for the terms that have none."""
    with TABLE.open("rb") as file, np.load(file) as arrays:
        terms, vectors = arrays["terms"].tolist(), arrays["vectors"]
    return {term: row for row, term in enumerate(terms)}, np.vstack([vectors, np.zeros_like(vectors[:1])])
