"""What every embedding model offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from memobus.models.usage import Usage

Vector = NDArray[np.float32]


@dataclass(frozen=True)
class Embeddings:
    """One vector of length 1 for each text, in order."""

    # Recorded beside each vector. Vectors under different names cannot be compared.
    model: str
    vectors: list[Vector]
    usage: Usage


class Embedder(Protocol):
    @property
    def is_free(self) -> bool:
        """Whether its use lies outside the daily budget."""

    @property
    def batch_size(self) -> int:
        """The most texts that one call of `embed` should be given."""

    @property
    def concurrency(self) -> int:
        """How many background calls are worth having under way at once."""

    async def embed(self, texts: Sequence[str], *, are_queries: bool = False) -> Embeddings: ...


def normalise(vector: Vector) -> Vector:
    unit: Vector = vector / np.linalg.norm(vector)
    return unit
