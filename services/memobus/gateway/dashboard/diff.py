"""What a proposal would change, word by word."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from rapidfuzz.distance import Indel

Piece = tuple[Literal["same", "removed", "added"], str]

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\u3040-\u30ff\u3400-\u9fff]+|\s+|.", re.DOTALL)
# Comparing takes memory for each pair of tokens, so longer texts are compared by lines, or as a whole.
_MAX_TOKENS = 5_000


def word_diff(before: str, after: str) -> list[Piece]:
    pieces: list[Piece] = []
    for is_same, run in groupby(_runs(*_tokenize(before, after)), key=lambda stretch: stretch[0]):
        _, olds, news = zip(*run, strict=True)
        old, new = "".join(olds), "".join(news)
        pieces += [("same", new)] if is_same else [("removed", old), ("added", new)]
    return [piece for piece in pieces if piece[1]]


def _tokenize(before: str, after: str) -> tuple[list[str], list[str]]:
    for split in (_WORD.findall, lambda text: text.splitlines(keepends=True)):
        old, new = split(before), split(after)
        if max(len(old), len(new)) <= _MAX_TOKENS:
            return old, new
    return [before], [after]


def _runs(old: list[str], new: list[str]) -> Iterator[tuple[bool, str, str]]:
    """Yield `(is_same, old, new)`. A single space between two changes counts as changed, to join them."""
    steps = Indel.opcodes(old, new).as_list()
    for index, (kind, old_from, old_to, new_from, new_to) in enumerate(steps):
        removed, added = "".join(old[old_from:old_to]), "".join(new[new_from:new_to])
        joins_changes = removed == " " and 0 < index < len(steps) - 1
        yield kind == "equal" and not joins_changes, removed, added
