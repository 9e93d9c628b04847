"""The records of a JSON or JSON Lines file, however they are wrapped."""

import marshal
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TextIO

from memobus.contracts.fields import storable
from memobus.formats.items import Skipped
from memobus.formats.json_cursor import InvalidJson, JsonCursor, Oversized

# An object with a list under one of these keys only wraps that list.
_WRAPPING_KEYS = {"messages", "results", "memories", "conversations", "data", "items"}
_RECORD_KEYS = {"mapping", "chat_messages", "content", "text", "memory"}


@dataclass(frozen=True, eq=False)
class Wrapper:
    """The object around a list of records: the list's key, and the object's other fields."""

    key: str = ""
    fields: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Record:
    place: str
    fields: dict[str, Any]
    wrapper: Wrapper

    def titled(self, key: str) -> "Record":
        """Add the record's title to its place, since a person knows a chat by its title."""
        title = self.fields.get(key)
        shown = " ".join(title[:60].split()) if isinstance(title, str) else ""
        return replace(self, place=f"“{storable(shown)}”, {self.place}") if shown else self


# A place, and what was found there: a value, or why there is none.
_Found = tuple[str, Any, str | None]


def json_records(text: TextIO, in_file: Callable[[str], str]) -> Iterator[Record | Skipped]:
    cursor = JsonCursor(text)
    no_wrapper = Wrapper()
    while start := cursor.peek():
        line, is_block = cursor.line, cursor.opens_a_block()
        try:
            if start == "[":
                yield from _unwrap_all(_elements(cursor), no_wrapper, in_file)
            elif not cursor.take(","):
                yield from _top_value(cursor, no_wrapper, in_file)
        except InvalidJson as error:
            yield Skipped(in_file(f"line {line}"), str(error))
            if is_block:
                cursor.skip_block(0)
            else:
                cursor.skip_line()


def _top_value(
    cursor: JsonCursor, wrapper: Wrapper, in_file: Callable[[str], str]
) -> Iterator[Record | Skipped]:
    place = in_file(f"line {cursor.line}")
    try:
        value = cursor.small_value()
    except (InvalidJson, Oversized) as error:
        if cursor.peek() != "{" or (isinstance(error, InvalidJson) and not cursor.opens_a_block()):
            raise
        yield from stream_object(cursor, in_file, wrapper)
    else:
        yield from _unwrap(place, value, wrapper)


def stream_object(
    cursor: JsonCursor, in_file: Callable[[str], str], wrapper: Wrapper | None = None
) -> Iterator[Record | Skipped]:
    """Read a large object key by key. Its list waits on disk, as a field like `thread_id` may follow it."""
    place = in_file(f"line {cursor.line}")
    fields: dict[str, Any] = {}
    list_key, count, broken = "", 0, None
    with tempfile.TemporaryFile() as spool:
        try:
            for key in cursor.keys():  # noqa: SIM118 (not a dict)
                if list_key or key.lower() not in _WRAPPING_KEYS or cursor.peek() != "[":
                    fields[key] = cursor.value()
                    continue
                list_key = key.lower()
                for found in _elements(cursor):
                    marshal.dump(found, spool)
                    count += 1
        except InvalidJson as error:
            broken = error
        spool.seek(0)
        spooled = (marshal.load(spool) for _ in range(count))
        yield from _unwrap_all(spooled, Wrapper(list_key, fields), in_file)
    if broken:
        raise broken
    if not list_key:
        yield Record(place, fields, wrapper or Wrapper())


def _elements(cursor: JsonCursor) -> Iterator[_Found]:
    for number in cursor.elements():
        place, indent, depth = f"line {cursor.line}, record {number}", cursor.indent(), cursor.depth
        try:
            value = cursor.value()
        except InvalidJson as error:
            yield place, None, str(error)
            if indent is None:
                cursor.skip_brackets(depth)
            else:
                cursor.skip_block(indent)
                cursor.depth = depth
        else:
            yield place, value, None


def _unwrap_all(
    found: Iterable[_Found], wrapper: Wrapper, in_file: Callable[[str], str]
) -> Iterator[Record | Skipped]:
    for place, value, problem in found:
        if problem:
            yield Skipped(in_file(place), problem)
        else:
            yield from _unwrap(in_file(place), value, wrapper)


def _unwrap(place: str, value: Any, wrapper: Wrapper, levels: int = 3) -> Iterator[Record | Skipped]:
    if isinstance(value, list):
        value = {"messages": value}
    if not isinstance(value, dict):
        yield Skipped(place, "not a JSON object")
        return
    key = next((key for key in value if key.lower() in _WRAPPING_KEYS and isinstance(value[key], list)), None)
    if key is None or not levels or (key.lower() != "messages" and not _RECORD_KEYS.isdisjoint(value)):
        yield Record(place, value, wrapper)
        return
    inner = Wrapper(key.lower(), {name: each for name, each in value.items() if name != key})
    for number, element in enumerate(value[key], 1):
        yield from _unwrap(f"{place}, entry {number}", element, inner, levels - 1)
