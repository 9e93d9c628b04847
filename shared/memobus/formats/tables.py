"""The rows of a CSV file, as spreadsheets and people save it."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import TextIO

from memobus.contracts.limits import MAX_MESSAGE_CHARS
from memobus.formats.context import ImportContext
from memobus.formats.field_names import match_fields
from memobus.formats.items import Skipped
from memobus.formats.json_records import Record, Wrapper
from memobus.formats.sources import File

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 30
_MAX_LINE_CHARS = 4 * MAX_MESSAGE_CHARS
_JSON_MEMBER = re.compile(r'\s*"[^"]*"\s*:')
_CLOSING_FENCE = ["```"]
_BAD_QUOTES = "a quote is not closed, or stands inside a quoted cell without being doubled"

# The module's own limit is below that of a message, and can only be set for the whole process.
csv.field_size_limit(max(csv.field_size_limit(), _MAX_LINE_CHARS))


@dataclass(frozen=True)
class Header:
    line: int
    delimiter: str
    names: list[str]
    known: int


def find_header(head: str, columns: Mapping[str, str]) -> Header | None:
    """Find the line that names a content column and the most other fields. A title may stand above it."""
    headers = [
        Header(number, delimiter, names, len(fields))
        for number, delimiter, names in _first_rows(head)
        if "content" in (fields := match_fields(names, columns))
    ]
    return max(headers, key=lambda header: header.known, default=None)


def column_names(head: str) -> list[str]:
    """Guess the header of a table with no content column: the first widest line that matches the next."""
    first_rows = {(number, delimiter): cells for number, delimiter, cells in _first_rows(head)}
    headers = (
        cells
        for (number, delimiter), cells in first_rows.items()
        if len(cells) == len(first_rows.get((number + 1, delimiter), ())) > 1 and all(cells[1:])
    )
    return max(headers, key=len, default=[])


def _first_rows(head: str) -> Iterator[tuple[int, str, list[str]]]:
    for number, line in enumerate(head.split("\n")[:_LINES_ABOVE_HEADER], 1):
        for delimiter in "" if _JSON_MEMBER.match(line) else _DELIMITERS:
            yield number, delimiter, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def rows(file: File, header: Header, context: ImportContext) -> Iterator[Record | Skipped]:
    no_wrapper = Wrapper()
    with context.text(file) as text:
        for number, cells in _split(_Lines(text, header.line), header):
            place = file.place(f"line {number}")
            if cells is None:
                yield Skipped(place, _BAD_QUOTES)
            elif any(cell.strip() for cell in cells[len(header.names) :]):
                yield Skipped(place, "more cells than the header; put text with a separator in it in quotes")
            elif any(cell.strip() for cell in cells) and cells not in (header.names, _CLOSING_FENCE):
                # Reversed, so that the first of two columns with one name counts.
                named = reversed(list(zip(header.names, cells, strict=False)))
                yield Record(place, {name: cell.strip() for name, cell in named}, no_wrapper)


class _Lines:
    """Feeds lines to the CSV reader, and can put back those that an unclosed quote swallowed."""

    def __init__(self, text: TextIO, after: int) -> None:
        self._unread = islice(iter(lambda: text.readline(_MAX_LINE_CHARS), ""), after, None)
        self._again: deque[str] = deque()
        self.number = after
        self.of_row: list[str] = []

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        line = self._again.popleft() if self._again else next(self._unread)
        self.number += 1
        self.of_row.append(line)
        # Spaces after a closing quote would be an error.
        return line.rstrip(" \n") + "\n" if line.rstrip(" \n").endswith('"') else line

    def take_back_all_but_first(self) -> None:
        self._again.extendleft(reversed(self.of_row[1:]))
        self.number -= len(self.of_row[1:])


def _split(lines: _Lines, header: Header) -> Iterator[tuple[int, list[str] | None]]:
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    while True:
        number, lines.of_row = lines.number + 1, []
        try:
            cells = next(reader, None)
        except csv.Error:
            lines.take_back_all_but_first()
            yield number, None
            continue
        if cells is None:
            return
        # With one column there is nothing to separate, so a comma is part of the text.
        is_unquoted_text = len(header.names) == 1 and len(cells) > 1
        yield number, ["".join(lines.of_row)] if is_unquoted_text else cells
