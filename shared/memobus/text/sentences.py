"""Splits chat text into sentences, in any script."""

import re
from collections.abc import Iterator

_LINE = re.compile(r"[^\r\n\u2028\u2029]+")
# Full-width stops end a sentence at once; the others only before a space.
_STOP = re.compile(r"""[。！？]+[」』”’）]*|(?<![.!?…؟।])[.!?…؟।]++["'”’)\]*_]*+(?=\s)""")
_LAST_WORD = re.compile(r"[\w.]+$")
_NEXT_CHARACTER = re.compile(r"\s*(\S?)")
_TITLES = frozenset({"mr", "mrs", "ms", "mx", "dr", "prof", "st", "mt", "vs", "e.g", "i.e", "cf", "approx"})
_ABBREVIATIONS = frozenset(
    {"etc", "inc", "ltd", "co", "jr", "sr", "ft", "oz", "lb", "lbs", "dept", "ave", "apt", "ph.d"}
)
_BEFORE_NUMBERS = frozenset(
    {"no", "vol", "fig", "jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec"}
)
_LONGEST_ABBREVIATION = 12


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
    upcoming = _NEXT_CHARACTER.match(text, stop.end())
    following = upcoming.group(1) if upcoming else ""
    if mark != ".":
        # A pause, or a quoted title such as "Mamma Mia!", runs on when lower case follows.
        return not (following.islower() and (mark[-1] in "\"'”’)]*_" or mark in ("...", "…")))
    before = _LAST_WORD.search(text, max(line_start, stop.start() - _LONGEST_ABBREVIATION), stop.start())
    if before is None:
        return True
    word = before.group()
    is_initial = len(word) == 1 and word.isupper() and word != "I"
    is_list_number = word.isdigit() and len(word) <= 2 and before.start() == line_start
    if word.lower() in _TITLES or is_list_number:
        return False
    if is_initial or re.fullmatch(r"(?:[A-Za-z]\.)+[A-Za-z]", word) or word.lower() in _ABBREVIATIONS:
        return re.match(r"\s+(?:I|My|We|It|The|He|She|They)\b", text[stop.end() : stop.end() + 8]) is not None
    return not (word.lower() in _BEFORE_NUMBERS and following.isdigit())
