"""Checks items against the contract, and gathers them into requests of a bounded size."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from uuid import UUID

from pydantic import BaseModel

from memobus.contracts import limits, operations, wire
from memobus.contracts.base import Request
from memobus.contracts.errors import MemobusError
from memobus.contracts.fields import storable
from memobus.contracts.messages import NewMessage
from memobus.contracts.operation import Operation
from memobus.contracts.records import RECORD_TYPES, ConversationPart, SummaryRecord
from memobus.formats.items import Conversation, Item, MessageItem, RecordItem, Skipped, Space

# Well below the contract's limits, so that live chats never wait long behind one request.
_BATCH_ITEMS = 200
_BATCH_BYTES = 250_000
_HELD_BYTES = 4_000_000
_MAX_ITEM_BYTES = limits.MAX_BODY_BYTES - 10_000


class Target(NamedTuple):
    operation: Operation[Any, Any]
    space: Space | None
    conversation: Conversation | None = None


class Entry(NamedTuple):
    place: str
    kind: str
    body: BaseModel
    legacy_id: UUID | None = None


@dataclass
class Batch:
    target: Target
    entries: list[Entry] = field(default_factory=list)
    size: int = 0

    def request(self) -> Request:
        operation, space, conversation = self.target
        body: dict[str, Any] = {**space.as_fields()} if space else {}
        bodies = [entry.body for entry in self.entries]
        if conversation is None:
            body["records"] = bodies
        else:
            title = " ".join((conversation.title or "").split())[: limits.MAX_LABEL_CHARS]
            body |= {"thread_id": conversation.thread_id, "messages": bodies, "bulk": True}
            body |= _without_nulls({"thread_title": title or None, "agent_id": conversation.agent_id})
        request: Request = wire.validate(operation.request, body)
        return request


def batches(items: Iterable[Item], agent_id: str | None) -> Iterator[Batch | Skipped]:
    """Gather the items into batches. Threads may be interleaved, and each keeps the file's order."""
    held: dict[tuple[Space | None, str | None], Batch] = {}
    held_bytes = 0
    for item in items:
        checked = item if isinstance(item, Skipped) else _checked(item, agent_id)
        if isinstance(checked, Skipped):
            yield checked
            continue
        target, entry, size = checked
        key = (target.space, target.conversation and target.conversation.thread_id)
        if key in held and not _fits(held[key], target, size):
            held_bytes -= held[key].size
            yield held.pop(key)
        batch = held.setdefault(key, Batch(target))
        batch.entries.append(entry)
        batch.size += size
        held_bytes += size
        while held_bytes > _HELD_BYTES:
            oldest = held.pop(next(iter(held)))
            held_bytes -= oldest.size
            yield oldest
    yield from held.values()


def _fits(batch: Batch, target: Target, size: int) -> bool:
    return batch.target == target and len(batch.entries) < _BATCH_ITEMS and batch.size + size <= _BATCH_BYTES


def _checked(item: MessageItem | RecordItem, agent_id: str | None) -> tuple[Target, Entry, int] | Skipped:
    try:
        target, entry = _message(item, agent_id) if isinstance(item, MessageItem) else _record(item)
        size = len(wire.encode_request(entry.body))
    except MemobusError as error:
        return Skipped(item.place, error.message)
    except (RecursionError, ValueError):
        return Skipped(item.place, "it is nested too deeply")
    if size > _MAX_ITEM_BYTES:
        return Skipped(item.place, f"larger than {_MAX_ITEM_BYTES:,} bytes")
    return target, entry, size


def _message(item: MessageItem, agent_id: str | None) -> tuple[Target, Entry]:
    thread_id, title, own_agent_id = item.conversation
    conversation = Conversation(thread_id, storable(title), own_agent_id or agent_id)
    message = wire.validate(NewMessage, _without_nulls(item.message))
    kind = "episode" if message.role == "episode" else "message"
    return Target(operations.MESSAGES_ADD, item.owner, conversation), Entry(item.place, kind, message)


def _record(item: RecordItem) -> tuple[Target, Entry]:
    kind = item.record["type"]
    record = wire.validate(RECORD_TYPES[kind], item.record)
    return Target(_import_operation(record), item.owner), Entry(item.place, kind, record, item.legacy_id)


def _import_operation(record: BaseModel) -> Operation[Any, Any]:
    """Each part of an export is written by the service that owns its tables."""
    if isinstance(record, SummaryRecord):
        return operations.SUMMARIES_IMPORT
    return operations.IMPORT if isinstance(record, ConversationPart) else operations.MEMORIES_IMPORT


def _without_nulls(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
