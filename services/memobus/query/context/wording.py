"""Tells when two texts have the very same words, so that a block says them once."""

import re
from collections.abc import Callable

from memobus.text.dates import without_resolved_dates
from memobus.text.sentences import split_sentences
from memobus.text.terms import fold

GAP = "…"

_STOP = re.compile(r"[.!?]+\s|[。！？\n]")
_PUNCTUATION = ".,;:!?'’\"“”…，、"
_AS_SPACES = str.maketrans(_PUNCTUATION, " " * len(_PUNCTUATION))


def normalised_sentences(text: str) -> list[str]:
    """Splits the text roughly, and drops case, punctuation and resolved dates."""
    pieces = _STOP.split(fold(without_resolved_dates(text)))
    return [" ".join(words) for piece in pieces if (words := piece.translate(_AS_SPACES).split())]


def normalised(text: str) -> str:
    return " ".join(normalised_sentences(text))


def without_sentences(text: str, is_unwanted: Callable[[str], bool]) -> str:
    """Replaces each run of unwanted sentences by an ellipsis. Returns "" if nothing else is left."""
    sentences = split_sentences(text)
    kept = [not is_unwanted(sentence) for sentence in sentences]
    if all(kept):
        return text
    pieces: list[str] = []
    for sentence, keep in zip(sentences, kept, strict=True):
        if keep or pieces[-1:] != [GAP]:
            pieces.append(sentence if keep else GAP)
    rest = " ".join(pieces)
    return rest if normalised(rest) else ""
