"""Whether two statements have anything to do with each other, in any language.

A weak model may say that a new kettle ends a job, so an LLM's verdict is believed only within one topic.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from memobus.text.terms import terms

_FEWEST_TO_COUNT = 3


class HasTopic(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def predicate(self) -> str | None: ...
    @property
    def keywords(self) -> Sequence[str]: ...


class Topics:
    """Compares statements by their words, ignoring the speakers' `names` and words that most of them have."""

    def __init__(self, statements: Collection[HasTopic], names: Iterable[str]) -> None:
        counts = Counter(term for each in statements for term in set(terms(each.text)))
        usual = max(len(statements) // 2 + 1, _FEWEST_TO_COUNT)
        self._names = set(terms(" ".join(["user", *names])))
        self._usual = {term for term, count in counts.items() if count >= usual}

    def are_related(self, one: HasTopic, other: HasTopic) -> bool:
        if one.predicate and one.predicate == other.predicate:
            return True
        shared = self._words(one.text, *one.keywords) & self._words(other.text, *other.keywords)
        # A usual word still counts where it was picked out as a keyword.
        return bool(shared - (self._usual - self._words(*one.keywords, *other.keywords)))

    def adds_nothing(self, new: HasTopic, known: HasTopic) -> bool:
        """Whether `known` has at least two thirds of the words of `new`, and all of its numbers."""
        words = self._words(new.text)
        extra = words - self._words(known.text)
        return 3 * len(extra) <= len(words) and not any(map(str.isdigit, "".join(extra)))

    def _words(self, *texts: str) -> set[str]:
        """Drops very short words, since the terms of other languages include articles and prepositions."""
        found = set(terms(" ".join(texts))) - self._names
        return {term for term in found if len(term) > 2 or not (term.isascii() and term.isalpha())}
