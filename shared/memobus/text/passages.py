"""Splits a long message into passages short enough to embed and to quote."""

import re
from typing import NamedTuple

GAP = "[…]"
"""Stands where something forgotten was cut. The schema knows it too."""

# About 130 tokens of English: a vector of more text blurs the one fact that is asked for.
MAX_PASSAGE_LENGTH = 600
# Han, kana and Hangul take a token a character, so their passages must be shorter to fit a model.
_DENSE_PASSAGE_LENGTH = 200
_DENSE_CHARACTER = re.compile("[\u3040-\u9fff\uac00-\ud7af]")

# Where to cut, best first: paragraph, line, sentence, clause, word.
_BREAKS = (
    re.compile(r"\n\s*\n"),
    re.compile(r"\n"),
    re.compile(r"(?<!\d)[.!?…।؟][\"'”’)]*\s|[。！？]"),
    re.compile(r"[,;:.]\s|[，、；]"),
    re.compile(r"\s"),
)
_VISIBLE = re.compile(r"\S")


class Span(NamedTuple):
    """`text[start:end]`."""

    start: int
    end: int


def passage_spans(text: str) -> list[Span]:
    """Spans in order that cover all of the text but the white space between them. Blank text has none."""
    spans = []
    position = 0
    while visible := _VISIBLE.search(text, position):
        start = visible.start()
        position = _cut(text, start)
        spans.append(Span(start, start + len(text[start:position].rstrip())))
    return spans


def split_passages(text: str) -> list[str]:
    """The passages themselves, word for word."""
    return [text[start:end] for start, end in passage_spans(text)]


def _cut(text: str, start: int) -> int:
    limit = _length_limit(text[start : start + MAX_PASSAGE_LENGTH])
    if len(text) - start <= limit:
        return len(text)
    earliest = start + limit // 3
    # Leaving room at the end keeps the last passage from being a scrap.
    latest = min(start + limit, len(text) - limit // 6)
    for pattern in _BREAKS:
        if cuts := [match.end() for match in pattern.finditer(text, earliest, latest)]:
            return cuts[-1]
    return latest


def _length_limit(window: str) -> int:
    dense = not window.isascii() and len(_DENSE_CHARACTER.findall(window)) > len(window) // 3
    return _DENSE_PASSAGE_LENGTH if dense else MAX_PASSAGE_LENGTH
