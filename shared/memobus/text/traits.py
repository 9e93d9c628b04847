"""Counts the wording that marks a report of one's own life. It knows only English words."""

import re
from typing import NamedTuple

from memobus.text.english import PAST_FORMS

_FIRST_PERSON = frozenset({"i", "me", "my", "mine", "we", "our"})
_PAST = frozenset({"was", "were", "did", "had", "been", "since", *PAST_FORMS})
_NUMBER_WORDS = frozenset({"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "twice"})
_WORD = re.compile(r"\w+")
# Only after a word in lower case, which passes over a sentence's start and "Thanks, Ana".
_NAME = re.compile(r"\b[a-z]+ [\"'“]?[A-Z][a-z]")


class Traits(NamedTuple):
    first_person: int
    past_verbs: int
    names: int
    numbers: int


def traits(text: str) -> Traits:
    words = _WORD.findall(text.lower())
    return Traits(
        first_person=sum(word in _FIRST_PERSON for word in words),
        past_verbs=sum(map(is_past_verb, words)),
        names=len(_NAME.findall(text)),
        numbers=sum(word in _NUMBER_WORDS or word[0].isdigit() for word in words),
    )


def is_past_verb(word: str) -> bool:
    return word in _PAST or (word.endswith("ed") and len(word) > 3 and not word.endswith("eed"))
