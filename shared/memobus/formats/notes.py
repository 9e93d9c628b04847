"""Markdown notes: a `MEMORY.md` of bullets, and daily notes named `YYYY-MM-DD.md`."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time
from typing import NamedTuple, get_args

from markdown_it import MarkdownIt

from memobus.contracts.memories import Category
from memobus.formats.ids import digest
from memobus.formats.items import Conversation, Item, Kept, Said, Skipped, left_out
from memobus.formats.reading import Reading
from memobus.formats.sources import File

DAILY_THREAD = "daily-notes"
MAX_NOTE_CHARS = 10_000_000

_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_DATED = re.compile(r" \((\d{4}-\d\d-\d\d)(?:, [a-z ]+)*\)$")
_BULLET = re.compile(r"^ {0,3}(?:[-*+•]|\d{1,3}[.)])[ \t\xa0]+\S", re.MULTILINE)
_TYPED_BULLET = re.compile(r"^( *)(?:•\s?|[-*+]\xa0)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\s*\n(?:[\w -]+:.*\n|[ \t]+.*\n)+---[ \t]*\n")
_FENCED_WHOLE = re.compile(r"\A\s*```(?:markdown|md)?[ \t]*(\n(?:(?!```).*\n)*)```\s*\Z")
_CHECKBOX = re.compile(r"\A\[[ xX]\] ")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")


class _Entry(NamedTuple):
    line: int
    text: str
    heading: str
    is_bullet: bool


def day_of(file: File, start: str) -> date | None:
    """A daily note has its date in its name or, if it was chosen by itself, as its title."""
    title = "" if file.among_others else start.lstrip().partition("\n")[0]
    found = _DATE.match(file.path.name) or (title.startswith("#") and _DATE.fullmatch(title.strip("# ")))
    try:
        return date.fromisoformat(found[0]) if found else None
    except ValueError:
        return None


def is_memory_list(file: File, start: str) -> bool:
    """Among other files it must have the name too, or any README would become memories."""
    if file.among_others:
        return file.path.name.lower() == "memory.md"
    opens_as_markdown = _BULLET.match(start.lstrip()) or start.lstrip().startswith("#")
    return bool(_BULLET.search(start) and (opens_as_markdown or file.path.suffix.lower() == ".md"))


def read_memories(file: File, reading: Reading) -> Iterator[Item]:
    entries = list(_entries(file, reading))
    # `memobus notes` ends every bullet with its date. On only some, a date is part of what it says.
    are_dated = all(
        _DATED.search(each.text) for each in entries if isinstance(each, _Entry) and each.is_bullet
    )
    for entry in entries:
        if isinstance(entry, Skipped):
            yield entry
        elif entry.is_bullet:
            yield _memory(file.place(f"line {entry.line}"), entry, are_dated, reading)
        else:
            yield left_out(file.place(f"line {entry.line}"), "not a bullet")


def _memory(place: str, entry: _Entry, is_dated: bool, reading: Reading) -> Kept:
    text = " ".join(_CHECKBOX.sub("", entry.text).split())
    dated = _DATED.search(text) if is_dated else None
    text = text[: dated.start()] if dated else text
    category = re.sub(r"\W+", "_", entry.heading.lower())
    agent_id = reading.options.agent_id
    memory = {"type": "memory", "id": digest("note", agent_id, text), "text": text, "agent_id": agent_id}
    if dated:
        memory["valid_from"] = dated[1]
    if category in get_args(Category):
        memory["category"] = category
    if category == "instructions":
        memory["kind"] = "instruction"
    return Kept(place, memory)


def read_day(file: File, day: date, reading: Reading) -> Iterator[Item]:
    """Each bullet or paragraph is an episode, so a note that has grown since adds only what is new."""
    thread = Conversation(reading.options.thread_id or DAILY_THREAD)
    for entry in _entries(file, reading):
        if isinstance(entry, Skipped):
            yield entry
            continue
        has_topic = entry.heading and not _DATE.search(entry.heading)
        content = f"{entry.heading}: {entry.text}" if has_topic else entry.text
        message = {
            "id": reading.ids.next_for(day, reading.options.agent_id, content),
            "role": "episode",
            "content": content,
            "sent_at": datetime.combine(day, time()),
        }
        yield Said(file.place(f"line {entry.line}"), thread, message)


def _entries(file: File, reading: Reading) -> Iterator[_Entry | Skipped]:
    with reading.text(file) as stream:
        text = stream.read(MAX_NOTE_CHARS + 1)
    if len(text) > MAX_NOTE_CHARS:
        yield Skipped(str(file.path), f"a note of more than {MAX_NOTE_CHARS:,} characters")
        return
    text = _FENCED_WHOLE.sub(r"\1", text)
    # Blank lines in its place keep the line numbers true.
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    yield from _blocks(_TYPED_BULLET.sub(r"\1- ", text))


def _blocks(text: str) -> Iterator[_Entry]:
    heading, depth = "", 0
    tokens = MarkdownIt().disable("inline").parse(text)
    for previous, token in zip([None, *tokens], tokens, strict=False):
        depth += {"list_item_open": 1, "list_item_close": -1}.get(token.type, 0)
        content = token.content.strip()
        if previous and previous.type == "heading_open":
            heading = content
        elif content and token.map and not content.startswith("<!--"):
            plain = _ESCAPED.sub(r"\1", content) if token.type == "inline" else content
            yield _Entry(token.map[0] + 1, plain, heading, depth > 0)
