"""Turns text in any script into the terms that keyword search matches.

Stored text and queries must go through the same function with the same language.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import chain, repeat

import Stemmer

from memobus.text.english import BASE_FORMS, STOP_WORDS

DEFAULT_LANGUAGE = "en"
MAX_TERM_LENGTH = 48
SPEAKER_MARK = "@"

_HAN = "\u3005\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
# Han, kana, Thai, Lao, Burmese and Khmer put no space between words; Korean glues its particles on.
_UNSPACED = _HAN + "\u3041-\u30fa\u30fc-\u30ff\u0e00-\u0eff\u1000-\u109f\u1780-\u17d3\uac00-\ud7af"
# `\w` leaves out the vowel signs of Indic scripts, which would cut their words to pieces.
_LETTER = rf"(?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0966-\u0dff])"
_JOINT = r"(?:'|[-_./:,#](?=\d)|(?<=\d)[-_/])"
# C#, C++ and the blood group A+ are words of their own.
_SIGNED = r"[a-z](?:\+\+|[#+](?![a-z0-9]))"
# The bounds keep the cache of words small, whatever is pasted.
_WORD = re.compile(rf"[{_UNSPACED}]+|{_SIGNED}|{_LETTER}{{1,64}}(?:{_JOINT}{_LETTER}{{1,64}}){{0,7}}")
_ASCII_WORD = re.compile(rf"{_SIGNED}|[a-z0-9]{{1,64}}(?:{_JOINT}[a-z0-9]{{1,64}}){{0,7}}")
_UNSPACED_START = re.compile(f"[{_UNSPACED}]")
_HAN_CHARACTER = re.compile(f"[{_HAN}]")
# A Korean word of one syllable, with its particles. Longer words are found by their pairs.
_SYLLABLE_WITH_PARTICLES = re.compile(
    "([\uac00-\ud7af])들?(?:에서|에게|한테|으로|까지|부터|처럼|보다|하고|이랑|이나|[에로와과랑만])?"
    "(?:[은는이가을를의도]|이에요|예요|입니다|이다|이야|이고|인데|이었어요|였어요)?"
)
_ACRONYM = re.compile(r"\b(?:[A-Z]{2,10}\b|[A-Z](?:\.[A-Z]\b){1,9})")
_BEFORE_CAPITAL = re.compile(r"\b([A-Za-z]{1,64}) (?=([A-Z][a-z]{1,9})\b)")
# A longer text that is all in capitals, or in which every word has one, is shouted or a title.
_LONGEST_NAME = 3
_CODE_PART = re.compile(r"\d+|[^\W\d_]+")
_DIGIT = re.compile(r"\d")
# Accents, and the optional vowel points of Hebrew and Arabic. Cyrillic short i is a letter of its own.
_ACCENT = re.compile(
    "(?!(?<=\u0438)\u0306)[\u0300-\u036f]|[\u0591-\u05bd\u05bf\u05c1\u05c2\u0640\u064b-\u065f\u0670]"
)
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "\u00ad": ""}
)


def fold(text: str) -> str:
    """The text without case, accents or full-width forms: "Zoë" becomes "zoe"."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return unicodedata.normalize("NFC", _ACCENT.sub("", decomposed)).translate(_PLAIN_LETTERS)


def terms(text: str, language: str = DEFAULT_LANGUAGE) -> list[str]:
    """The text's terms in order, repeats included. A language with no stemmer is matched unstemmed."""
    folded = fold(text)
    if folded.isascii():
        by_word = map(_terms_of_word, _ASCII_WORD.findall(folded), repeat(language))
        return list(chain.from_iterable(by_word))
    found: list[str] = []
    for word in _WORD.findall(folded):
        found += _bigrams(word) if _UNSPACED_START.match(word) else _terms_of_word(word, language)
    return found


def search_terms(text: str, language: str = DEFAULT_LANGUAGE) -> list[str]:
    """`terms`, and then the stop words that are written as names: IT, U.S., "I saw The Who"."""
    found = terms(text, language)
    if language != "en" or ((text.isupper() or text.istitle()) and len(text.split()) > _LONGEST_NAME):
        return found
    names = [word.replace(".", "") for word in _ACRONYM.findall(text)]
    for before, word in _BEFORE_CAPITAL.findall(text):
        if word.lower() in STOP_WORDS:
            names += [before, word] if before.istitle() and before != "I" else [word]
    return found + list(dict.fromkeys(word for word in map(str.lower, names) if word in STOP_WORDS))


def speaker_terms(name: str, language: str = DEFAULT_LANGUAGE) -> list[str]:
    """Terms for who said something. Their mark keeps them apart from the same name in a text."""
    return [SPEAKER_MARK + term for term in terms(name, language)]


@lru_cache(maxsize=50_000)
def _terms_of_word(word: str, language: str) -> tuple[str, ...]:
    found = _code_terms(word) if _DIGIT.search(word) else _stems(word, language)
    return tuple(term[:MAX_TERM_LENGTH] for term in found)


def _bigrams(run: str) -> tuple[str, ...]:
    """Neighbouring pairs, and each Han character alone, since one of those is often a whole word."""
    if len(run) == 1:
        return (run,)
    pairs = (run[start : start + 2] for start in range(len(run) - 1))
    if short_word := _SYLLABLE_WITH_PARTICLES.fullmatch(run):
        return (*pairs, short_word[1])
    return (*pairs, *_HAN_CHARACTER.findall(run))


def _code_terms(code: str) -> tuple[str, ...]:
    """A code whole and in parts, so that "XK-4471", "xk4471" and "4471" all find each other."""
    parts = _CODE_PART.findall(code)
    whole = ["".join(parts)] if len(parts) > 1 else []
    return (*whole, *parts)


def _stems(word: str, language: str) -> tuple[str, ...]:
    stem = _stemmer(language)
    if language != "en":
        return tuple(stem(part) or part for part in word.split("'") if part)
    if word.endswith("n't"):
        return ()
    # What follows an apostrophe is an ending ("Ana's", "we'll"), unless it is a name ("O'Brien").
    head, *rest = word.split("'")
    parts = [head, *(part for part in rest if len(part) > 2)]
    return tuple(stem(BASE_FORMS.get(part, part)) for part in parts if part not in STOP_WORDS)


@lru_cache(maxsize=256)
def _stemmer(language: str) -> Callable[[str], str]:
    try:
        stem: Callable[[str], str] = Stemmer.Stemmer(language, 0).stemWord
    except KeyError:
        return str
    return stem
