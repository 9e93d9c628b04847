"""What every embedding model offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]


@dataclass(frozen=True)
class Embeddings:
    """One vector of length 1 for each text, in order, and what making them cost."""

    vectors: list[Vector]
    tokens: int
    cost_usd: float = 0.0


class Embedder(Protocol):
    @property
    def model(self) -> str:
        """The name recorded beside each vector. Vectors under different names cannot be compared."""

    @property
    def batch_size(self) -> int:
        """The most texts that one call of `embed` should be given."""

    @property
    def concurrency(self) -> int:
        """How many background calls are worth having under way at once."""

    async def embed(self, texts: Sequence[str]) -> Embeddings: ...


def normalise(vector: Vector) -> Vector:
    unit: Vector = vector / np.linalg.norm(vector)
    return unit
