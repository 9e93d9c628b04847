"""What the classifier sees of a sentence: its words, their classes, and pairs of both."""

import re
from collections.abc import Collection
from itertools import pairwise

from memobus.memories.statements import plain_wording
from memobus.text import vocabulary
from memobus.text.english import PAST_FORMS, STOP_WORDS

_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:[.,:]\d+)*|[$€£\"=(){}<>/]")
_CLASSES = {
    word: name
    for name, words in {
        "PAST": frozenset(PAST_FORMS),
        "WORK": vocabulary.WORK,
        "JOB": vocabulary.OCCUPATIONS,
        "KIN": vocabulary.RELATIVES | vocabulary.ACQUAINTANCES | vocabulary.PETS,
        "HEALTH": vocabulary.HEALTH | vocabulary.DIETS,
        "TIME": vocabulary.TIMES,
        "TASTE": vocabulary.TASTES,
        "VAGUE": vocabulary.PLEASANTRIES,
        "THINK": vocabulary.THINKING,
    }.items()
    for word in words
}
_FUNCTION_WORDS = STOP_WORDS | vocabulary.words(
    "will no never always please longer anymore now used going want need up out off all something more"
)
_AUXILIARIES = vocabulary.words("am are was were have had been do did also always recently not never")
_OPENING_LENGTH = 4
OPENING = "<opening>"
_OPENING_STRENGTH = 0.25


def tokens_of(sentence: str) -> list[str]:
    return _TOKEN.findall(plain_wording(sentence))


def features_of(sentence: str) -> set[str]:
    tokens = tokens_of(sentence)
    words = ["0" if token[0].isdigit() else token.lower() for token in tokens]
    shapes = [_shape(token, is_first=index == 0) for index, token in enumerate(tokens)]
    definite = sum(shape in ("WORD", "NAME", "NUMBER", "KIN", "JOB", "HEALTH") for shape in shapes)
    return {
        *words,
        *shapes,
        *(" ".join(pair) for pair in pairwise(["^", *words, "$"])),
        *(" ".join(pair) for pair in pairwise(["^", *shapes, "$"])),
        *(f"{word} {shape}" for word, shape in zip(words, shapes[1:], strict=False)),
        *(" ".join(triple) for triple in zip(shapes, shapes[1:], shapes[2:], strict=False)),
        *(f"{OPENING} {' '.join(shapes[:length])}" for length in range(1, _OPENING_LENGTH + 1)),
        *(f"{OPENING} {' '.join(words[:length])}" for length in range(1, _OPENING_LENGTH + 1)),
        *_main_verb(words, shapes),
        f"definite={min(definite, 4)}",
    }


def _main_verb(words: list[str], shapes: list[str]) -> list[str]:
    """What the first "I" does, and what follows: "hearing about" and "living in" differ in little else."""
    start = next((index for index, word in enumerate(words) if word in ("i", "we")), len(words))
    for index in range(start + 1, len(words)):
        if words[index] not in _AUXILIARIES and shapes[index] != "LY":
            verb, following = f"{OPENING} verb {words[index]}", [*shapes, "$"][index + 1]
            return [verb, f"{verb} {following}", f"{OPENING} verb {shapes[index]} {following}"]
    return []


def strengths(features: Collection[str]) -> dict[str, float]:
    """In a long sentence each word counts for less, but how it opens counts the same."""
    diluted = max(len(features), 1) ** -0.5
    return {feature: _OPENING_STRENGTH if feature.startswith(OPENING) else diluted for feature in features}


def _shape(token: str, *, is_first: bool) -> str:
    """The word's class, so that a sentence about a gecko is read like one about a dog."""
    word = token.lower()
    if word[0].isdigit():
        return "NUMBER"
    if word in _FUNCTION_WORDS or not word.isalpha():
        return word
    if word in _CLASSES:
        return _CLASSES[word]
    if token[0].isupper() and not is_first:
        return "NAME"
    for ending, shape in (("ed", "PAST"), ("ing", "ING"), ("ly", "LY")):
        if word.endswith(ending) and len(word) > len(ending) + 2:
            return shape
    return "WORD"
