"""Telegram Desktop's `result.json`, of one chat or of a whole account. Each chat is a thread."""

import io
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, timezone
from typing import Any

from memobus.contracts.messages import DEFAULT_THREAD
from memobus.formats.context import (
    FileHead,
    ImportContext,
    as_keyword,
    as_list,
    as_object,
    as_text,
    skipping_bad,
)
from memobus.formats.items import NO_TEXT, NOTICE, Conversation, Item, MessageItem, Skipped, Space, left_out
from memobus.formats.json_cursor import InvalidJson, JsonCursor
from memobus.formats.json_records import Record, stream_object
from memobus.formats.sources import File

_CHAT_LISTS = ("chats", "left_chats")
_FIRST_SECTIONS = ("about", "personal_information", "contacts", *_CHAT_LISTS)
_PRIVATE = {"personal_chat", "bot_chat", "saved_messages"}
# Telegram's own chats, which hold login codes.
_SERVICE_CHATS = {"777000", "verification_codes"}
_MAX_OFFSET = timedelta(hours=14)


def recognises(record: Record) -> bool:
    fields = record.fields
    is_from_someone = "from_id" in fields or "actor_id" in fields or "date_unixtime" in fields
    return is_from_someone and "date" in fields and as_keyword(fields.get("type")) in ("message", "service")


def recognises_account(head: FileHead) -> bool:
    opening = JsonCursor(io.StringIO(head.text))
    try:
        if opening.peek() != "{" or next(opening.keys(), None) not in _FIRST_SECTIONS:
            return False
        # The list of contacts may put the chats far into the file.
        with head.context.text(head.file) as text:
            return any(_chats(JsonCursor(text), {}))
    except InvalidJson:
        return False


def read(file: File, context: ImportContext) -> Iterator[Item]:
    return context.each_record(file, lambda record: _message(record, None, context))


def read_account(file: File, context: ImportContext) -> Iterator[Item]:
    """Chat by chat and message by message, since an account can be larger than memory."""
    account: dict[str, Any] = {}
    with context.text(file) as text:
        cursor = JsonCursor(text)
        try:
            for _ in _chats(cursor, account):
                for record in stream_object(cursor, file.place):
                    if isinstance(record, Skipped):
                        yield record
                    elif record.wrapper.key:
                        yield from skipping_bad(record.place, _message, record, account, context)
        except InvalidJson as error:
            yield Skipped(file.place(f"line {cursor.line}"), f"{error}; nothing after it could be read")


def _chats(cursor: JsonCursor, account: dict[str, Any]) -> Iterator[int]:
    """Stop before each chat, which the caller reads. The owner's details go into `account`."""
    for section in cursor.keys():  # noqa: SIM118 (not a dict)
        if section in _CHAT_LISTS and cursor.peek() == "{":
            for key in cursor.keys():  # noqa: SIM118
                if key == "list" and cursor.peek() == "[":
                    yield from cursor.elements()
                else:
                    cursor.value()
        elif section == "personal_information":
            account |= as_object(cursor.value())
        else:
            cursor.value()


def _message(record: Record, account: dict[str, Any] | None, context: ImportContext) -> Iterator[Item]:
    fields, chat = record.fields, record.wrapper.fields
    chat_id, kind = as_text(chat.get("id")), as_keyword(chat.get("type"))
    text = _text(fields.get("text"))
    if as_keyword(fields.get("type")) == "service" or _SERVICE_CHATS & {chat_id, kind}:
        yield left_out(record.place, NOTICE)
    elif "forwarded_from" in fields:
        yield left_out(record.place, "forwarded, so not the sender's own words")
    elif not text.strip():
        yield left_out(record.place, NO_TEXT)
    else:
        thread_id = chat_id or context.options.thread_id or DEFAULT_THREAD
        time = _time(record, "date", context)
        message = {
            "id": as_text(fields.get("id")) or context.ids.next_for(thread_id, time, text),
            "content": text,
            "sent_at": time,
            "edited_at": _time(record, "edited", context),
            **_who(fields, chat, account or {}, context),
        }
        owner = context.speakers.chat_owner(chat_id, is_group=kind not in _PRIVATE)
        # An account's chats are all one person's, but they are not all one group's.
        if account is not None and context.options.space and context.options.space.kind == "group":
            owner = Space("group", thread_id)
        yield MessageItem(record.place, Conversation(thread_id, as_text(chat.get("name"))), message, owner)


def _who(
    fields: dict[str, Any], chat: dict[str, Any], account: dict[str, Any], context: ImportContext
) -> dict[str, Any]:
    """A private chat has the id and the name of the other side, so whoever else writes there is the owner."""
    speaker_id, name = as_text(fields.get("from_id")), as_text(fields.get("from")).strip()
    number, kind = speaker_id.removeprefix("user"), as_keyword(chat.get("type"))
    is_other_side = number == as_text(chat.get("id")) or name == chat.get("name")
    is_me = None
    if owner_id := as_text(account.get("user_id")):
        is_me = number == owner_id
    elif kind in _PRIVATE:
        is_me = kind == "saved_messages" or not is_other_side
    is_bot = kind == "bot_chat" and not is_me
    return context.speakers.identify(speaker_id, name, is_bot=is_bot, is_me=is_me)


def _text(value: Any) -> str:
    """Formatted text is a list of the pieces of one line."""
    pieces = as_list(value) or [value]
    return "".join(_piece(piece) if isinstance(piece, dict) else as_text(piece) for piece in pieces)


def _piece(piece: dict[str, Any]) -> str:
    text, link = as_text(piece.get("text")), as_text(piece.get("href"))
    return f"{text} ({link})" if link and link != text else text


def _time(record: Record, key: str, context: ImportContext) -> datetime | None:
    """One field has the exporting computer's clock and the other has UTC. Together they give the zone."""
    local = context.times.read(record.fields.get(key), record.place)
    exact = context.times.read(record.fields.get(f"{key}_unixtime"), record.place)
    if local is None or exact is None or exact.tzinfo is None:
        # Old exports write "never edited" as the start of Unix time.
        return exact or (local if local and local.year > 1970 else None)
    offset = local.replace(tzinfo=UTC) - exact
    is_zone = abs(offset) <= _MAX_OFFSET and not offset % timedelta(minutes=15)
    return exact.astimezone(timezone(offset)) if is_zone else exact
