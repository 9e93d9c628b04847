"""The formats, in the order in which they are tried. A new one is a module in `readers` and a line here."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from memobus.formats.context import FileHead, ImportContext
from memobus.formats.items import Item
from memobus.formats.json_records import Record
from memobus.formats.readers import (
    chatgpt,
    claude,
    claude_code,
    discord,
    librechat,
    mem0,
    native,
    notes,
    open_webui,
    plain,
    sillytavern,
    slack,
    telegram,
    whatsapp,
)
from memobus.formats.sources import File


class Format(NamedTuple):
    name: str
    read: Callable[[File, ImportContext], Iterator[Item]]
    # For an export whose archive holds much else: a glob for its files, which are read even if damaged.
    file_pattern: str | None = None


# These are recognised by the first lines of a file, and the next ones by a JSON record.
BY_HEAD: dict[Format, Callable[[FileHead], bool]] = {
    Format("whatsapp", whatsapp.read): whatsapp.recognises,
    Format("telegram", telegram.read_account): telegram.recognises_account,
}
BY_RECORD: dict[Format, Callable[[Record], bool]] = {
    Format("memobus", native.read): native.recognises,
    Format("chatgpt", chatgpt.read, file_pattern="conversations-*.json"): chatgpt.recognises,
    Format("claude", claude.read, file_pattern="conversations-*.json"): claude.recognises,
    Format("mem0", mem0.read): mem0.recognises,
    Format("slack", slack.read, file_pattern="*/????-??-??.json"): slack.recognises,
    Format("telegram", telegram.read): telegram.recognises,
    Format("discord", discord.read): discord.recognises,
    Format("open webui", open_webui.read): open_webui.recognises,
    Format("librechat", librechat.read): librechat.recognises,
    Format("sillytavern", sillytavern.read): sillytavern.recognises,
    Format("claude code", claude_code.read): claude_code.recognises,
}
# Files that come with an export, or in its place, and hold nothing to import. Each test gives the remedy.
WRONG_FILES: list[Callable[[FileHead], str | None]] = [claude.explain_manifest, librechat.explain_transcript]

# Almost anything can look like these, so they are tried last.
MESSAGES = Format("messages", plain.read_json)
TABLE = Format("csv", plain.read_table)
NOTES: dict[Format, Callable[[FileHead], bool]] = {
    Format("daily notes", notes.read_day): notes.is_daily_note,
    Format("memory list", notes.read_memories): notes.is_memory_list,
}
