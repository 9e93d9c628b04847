"""Logistic regressions over a sentence's features: what it does, whether to keep it, and what it is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from memobus.extraction.local.features import (
    OPENING,
    TokenizedSentence,
    features_of,
    features_of_answer,
    strengths,
    tokenize_sentence,
)
from memobus.memories.candidate import Intent

ACTS = ("statement", "mood", "fragment", "question", "request", "hand_over", "make_believe", "supposition")
_OF_A_PERSON = ("fact", "work", "relationship", "preference", "context", "event")
LABELS = (*_OF_A_PERSON, "name", "instruction")
_THRESHOLD_FOR_AN_INSTRUCTION = 0.3
_LONGEST_INTRODUCTION = 5
REQUESTS: tuple[Intent, ...] = ("forget", "forget_this", "forget_previous")
HEADS = ("keep", "change", "answer", "forgets", *REQUESTS, *ACTS, *LABELS)
WEIGHTS_FILE = "weights.npz"
BIAS = "<bias>"
_IN_MANY_LANGUAGES = frozenset({"a", "am", "an", "as", "do", "i", "in", "me", "no", "on", "so", "was"})


@dataclass(frozen=True, slots=True)
class Prediction:
    keep: float
    """The probability that the sentence is worth remembering."""
    change: float
    """The probability that it could end an earlier fact, as against being ordinary chat."""
    acts: dict[str, float]
    """The probability of each of `ACTS`. They add up to 1."""
    instruction: float
    """The probability that it is a standing instruction."""
    label: str
    forgets: float
    """The probability that it asks the assistant to forget something."""
    request: Intent
    """Which kind of request to forget it is, if it is one."""
    is_english: bool

    @property
    def asks(self) -> float:
        """The probability that it wants something of the assistant, now."""
        return self.acts["question"] + self.acts["request"] + self.acts["hand_over"]

    @property
    def asserts(self) -> float:
        """The probability that the speaker puts it forward as true, or as a standing instruction."""
        return self.acts["statement"] + self.acts["mood"] + self.acts["fragment"]


Predict = Callable[[str], Prediction]


class Classifier:
    """`weights` has a row for each feature, and a column for each of `HEADS`. The first feature is `BIAS`."""

    def __init__(
        self, features: list[str], weights: NDArray[np.floating], common_words: Iterable[str]
    ) -> None:
        self._rows = {feature: row for row, feature in enumerate(features)}
        self._weights = weights.astype(np.float32)
        self._is_opening = np.array([feature.startswith(OPENING) for feature in features])
        self.common_words = frozenset(common_words)

    def predict(self, sentence: str) -> Prediction:
        tokenized = tokenize_sentence(sentence, self.common_words)
        heads = self._heads(features_of(tokenized))
        all_acts = sum(heads[act] for act in ACTS)
        return Prediction(
            keep=heads["keep"],
            change=heads["change"],
            acts={act: heads[act] / all_acts for act in ACTS},
            instruction=heads["instruction"],
            label=_label(heads, tokenized),
            forgets=heads["forgets"],
            request=max(REQUESTS, key=heads.__getitem__),
            is_english=_is_english(tokenized),
        )

    def cached(self) -> Predict:
        """Returns a caching `predict` for one message, whose sentences are asked about more than once."""
        predict = cache(self.predict)
        return lambda sentence: predict(sentence[:1].lower() + sentence[1:].rstrip("."))

    def worth_of_answer(self, question: str, answer: str) -> float:
        """The probability that the answer, read with its question, is worth remembering."""
        asked, said = (tokenize_sentence(text, self.common_words) for text in (question, answer))
        return self._heads(features_of_answer(asked, said))["answer"] if _is_english(asked) else 0

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            features=_packed(self._rows),
            weights=self._weights.astype(np.float16),
            common_words=_packed(sorted(self.common_words)),
        )

    def _heads(self, features: set[str]) -> dict[str, float]:
        rows = np.fromiter(filter(None, map(self._rows.get, features)), dtype=np.intp)
        # A set's order differs between processes, and with it the last digit of a sum.
        rows.sort()
        scores = strengths(self._is_opening[rows]).dot(self._weights.take(rows, axis=0)) + self._weights[0]
        return dict(zip(HEADS, (1 / (1 + np.exp(-scores))).tolist(), strict=True))


@cache
def shipped_classifier() -> Classifier:
    with files(__package__).joinpath(WEIGHTS_FILE).open("rb") as file, np.load(file) as stored:
        return Classifier(_unpacked(stored["features"]), stored["weights"], _unpacked(stored["common_words"]))


def _label(heads: dict[str, float], tokenized: TokenizedSentence) -> str:
    """An instruction or a name goes into every context, so it must be likely, not just likeliest."""
    if heads["instruction"] > _THRESHOLD_FOR_AN_INSTRUCTION:
        return "instruction"
    if heads["name"] > 0.5 and len(tokenized.words) <= _LONGEST_INTRODUCTION:
        return "name"
    return max(_OF_A_PERSON, key=heads.__getitem__)


def _is_english(tokenized: TokenizedSentence) -> bool:
    """Whether it is English enough to judge. Names and numbers belong to every language."""
    words = [
        word if shape != "RARE" and word.isascii() else ""
        for word, shape in zip(tokenized.words, tokenized.shapes, strict=True)
        if shape not in ("NAME", "NUMBER")
    ]
    rare = words.count("")
    english = sum(map(str.isalpha, words)) - sum(map(_IN_MANY_LANGUAGES.__contains__, words))
    return len(words) > rare and rare <= (english if rare > 2 else english + 1)


def _packed(lines: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(lines).encode(), dtype=np.uint8)


def _unpacked(stored: NDArray[np.uint8]) -> list[str]:
    return stored.tobytes().decode().split("\n")
