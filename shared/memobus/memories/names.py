"""Finds the name of a place, firm or person, also where there is no capital letter to go by.

A tokenizer's vocabulary is ranked by frequency, so it knows that "Bristol" is more usual than "bristol",
and "fun" than "Fun".
"""

import re

from memobus.text.english import STOP_WORDS
from memobus.text.terms import fold
from memobus.text.tokens import token_ranks
from memobus.text.vocabulary import is_region, words

CAPITALISED = re.compile(
    r"(?:the )?([A-ZÀ-Þ][\w'&.-]*(?:,? (?:(?:de|del|da|of|upon|am) )?(?!I\b)[A-ZÀ-Þ][\w'&.-]*)*)"
)
_UNCAPITALISED = re.compile(
    r"[^\W\d_]+(?: [^\W\d_]+){0,2}?(?=$|[,.!]| [^\w\s]| (?:now"
    r"|and|again|today|yesterday|recently|these|since|for|from"
    r"|last|this|in|on|with|as|btw|lol|haha|tho)\b)"
)
_NAMES_NOTHING = STOP_WORDS | words("""
    bed town home night work school free myself sales marketing management engineering plan step room floor
    desk table gate reception monday tuesday wednesday thursday friday saturday sunday january february march
    april may june july august september october november december christmas easter thanksgiving
""")
# People move to these too.
_PRODUCTS = words("""
    python rust go java kotlin swift typescript javascript react vue svelte django rails linux ubuntu mac
    macos windows android ios iphone pixel samsung apple google microsoft postgres postgresql mysql mongodb
    sqlite redis kafka docker kubernetes terraform aws azure gcp github gitlab excel slack teams zoom discord
    signal telegram whatsapp notion obsidian jira linear figma vim neovim emacs vscode gmail outlook chrome
    firefox spotify netflix youtube instagram tiktok bluesky mastodon chatgpt claude decaf
""")
_LONG_ENOUGH_TO_BE_A_WORD = 5
_OPENS_A_NAME = words("new north south east west port fort cape saint st san santa los las la el le tel rio")


def name_in(clause: str, start: int) -> str | None:
    """The place or firm that is named from `start` on."""
    phrase = clause[start:]
    if found := CAPITALISED.match(phrase):
        name = found[1]
        if re.match(r" (?:\d|team|department|time|project)", phrase[found.end() :]):
            return None
    elif (found := _UNCAPITALISED.match(phrase)) and _passes_as_a_name(found[0], clause[:start]):
        name = found[0]
    else:
        return None
    # "The US" is a place, though "us" names nothing.
    return None if _first_word(name) in _NAMES_NOTHING and not (name.isupper() and is_region(name)) else name


def is_a_product(name: str) -> bool:
    return _first_word(name) in _PRODUCTS


def _first_word(name: str) -> str:
    return fold(name).partition(" ")[0]


def is_a_familiar_name(phrase: str) -> bool:
    """True of most well-known towns and given names, and of few products: "Bristol", "San Diego", "Sarah"."""
    first, *rest = phrase.lower().replace(",", " ").split()
    return _is_known_name(rest[0] if rest and first in _OPENS_A_NAME else first)


def _passes_as_a_name(phrase: str, before: str) -> bool:
    """Those who write without capitals get the benefit of the doubt."""
    if is_region(phrase) or is_a_familiar_name(phrase):
        return True
    if not before.islower() or phrase.split()[0].endswith("ing"):
        return False
    # Firms are named with everyday words, so "at stripe" counts. "For fun" does not.
    return before.endswith(" at ") or not _is_ordinary(phrase)


def is_a_given_name(phrase: str) -> bool:
    """True of "rob" and "maya lind", but not of "later" or "hard to spell"."""
    parts = phrase.split()
    if phrase[0].isupper():
        return True
    is_short = len(parts) <= 2 and STOP_WORDS.isdisjoint(parts)
    return is_short and (_is_known_name(parts[0]) or not (_is_ordinary(phrase) or parts[0].endswith("ed")))


def _is_known_name(word: str) -> bool:
    lower, capitalised = token_ranks(f" {word.lower()}"), token_ranks(f" {word.title()}")
    return len(capitalised) == 1 and (len(lower) > 1 or capitalised < lower)


def _is_ordinary(phrase: str) -> bool:
    """Whether it starts with an everyday word. A rare word gets the benefit of the doubt."""
    first, *rest = phrase.lower().split()
    if _is_known_name(first) or (rest and first in _OPENS_A_NAME and not _is_ordinary(" ".join(rest))):
        return False
    # "Sweatpants" is made of two everyday words.
    splits = range(_LONG_ENOUGH_TO_BE_A_WORD, len(first) - _LONG_ENOUGH_TO_BE_A_WORD + 1)
    return _is_word(first) or any(_is_word(first[:at]) and _is_word(first[at:]) for at in splits)


def _is_word(word: str) -> bool:
    return len(token_ranks(f" {word}")) == 1
