"""What the classifier sees of a sentence: its words, their classes, and pairs of both."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from memobus.memories.statements import plain_wording
from memobus.text import vocabulary
from memobus.text.english import PAST_FORMS, STOP_WORDS

_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:[.,:]\d+)*|[$€£\"=(){}<>/]")
_CLASSES = {
    word: name
    for name, words in {
        "PAST": frozenset(PAST_FORMS),
        "TASK": vocabulary.TASKS,
        "TEXT": vocabulary.TEXTS,
        "REPLY": vocabulary.REPLIES,
        "LANGUAGE": vocabulary.LANGUAGES,
        "CHANGE": vocabulary.CHANGES,
        "WORK": vocabulary.WORK,
        "JOB": vocabulary.OCCUPATIONS,
        "KIN": vocabulary.PEOPLE_AND_PETS,
        "HEALTH": vocabulary.HEALTH | vocabulary.DIETS,
        "TIME": vocabulary.TIMES,
        "TASTE": vocabulary.TASTES,
        "MOOD": vocabulary.MOODS,
        "VAGUE": vocabulary.PLEASANTRIES,
        "THINK": vocabulary.THINKING,
        "NUMBER": vocabulary.NUMBERS,
    }.items()
    for word in words
}
_FUNCTION_WORDS = STOP_WORDS | vocabulary.words("""
    will no never always please longer anymore now used going want need up out off all something more again
    instead back new only stop yes
""")
_AUXILIARIES = vocabulary.words("am are was were have had been do did also always recently not never")
_DEFINITE = frozenset({"WORD", "RARE", "NAME", "NUMBER", "KIN", "JOB", "HEALTH", "LANGUAGE"})
_CHAT_SPELLINGS = {word: f"{word[:-1]} is" for word in vocabulary.words("whats whos wheres whens hows thats")}
_CHAT_SPELLINGS |= {"heres": "here is", "u": "you", "ur": "your", "pls": "please", "plz": "please"}
_ABSTRACT_ENDINGS = tuple(vocabulary.words("tion tions ity ities ness ence ences ments ical ive ology"))
_LONG_WORD = 24
_OPENING_LENGTH = 4
OPENING = "<opening>"
_OPENING_STRENGTH = 0.25


@dataclass(frozen=True, slots=True)
class TokenizedSentence:
    words: list[str]
    """In lower case, with "0" for every number."""
    shapes: list[str]
    """Each word's class, so that a sentence about a gecko is read like one about a dog."""
    exclaims: bool


def tokens_of(text: str) -> list[str]:
    tokens = _TOKEN.findall(plain_wording(text))
    return [part for token in tokens for part in _CHAT_SPELLINGS.get(token.lower(), token).split()]


def tokenize_sentence(sentence: str, common_words: frozenset[str]) -> TokenizedSentence:
    read: list[tuple[str, str]] = []
    for piece in sentence.split():
        read += (_read_short if len(piece) < _LONG_WORD else _read)(piece, common_words, not read)
    return TokenizedSentence([word for word, _ in read], [shape for _, shape in read], sentence.endswith("!"))


def _read(piece: str, common_words: frozenset[str], opens: bool) -> tuple[tuple[str, str], ...]:
    """Returns the words in a piece of text without spaces, each with its shape."""
    return tuple(
        ("0" if token[0].isdigit() else token.lower(), _shape(token, common_words, opens and index == 0))
        for index, token in enumerate(tokens_of(piece))
    )


# Only short words are cached, which keeps the cache small whatever is pasted.
_read_short = lru_cache(maxsize=20_000)(_read)


def features_of(tokenized: TokenizedSentence) -> set[str]:
    words, shapes = tokenized.words, tokenized.shapes
    is_of_self = not vocabulary.SELF.isdisjoint(words)
    return {
        *words,
        *shapes,
        *map(" ".join, pairwise(["^", *words, "$"])),
        *map(" ".join, pairwise(["^", *shapes, "$"])),
        *map(" ".join, zip(words, shapes[1:], strict=False)),
        *map(" ".join, zip(shapes, shapes[1:], shapes[2:], strict=False)),
        *accumulate(shapes[:_OPENING_LENGTH], "{} {}".format, initial=OPENING),
        *accumulate(words[:_OPENING_LENGTH], "{} {}".format, initial=OPENING),
        *_main_verb(words, shapes),
        f"{OPENING} self={is_of_self} length={len(words).bit_length()}",
        f"{OPENING} self={is_of_self} named={'NAME' in shapes or 'NUMBER' in shapes}",
        f"{OPENING} self={is_of_self} exclaims={tokenized.exclaims}",
        f"definite={min(sum(map(_DEFINITE.__contains__, shapes)), 4)}",
        f"{OPENING} self={is_of_self} you={'you' in words or 'your' in words}",
    }


def features_of_answer(question: TokenizedSentence, answer: TokenizedSentence) -> set[str]:
    """These features have prefixes of their own, so that they share one table of weights with the others."""
    asked = [*question.words, *question.shapes, *map(" ".join, pairwise(["^", *question.words, "$"]))]
    asked += map(" ".join, pairwise(["^", *question.shapes, "$"]))
    return {
        *(f"<asked> {feature}" for feature in asked),
        *(f"<said> {feature}" for feature in [*answer.words, *answer.shapes]),
        *(f"{OPENING} <asked> {' '.join(question.shapes[:length])}" for length in (2, 3, 4)),
        *(f"{OPENING} <said> {' '.join([*answer.shapes, '$'][:length])}" for length in (1, 2, 3)),
        f"{OPENING} <said> all {' '.join(answer.words)}",
        f"{OPENING} <asked> you={'you' in question.words} your={'your' in question.words}",
        f"{OPENING} <both> {' '.join(question.words[:1] + answer.shapes[:1])}",
    }


def strengths(is_opening: NDArray[np.bool_]) -> NDArray[np.floating]:
    """Scales features down in a long sentence, except for those that describe its opening."""
    return np.where(is_opening, _OPENING_STRENGTH, max(len(is_opening), 1) ** -0.5)


def _main_verb(words: list[str], shapes: list[str]) -> list[str]:
    """Describes the verb after the first "I", since little else tells "hearing about" from "living in"."""
    start = next((index for index, word in enumerate(words) if word in ("i", "we")), len(words))
    for index in range(start + 1, len(words)):
        if words[index] not in _AUXILIARIES and shapes[index] != "LY":
            verb, following = f"{OPENING} verb {words[index]}", [*shapes, "$"][index + 1]
            return [verb, f"{verb} {following}", f"{OPENING} verb {shapes[index]} {following}"]
    return []


def _shape(token: str, common_words: frozenset[str], is_first: bool) -> str:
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
    if word.endswith(_ABSTRACT_ENDINGS) and word in common_words:
        return "ABSTRACT"
    # A name in lower case looks like any other rare word.
    return "WORD" if word in common_words else "RARE"
