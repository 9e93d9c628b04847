"""The vectors that one model has given the items of an index."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from memobus.models.embedding.embedder import Vector
from memobus.query.search.retrieval.arrays import Array, Rows, extended

# As many as Postgres keeps in `passage_vectors.bits`.
_MAX_SIGNS = 1024
_HEADER_FIELDS = 2
# Looking a 16-bit float up here takes half the time that NumPy needs to convert it.
_AS_FLOAT = np.arange(2**16, dtype=np.uint16).view(np.float16).astype(np.float32)


@dataclass(frozen=True)
class Vectors:
    rows: Rows = field(default_factory=lambda: np.empty(0, np.intp))
    """The row in the index of each vector's item, in ascending order."""
    values: NDArray[np.float16] = field(default_factory=lambda: np.empty(0, np.float16))
    signs: NDArray[np.uint64] = field(default_factory=lambda: np.empty(0, np.uint64))

    @property
    def size_in_bytes(self) -> int:
        return self.rows.nbytes + self.values.nbytes + self.signs.nbytes

    def with_more(self, rows: Sequence[int], halfvecs: Sequence[bytes]) -> "Vectors":
        # NumPy is slow with 16-bit floats, and as integers they have the same signs.
        sent = np.frombuffer(b"".join(halfvecs), ">i2").reshape(len(rows), -1)
        values = sent[:, _HEADER_FIELDS:].astype(np.int16)
        return Vectors(
            extended(self.rows, np.array(rows)),
            extended(self.values, values.view(np.float16)),
            extended(self.signs, _signs_of(values)),
        )

    def signs_apart(self, query: Vector, count: int) -> Array:
        """For each of `count` rows, how many signs differ from the query's, or infinity if it has no vector.

        This follows the angle closely enough for a shortlist, and reads a sixteenth of the bytes.
        """
        apart = np.full(count, np.inf)
        if len(self.rows):
            [wanted] = _signs_of(query[None])
            words = (
                np.bitwise_count(column ^ word) for column, word in zip(self.signs.T, wanted, strict=True)
            )
            apart[self.rows] = sum(words, np.zeros(len(self.rows), np.uint16))
        return apart

    def cosines(self, query: Vector, rows: Rows) -> Array:
        """NaN for a row that has no vector."""
        if not len(self.rows):
            return np.full(len(rows), np.nan)
        places = self.rows.searchsorted(rows).clip(max=len(self.rows) - 1)
        cosines = np.vecdot(_AS_FLOAT.take(self.values.take(places, axis=0).view(np.uint16)), query).astype(
            float
        )
        return np.where(self.rows[places] == rows, cosines, np.nan)


def _signs_of(vectors: NDArray[Any]) -> NDArray[np.uint64]:
    packed = np.packbits(vectors[:, :_MAX_SIGNS] > 0, axis=1)
    words = np.zeros((len(packed), -(-packed.shape[1] // 8)), np.uint64)
    words.view(np.uint8)[:, : packed.shape[1]] = packed
    return words
