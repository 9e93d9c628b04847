"""Plain messages: JSON objects, or the rows of a table."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, get_args

from memobus.contracts.limits import MAX_ID_CHARS
from memobus.contracts.message_formats import (
    FALSE_WORDS,
    ROLE_WORDS,
    implied_role,
    to_openai_form,
    unknown_type,
)
from memobus.contracts.messages import DEFAULT_THREAD, MessageRole
from memobus.contracts.parts import take_apart
from memobus.formats import tables
from memobus.formats.branches import NOT_SPEECH
from memobus.formats.context import ImportContext, as_keyword, as_object, as_text, skipping_bad
from memobus.formats.field_names import match_fields, unrecognised_time
from memobus.formats.ids import seconds
from memobus.formats.items import (
    NO_TEXT,
    BadRecord,
    Conversation,
    Item,
    MessageItem,
    Skipped,
    Space,
    left_out,
)
from memobus.formats.json_records import Record, Wrapper
from memobus.formats.sources import File


def recognises(record: Record, context: ImportContext) -> bool:
    return "content" in _fields(to_openai_form(record.fields), context)


def read_json(file: File, context: ImportContext) -> Iterator[Item]:
    records = context.records(file)
    return _read(
        (
            replace(each, fields=to_openai_form(each.fields)) if isinstance(each, Record) else each
            for each in records
        ),
        context,
    )


def read_table(file: File, context: ImportContext) -> Iterator[Item]:
    header = tables.find_header(context.head(file).text, context.options.columns)
    return _read(tables.rows(file, header, context) if header else (), context)


def _read(records: Iterable[Record | Skipped], context: ImportContext) -> Iterator[Item]:
    wrapper: Wrapper | None = None
    inherited: dict[str, Any] = {}
    for record in records:
        if isinstance(record, Skipped):
            yield record
            continue
        if record.wrapper is not wrapper:
            wrapper, inherited = record.wrapper, _inherited(record, context)
        yield from skipping_bad(record.place, _message, record, inherited, context)


def _fields(raw: Mapping[str, Any], context: ImportContext) -> dict[str, Any]:
    return {field: raw[name] for field, name in match_fields(raw, context.options.columns).items()}


def _inherited(first: Record, context: ImportContext) -> dict[str, Any]:
    """Return the fields that `{"messages": [...]}` gives its messages. Without an id, it is a new thread."""
    outer = _fields(first.wrapper.fields, context)
    inherited = {name: outer.get(name) for name in ("thread", "title", "user_id", "group_id", "agent_id")}
    inherited["thread"] = _label(outer.get("thread") or outer.get("id")) or context.options.thread_id
    is_request_body = outer.get("user_id") or outer.get("group_id")
    if first.wrapper.key == "messages" and not inherited["thread"] and not is_request_body:
        inherited["thread"] = context.ids.next_for("thread", _fields(first.fields, context).get("content"))
    return inherited | {"time": outer.get("time") or outer.get("date")}


def _message(record: Record, inherited: dict[str, Any], context: ImportContext) -> Iterator[Item]:
    own = _fields(record.fields, context)
    if "content" not in own and not own.get("tool_calls"):
        raise BadRecord("a message without `content`")
    content = as_text(own.get("content")) or own.get("content")
    if not own.get("tool_calls") and (content is None or content == [] or not str(content).strip()):
        yield left_out(record.place, NO_TEXT)
        return
    if not own.get("tool_calls") and (parts := take_apart(content)).asides and parts.is_empty:
        yield left_out(record.place, NOT_SPEECH)
        return
    fields = inherited | {name: value for name, value in own.items() if value not in (None, "")}
    role, speaker = _who(fields, record.fields, context)
    time = context.times.read(
        _time_text(own) or inherited["time"] or _other_time(record, context), record.place
    )
    owner = Space.named(user_id=_label(fields["user_id"]), group_id=_label(fields["group_id"]))
    thread_id = _label(fields["thread"]) or DEFAULT_THREAD
    message = {
        "id": _label(fields.get("id"))
        or context.ids.next_for(owner, thread_id, role, speaker, seconds(time), content),
        "role": role,
        "content": content,
        "speaker": speaker,
        "sent_at": time,
        "edited_at": context.times.read(fields.get("edited_at"), record.place),
        "tags": _tags(fields.get("tags")),
        "metadata": as_object(fields.get("metadata")) or None,
        "tool_calls": fields.get("tool_calls"),
        "tool_call_id": fields.get("tool_call_id"),
    }
    # Other programs use these two names for addresses and for an excerpt, which must not refuse a record.
    if (reply_to := _label(fields.get("reply_to"))) and len(reply_to) <= MAX_ID_CHARS:
        message["reply_to"] = reply_to
    if str(fields.get("extract")).strip().lower() in FALSE_WORDS:
        message["extract"] = False
    if context.options.me and speaker and role == "user":
        message |= context.speakers.identify(speaker["id"] or "", speaker["name"] or "")
    conversation = Conversation(thread_id, as_text(fields["title"]), _label(fields["agent_id"]))
    yield MessageItem(record.place, conversation, message, owner)


def _who(
    fields: dict[str, Any], raw: dict[str, Any], context: ImportContext
) -> tuple[str, dict[str, str | None] | None]:
    given = as_object(fields.get("speaker"))
    name = _label(given.get("name") if given else fields.get("speaker"))
    # In a group's chat, a message's `user_id` is who said it.
    in_group = fields["user_id"] if fields["group_id"] else None
    speaker_id = _label(given.get("id") or fields.get("speaker_id") or in_group)
    written_role = _label(fields.get("role") or given.get("role"))
    named_role = None if written_role else ROLE_WORDS.get(as_keyword(name))
    kind = None if written_role else unknown_type(raw)
    role = context.speakers.chosen_role(speaker_id, name, written_role, kind) or (
        ROLE_WORDS.get(as_keyword(written_role)) if written_role else implied_role(raw) or named_role
    )
    if role is None and written_role:
        raise BadRecord(
            f"its role is none of {', '.join(get_args(MessageRole))};"
            " say what it means with --role WORD=ROLE, or for a column of names pass --column speaker=role"
        )
    if role is None and kind and not (name or speaker_id):
        raise BadRecord("its `type` does not tell who wrote it; say so with --role TYPE=ROLE")
    name = None if named_role and named_role == role else name
    if role in (None, "user") and name and not speaker_id and not context.options.me:
        context.shared(_NamesWithoutIds).note(name)
    return role or "user", {"id": speaker_id, "name": name} if speaker_id or name else None


class _NamesWithoutIds:
    """Warns of several speakers without ids, since in a person's space they all count as that person."""

    def __init__(self, context: ImportContext) -> None:
        self._context = context
        self._first: str | None = None

    def note(self, name: str) -> None:
        self._first = self._first or name
        space = self._context.options.space
        if name != self._first and space and space.kind == "user":
            self._context.warn(
                f"The words of several speakers, such as {self._first} and {name}, all count as"
                f" those of {space.id}. --me NAME tells the user from the others, and"
                " --role NAME=assistant names a bot.",
                topic="speakers",
            )


def _other_time(record: Record, context: ImportContext) -> Any:
    """Look for a message's time under a name that is not among the known ones."""
    name, is_plain = unrecognised_time(record.fields, context.options.columns) or (None, False)
    if name and not is_plain:
        context.warn(
            f"Messages without a time are dated today. If `{name[:40]}` holds it,"
            f" pass --column time={name[:40]}.",
            topic="time",
        )
    return record.fields[name] if name and is_plain else None


def _time_text(fields: dict[str, Any]) -> Any:
    """A table may keep the date and the time of day apart."""
    date, time = _label(fields.get("date")), _label(fields.get("time"))
    is_time_of_day = time and re.match(r"\d{1,2}:\d\d", time)
    return f"{date} {time}" if date and is_time_of_day else time or date


def _tags(value: Any) -> Any:
    return (
        [tag.strip() for tag in re.split("[,;]", value) if tag.strip()] if isinstance(value, str) else value
    )


def _label(value: Any) -> str | None:
    return as_text(value).strip() or None
