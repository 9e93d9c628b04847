"""What all readers of one import share."""

import io
import math
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePosixPath
from typing import Any, TextIO

from memobus.formats.decoding import check_encoding, detect_encoding
from memobus.formats.ids import StableIds
from memobus.formats.items import BadRecord, Item, Skipped
from memobus.formats.json_records import Record, json_records
from memobus.formats.options import ImportOptions
from memobus.formats.sources import File
from memobus.formats.times import TimeReader


class Reading:
    def __init__(self, options: ImportOptions) -> None:
        self.options = options
        self.times = TimeReader(options.date_order)
        self.ids = StableIds()
        self.warnings: list[str] = []
        self._chosen_encoding = check_encoding(options.encoding) if options.encoding else None
        self._encodings: dict[PurePosixPath, str] = {}

    def close(self) -> None:
        self.ids.close()

    def text(self, file: File) -> TextIO:
        """The file decoded, with every kind of line end as a line feed."""
        if file.path not in self._encodings:
            encoding = self._chosen_encoding or detect_encoding(file)
            self._encodings[file.path] = encoding.name
            if encoding.warning:
                self.warnings.append(encoding.warning)
        return io.TextIOWrapper(file.open(), self._encodings[file.path], errors="replace")

    def records(self, file: File) -> Iterator[Record | Skipped]:
        with self.text(file) as text:
            yield from json_records(text, file.place)

    def each_record(self, file: File, read: Callable[[Record], Iterable[Item]]) -> Iterator[Item]:
        for record in self.records(file):
            if isinstance(record, Skipped):
                yield record
            else:
                yield from guarded(record.place, read, record)


def guarded(place: str, read: Callable[..., Iterable[Item]], *arguments: Any) -> Iterator[Item]:
    """Run a reader on one record, which is reported if it is bad."""
    try:
        yield from read(*arguments)
    except BadRecord as error:
        yield Skipped(place, str(error))


def as_object(value: Any) -> dict[str, Any]:
    """Exports follow no schema, so an optional part that has another shape counts as missing."""
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: Any) -> str:
    """A string or a number as text, and anything else as none."""
    if isinstance(value, float):
        # A data frame writes the id 12 as 12.0, and a missing one as NaN.
        return "" if math.isnan(value) else str(value).removesuffix(".0")
    return str(value) if isinstance(value, str | int) and not isinstance(value, bool) else ""


def as_keyword(value: Any) -> str:
    """A role or a type, however it was typed."""
    return unicodedata.normalize("NFKC", as_text(value)).strip().rstrip(".:").lower()
