"""Tells each file's format by its content, and chooses which of an archive's files to read."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from memobus.formats import chatgpt, claude, mem0, native, notes, plain, slack, tables
from memobus.formats.items import Item, Skipped, Unreadable
from memobus.formats.json_records import Record
from memobus.formats.reading import Reading
from memobus.formats.sources import File

_START_CHARS = 64_000
_RECORDS_TO_TRY = 50
# Their archives also hold account details and feedback, which can look like plain messages.
_WHOLE_EXPORTS = {"chatgpt", "claude", "slack"}
_KNOWN = (
    "a ChatGPT, Claude, Slack, mem0 or memobus export; messages as JSON, JSON Lines or CSV; or Markdown notes"
)

Read = Callable[[], Iterator[Item]]


@dataclass(frozen=True)
class Detected:
    format: str
    read: Read


def detect(files: list[File], name: str, reading: Reading) -> list[Detected]:
    """What to read, in order. Raises `Unreadable` if that is nothing."""
    workspace = slack.Workspace(files, reading)
    found: dict[File, Detected] = {}
    refusals: list[Unreadable] = []
    for file in files:
        try:
            found[file] = _detect_file(file, workspace, reading)
        except Unreadable as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0] if len(refusals) == 1 else Unreadable(f"{name} holds no file that is {_KNOWN}.")
    if exports := {file: each for file, each in found.items() if each.format in _WHOLE_EXPORTS}:
        return _with_damaged_parts(files, exports, workspace, reading)
    reading.warnings += [f"Passed over: {refusal.message}" for refusal in refusals]
    return list(found.values())


def _with_damaged_parts(
    files: list[File], exports: dict[File, Detected], workspace: slack.Workspace, reading: Reading
) -> list[Detected]:
    """A part too damaged to be recognised is known by its name, and read so that the damage is reported."""
    formats = {each.format for each in exports.values()}
    for file in files:
        if file in exports:
            continue
        if "slack" in formats and file.path.match("*/????-??-??.json"):
            exports[file] = Detected("slack", partial(slack.read, file, workspace, reading))
        elif "chatgpt" in formats and file.path.match("conversations-*.json"):
            exports[file] = Detected("chatgpt", partial(chatgpt.read, file, reading))
    return [exports[file] for file in files if file in exports]


def _detect_file(file: File, workspace: slack.Workspace, reading: Reading) -> Detected:
    with reading.text(file) as text:
        start = text.read(_START_CHARS)
    if not start.strip():
        raise Unreadable(f"{file.path} is empty.")
    is_markdown = file.path.suffix.lower() in (".md", ".markdown")
    looks_like_json = any(line.lstrip().startswith(("{", "[")) for line in start.strip().split("\n", 5)[:5])
    found = _detect_markdown(file, start, reading) if is_markdown else None
    if found is None and looks_like_json:
        found = _detect_json(file, workspace, reading)
    if found is None and not (is_markdown and file.among_others):
        found = _detect_table(file, start, reading) or _detect_markdown(file, start, reading)
    if found is None:
        raise _unknown(file, start, reading)
    return found


def _detect_json(file: File, workspace: slack.Workspace, reading: Reading) -> Detected | None:
    for record in islice(reading.records(file), _RECORDS_TO_TRY):
        if isinstance(record, Skipped):
            continue
        for name, module in (("memobus", native), ("chatgpt", chatgpt), ("claude", claude), ("mem0", mem0)):
            if module.recognises(record):
                return Detected(name, partial(module.read, file, reading))
        if slack.recognises(record):
            return Detected("slack", partial(slack.read, file, workspace, reading))
        if plain.recognises(record, reading):
            return Detected("messages", lambda: plain.read(reading.records(file), reading))
    return None


def _detect_table(file: File, start: str, reading: Reading) -> Detected | None:
    header = tables.find_header(start, reading.options.columns)
    if header is None:
        return None
    return Detected("csv", lambda: plain.read(tables.rows(file, header, reading), reading))


def _detect_markdown(file: File, start: str, reading: Reading) -> Detected | None:
    if file.path.suffix.lower() in (".json", ".jsonl", ".ndjson", ".csv", ".tsv"):
        day = None
    else:
        day = notes.day_of(file, start)
    if day:
        return Detected("daily notes", partial(notes.read_day, file, day, reading))
    if notes.is_memory_list(file, start):
        return Detected("memory list", partial(notes.read_memories, file, reading))
    return None


def _unknown(file: File, start: str, reading: Reading) -> Unreadable:
    remedy = "If it holds messages, name the field with their text: --column content=NAME."
    if not start.lstrip().startswith(("{", "[")):
        return Unreadable(f"{file.path} is not {_KNOWN}. {remedy}", field="columns")
    first = next(reading.records(file), None)
    if isinstance(first, Record):
        keys = ", ".join(key[:40] for key in islice(first.fields, 8)) or "none"
        return Unreadable(
            f"{file.path} is JSON of no known format (its keys: {keys}). {remedy}", field="columns"
        )
    if first is None:
        return Unreadable(f"{file.path} holds no records.")
    return Unreadable(f"{file.path} cannot be read; {first.place}: {first.reason}.")
