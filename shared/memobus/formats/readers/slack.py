"""Slack's export: a folder for each channel, a file for each day. Each channel is a group."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from memobus.formats.context import ImportContext, as_keyword, as_object, as_text
from memobus.formats.items import NO_TEXT, NOTICE, BadRecord, Conversation, Item, MessageItem, Space, left_out
from memobus.formats.json_records import Record
from memobus.formats.sources import File

_SPOKEN_SUBTYPES = {"", "bot_message", "file_share", "me_message", "reply_broadcast", "thread_broadcast"}
_CHANNEL_LISTS = {"channels.json", "groups.json", "mpims.json"}
_MARKUP = re.compile(r"<((?:[@#!]|\w+:)[^<>|]*)(?:\|([^<>]*))?>")
# These carry a token that opens every file of the workspace.
_FILE_URL = re.compile(r"https?://(?:files[\w-]*\.slack\.com/|[^\s<>|]{1,2000}?[?&;]t=xox)[^\s<>|]*")
_ESCAPES = {"&lt;": "<", "&gt;": ">", "&amp;": "&"}


class Workspace:
    """The export's lists of people and channels, either of which may be missing."""

    def __init__(self, context: ImportContext) -> None:
        self._context = context

    @cached_property
    def users(self) -> dict[str, dict[str, Any]]:
        listed = self._listed({"users.json", "org_users.json"})
        return {key: {"name": _name_of(user), "is_bot": user.get("is_bot")} for key, user in listed}

    @cached_property
    def channel_names(self) -> dict[str, str]:
        return {key: as_text(channel.get("name")) for key, channel in self._listed(_CHANNEL_LISTS)}

    def group_of(self, file: File) -> Space | None:
        name = file.path.parent.name
        if self._context.options.channel_ids:
            name = next((key for key, each in self.channel_names.items() if each == name), name)
        return Space("group", name) if name else None

    def _listed(self, names: set[str]) -> Iterator[tuple[str, dict[str, Any]]]:
        for file in self._context.files:
            for record in self._context.records(file) if file.path.name.lower() in names else ():
                if isinstance(record, Record):
                    yield as_text(record.fields.get("id")), record.fields


def recognises(record: Record) -> bool:
    fields = record.fields
    is_from_someone = not fields.keys().isdisjoint(("user", "bot_id", "subtype"))
    return "ts" in fields and as_keyword(fields.get("type")) == "message" and is_from_someone


def _name_of(user: dict[str, Any]) -> str:
    profile = as_object(user.get("profile"))
    names = (user.get("real_name"), profile.get("real_name"), profile.get("display_name"))
    return as_text(next(filter(None, names), None) or user.get("display_name") or user.get("name"))


def read(day: File, context: ImportContext) -> Iterator[Item]:
    workspace = context.shared(Workspace)
    channel = workspace.group_of(day)

    def read_message(record: Record) -> Iterator[Item]:
        fields = record.fields
        if as_keyword(fields.get("subtype")) not in _SPOKEN_SUBTYPES:
            yield left_out(record.place, NOTICE)
        elif not (text := _plain_text(as_text(fields.get("text")), workspace)).strip():
            yield left_out(record.place, NO_TEXT)
        else:
            # Replies join the message that they answer, on whichever day; the rest of a day is one thread.
            thread = Conversation(as_text(fields.get("thread_ts")) or day.path.stem)
            yield MessageItem(record.place, thread, _message(record, text, workspace, context), channel)

    return context.each_record(day, read_message)


def _message(record: Record, text: str, workspace: Workspace, context: ImportContext) -> dict[str, Any]:
    fields = record.fields
    if not as_text(fields.get("ts")):
        raise BadRecord("a message without `ts`")
    user_id = as_text(fields.get("user"))
    user = workspace.users.get(user_id, {})
    profile = as_object(fields.get("user_profile") or fields.get("bot_profile"))
    is_bot = (
        user.get("is_bot") or (not user and fields.get("bot_id")) or fields.get("subtype") == "bot_message"
    )
    return {
        "id": as_text(fields["ts"]),
        "role": "assistant" if is_bot else "user",
        "content": text,
        "speaker": {
            "id": user_id or as_text(fields.get("bot_id")) or None,
            "name": user.get("name") or _name_of(profile) or as_text(fields.get("username")) or None,
        },
        "sent_at": context.times.read(fields["ts"], record.place),
        "edited_at": context.times.read(as_object(fields.get("edited")).get("ts"), record.place),
    }


def _plain_text(text: str, workspace: Workspace) -> str:
    text = _MARKUP.sub(lambda found: _unmarked(found[1], found[2], workspace), text)
    text = _FILE_URL.sub("[file]", text)
    return re.sub("|".join(_ESCAPES), lambda found: _ESCAPES[found[0]], text)


def _unmarked(target: str, label: str | None, workspace: Workspace) -> str:
    kind, key = target[:1], target[1:]
    if kind == "@":
        return f"@{workspace.users.get(key, {}).get('name') or label or key}"
    if kind == "#":
        return f"#{label or workspace.channel_names.get(key, key)}"
    if kind == "!":
        return label or f"@{key}"
    if label and (target.endswith(label) or _FILE_URL.match(target)):
        return label
    return f"{label} ({target})" if label else target
