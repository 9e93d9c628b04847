"""Reads the person's turn: whether it says anything by itself, and which days it asks about."""

import re
from collections.abc import Sequence
from datetime import datetime

from memobus.contracts.limits import MAX_EARLIER_TURNS
from memobus.text.dates import guess_dates
from memobus.text.periods import Period
from memobus.text.small_talk import is_small_talk
from memobus.text.terms import search_terms

_EARLIER_CHARACTERS = 600
_MAX_PERIODS = 3
# A longer turn is a pasted text, whose dates are not what it asks about.
_LONGEST_QUESTION = 1_000

# Bytes, so that a script without spaces counts for as much as it says.
_LONGEST_SHORT_TURN, _LONGEST_FEW_WORDS = 100, 48
_FEW_WORDS, _FEW_TERMS, _FEW_TERMS_WITH_REFERENCE = 4, 2, 4
_WORDS_OF_A_SHORT_ANSWER = 6

_WORD = re.compile(r"[^\W_]+(?:['’]\w+)?")
_FILLER_WORD = re.compile(
    r"go|ahead|let['’]?s|one|more|tell|continue|carry|sounds?|maybe|really|well"
    r"|both|either|neither|again|now|else|definitely|absolutely|correct|true|agreed?",
    re.IGNORECASE,
)
_BACK_REFERENCE = re.compile(
    r"\b(?:it|that|this|these|those|them|they|he|him|she|her|ones?|instead|else|same)\b"
    r"|^\W*(?:and|but|what about|how about)\b",
    re.IGNORECASE,
)
_ASKS_FOR_EVERYTHING = re.compile(
    r"\b(?:what|everything|all)\b.{0,20}\b(?:know|remember|learned|learnt)\b.{0,10} (?:about|of) me\W*$"
    r"|^\W*(?:who am i|tell me about (?:me|myself)|describe me)\W*$",
    re.IGNORECASE,
)


def is_filler(text: str) -> bool:
    """True for "thanks" or "yes, do that", which name nothing that could be looked for."""
    return is_small_talk(text) or (len(text) <= _LONGEST_FEW_WORDS and not _topic_terms(text))


def is_short_answer(text: str) -> bool:
    return _has_few_words(text, _WORDS_OF_A_SHORT_ANSWER) and not is_question(text)


def is_question(text: str) -> bool:
    return any(mark in text for mark in "?？؟")


def asks_for_everything(query: str) -> bool:
    """True for "What do you know about me?", whose answer no search would find."""
    return len(query) <= _LONGEST_SHORT_TURN and _ASKS_FOR_EVERYTHING.search(query) is not None


def needs_earlier_turns(query: str) -> bool:
    """Whether the turn is too short to be understood alone."""
    if len(query.encode()) > _LONGEST_SHORT_TURN:
        return False
    few = _FEW_TERMS_WITH_REFERENCE if _BACK_REFERENCE.search(query) else _FEW_TERMS
    return _has_few_words(query, _FEW_WORDS) or len(_topic_terms(query)) <= few


def with_earlier_turns(query: str, earlier: Sequence[str]) -> str | None:
    """What to search for in a short turn's place. "Thanks" needs nothing, unless it answers a question."""
    if not earlier or (is_small_talk(query) and not is_question(earlier[-1])):
        return None
    said = "\n".join(text for text in earlier[-MAX_EARLIER_TURNS:] if not is_filler(text))
    if not said:
        return None
    # The words of "sure, go for it" would only find the last "go on then".
    return said[-_EARLIER_CHARACTERS:] + ("" if is_filler(query) else f"\n{query}")


def periods_asked_about(query: str, now: datetime) -> list[Period]:
    """`now` is in the space's time zone."""
    mentions = guess_dates(query, now) if len(query) <= _LONGEST_QUESTION else []
    if not all(mention.certain for mention in mentions):
        mentions += guess_dates(query, now, lean="future")
    return list(dict.fromkeys(mention.period for mention in mentions))[:_MAX_PERIODS]


def _has_few_words(text: str, most: int) -> bool:
    return len(text.encode()) <= _LONGEST_FEW_WORDS and len(text.split()) <= most


def _topic_terms(text: str) -> set[str]:
    """IT and The Who are names, as in a search, but "DO IT" is only shouted."""
    text = text.lower() if text.isupper() and " " in text.strip() else text
    words = [
        word for word in _WORD.findall(text) if not (is_small_talk(word) or _FILLER_WORD.fullmatch(word))
    ]
    return set(search_terms(" ".join(words)))
