"""A channel as DiscordChatExporter writes it in JSON. Each file is a thread."""

import re
from collections.abc import Iterator
from typing import Any

from memobus.formats.context import ImportContext, as_keyword, as_list, as_object, as_text, skipping_bad
from memobus.formats.items import (
    NO_TEXT,
    NOTICE,
    BadRecord,
    Conversation,
    Item,
    MessageItem,
    Skipped,
    left_out,
)
from memobus.formats.json_records import Record, Wrapper
from memobus.formats.sources import File

# The exporter writes Discord's number for the types that it has no name for. These are speech.
_SPOKEN_NUMBERS = ("0", "19", "20", "23")
_NOTICE = re.compile(r"\d+|call|(recipient|channel|guild|thread|poll)\w+")


def recognises(record: Record) -> bool:
    around = record.wrapper.fields
    return isinstance(around.get("guild"), dict) and isinstance(around.get("channel"), dict)


def read(file: File, context: ImportContext) -> Iterator[Item]:
    wrapper: Wrapper | None = None
    thread_id = ""
    for record in context.records(file):
        if isinstance(record, Skipped):
            yield record
            continue
        if record.wrapper is not wrapper:
            wrapper = record.wrapper
            # Named as any list of messages is, so that what was imported as one is not stored again.
            thread_id = context.options.thread_id or context.ids.next_for(
                "thread", record.fields.get("content")
            )
        yield from skipping_bad(record.place, _message, record, thread_id, context)


def _message(record: Record, thread_id: str, context: ImportContext) -> Iterator[Item]:
    fields, channel = record.fields, as_object(record.wrapper.fields.get("channel"))
    author = as_object(fields.get("author"))
    kind = as_keyword(fields.get("type"))
    is_bot = author.get("isBot") is True
    text = as_text(fields.get("content")) or (_embedded_text(fields) if is_bot else "")
    if _NOTICE.fullmatch(kind) and kind not in _SPOKEN_NUMBERS:
        yield left_out(record.place, NOTICE)
    elif not text.strip():
        yield left_out(record.place, NO_TEXT)
    elif not author or not as_text(fields.get("id")):
        raise BadRecord("a message without `id` or `author`")
    else:
        message = {
            "id": as_text(fields["id"]),
            "content": text,
            "sent_at": context.times.read(fields.get("timestamp"), record.place),
            "edited_at": context.times.read(fields.get("timestampEdited"), record.place),
            **context.speakers.identify(
                as_text(author.get("id")), as_text(author.get("name")).strip(), is_bot=is_bot
            ),
        }
        is_group = as_keyword(channel.get("type")) != "directtextchat"
        owner = context.speakers.chat_owner(as_text(channel.get("id")), is_group=is_group)
        yield MessageItem(record.place, Conversation(thread_id), message, owner)


def _embedded_text(fields: dict[str, Any]) -> str:
    """Bots often answer in an embed. A person's embeds are previews of the pages that they link to."""
    embeds = map(as_object, as_list(fields.get("embeds")))
    return "\n".join(
        text for embed in embeds for key in ("title", "description") if (text := as_text(embed.get(key)))
    )
