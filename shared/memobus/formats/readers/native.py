"""Our own export: a header, the records and a closing line. See docs/reference/export.md."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from memobus.contracts.records import FORMAT_VERSION, RECORD_TYPES
from memobus.formats.context import ImportContext, as_object, as_text
from memobus.formats.items import Item, RecordItem, Skipped, Space, Unreadable
from memobus.formats.json_records import Record
from memobus.formats.sources import File


def recognises(record: Record) -> bool:
    return record.fields.get("type") == "export" and record.fields.get("format") == "memobus"


def read(file: File, context: ImportContext) -> Iterator[Item]:
    """Memory is switched off last, if the export says so, since after that nothing would be stored."""
    switches_off = []
    for item in _items(file, context):
        values = as_object(item.record.get("values")) if isinstance(item, RecordItem) else {}
        if isinstance(item, RecordItem) and values.get("memory_enabled") is False:
            switches_off.append(item)
            others = {name: value for name, value in values.items() if name != "memory_enabled"}
            if others:
                yield replace(item, record=item.record | {"values": others})
        else:
            yield item
    yield from switches_off


def _items(file: File, context: ImportContext) -> Iterator[Item]:
    owner: Space | None = None
    is_open = False
    for record in context.records(file):
        if isinstance(record, Skipped):
            yield record
        elif recognises(record):
            if is_open:
                yield _cut_off(record.place)
            owner, is_open = _owner(record.fields), True
        elif record.fields.get("type") == "end":
            is_open = False
        elif as_text(record.fields.get("type")) in RECORD_TYPES:
            yield RecordItem(record.place, record.fields, owner)
        else:
            yield Skipped(record.place, "a record of an unknown `type`")
    if is_open:
        yield _cut_off(file.place("the last line"))


def _owner(header: dict[str, Any]) -> Space | None:
    if as_text(header.get("version")) not in map(str, range(1, FORMAT_VERSION + 1)):
        raise Unreadable(
            f"The export is in version {header.get('version')} of the format, and this memobus reads"
            f" up to version {FORMAT_VERSION}. Upgrade memobus."
        )
    return Space.named(user_id=as_text(header.get("user_id")), group_id=as_text(header.get("group_id")))


def _cut_off(place: str) -> Skipped:
    return Skipped(place, "the export has no closing line, so it was cut off; export it again")
