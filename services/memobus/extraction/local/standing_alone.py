"""Whether a sentence makes sense to someone who has not read the rest of the chat."""

import re

from memobus.text import vocabulary
from memobus.text.english import PAST_FORMS, STOP_WORDS

_TOKEN = re.compile(r"[^\W_]+|[,.;:!]")
_OF_A_PERSON = vocabulary.words("he him his she her")
_PRONOUNS = _OF_A_PERSON | vocabulary.words("it its they them their")
_PEOPLE = (
    vocabulary.RELATIVES
    | vocabulary.ACQUAINTANCES
    | vocabulary.PETS
    | vocabulary.OCCUPATIONS
    | vocabulary.words("man woman guy girl boy lady person someone author singer student")
)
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
_BEFORE_A_VERB = vocabulary.words("i we ve ll d could can will should t never")
_POINTS_OUTSIDE = re.compile(
    r"^The (?!\w+(?: \w+)? (?:I|we|my|that)\b)|\b(?:this|that|the) (?:pic|picture|photo)\b"
    r"|\b(?:like (?:this|that|these)|a similar|something happened)\b|^(?:My|Our) \w+\W*$"
    r"|^[^,;–—-]*\b(?:(?:similar|these|those|other) ones|the same|something similar|(?:by|been|go"
    r"|went) there)\b"
)
_OPENS_ON_A_PRONOUN = re.compile(r"(?:he|she|they|it|his|her|their|its)\b", re.IGNORECASE)
_NAME_OR_NUMBER = re.compile(r" (?!I\b)[A-Z]|\d")


def stands_alone(sentence: str) -> bool:
    """False if it names nothing, or says "it", "them" or "this" of something that it has not named."""
    tokens = _TOKEN.findall(sentence)
    if not _NAME_OR_NUMBER.search(sentence) and (_POINTS_OUTSIDE.search(sentence) or _has_a_stranger(tokens)):
        return False
    has_a_verb_of_its_own = False
    for before, token, following in zip(["", *tokens], tokens, [*tokens[1:], "."], strict=False):
        word = token.lower()
        if token.isalnum() and _names_something(token, is_first=not before):
            if before.lower() not in _BEFORE_A_VERB and not (before == "of" and word.endswith("ing")):
                return True
            has_a_verb_of_its_own = True
        elif word in _PRONOUNS or (word in _POINTERS and _is_left_open(word, following.lower())):
            return False
    return has_a_verb_of_its_own


def adds_detail(sentence: str) -> bool:
    """Whether it goes on about what the sentence before it named, with a name or number: "He is Rex"."""
    return bool(_OPENS_ON_A_PRONOUN.match(sentence) and _NAME_OR_NUMBER.search(sentence))


def _has_a_stranger(tokens: list[str]) -> bool:
    """Whether it says "he" or "she" before it has mentioned anyone."""
    for word in map(str.lower, tokens):
        if word in _PEOPLE or word.removesuffix("s") in _PEOPLE:
            return False
        if word in _OF_A_PERSON:
            return not _may_be_a_name(tokens[0])
    return False


def _may_be_a_name(first_word: str) -> bool:
    return first_word.lower() not in _NAMES_NOTHING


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
