"""The entries of a Markdown note, each with the headings and bullets that it stands under."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from memobus.formats.items import Unreadable

BULLET = re.compile(r"^ {0,3}(?:[-*+•]|\d{1,3}[.)])[ \t\xa0]+(?=\S)", re.MULTILINE)

# The parser takes about 2 KB for a line, so it is given a piece at a time.
_PIECE_LINES = 1_000
_MAX_BLOCK_LINES = 30_000
_LINE = re.compile(r".*\n|.+")
_TYPED_BULLET = re.compile(r"^( *)(?:•\s?|[-*+]\xa0)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n+(\w[\w -]*:.{0,20000}?\n)---[ \t]*\n", re.DOTALL)
_FENCED_WHOLE = re.compile(r"\A\s*```(?:markdown|md)?[ \t]*(\n(?:(?!```).*\n)*+)```\s*\Z")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_LEAD_IN = re.compile(r".*[:：][*_]*|\*\*[^*]+\*\*|__[^_]+__")


class Entry(NamedTuple):
    line: int
    text: str
    is_bullet: bool
    # The headings by their level, the outermost first.
    headings: dict[int, str]
    # The line that leads into its list, and the bullets that it is nested in.
    parents: tuple[str, ...]
    # Whether it only introduces the entries below it, as "Dislikes:" does.
    is_label: bool = False


def note_body(text: str) -> str:
    """Replace front matter and a fence around the note with blank lines, which keep line numbers right."""
    text = _FENCED_WHOLE.sub(r"\1", text)
    found = _FRONT_MATTER.match(text)
    if found and _is_front_matter(found[1]):
        text = "\n" * found[0].count("\n") + text[found.end() :]
    return _TYPED_BULLET.sub(r"\1- ", text)


def _is_front_matter(block: str) -> bool:
    """Accept a YAML mapping, or invalid YAML without bullets. Bullets between two rules are content."""
    try:
        return isinstance(yaml.compose(block, yaml.SafeLoader), yaml.MappingNode)
    except (yaml.YAMLError, RecursionError):
        return not re.search(r"^[-*+•] ", block, re.MULTILINE)


def entries(text: str, name: str) -> Iterator[Entry]:
    """Yield the entries. Each is held back until the next one shows whether it is only a label."""
    held = None
    for entry in _entries(text, name):
        if held:
            is_parent = entry.parents[-1:] == (held.text,)
            yield held._replace(is_label=is_parent and bool(_LEAD_IN.fullmatch(held.text)))
        held = entry
    if held:
        yield held


def _entries(text: str, name: str) -> Iterator[Entry]:
    headings: dict[int, str] = {}
    # What leads into the list, and then the first words of each open item.
    above: list[str] = [""]
    previous = Token("", "", 0)
    for line, token in _tokens(text, name):
        content = token.content.strip()
        if token.type == "list_item_open":
            above.append("")
        elif token.type == "list_item_close":
            above.pop()
        elif previous.type == "heading_open":
            level = int(previous.tag[1:])
            headings = {each: title for each, title in headings.items() if each < level} | {level: content}
            above[0] = ""
        elif token.type == "hr":
            above[0] = ""
        elif content and not content.startswith("<!--"):
            plain = _ESCAPED.sub(r"\1", content) if token.type == "inline" else content
            is_bullet = len(above) > 1
            yield Entry(line, plain, is_bullet, headings, tuple(filter(None, above[:-1])))
            above[-1] = (above[-1] or plain) if is_bullet else _lead_in(plain)
        previous = token


def _lead_in(paragraph: str) -> str:
    last_line = paragraph.rpartition("\n")[2]
    return last_line if _LEAD_IN.fullmatch(last_line) else ""


def _tokens(text: str, name: str) -> Iterator[tuple[int, Token]]:
    """Parse the text in pieces. A piece's last block may continue, so it is parsed again with the next."""
    parser = MarkdownIt(options_update={"maxNesting": 100}).disable("inline")
    unread = (found[0] for found in _LINE.finditer(text))
    lines: list[str] = []
    first = 1
    while True:
        more = list(islice(unread, max(_PIECE_LINES, len(lines))))
        lines += more
        tokens = parser.parse("".join(lines))
        end, cut = _last_block(tokens, len(lines)) if more else (len(tokens), 0)
        yield from ((first + (token.map or [0])[0], token) for token in tokens[:end])
        if not more:
            return
        lines, first = lines[cut:], first + cut
        if len(lines) > _MAX_BLOCK_LINES:
            raise Unreadable(
                f"{name}, line {first}: one bullet or paragraph has more than {_MAX_BLOCK_LINES:,} lines."
                " Split it."
            )


def _last_block(tokens: list[Token], lines: int) -> tuple[int, int]:
    """Return the token index and the line at which the last outermost block or bullet starts."""
    for index, token in reversed(list(enumerate(tokens))):
        if token.map and token.level == (1 if token.type == "list_item_open" else 0):
            return index, token.map[0]
    return 0, lines
