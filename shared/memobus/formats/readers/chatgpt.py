"""ChatGPT's export: conversations, each a tree of nodes."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from memobus.formats.branches import NOT_SPEECH, OTHER_BRANCH, branch_to, latest_leaf
from memobus.formats.context import ImportContext, as_keyword, as_list, as_object, as_text
from memobus.formats.ids import digest
from memobus.formats.items import BadRecord, Conversation, Item, MessageItem, Skipped, left_out
from memobus.formats.json_records import Record
from memobus.formats.sources import File

# A marker that stands for a name keeps the name; citations and the marks around cited text go.
_ENTITY = re.compile('\ue200[a-z_]*entity\ue202\\["[^"]*", ?"([^"]*)"[^\ue200\ue201]*\ue201')
_CITATION = re.compile(" ?\ue200[^\ue200\ue201]*\ue201|[\ue200-\ue206]|【[\\d:]+†[^】]{0,200}】")


def recognises(record: Record) -> bool:
    return isinstance(record.fields.get("mapping"), dict) or "current_node" in record.fields


def read(file: File, context: ImportContext) -> Iterator[Item]:
    return context.each_record(file, lambda record: _conversation(record, context), title_key="title")


def _conversation(record: Record, context: ImportContext) -> Iterator[Item]:
    chat = record.fields
    if not isinstance(chat.get("mapping"), dict):
        raise BadRecord("a conversation without its messages (no `mapping`)")
    nodes = {node_id: as_object(node) for node_id, node in chat["mapping"].items()}
    messages = {node_id: node["message"] for node_id, node in nodes.items() if node.get("message")}
    if chat.get("is_do_not_remember") is True:
        yield left_out(record.place, "in a conversation marked as not to be remembered", len(messages))
        return
    branch = [node_id for node_id in _live_branch(chat, nodes) if node_id in messages]
    if len(branch) < len(messages):
        yield left_out(record.place, OTHER_BRANCH, len(messages) - len(branch))
    thread_id = as_text(chat.get("id") or chat.get("conversation_id")) or digest(branch[:1]).hex
    conversation = Conversation(thread_id, as_text(chat.get("title")))
    time = context.times.read(chat.get("create_time"), record.place)
    for node_id in branch:
        place = f"{record.place}, message {node_id}"
        try:
            # A message without a time takes the one before it, which keeps its place in the thread.
            time = context.times.read(as_object(messages[node_id]).get("create_time") or None, place) or time
            yield _message(place, conversation, node_id, messages[node_id], time)
        except BadRecord as error:
            yield Skipped(place, str(error))


def _live_branch(chat: dict[str, Any], nodes: dict[str, dict[str, Any]]) -> list[str]:
    parents = {node_id: as_text(node.get("parent")) for node_id, node in nodes.items()}
    leaf = as_text(chat.get("current_node"))
    if leaf not in nodes:
        times = {
            node_id: as_object(node.get("message")).get("create_time") for node_id, node in nodes.items()
        }
        leaf = latest_leaf(parents, {key: at for key, at in times.items() if isinstance(at, int | float)})
    return branch_to(leaf, parents)


def _message(place: str, conversation: Conversation, node_id: str, raw: Any, time: datetime | None) -> Item:
    message = as_object(raw)
    role = as_keyword(as_object(message.get("author")).get("role"))
    if not role or not isinstance(message.get("content"), dict):
        raise BadRecord("a message without an author or content")
    text = _speech(message["content"]) if role in ("user", "assistant") and _is_shown(message) else ""
    if not text.strip():
        return left_out(place, NOT_SPEECH)
    message_id = as_text(message.get("id")) or node_id
    return MessageItem(
        place, conversation, {"id": message_id, "role": role, "content": text, "sent_at": time}
    )


def _is_shown(message: dict[str, Any]) -> bool:
    hidden = as_object(message.get("metadata")).get("is_visually_hidden_from_conversation")
    return as_keyword(message.get("recipient")) in ("", "all") and not hidden


def _speech(content: dict[str, Any]) -> str:
    kind = as_keyword(content.get("content_type")) or "text"
    if kind == "code":
        return as_text(content.get("text"))
    if kind not in ("text", "multimodal_text"):
        return ""
    text = "\n".join(filter(None, map(_part_text, as_list(content.get("parts")))))
    return text if text.isascii() else _CITATION.sub("", _ENTITY.sub(r"\1", text))


def _part_text(part: Any) -> str:
    is_spoken = as_object(part).get("content_type") == "audio_transcription"
    return as_text(part.get("text") if is_spoken else part)
