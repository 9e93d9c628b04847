"""The state that all readers of one import share, and helpers for reading untrusted JSON."""

import math
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TextIO, TypeVar, cast

from memobus.formats.decoding import WINDOWS, Text, check_encoding, encoding_of
from memobus.formats.ids import StableIds
from memobus.formats.items import BadRecord, Item, Skipped
from memobus.formats.json_records import Record, json_records
from memobus.formats.options import ImportOptions
from memobus.formats.sources import File
from memobus.formats.speakers import Speakers
from memobus.formats.times import TimeReader

_HEAD_CHARS = 64_000

Shared = TypeVar("Shared")


class FileHead(NamedTuple):
    """The first lines of a file, from which its format is detected."""

    file: File
    text: str
    context: "ImportContext"


class ImportContext:
    def __init__(self, options: ImportOptions) -> None:
        if options.encoding:
            check_encoding(options.encoding)
        self.options = options
        self.times = TimeReader(options.date_order)
        self.speakers = Speakers(options)
        self.ids = StableIds()
        self.files: list[File] = []
        self._warnings: dict[str | None, str | None] = {}
        self._encodings: dict[File, str] = {}
        self._shared: dict[object, object] = {}

    def close(self) -> None:
        self.ids.close()

    @property
    def warnings(self) -> list[str]:
        return list(filter(None, self._warnings.values()))

    def warn(self, warning: str | None, *, topic: str | None = None) -> None:
        """Add a warning, once. A later call with the same `topic` replaces it or, with None, withdraws it."""
        self._warnings[topic or warning] = warning

    def shared(self, make: Callable[["ImportContext"], Shared]) -> Shared:
        """Return this import's one instance of `make`, in which a reader keeps state between files."""
        if make not in self._shared:
            self._shared[make] = make(self)
        return cast(Shared, self._shared[make])

    def text(self, file: File) -> TextIO:
        advice = "name the encoding with --encoding."
        if file not in self._encodings:
            self._encodings[file] = self.options.encoding or encoding_of(file)
            if self._encodings[file] == WINDOWS and not self.options.encoding:
                self.warn(f"{file.path} was read as Windows-1252. If its letters look wrong, {advice}")
        loss = f"{file.path} has bytes that are not text; each became \ufffd. If there are many, {advice}"
        return Text(file, self._encodings[file], lambda: self.warn(loss))

    def head(self, file: File) -> FileHead:
        with self.text(file) as text:
            return FileHead(file, text.read(_HEAD_CHARS), self)

    def records(self, file: File) -> Iterator[Record | Skipped]:
        with self.text(file) as text:
            yield from json_records(text, file.place)

    def each_record(
        self, file: File, read: Callable[[Record], Iterable[Item]], *, title_key: str | None = None
    ) -> Iterator[Item]:
        for record in self.records(file):
            if isinstance(record, Skipped):
                yield record
            else:
                titled = record.titled(title_key) if title_key else record
                yield from skipping_bad(titled.place, read, titled)


def skipping_bad(place: str, read: Callable[..., Iterable[Item]], *arguments: Any) -> Iterator[Item]:
    """Run a reader on one record, and turn `BadRecord` into a `Skipped` item."""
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
    """Return a string or a number as text, and anything else as an empty string."""
    if isinstance(value, float):
        # A data frame writes the id 12 as 12.0, and a missing one as NaN.
        return "" if math.isnan(value) else str(value).removesuffix(".0")
    return str(value) if isinstance(value, str | int) and not isinstance(value, bool) else ""


def as_keyword(value: Any) -> str:
    """Normalise a role or a type, however it was typed."""
    return unicodedata.normalize("NFKC", as_text(value)).strip().rstrip(".:").lower()
