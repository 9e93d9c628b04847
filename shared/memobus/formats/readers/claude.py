"""Claude's export: conversations, each a list of messages that may branch."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from memobus.formats.branches import NOT_SPEECH, OTHER_BRANCH, latest_branch
from memobus.formats.context import FileHead, ImportContext, as_keyword, as_list, as_object, as_text
from memobus.formats.ids import digest
from memobus.formats.items import BadRecord, Conversation, Item, MessageItem, Skipped, left_out
from memobus.formats.json_records import Record
from memobus.formats.sources import File

_ROLES = {"human": "user", "user": "user", "assistant": "assistant"}
_NO_PARENT = "00000000-0000-4000-8000-000000000000"
_DOWNLOAD_LINK = re.compile(r'[{,]\s*"export_url"\s*:')


def recognises(record: Record) -> bool:
    return "chat_messages" in record.fields


def explain_manifest(head: FileHead) -> str | None:
    """Recognise the list of links that stands for a large export. They are secret, so none is shown."""
    is_manifest = head.file.path.match("manifest-*.json") or _DOWNLOAD_LINK.search(head.text[:4000])
    if not is_manifest or "https://" not in head.text or '"chat_messages"' in head.text:
        return None
    return (
        "only lists the download links of a Claude export."
        " Open them in a browser, save the ZIP files in one folder, and import that folder"
    )


def read(file: File, context: ImportContext) -> Iterator[Item]:
    return context.each_record(file, lambda record: _conversation(record, context), title_key="name")


def _conversation(record: Record, context: ImportContext) -> Iterator[Item]:
    chat = record.fields
    if not isinstance(chat.get("chat_messages"), list):
        raise BadRecord("a conversation without its messages (no `chat_messages`)")
    thread_id = as_text(chat.get("uuid")) or digest(chat.get("created_at"), chat["chat_messages"][:1]).hex
    conversation = Conversation(thread_id, as_text(chat.get("name")))
    time = context.times.read(chat.get("created_at"), record.place)
    messages: dict[str, dict[str, Any]] = {}
    times: dict[str, datetime | None] = {}
    for number, raw in enumerate(chat["chat_messages"], 1):
        message_id = as_text(as_object(raw).get("uuid")) or f"message-{number}"
        messages[message_id] = as_object(raw)
        try:
            time = context.times.read(messages[message_id].get("created_at"), record.place) or time
            times[message_id] = time
        except BadRecord as error:
            yield Skipped(f"{record.place}, message {message_id}", str(error))
    parents = {key: as_text(message.get("parent_message_uuid")) for key, message in messages.items()}
    branch = latest_branch(parents, times, _NO_PARENT)
    if len(branch) < len(messages):
        yield left_out(record.place, OTHER_BRANCH, len(messages) - len(branch))
    for message_id in filter(times.__contains__, branch):
        place = f"{record.place}, message {message_id}"
        yield _message(place, conversation, message_id, messages[message_id], times[message_id])


def _message(
    place: str, conversation: Conversation, message_id: str, message: dict[str, Any], time: datetime | None
) -> Item:
    role = _ROLES.get(as_keyword(message.get("sender")))
    if role is None:
        return Skipped(place, "a message whose `sender` is neither human nor assistant")
    text = _speech(message)
    if not text.strip():
        return left_out(place, NOT_SPEECH)
    return MessageItem(
        place, conversation, {"id": message_id, "role": role, "content": text, "sent_at": time}
    )


def _speech(message: dict[str, Any]) -> str:
    """Where there are blocks, `text` is their sum, reasoning and tool calls included."""
    blocks = map(as_object, as_list(message.get("content")))
    parts = [(as_keyword(block.get("type")), as_text(block.get("text"))) for block in blocks]
    text = "\n\n".join(text for kind, text in parts if text and kind in ("text", "voice_note"))
    if text or any(kind != "text" for kind, _ in parts):
        return text
    return as_text(message.get("content")) or as_text(message.get("text"))
