"""What a proposal would change, word by word."""

import re
from difflib import SequenceMatcher
from typing import Literal

Piece = tuple[Literal["same", "removed", "added"], str]

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\u3040-\u30ff\u3400-\u9fff]+|\s+|.", re.DOTALL)
# The comparison takes quadratic time at worst, so long texts are compared line by line.
_MOST_WORDS = 2_000


def word_diff(before: str, after: str) -> list[Piece]:
    old, new = _WORD.findall(before), _WORD.findall(after)
    is_long = max(len(old), len(new)) > _MOST_WORDS
    if is_long:
        old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
    pieces: list[Piece] = []
    matcher = SequenceMatcher(str.isspace, old, new, autojunk=is_long)
    for kind, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        removed, added = "".join(old[old_from:old_to]), "".join(new[new_from:new_to])
        pieces += [("same", added)] if kind == "equal" else [("removed", removed), ("added", added)]
    return [piece for piece in pieces if piece[1]]
