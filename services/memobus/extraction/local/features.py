"""What the classifier sees of a sentence: its words, their classes, and pairs of both."""

import re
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
_OPENING = 4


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
        *("^ " + " ".join(shapes[:length]) for length in range(2, _OPENING + 1)),
        f"definite={min(definite, 4)}",
    }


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
