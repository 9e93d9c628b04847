"""Open WebUI's "Export Chats": conversations, each a tree of messages."""

import re
from collections.abc import Iterator
from typing import Any

from memobus.contracts.parts import take_apart
from memobus.formats.branches import NOT_SPEECH, OTHER_BRANCH, branch_to, latest_leaf
from memobus.formats.context import ImportContext, as_keyword, as_list, as_object, as_text
from memobus.formats.ids import digest
from memobus.formats.items import BadRecord, Conversation, Item, MessageItem, Skipped, Space, left_out
from memobus.formats.json_records import Record
from memobus.formats.sources import File

# Reasoning and tool calls are written into the answer, as blocks that the page folds away.
_FOLDED = re.compile(r'<details\s+type="\w+".*?(?:</details>|\Z)|\A\s*<think>.*?(?:</think>|\Z)', re.DOTALL)


def recognises(record: Record) -> bool:
    chat = _chat(record)
    has_list = "chat" in record.fields and isinstance(chat.get("messages"), list)
    return has_list or isinstance(as_object(chat.get("history")).get("messages"), dict)


def read(file: File, context: ImportContext) -> Iterator[Item]:
    return context.each_record(file, lambda record: _conversation(record, context))


def _chat(record: Record) -> dict[str, Any]:
    return as_object(record.fields.get("chat", record.fields))


def _conversation(record: Record, context: ImportContext) -> Iterator[Item]:
    if not recognises(record):
        raise BadRecord("a conversation without its messages (no `history`)")
    chat, user_id = _chat(record), as_text(record.fields.get("user_id"))
    messages, branch = _messages(chat)
    if user_id.startswith("shared-"):
        yield left_out(record.place, "in the shared copy of a conversation", len(messages))
        return
    if len(branch) < len(messages):
        yield left_out(record.place, OTHER_BRANCH, len(messages) - len(branch))
    thread_id = (
        as_text(record.fields.get("id") or chat.get("id"))
        or digest([messages[key] for key in branch[:1]]).hex
    )
    conversation = Conversation(thread_id, as_text(record.fields.get("title") or chat.get("title")))
    time = context.times.read(record.fields.get("created_at") or None, record.place)
    for key in branch:
        place, role = f"{record.place}, message {key}", as_keyword(messages[key].get("role"))
        try:
            time = context.times.read(messages[key].get("timestamp") or None, place) or time
            if text := _speech(messages[key], role):
                message = {"id": key, "role": role, "content": text, "sent_at": time}
                yield MessageItem(place, conversation, message, Space.named(user_id=user_id, group_id=None))
            else:
                yield left_out(place, NOT_SPEECH)
        except BadRecord as error:
            yield Skipped(place, str(error))


def _messages(chat: dict[str, Any]) -> tuple[dict[str, dict[str, Any]], list[str]]:
    """Return all messages by id, and the ids of the branch that the person kept."""
    history = as_object(chat.get("history"))
    messages = {key: as_object(each) for key, each in as_object(history.get("messages")).items()}
    if not messages:
        listed = enumerate(map(as_object, as_list(chat.get("messages"))), 1)
        messages = {as_text(each.get("id")) or f"message-{number}": each for number, each in listed}
        return messages, list(messages)
    parents = {key: as_text(each.get("parentId")) for key, each in messages.items()}
    leaf = as_text(history.get("currentId"))
    if leaf not in messages:
        times = {key: each.get("timestamp") for key, each in messages.items()}
        leaf = latest_leaf(parents, {key: at for key, at in times.items() if isinstance(at, int | float)})
    return messages, branch_to(leaf, parents)


def _speech(message: dict[str, Any], role: str) -> str:
    if not role:
        raise BadRecord("a message without `role`")
    content = message.get("content")
    text = as_text(content) or take_apart(content).text
    if role != "assistant":
        return text.strip() if role == "user" else ""
    items = (item for item in map(as_object, as_list(message.get("output"))) if item.get("type") == "message")
    return (
        _FOLDED.sub("", text).strip()
        or "\n\n".join(take_apart(item.get("content")).text for item in items).strip()
    )
