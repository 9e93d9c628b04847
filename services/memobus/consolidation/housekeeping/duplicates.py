"""Finds memories that say the same in slightly different words.

It goes by wording, not by vectors: to an embedder, "Locker 14 has my skis" is closer to "Locker 15 has
my skis" than most paraphrases are. Every name, number, negation and tense counts, and so does who does
what to whom.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable

from memobus.memories.rows import StoredMemory
from memobus.memories.statements import plain_wording, statement_key
from memobus.text.terms import fold

# "Plan A" and "vitamin a" are names, and "a few" is not "few".
_ARTICLE = re.compile(r"(?:^A|\ba|\b[Aa]n|\b[Tt]he) (?!(?:and|or|is|has|in|on|at|for|few|little)\b)(?=\w)")
_DEGREE = re.compile(r"\b(?:very much|a lot|so much)\b(?=[.!]?$)|(?<!not )\b(?:very|quite) ", re.IGNORECASE)
_PREPOSITIONS = frozenset(["in", "on", "at", "with", "without", "for", "from", "during", "after", "before"])

# The forms of a present-tense verb, and words that mean the same after a subject.
_VERBS = {
    "am": "is are",
    "have": "has",
    "do": "does",
    "go": "goes",
    "like": "likes enjoy enjoys",
    "live": "lives reside resides",
    "study": "studies",
}
_PLAIN_VERB = {form: verb for verb, forms in _VERBS.items() for form in [verb, *forms.split()]}
_BEFORE_A_VERB = frozenset({"always", "usually", "often", "sometimes", "never", "not"})


def near_duplicates(memories: Iterable[StoredMemory]) -> list[list[StoredMemory]]:
    """Groups of two or more, each with the one to keep first."""
    alike: dict[Hashable, list[StoredMemory]] = defaultdict(list)
    for memory in memories:
        occasion = memory.valid_from.date() if memory.kind == "event" else None
        standing = memory.kind == "rule", memory.maturity == "warning"
        alike[memory.subject, memory.agent_id, occasion, standing, gist(memory.text, memory.subject)].append(
            memory
        )
    return [sorted(group, key=_keep_first) for group in alike.values() if len(group) > 1]


def gist(text: str, subject: str | None = None) -> str:
    """Equal for texts that differ only in person, articles, degree, a few synonyms or a fronted phrase."""
    wording = _ARTICLE.sub("", _DEGREE.sub("", plain_wording(text)))
    own_names = {"i", "user", fold(subject or "i")}
    words = _in_first_person(fold(wording).split(), own_names)
    return statement_key(" ".join(_with_plain_verbs(_subject_first(words))))


def _keep_first(memory: StoredMemory) -> tuple[object, ...]:
    """What was written directly outlives any message, so it is the safer one to keep."""
    return memory.origin != "manual", memory.origin == "extracted", memory.valid_from, memory.id


def _in_first_person(words: list[str], own_names: set[str]) -> list[str]:
    """The owner's name counts only as the subject; elsewhere it may be a namesake's, or a plain word."""
    if not words or words[0].removesuffix("'s") not in own_names:
        return words
    return ["my" if words[0].endswith("'s") else "i", *words[1:]]


def _subject_first(words: list[str]) -> list[str]:
    """Turns "on Sundays I row" into "I row on Sundays"."""
    if words and words[0] in _PREPOSITIONS and words.count("i") == 1:
        start = words.index("i")
        return words[start:] + words[:start]
    return words


def _with_plain_verbs(words: list[str]) -> list[str]:
    plain = ["called" if word == "named" else word for word in words]
    if plain[:1] != ["i"]:
        return plain
    at = next((at for at, word in enumerate(plain) if at and word not in _BEFORE_A_VERB), None)
    if at is not None:
        verb = plain[at]
        plain[at] = _PLAIN_VERB.get(verb) or (verb if verb == "was" else verb.removesuffix("s"))
    return plain
