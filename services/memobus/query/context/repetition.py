"""Tells when a memory, a message and a summary say the same thing, so that it is said once."""

from collections.abc import Callable, Collection
from functools import cached_property

from memobus.memories.statements import plain_wording
from memobus.text.dates import without_resolved_dates
from memobus.text.sentences import split_sentences
from memobus.text.terms import fold, terms

_GAP = "…"
_PUNCTUATION = ".,;:!?'’\"“”…。，！？、"
_AS_SPACES = str.maketrans(_PUNCTUATION, " " * len(_PUNCTUATION))
# A memory that is this much of a sentence lacks only an opener, such as "By the way".
_NEARLY_ALL = 0.55


class Wording:
    """A text, in the forms in which it is compared. Each is worked out once, and only if it is needed."""

    def __init__(self, text: str) -> None:
        self.text = text
        # Without case, punctuation or resolved dates.
        self.bare = " ".join(fold(without_resolved_dates(text)).translate(_AS_SPACES).split())

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms(plain_wording(without_resolved_dates(self.text))))

    @cached_property
    def sentences(self) -> list["Wording"]:
        return [Wording(sentence) for sentence in split_sentences(self.text)]

    def contains(self, memory: "Wording") -> bool:
        """Whether this message tells all that a memory drawn from it does."""
        return memory.bare in self.bare or memory.terms <= self.terms

    def is_restated_by(self, memories: Collection["Wording"]) -> bool:
        """Whether memories drawn from this sentence's own message leave it nothing to add.

        Terms ignore negation, so this is no test for texts that may disagree.
        """
        if not memories:
            return False
        if any(
            each.bare in self.bare and len(each.bare) >= _NEARLY_ALL * len(self.bare) for each in memories
        ):
            return True
        return bool(self.terms) and self.terms <= {term for each in memories for term in each.terms}

    def without(self, is_unwanted: Callable[["Wording"], bool]) -> "Wording":
        """Each cut of a sentence leaves an ellipsis. With no cut, the text stays word for word."""
        kept = [not is_unwanted(sentence) for sentence in self.sentences]
        if all(kept):
            return self
        pieces: list[str] = []
        for sentence, keep in zip(self.sentences, kept, strict=True):
            if keep or pieces[-1:] != [_GAP]:
                pieces.append(sentence.text if keep else _GAP)
        return Wording(" ".join(pieces) if any(kept) else "")
