"""LibreChat's JSON export of a conversation, as a list of messages or as a tree."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby
from typing import Any

from memobus.formats.branches import NOT_SPEECH, OTHER_BRANCH, latest_branch
from memobus.formats.context import FileHead, ImportContext, as_keyword, as_list, as_object, as_text
from memobus.formats.ids import digest
from memobus.formats.items import BadRecord, Conversation, Item, MessageItem, Skipped, left_out
from memobus.formats.json_records import Record
from memobus.formats.sources import File

_NO_PARENT = "00000000-0000-0000-0000-000000000000"
_TRANSCRIPT = re.compile(r"\s*(# )?Conversation\s+(- |#+\s+)conversationId: ")
_THINKING = re.compile(r"\A\s*:::thinking.*?:::", re.DOTALL)

# A place, and the message there.
_Placed = tuple[str, dict[str, Any]]


def recognises(record: Record) -> bool:
    is_listed = {"isCreatedByUser", "messageId"} <= record.fields.keys() and bool(record.wrapper.key)
    return "messagesTree" in record.fields or (is_listed and "conversationId" in record.wrapper.fields)


def explain_transcript(head: FileHead) -> str | None:
    """Recognise the text export, whose header would otherwise pass for a list of memories."""
    remedy = "is LibreChat's text export, which has no times or ids. Export the conversation as JSON"
    return remedy if _TRANSCRIPT.match(head.text) else None


def read(file: File, context: ImportContext) -> Iterator[Item]:
    damaged: list[Skipped] = []

    def whole_records() -> Iterator[Record]:
        for record in context.records(file):
            if isinstance(record, Skipped):
                damaged.append(record)
            else:
                yield record

    for wrapper, records in groupby(whole_records(), lambda record: record.wrapper):
        if wrapper.key == "messages":
            yield from _conversation(wrapper.fields, [(each.place, each.fields) for each in records], context)
        else:
            for tree in records:
                yield from _tree(tree, context)
    yield from damaged


def _tree(record: Record, context: ImportContext) -> Iterator[Item]:
    if not isinstance(roots := record.fields.get("messagesTree"), list):
        yield Skipped(record.place, "a conversation without its messages (no `messagesTree`)")
        return
    yield from _conversation(record.fields, [(record.place, as_object(root)) for root in roots], context)


def _conversation(chat: dict[str, Any], roots: list[_Placed], context: ImportContext) -> Iterator[Item]:
    messages: dict[str, _Placed] = {}
    times: dict[str, datetime | None] = {}
    time = None
    for number, (within, message) in enumerate(_with_children(roots), 1):
        key = as_text(message.get("messageId")) or f"message-{number}"
        place = f"{within}, message {key}"
        messages[key] = place, message
        try:
            times[key] = time = context.times.read(message.get("createdAt"), place) or time
        except BadRecord as error:
            yield Skipped(place, str(error))
    parents = {key: as_text(message.get("parentMessageId")) for key, (_, message) in messages.items()}
    branch = latest_branch(parents, times, _NO_PARENT)
    if len(branch) < len(messages):
        yield left_out(roots[0][0], OTHER_BRANCH, len(messages) - len(branch))
    thread_id = as_text(chat.get("conversationId")) or digest(branch[:1]).hex
    conversation = Conversation(thread_id, as_text(chat.get("title")))
    for key in filter(times.__contains__, branch):
        yield _message(*messages[key], conversation, {"id": key, "sent_at": times[key]})


def _with_children(roots: Iterable[_Placed]) -> Iterator[_Placed]:
    waiting = list(roots)[::-1]
    while waiting:
        place, message = waiting.pop()
        yield place, message
        waiting += [(place, as_object(child)) for child in reversed(as_list(message.get("children")))]


def _message(place: str, message: dict[str, Any], conversation: Conversation, known: dict[str, Any]) -> Item:
    is_user, sender = message.get("isCreatedByUser"), as_text(message.get("sender")).strip()
    if not isinstance(is_user, bool):
        return Skipped(place, "a message without `isCreatedByUser`")
    text = _speech(message)
    if not text.strip() or message.get("error") is True:
        return left_out(place, NOT_SPEECH)
    speaker = {"id": None, "name": sender} if as_keyword(sender) not in ("", "user", "assistant") else None
    role = "user" if is_user else "assistant"
    return MessageItem(place, conversation, known | {"role": role, "content": text, "speaker": speaker})


def _speech(message: dict[str, Any]) -> str:
    """An agent's answer is in `content`, between its reasoning and its tool calls."""
    parts = (
        part.get("text")
        for part in map(as_object, as_list(message.get("content")))
        if part.get("type") == "text"
    )
    texts = (as_text(as_object(text).get("value", text)) for text in parts)
    return "\n".join(filter(None, texts)) or _THINKING.sub("", as_text(message.get("text")))
