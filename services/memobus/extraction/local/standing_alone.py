"""Whether a sentence makes sense to someone who has not read the rest of the chat."""

import re

from memobus.text import vocabulary
from memobus.text.english import PAST_FORMS, STOP_WORDS

_TOKEN = re.compile(r"[^\W_]+|[,.;:!]")
_PRONOUNS = vocabulary.words("it its they them their he him his she her")
_POINTERS = vocabulary.words("this that these those there here one ones both")
_NAMES_NOTHING = (
    STOP_WORDS
    | vocabulary.TIMES
    | vocabulary.TASTES
    | vocabulary.PLEASANTRIES
    | vocabulary.THINKING
    | frozenset(PAST_FORMS)
    | vocabulary.words("""
        m s t ve ll d re don didn doesn can will get go make take give keep put use try want need see lot
        lots bit all even still always never now much more up out off over after before since time way ago
        been
    """)
)
_OPENS_ON_A_PRONOUN = re.compile(r"(?:he|she|they|it|his|her|their|its)\b", re.IGNORECASE)
_NAME_OR_NUMBER = re.compile(r" (?!I\b)[A-Z]|\d")


def stands_alone(sentence: str) -> bool:
    """False if it names nothing, or says "it", "them" or "this" before it has named anything."""
    tokens = _TOKEN.findall(sentence)
    for index, token in enumerate(tokens):
        word, following = token.lower(), tokens[index + 1].lower() if index + 1 < len(tokens) else "."
        if token.isalnum() and _names_something(token, is_first=index == 0):
            return True
        if word in _PRONOUNS or (word in _POINTERS and _is_left_open(word, following)):
            return False
    return False


def adds_detail(sentence: str) -> bool:
    """Whether it goes on about what the sentence before it named, with a name or number: "He is Rex"."""
    return bool(_OPENS_ON_A_PRONOUN.match(sentence) and _NAME_OR_NUMBER.search(sentence))


def _names_something(token: str, *, is_first: bool) -> bool:
    word = token.lower()
    if token[0].isupper() and not is_first and word != "i":
        return True
    return word not in _NAMES_NOTHING and not word.endswith(("ly", "ed"))


def _is_left_open(pointer: str, following: str) -> bool:
    """As in "I painted this last week", but not in "this week I painted" or "I know that I snore"."""
    if following in vocabulary.TIMES and following not in ("last", "next", "yesterday", "recently"):
        return False
    if pointer == "that" and following in ("i", "my", "we"):
        return False
    return pointer not in ("one", "both") or following in STOP_WORDS - {"of"} or not following.isalnum()
