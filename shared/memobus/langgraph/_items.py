"""Maps a LangGraph item to a memory: its namespace and key form the key, and its value is the metadata."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from langgraph.store.base import Item, PutOp, SearchItem, get_text_at_path
from memobus.contracts import limits
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.memories import Memory

Namespace = tuple[str, ...]

SEARCHABLE = "langgraph"
_ROOT = "langgraph/"
_TTL_TAG = "ttl="


def prefix_of(namespace: Namespace) -> str:
    """A label is never empty and holds no dot, so a dot ends each label and a second one the namespace."""
    return _ROOT + "".join(f"{label}." for label in namespace)


def key_of(namespace: Namespace, key: str) -> str:
    return f"{prefix_of(namespace)}.{key}"


def address_of(memory: Memory) -> tuple[Namespace, str]:
    labels, _, key = (memory.key or "").removeprefix(_ROOT).partition("..")
    return tuple(labels.split(".")), key


def as_memory(op: PutOp) -> dict[str, Any]:
    """Return the fields of `memories.add` for an item."""
    value = _as_json(op.value)
    text = "\n".join(_texts(value, op.index)).strip()[: limits.MAX_MEMORY_CHARS]
    return {
        "key": key_of(op.namespace, op.key),
        "text": text or "/".join([*op.namespace, op.key]),
        "metadata": value,
        "tags": ([SEARCHABLE] if text else []) + ([] if op.ttl is None else [f"{_TTL_TAG}{op.ttl}"]),
        "expires_at": None if op.ttl is None else in_minutes(op.ttl),
    }


def as_item(memory: Memory) -> Item:
    namespace, key = address_of(memory)
    times = {"created_at": memory.created_at, "updated_at": memory.updated_at}
    return Item(namespace=namespace, key=key, value=memory.metadata, **times)


def as_search_item(memory: Memory, score: float | None) -> SearchItem:
    return SearchItem(*address_of(memory), memory.metadata, memory.created_at, memory.updated_at, score)


def ttl_of(memory: Memory) -> float | None:
    tags = (tag.removeprefix(_TTL_TAG) for tag in memory.tags if tag.startswith(_TTL_TAG))
    return next(map(float, tags), None)


def in_minutes(minutes: float) -> datetime:
    return datetime.now(UTC) + timedelta(minutes=minutes)


def _as_json(value: Any) -> Any:
    """Refuse a value that is not JSON. The client would convert a date or a set into another type."""
    try:
        return json.loads(json.dumps(dict(value), allow_nan=False))
    except (TypeError, ValueError) as error:
        raise InvalidRequest(f"value: should be a JSON object ({error})", field="value") from error


def _texts(value: dict[str, Any], index: list[str] | bool | None) -> Iterator[str]:
    """Yield the parts of the value that make up the memory's text, which is what search indexes."""
    if index is False:
        return
    if isinstance(index, list):
        yield from (text for path in index for text in get_text_at_path(value, path))
    elif len(value) == 1 and isinstance(only := next(iter(value.values())), str):
        yield only
    else:
        for name, each in value.items():
            yield f"{name}: {each if isinstance(each, str) else json.dumps(each, ensure_ascii=False)}"
