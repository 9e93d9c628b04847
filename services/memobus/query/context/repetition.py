"""Tells when a memory, a message and a summary say the same thing, so that it is said once."""

import re
from collections.abc import Callable, Collection

from memobus.memories.statements import plain_wording
from memobus.text.sentences import sentence_spans
from memobus.text.terms import fold, terms

_GAP = "…"
_PUNCTUATION = re.compile(r"[\s.,;:!?'’\"“”…。，！？、]+")
# What the extractor writes after "yesterday".
_RESOLVED_DATE = re.compile(r" \(\d{4}(?:-\d\d){0,2}(?: to [\d-]{10})?\)")
# A memory that is this much of a sentence lacks only an opener, such as "By the way".
_NEARLY_ALL = 0.55


def bare(text: str) -> str:
    """Without case, punctuation or resolved dates."""
    return _PUNCTUATION.sub(" ", fold(_RESOLVED_DATE.sub("", text))).strip()


def is_restated(sentence: str, memories: Collection[str]) -> bool:
    """Whether memories drawn from the sentence's own message leave it nothing to add.

    Terms ignore negation, so this is no test for texts that may disagree.
    """
    if not memories:
        return False
    words = bare(sentence)
    if any(part in words and len(part) >= _NEARLY_ALL * len(words) for part in map(bare, memories)):
        return True
    own = set(terms(plain_wording(sentence)))
    return bool(own) and own <= set(terms(" ".join(memories)))


def is_contained(memory: str, message: str) -> bool:
    """Whether a message tells all that a memory drawn from it does."""
    return bare(memory) in bare(message) or set(terms(bare(memory))) <= set(terms(bare(message)))


def without_sentences(text: str, is_unwanted: Callable[[str], bool]) -> str:
    """Each cut leaves an ellipsis. Text from which nothing is cut stays word for word."""
    sentences = [text[start:end] for start, end in sentence_spans(text)]
    kept = [not is_unwanted(sentence) for sentence in sentences]
    if all(kept):
        return text
    pieces: list[str] = []
    for sentence, keep in zip(sentences, kept, strict=True):
        if keep or pieces[-1:] != [_GAP]:
            pieces.append(sentence if keep else _GAP)
    return " ".join(pieces) if any(kept) else ""
