"""Splits a Markdown document at its headings, and a long section into passages."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it import MarkdownIt

from memobus.text.lines import one_line
from memobus.text.passages import split_passages

_LONGEST_HEADING = 200
_LINE_BREAK = re.compile(r"\r\n?|\n")
# Its closing line would make a heading of it.
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?:\w[\w -]*:.*\n|[ \t-][ \t].*\n)++---[ \t]*\n")
_PARSER = MarkdownIt("commonmark").disable("inline")


def split_document(name: str, text: str) -> list[str]:
    """Each part begins with a line of its headings, such as "Refunds > By post", or else with the name."""
    lines = _LINE_BREAK.split(text.removeprefix("\ufeff"))
    parts = []
    for headings, body, is_leaf in _sections(lines):
        path = " > ".join(filter(None, headings)) or name
        title = path if len(path) <= _LONGEST_HEADING else f"…{path[1 - _LONGEST_HEADING :]}"
        # A heading with nothing under it may say something itself, as "Closed on Sundays" does.
        passages = split_passages(body) or split_passages(headings[-1] if headings and is_leaf else "")
        parts += [f"{title}\n{passage}" for passage in passages]
    return parts


def _sections(lines: list[str]) -> Iterator[tuple[list[str], str, bool]]:
    """The headings above each stretch of text, outermost first, and whether it has no subsection."""
    source = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), "\n".join(lines))
    tokens = _PARSER.parse(source)
    above: dict[int, str] = {}
    start = 0
    for token, words in pairwise(tokens):
        if token.type == "heading_open" and token.level == 0 and token.map:
            level = int(token.tag[1])
            yield [*above.values()], "\n".join(lines[start : token.map[0]]), level <= max(above, default=0)
            above = {outer: text for outer, text in above.items() if outer < level}
            above[level], start = one_line(words.content), token.map[1]
    yield [*above.values()], "\n".join(lines[start:]), True
