"""Markdown notes: a `MEMORY.md` of bullets or of entries between `§` lines, and daily notes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime, time
from typing import get_args
from uuid import UUID

from memobus.clock import system_clock
from memobus.contracts.memories import Category
from memobus.formats.context import FileHead, ImportContext
from memobus.formats.ids import digest
from memobus.formats.items import Conversation, Item, MessageItem, RecordItem, Skipped, left_out
from memobus.formats.outline import BULLET, Entry, entries, note_body
from memobus.formats.sources import File

DAILY_THREAD = "daily-notes"
MAX_NOTE_CHARS = 10_000_000

_OTHER_SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_DATED = re.compile(r" \((\d{4}-\d\d-\d\d)(?:, [a-z ]+)*\)$")
_CHECKBOX = re.compile(r"\A\[[ xX]\] ")
_SEPARATOR = re.compile(r"^[^\S\n]*§[^\S\n]*$", re.MULTILINE)
_TITLE = re.compile(r"^\W*memory\b(?! (of|about))|\b(memory|memories|notes)\W*$", re.IGNORECASE)
# A sign that says "no" counts as a word.
_WORD = re.compile(r"[^\W\d_]+|[❌🚫⛔👎]")
# A label is repeated in each entry under it, so its length must not multiply the file's.
_MAX_LABEL_CHARS = 200
# A heading made of these words only sorts its bullets. Any other may change what they say, or about whom.
_GENERIC_HEADING_WORDS = re.compile(
    r"a|about|and|background|basics?|context|core|current|decisions?|details|education|facts?|food|general"
    r"|health|history|hobbies|home|identity|important|info|information|instructions?|interests|key|learned"
    r"|lessons|life|long|md|me|memories|memory|mind|misc|miscellaneous|my|notes?|of|other|personal|pets"
    r"|preferences?|profile|projects?|recent|remember|routines?|rules|summary|term|the|things|to|tools|top"
    r"|travel|user|work"
)


def is_daily_note(head: FileHead) -> bool:
    return head.file.path.suffix.lower() not in _OTHER_SUFFIXES and _day_of(head) is not None


def is_memory_list(head: FileHead) -> bool:
    """In a folder or an archive the file must also have the right name, or any README would count."""
    path, text = head.file.path, head.text.lstrip()
    is_separated = bool(_SEPARATOR.search(text))
    if head.file.among_others:
        return path.name.lower() == "memory.md" or (path.name.lower() == "user.md" and is_separated)
    opens_as_markdown = BULLET.match(text) or text.startswith("#") or path.suffix.lower() == ".md"
    return is_separated or bool(opens_as_markdown and BULLET.search(head.text))


def read_memories(file: File, context: ImportContext) -> Iterator[Item]:
    body = _body(file, context)
    if isinstance(body, Skipped):
        yield body
    elif _SEPARATOR.search(body):
        for line, text in _separated(body):
            yield _memory(file.place(f"line {line}"), text, context)
    else:
        yield from _bullets(body, file, context)


def read_day(file: File, context: ImportContext) -> Iterator[Item]:
    """Each bullet or paragraph is an episode, so a note that has grown since adds only what is new."""
    body, day = _body(file, context), _day_of(context.head(file))
    if isinstance(body, Skipped):
        yield body
        return
    assert day is not None
    thread = Conversation(context.options.thread_id or DAILY_THREAD)
    for entry in entries(body, str(file.path)):
        # The id takes only the nearest heading, as in release 0.1.0, and so finds what that stored.
        heading = _nearest_heading(entry)
        bare = f"{heading}: {entry.text}" if heading and not _DATE.search(heading) else entry.text
        message_id = context.ids.next_for(day, context.options.agent_id, bare)
        if entry.is_label and entry.is_bullet:
            continue
        *outer, inner = [""] + [title for title in entry.headings.values() if not _DATE.search(title)]
        labels = [*_needed_labels(each for each in outer if each != entry.headings.get(1)), inner]
        content = ": ".join(filter(None, [*labels, *_needed_labels(entry.parents), entry.text]))
        message = {
            "id": message_id,
            "role": "episode",
            "content": content,
            "sent_at": datetime.combine(day, time()),
        }
        if content != bare:
            # As an edit, it replaces an episode of that id that stood under other labels.
            message["edited_at"] = system_clock()
        yield MessageItem(file.place(f"line {entry.line}"), thread, message)


def _day_of(head: FileHead) -> date | None:
    """A daily note has its date in its name or, if it was chosen by itself, as its title."""
    title = "" if head.file.among_others else head.text.lstrip().partition("\n")[0]
    found = _DATE.match(head.file.path.name) or (title.startswith("#") and _DATE.fullmatch(title.strip("# ")))
    try:
        return date.fromisoformat(found[0]) if found else None
    except ValueError:
        return None


def _body(file: File, context: ImportContext) -> str | Skipped:
    with context.text(file) as stream:
        text = stream.read(MAX_NOTE_CHARS + 1)
    if len(text) > MAX_NOTE_CHARS:
        return Skipped(str(file.path), f"a note of more than {MAX_NOTE_CHARS:,} characters")
    return note_body(text)


def _bullets(body: str, file: File, context: ImportContext) -> Iterator[Item]:
    # `memobus notes` ends every bullet with its date. On only some, a date is part of what it says.
    are_dated = all(_DATED.search(each.text) for each in entries(body, str(file.path)) if each.is_bullet)
    # Release 0.1.0 stored a bullet without its labels, and only once. That memory stands for one bullet.
    claimed = {
        _id(_own_words(each, are_dated), context)
        for each in entries(body, str(file.path))
        if each.is_bullet and not each.is_label and not _labels(each)
    }
    for entry in entries(body, str(file.path)):
        place = file.place(f"line {entry.line}")
        if not entry.is_bullet:
            yield left_out(place, "not a bullet")
        elif not entry.is_label:
            memory = _bullet(place, entry, are_dated, context)
            if (legacy_id := _id(_own_words(entry, are_dated), context)) not in claimed:
                claimed.add(legacy_id)
                memory = replace(memory, legacy_id=legacy_id)
            yield memory


def _own_words(entry: Entry, is_dated: bool) -> str:
    text = _one_line(entry.text)
    return _DATED.sub("", text) if is_dated else text


def _labels(entry: Entry) -> list[str]:
    headings = (
        title
        for level, title in entry.headings.items()
        if level > 1 or not _TITLE.search(title[:_MAX_LABEL_CHARS])
    )
    return _needed_labels([*headings, *entry.parents])


def _bullet(place: str, entry: Entry, is_dated: bool, context: ImportContext) -> RecordItem:
    memory = _memory(place, ": ".join([*_labels(entry), _own_words(entry, is_dated)]), context)
    if is_dated and (dated := _DATED.search(_one_line(entry.text))):
        memory.record["valid_from"] = dated[1]
    category = re.sub(r"\W+", "_", _nearest_heading(entry)[:_MAX_LABEL_CHARS].lower())
    if category in get_args(Category):
        memory.record["category"] = category
    if category == "instructions":
        memory.record["kind"] = "instruction"
    return memory


def _memory(place: str, text: str, context: ImportContext) -> RecordItem:
    agent_id = context.options.agent_id
    return RecordItem(place, {"type": "memory", "id": _id(text, context), "text": text, "agent_id": agent_id})


def _id(text: str, context: ImportContext) -> UUID:
    return digest("note", context.options.agent_id, text)


def _separated(body: str) -> Iterator[tuple[int, str]]:
    """Whatever stands between two `§` lines is one memory, bullets and all."""
    number = 1
    for section in _SEPARATOR.split(body):
        words: list[str] = []
        for line in filter(None, map(str.strip, section.split("\n"))):
            if re.match("#+ ", line):
                words += [f"{label}:" for label in _needed_labels([line.lstrip("#")])]
                continue
            if BULLET.match(line) and words and not words[-1].endswith((":", ".", ";", ",")):
                words[-1] += ";"
            words.append(_one_line(BULLET.sub("", line)))
        if words:
            yield number + section[: -len(section.lstrip())].count("\n"), " ".join(words)
        number += section.count("\n")


def _needed_labels(labels: Iterable[str]) -> list[str]:
    """Keep the headings and parent bullets that an entry cannot be understood without."""
    cut = (label[:_MAX_LABEL_CHARS] + "…" * (len(label) > _MAX_LABEL_CHARS) for label in labels)
    bare = (_one_line(label).replace("**", "").strip("*_:：. ") for label in cut)
    return [
        label
        for label in bare
        if not all(map(_GENERIC_HEADING_WORDS.fullmatch, _WORD.findall(label.lower())))
    ]


def _nearest_heading(entry: Entry) -> str:
    return next(reversed(entry.headings.values()), "")


def _one_line(text: str) -> str:
    return " ".join(_CHECKBOX.sub("", text).split())
