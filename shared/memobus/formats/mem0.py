"""A saved result of mem0's `get_all()`."""

from collections.abc import Iterator
from typing import Any

from memobus.formats.ids import digest
from memobus.formats.items import BadRecord, Item, Kept, Space
from memobus.formats.json_records import Record
from memobus.formats.reading import Reading, as_list, as_object, as_text
from memobus.formats.sources import File


def recognises(record: Record) -> bool:
    return isinstance(_fields(record).get("memory"), str)


def read(file: File, reading: Reading) -> Iterator[Item]:
    return reading.each_record(file, lambda record: _memory(record, reading))


def _fields(record: Record) -> dict[str, Any]:
    return {key.lower(): value for key, value in record.fields.items()}


def _memory(record: Record, reading: Reading) -> Iterator[Item]:
    fields = _fields(record)
    text = as_text(fields.get("memory")).strip()
    if not text:
        raise BadRecord("a record without `memory`")
    user_id, agent_id = as_text(fields.get("user_id")), as_text(fields.get("agent_id"))
    memory = {
        "type": "memory",
        "id": digest("mem0", as_text(fields.get("id")), text),
        "text": text,
        "agent_id": agent_id or reading.options.agent_id,
        "tags": list(filter(None, map(as_text, as_list(fields.get("categories"))))),
        "metadata": as_object(fields.get("metadata")),
        "valid_from": reading.times.read(fields.get("created_at"), record.place),
    }
    yield Kept(record.place, memory, Space.named(user_id=user_id, group_id=None))
