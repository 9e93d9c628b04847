"""Splits chat text into sentences, in any script."""

import re
from collections.abc import Iterator

from memobus.text.abbreviations import is_abbreviation

_LINE = re.compile(r"[^\r\n\u2028\u2029]+")
# Full-width stops end a sentence at once; the others only before a space.
_STOP = re.compile(r"""[。！？]+[」』”’）]*|(?<![.!?…؟।])[.!?…؟।]++["'”’)\]*_]*+(?=\s)""")
_NEXT_CHARACTER = re.compile(r"\s*(\S?)")
_LIST_NUMBER = re.compile(r"\d{1,2}")
_CONTEXT_CHARS = 32


def split_sentences(text: str) -> list[str]:
    """The sentences of `text`, word for word. A line break always ends one."""
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each sentence starts and ends, without the space around it."""
    for line in _LINE.finditer(text):
        start = line.start()
        stops = _STOP.finditer(text, start, line.end())
        for end in [*(stop.end() for stop in stops if _ends_sentence(stop, line.start())), line.end()]:
            piece = text[start:end]
            if piece.strip():
                yield end - len(piece.lstrip()), start + len(piece.rstrip())
            start = end


def _ends_sentence(stop: re.Match[str], line_start: int) -> bool:
    text, mark = stop.string, stop.group()
    if mark != ".":
        upcoming = _NEXT_CHARACTER.match(text, stop.end())
        following = upcoming.group(1) if upcoming else ""
        # A pause, or a quoted title such as "Mamma Mia!", runs on when lower case follows.
        return not (following.islower() and (mark[-1] in "\"'”’)]*_" or mark in ("...", "…")))
    if _LIST_NUMBER.fullmatch(text, line_start, stop.start()):
        return False
    before = text[max(line_start, stop.start() - _CONTEXT_CHARS) : stop.start()]
    return not is_abbreviation(before, text[stop.end() : stop.end() + _CONTEXT_CHARS])
