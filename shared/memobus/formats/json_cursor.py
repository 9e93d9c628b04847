"""Steps through JSON of any size, holding only a window of it.

The values themselves are read by the standard library. ijson would give up on the whole file at half an
emoji or one broken record, both of which real exports have.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

WINDOW_CHARS = 1 << 18
# The limits for one record, such as a conversation, and for one string in it.
MAX_VALUE_CHARS = 50_000_000
_MAX_STRING_CHARS = 10_000_000
_TOO_LARGE = f"more than {MAX_VALUE_CHARS:,} characters in one record, or {_MAX_STRING_CHARS:,} in one text"
_TOO_DEEP = "JSON that is nested too deeply, or holds an endless number"
_CUT_OFF = "not valid JSON: the file ends too early"
_MAX_INDENT = 80

# People's files have comments and Markdown fences between the records, and joined files a second BOM.
_GAP = re.compile(r"(?:[\s\ufeff]+|(?://|#|```)[^\n]*)*")
_END_OF_WORD = re.compile(r".(?=[][{,])", re.DOTALL)
_NESTING = {"{": 1, "[": 1, "}": -1, "]": -1}
_BRACKET_OR_STRING = re.compile(r'[][{}]|"(?:[^"\\\n]+|\\.?)*+"?')
# Not strict: a raw tab or line break in a string is taken as meant.
_DECODER = json.JSONDecoder(strict=False)


class InvalidJson(Exception):
    """What comes next cannot be read. The message says why."""


class Oversized(Exception):
    """The array or object that comes next is larger than the window, and must be stepped into."""


class JsonCursor:
    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._window = "\n"
        self._at = 0
        self._ended = False
        self._passed = 0
        self.line = 0
        # How many arrays and objects it has stepped into.
        self.depth = 0

    def peek(self) -> str:
        """Move to the next token and give its first character, or nothing at the end."""
        while True:
            self._fill(WINDOW_CHARS)
            gap = _GAP.match(self._window, self._at)
            if gap is None or gap.end() == self._at:
                return self._window[self._at : self._at + 1]
            self._move_to(gap.end())

    def take(self, token: str) -> bool:
        found = self.peek() == token
        self._at += found
        self.depth += _NESTING.get(token, 0) * found
        return found

    def opens_a_block(self) -> bool:
        """Whether the next bracket ends its line, as in an indented file."""
        return self._window[self._at + 1 : self._at + _MAX_INDENT].lstrip(" \t").startswith("\n")

    def indent(self) -> int | None:
        """Return the indent of the next token, or None if it is not the first on its line."""
        before = self._window[max(0, self._at - _MAX_INDENT) : self._at]
        rest = before.rstrip(" \t")
        return len(before) - len(rest) if rest.endswith("\n") else None

    def small_value(self) -> Any:
        """Read the next value. If that fails, the cursor stays where it was."""
        start = self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._window, self._at)
            except json.JSONDecodeError as error:
                self._read_more_for(error, start)
            except (RecursionError, ValueError):
                raise InvalidJson(_TOO_DEEP) from None
            else:
                self._move_to(end)
                return value

    def value(self) -> Any:
        """Read the next value, even if it is larger than the window."""
        try:
            return self._value_within(self._passed + self._at + MAX_VALUE_CHARS)
        except RecursionError:
            raise InvalidJson(_TOO_DEEP) from None

    def elements(self) -> Iterator[int]:
        """Stop before each element of the array that comes next. The caller reads it."""
        self.take("[")
        number = 0
        while not self.take("]"):
            if not self.peek():
                raise InvalidJson(_CUT_OFF)
            if not self.take(","):
                number += 1
                yield number

    def keys(self) -> Iterator[str]:
        """Stop before each value of the object that comes next. The caller reads it."""
        self.take("{")
        while not self.take("}"):
            if self.take(","):
                continue
            key = self.small_value() if self.peek() == '"' else None
            if key is None or not self.take(":"):
                raise InvalidJson("not valid JSON: a key is expected" if self.peek() else _CUT_OFF)
            yield key

    def skip_line(self) -> None:
        self._skip_past(re.compile("\n"))

    def skip_block(self, indent: int) -> None:
        """Leave a broken record for the next line on which another could start, or the list end."""
        self._skip_past(re.compile(rf"\n(?=[ \t]{{0,{indent}}},?[][{{])"))

    def skip_brackets(self, depth: int) -> None:
        """Leave a broken record that shares its line with others, by finding its end at `depth`."""
        if self.depth == depth and self.peek() not in '{["':
            self._skip_past(_END_OF_WORD)
            return
        while self.peek():
            token = _BRACKET_OR_STRING.search(self._window, self._at)
            self._move_to(token.end() if token else len(self._window))
            self.depth += _NESTING.get(token[0], 0) if token else 0
            if self.depth <= depth:
                return

    def _value_within(self, limit: int) -> Any:
        if self._passed + self._at > limit:
            raise InvalidJson(_TOO_LARGE)
        try:
            return self.small_value()
        except Oversized:
            if self.peek() == "{":
                return {key: self._value_within(limit) for key in self.keys()}
            return [self._value_within(limit) for _ in self.elements()]

    def _skip_past(self, boundary: re.Pattern[str]) -> None:
        while not (found := boundary.search(self._window, self._at)) and not self._ended:
            self._move_to(max(self._at, len(self._window) - 2 * _MAX_INDENT))
            self._fill(WINDOW_CHARS)
        self._move_to(found.end() if found else len(self._window))

    def _read_more_for(self, error: json.JSONDecodeError, start: str) -> None:
        """Read more if the window cut a string short. Otherwise raise `InvalidJson` or `Oversized`."""
        cut_short = error.msg.startswith("Unterminated") or error.pos > len(self._window) - 16
        if self._ended or not cut_short:
            raise InvalidJson(
                "not valid JSON: " + re.sub(r"( starting)? at$", "", error.msg).lower()
            ) from None
        if start in "[{":
            raise Oversized from None
        held = len(self._window) - self._at
        if held > _MAX_STRING_CHARS:
            raise InvalidJson(_TOO_LARGE) from None
        self._fill(held + 1)

    def _move_to(self, position: int) -> None:
        self.line += self._window.count("\n", self._at, position)
        self._at = position

    def _fill(self, chars: int) -> None:
        if self._ended or len(self._window) - self._at >= chars:
            return
        more = self._text.read(chars)
        self._ended = len(more) < chars
        # A little of what was read stays, for `indent`.
        keep_from = max(0, self._at - _MAX_INDENT)
        self._window = self._window[keep_from:] + more
        self._at -= keep_from
        self._passed += keep_from
