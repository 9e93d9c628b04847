"""Plain messages: JSON objects, or the rows of a table."""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Any, get_args

from memobus.contracts.fields import in_zone
from memobus.contracts.messages import DEFAULT_THREAD, MessageRole
from memobus.formats.field_names import match_fields
from memobus.formats.items import BadRecord, Conversation, Item, Said, Skipped, Space, left_out
from memobus.formats.json_records import Record, Wrapper
from memobus.formats.reading import Reading, as_keyword, as_object, as_text, guarded

_ROLES = {
    **{role: role for role in get_args(MessageRole)},
    **dict.fromkeys(("human", "customer", "person", "me"), "user"),
    **dict.fromkeys(("ai", "bot", "chatbot", "model", "gpt", "chatgpt", "agent"), "assistant"),
    "function": "tool",
}


def recognises(record: Record, reading: Reading) -> bool:
    return "content" in match_fields(record.fields, reading.options.columns)


def read(records: Iterable[Record | Skipped], reading: Reading) -> Iterator[Item]:
    wrapper: Wrapper | None = None
    inherited: dict[str, Any] = {}
    for record in records:
        if isinstance(record, Skipped):
            yield record
            continue
        if record.wrapper is not wrapper:
            wrapper, inherited = record.wrapper, _inherited(record, reading)
        yield from guarded(record.place, _message, record, inherited, reading)


def _fields(raw: Mapping[str, Any], reading: Reading) -> dict[str, Any]:
    return {field: raw[name] for field, name in match_fields(raw, reading.options.columns).items()}


def _inherited(first: Record, reading: Reading) -> dict[str, Any]:
    """What `{"messages": [...]}` says of all its messages. Without an id, each such list is a new thread."""
    outer = _fields(first.wrapper.fields, reading)
    inherited = {name: outer.get(name) for name in ("thread", "title", "user_id", "group_id", "agent_id")}
    inherited["thread"] = _label(outer.get("thread") or outer.get("id")) or reading.options.thread_id
    is_request_body = outer.get("user_id") or outer.get("group_id")
    if first.wrapper.key == "messages" and not inherited["thread"] and not is_request_body:
        inherited["thread"] = reading.ids.next_for("thread", _fields(first.fields, reading).get("content"))
    return inherited | {"time": outer.get("time") or outer.get("date")}


def _message(record: Record, inherited: dict[str, Any], reading: Reading) -> Iterator[Item]:
    own = _fields(record.fields, reading)
    if "content" not in own and not own.get("tool_calls"):
        raise BadRecord("a message without `content`")
    content = as_text(own.get("content")) or own.get("content")
    if not own.get("tool_calls") and (content is None or content == [] or not str(content).strip()):
        yield left_out(record.place, "a message with no text")
        return
    fields = inherited | {name: value for name, value in own.items() if value not in (None, "")}
    role, speaker = _who(fields)
    time = reading.times.read(_time_text(own) or inherited["time"], record.place)
    owner = Space.named(user_id=_label(fields["user_id"]), group_id=_label(fields["group_id"]))
    thread_id = _label(fields["thread"]) or DEFAULT_THREAD
    message = {
        "id": _label(fields.get("id"))
        or reading.ids.next_for(owner, thread_id, role, speaker, _seconds(time), content),
        "role": role,
        "content": content,
        "speaker": speaker,
        "sent_at": time,
        "edited_at": reading.times.read(fields.get("edited_at"), record.place),
        "tags": _tags(fields.get("tags")),
        "metadata": as_object(fields.get("metadata")) or None,
        "tool_calls": fields.get("tool_calls"),
        "tool_call_id": fields.get("tool_call_id"),
    }
    conversation = Conversation(thread_id, as_text(fields["title"]), _label(fields["agent_id"]))
    yield Said(record.place, conversation, message, owner)


def _who(fields: dict[str, Any]) -> tuple[str, dict[str, str | None] | None]:
    given = as_object(fields.get("speaker"))
    name = _label(given.get("name") if given else fields.get("speaker"))
    # In a group's chat, a message's `user_id` is who said it.
    in_group = fields["user_id"] if fields["group_id"] else None
    speaker_id = _label(given.get("id") or fields.get("speaker_id") or in_group)
    written_role = _label(fields.get("role") or given.get("role"))
    if written_role is None and name and as_keyword(name) in _ROLES:
        written_role, name = name, None
    role = _ROLES.get(as_keyword(written_role) or "user")
    if role is None:
        raise BadRecord(
            f"its role is none of {', '.join(get_args(MessageRole))};"
            " if the column holds names, pass --column speaker=role"
        )
    return role, {"id": speaker_id, "name": name} if speaker_id or name else None


def _time_text(fields: dict[str, Any]) -> Any:
    """A table may keep the date and the time of day apart."""
    date, time = _label(fields.get("date")), _label(fields.get("time"))
    is_time_of_day = time and re.match(r"\d{1,2}:\d\d", time)
    return f"{date} {time}" if date and is_time_of_day else time or date


def _seconds(time: datetime | None) -> float | None:
    """One spelling for each moment, so that a file saved again gives the same ids."""
    return in_zone(time).timestamp() if time else None


def _tags(value: Any) -> Any:
    return (
        [tag.strip() for tag in re.split("[,;]", value) if tag.strip()] if isinstance(value, str) else value
    )


def _label(value: Any) -> str | None:
    return as_text(value).strip() or None
