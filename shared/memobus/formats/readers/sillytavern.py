"""A SillyTavern chat: a header, and then a line for each message. Each file is a thread."""

import re
from collections.abc import Iterator
from datetime import datetime

from memobus.formats.context import ImportContext, as_keyword, as_object, as_text
from memobus.formats.ids import digest, seconds
from memobus.formats.items import NO_TEXT, BadRecord, Conversation, Item, MessageItem, left_out
from memobus.formats.json_records import Record
from memobus.formats.sources import File

# Such as 2024-6-5 @14h 56m 50s 682ms.
_OWN_TIME = re.compile(r"(\d{4}-\d\d?-\d\d?) ?@(\d\d?)h ?(\d\d?)m ?(\d\d?)s(?: ?\d+ms)?")
_TRUE, _FALSE = (True, "true"), (False, "false")


def recognises(record: Record) -> bool:
    return "mes" in record.fields and "is_user" in record.fields


def read(file: File, context: ImportContext) -> Iterator[Item]:
    thread_id = context.options.thread_id
    time: datetime | None = None

    def read_line(record: Record) -> Iterator[Item]:
        nonlocal thread_id, time
        fields = record.fields
        if "mes" not in fields and not fields.keys().isdisjoint(("chat_metadata", "character_name")):
            thread_id = context.options.thread_id
            return
        if "mes" not in fields or fields.get("is_user") not in _TRUE + _FALSE:
            raise BadRecord("a message without `mes` or `is_user`")
        name, text = as_text(fields.get("name")).strip(), as_text(fields["mes"])
        time = (
            context.times.read(_OWN_TIME.sub(r"\1 \2:\3:\4", as_text(fields.get("send_date"))), record.place)
            or time
        )
        # The header has no id. A branch begins as its chat does, so it joins that thread.
        thread_id = thread_id or digest(name, seconds(time), text).hex
        if (
            fields.get("is_system") in _TRUE
            or as_keyword(as_object(fields.get("extra")).get("type")) == "narrator"
        ):
            yield left_out(record.place, "hidden, or written by the system or a narrator")
        elif not text.strip():
            yield left_out(record.place, NO_TEXT)
        else:
            message = {
                "id": context.ids.next_for(thread_id, name, seconds(time), text, within=file.path),
                "role": "user" if fields["is_user"] in _TRUE else "assistant",
                "content": text,
                "speaker": {"name": name} if name else None,
                "sent_at": time,
            }
            yield MessageItem(record.place, Conversation(thread_id), message)

    return context.each_record(file, read_line)
