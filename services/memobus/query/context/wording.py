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


def bare_sentences(text: str) -> list[str]:
    """Roughly split, and without case, punctuation or resolved dates."""
    pieces = _STOP.split(fold(without_resolved_dates(text)))
    return [" ".join(words) for piece in pieces if (words := piece.translate(_AS_SPACES).split())]


def bare(text: str) -> str:
    return " ".join(bare_sentences(text))


def without_sentences(text: str, is_unwanted: Callable[[str], bool]) -> str:
    """Each cut leaves an ellipsis. With no cut the text stays word for word, and with no rest it is empty."""
    sentences = split_sentences(text)
    kept = [not is_unwanted(sentence) for sentence in sentences]
    if all(kept):
        return text
    pieces: list[str] = []
    for sentence, keep in zip(sentences, kept, strict=True):
        if keep or pieces[-1:] != [GAP]:
            pieces.append(sentence if keep else GAP)
    rest = " ".join(pieces)
    return rest if bare(rest) else ""
