"""A saved result of mem0's `get_all()`: a list, or one or more pages."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from memobus.clock import system_clock
from memobus.contracts.fields import in_zone
from memobus.formats.context import ImportContext, as_list, as_object, as_text
from memobus.formats.ids import digest
from memobus.formats.items import BadRecord, Item, RecordItem, Space, left_out
from memobus.formats.json_records import Record
from memobus.formats.sources import File

# What memobus has no field for is kept in the metadata. mem0's platform returns `run_id` as `session_id`.
_KEPT_KEYS = {"run_id": "run_id", "session_id": "run_id", "app_id": "app_id"}


class _Pages:
    """Adds up the pages of one import, which may lie in several files."""

    def __init__(self, context: ImportContext) -> None:
        self._context = context
        # Each file is read twice, and counts once.
        self.files: set[File] = set()
        self.found = 0
        self._count = 0
        self._has_next = self._has_last = False

    def note(self, page: dict[str, Any]) -> None:
        count = as_text(page.get("count"))
        self._count = max(self._count, int(count) if count.isdecimal() and len(count) < 20 else 0)
        self._has_next |= bool(page.get("next"))
        self._has_last |= "next" in page and not page["next"]
        self.found += 1

    def report(self) -> None:
        is_partial = self.found < self._count or (self._has_next and not self._has_last and not self._count)
        of_all = f" of {self._count:,}" if self._count else ""
        warning = (
            f"This is only part of a mem0 dump, {self.found:,}{of_all} memories. Import its other pages too."
        )
        self._context.warn(warning if is_partial else None, topic="mem0 pages")


def recognises(record: Record) -> bool:
    return isinstance(_fields(record).get("memory"), str)


def read(file: File, context: ImportContext) -> Iterator[Item]:
    pages = context.shared(_Pages)
    is_new = file not in pages.files
    pages.files.add(file)

    def read_memory(record: Record) -> Iterator[Item]:
        if is_new:
            pages.note(record.wrapper.fields)
        yield _memory(record, context)

    yield from context.each_record(file, read_memory)
    pages.report()


def _fields(record: Record) -> dict[str, Any]:
    return {key.lower(): value for key, value in record.fields.items()}


def _memory(record: Record, context: ImportContext) -> Item:
    fields = _fields(record)
    text = as_text(fields.get("memory")).strip()
    if not text:
        raise BadRecord("a record without `memory`")
    user_id, agent_id = as_text(fields.get("user_id")), as_text(fields.get("agent_id"))
    if not user_id and context.options.space is None:
        raise BadRecord("a memory that names no user; pass --user ID or --group ID to say where such ones go")
    expires_at = _end_of(context.times.read(fields.get("expiration_date"), record.place))
    if expires_at and expires_at <= system_clock():
        return left_out(record.place, "past its `expiration_date`")
    kept = {name: as_text(fields[key]) for key, name in _KEPT_KEYS.items() if as_text(fields.get(key))}
    memory = {
        "type": "memory",
        "id": digest("mem0", as_text(fields.get("id")), text),
        "text": text,
        "agent_id": agent_id or context.options.agent_id,
        "tags": list(filter(None, map(as_text, as_list(fields.get("categories"))))),
        "metadata": kept | as_object(fields.get("metadata")),
        "valid_from": context.times.read(fields.get("created_at"), record.place),
        "expires_at": expires_at,
    }
    return RecordItem(record.place, memory, Space.named(user_id=user_id, group_id=None))


def _end_of(expiry: datetime | None) -> datetime | None:
    """A bare date holds to the end of its day."""
    return expiry and in_zone(expiry) + timedelta(days=expiry.time() == datetime.min.time())
