"""Two logistic regressions over a sentence's features: whether to keep it, and what it is."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import exp
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from memobus.extraction.local.features import features_of, strengths, tokens_of

LABELS = ("fact", "work", "relationship", "preference", "instruction", "context", "event")
WEIGHTS_FILE = "weights.npz"
BIAS = "<bias>"


@dataclass(frozen=True, slots=True)
class Prediction:
    keep: float
    """The probability that the sentence is worth remembering."""
    label: str


class Classifier:
    """`weights` has a row for each feature: its weight for keeping, then one for each label."""

    def __init__(self, features: list[str], weights: NDArray[np.floating]) -> None:
        self._rows = {feature: row for row, feature in enumerate(features)}
        self._weights = weights.astype(np.float32)

    def predict(self, sentence: str) -> Prediction:
        present = strengths(sorted(each for each in features_of(sentence) if each in self._rows)) | {
            BIAS: 1.0
        }
        scores = np.array([*present.values()]) @ self._weights[[self._rows[feature] for feature in present]]
        return Prediction(1 / (1 + exp(-float(scores[0]))), LABELS[int(scores[1:].argmax())])

    def can_read(self, sentence: str) -> bool:
        """Whether it is English enough to judge. Names and numbers belong to every language."""
        tokens = tokens_of(sentence)
        words = [token.lower() for token in tokens[:1] + [token for token in tokens[1:] if token.islower()]]
        return bool(words) and 2 * sum(word in self._rows for word in words) >= len(words)

    def save(self, path: Path) -> None:
        features = np.frombuffer("\n".join(self._rows).encode(), dtype=np.uint8)
        np.savez_compressed(path, features=features, weights=self._weights.astype(np.float16))


@cache
def shipped_classifier() -> Classifier:
    with files(__package__).joinpath(WEIGHTS_FILE).open("rb") as file, np.load(file) as stored:
        return Classifier(stored["features"].tobytes().decode().split("\n"), stored["weights"])
