"""Claude Code's transcripts: a line for each step of a session, of which few are speech."""

import re
from collections.abc import Iterator
from typing import Any

from memobus.formats.branches import NOT_SPEECH, OTHER_BRANCH
from memobus.formats.context import ImportContext, as_keyword, as_list, as_object, as_text
from memobus.formats.items import BadRecord, Conversation, Item, MessageItem, left_out
from memobus.formats.json_records import Record
from memobus.formats.sources import File

# These steps carry the role `user` or `assistant`, but the program or a subagent wrote them.
_NOT_SAID = ("isMeta", "isSidechain", "isCompactSummary", "isApiErrorMessage")
_INJECTED = re.compile(
    r"<(system-reminder|(?:local-)?command-\w+|bash-\w+|ide_\w+|task-notification|user-prompt-submit-hook"
    r"|teammate-message)[ >].*?(?:</\1>|\Z)|\A\[Request interrupted by user[^\]]*\]",
    re.DOTALL,
)


def recognises(record: Record) -> bool:
    fields, kind = record.fields, as_keyword(record.fields.get("type"))
    is_turn = kind in ("user", "assistant") and "content" in as_object(fields.get("message"))
    is_own_step = kind == "queue-operation" or (kind == "system" and "subtype" in fields)
    return "sessionId" in fields and (is_turn or is_own_step)


def read(file: File, context: ImportContext) -> Iterator[Item]:
    abandoned = _replaced_prompts(file, context)

    def read_step(record: Record) -> Iterator[Item]:
        fields = record.fields
        step_id, text = as_text(fields.get("uuid")), _speech(fields)
        if step_id and as_text(fields.get("parentUuid")) in abandoned:
            abandoned.add(step_id)
        if not text:
            yield left_out(record.place, NOT_SPEECH)
        elif step_id in abandoned:
            yield left_out(record.place, OTHER_BRANCH)
        elif not step_id or not as_text(fields.get("sessionId")):
            raise BadRecord("a message without `uuid` or `sessionId`")
        else:
            time = context.times.read(fields.get("timestamp"), record.place)
            message = {"id": step_id, "role": as_keyword(fields["type"]), "content": text, "sent_at": time}
            yield MessageItem(record.place, Conversation(as_text(fields["sessionId"])), message)

    return context.each_record(file, read_step)


def _replaced_prompts(file: File, context: ImportContext) -> set[str]:
    """After a rewind, two prompts follow one step. Other forks are tools that ran side by side."""
    latest: dict[str, str] = {}
    prompts = set()
    for record in context.records(file):
        fields = record.fields if isinstance(record, Record) else {}
        parent, step_id = as_text(fields.get("parentUuid")), as_text(fields.get("uuid"))
        if parent and step_id and as_keyword(fields.get("type")) == "user" and _speech(fields):
            latest[parent] = step_id
            prompts.add(step_id)
    return prompts.difference(latest.values())


def _speech(fields: dict[str, Any]) -> str:
    message, kind = as_object(fields.get("message")), as_keyword(fields.get("type"))
    if (
        kind not in ("user", "assistant")
        or any(map(fields.get, _NOT_SAID))
        or message.get("model") == "<synthetic>"
    ):
        return ""
    content = message.get("content")
    blocks = (block for block in map(as_object, as_list(content)) if as_keyword(block.get("type")) == "text")
    texts = [as_text(block.get("text")) for block in blocks] or [as_text(content)]
    return "\n\n".join(
        filter(None, ((_INJECTED.sub("", text) if kind == "user" else text).strip() for text in texts))
    )
