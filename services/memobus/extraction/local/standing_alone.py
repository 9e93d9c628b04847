"""Whether a sentence makes sense to someone who has not read the rest of the chat."""

import re

from memobus.text import vocabulary
from memobus.text.english import PAST_FORMS, STOP_WORDS

_TOKEN = re.compile(r"[^\W_]+|[,.;:!]")
_OF_A_PERSON = vocabulary.words("he him his she her")
_PRONOUNS = _OF_A_PERSON | vocabulary.words("it its they them their")
_PEOPLE = (
    vocabulary.PEOPLE_AND_PETS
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
        been really sounds makes point
    """)
)
_BEFORE_A_VERB = vocabulary.words("i we ve ll d could can will should t never")
_OPENING_PRONOUNS = vocabulary.words("he she they it his her their its hes shes theyre")
_SUBJECTS_AND_VERBS = vocabulary.words("i im ive we is are was were has have s")
_NEGATIONS = vocabulary.words("no not never t")
_SMALL_WORDS = (
    STOP_WORDS | _NEGATIONS | vocabulary.INTERJECTIONS | vocabulary.words("m s ve ll d re im don didn")
)
_NAME_OR_NUMBER = re.compile(r" (?!I\b)[A-Z]|\d")


def stands_alone(sentence: str, *, a_verb_will_do: bool = True) -> bool:
    """False if it names nothing, or says "it", "them" or "this" of something that it has not named."""
    tokens = _TOKEN.findall(sentence)
    if not _NAME_OR_NUMBER.search(sentence) and _has_unresolved_pronoun(tokens):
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
    return has_a_verb_of_its_own and a_verb_will_do


def adds_detail(sentence: str) -> bool:
    """Whether it adds a name or number to what the sentence before it named, as "He is Rex" does."""
    return bool(opens_on_a_pronoun(sentence) and _NAME_OR_NUMBER.search(sentence))


def opens_on_a_pronoun(sentence: str) -> bool:
    first = _TOKEN.search(sentence)
    return first is not None and first[0].lower() in _OPENING_PRONOUNS


def speaks_of_self(sentence: str) -> bool:
    return not vocabulary.SELF.isdisjoint(_words(sentence))


def is_about_the_listener(sentence: str) -> bool:
    words = _words(sentence)
    return ("you" in words or "your" in words) and vocabulary.SELF.isdisjoint(words)


def is_a_clause(text: str) -> bool:
    """Whether it has a subject and a verb, as "my husband" and "two dogs" have not."""
    words = _words(text)
    return not _SUBJECTS_AND_VERBS.isdisjoint(words) or sum(word not in _NAMES_NOTHING for word in words) > 4


def says_something(sentence: str) -> bool:
    """Whether it has more than the small words of "I'm not" and "so do we"."""
    return not _SMALL_WORDS.issuperset(_words(sentence))


def is_filler(clause: str) -> bool:
    """Whether it names nothing, not even a time, and denies nothing: "That's so interesting"."""
    words = _words(clause)
    return all(word in _NAMES_NOTHING for word in words) and (vocabulary.TIMES | _NEGATIONS).isdisjoint(words)


def _words(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text.lower()) if token.isalnum()]


def _has_unresolved_pronoun(tokens: list[str]) -> bool:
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
