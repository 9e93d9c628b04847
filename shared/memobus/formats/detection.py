"""Detects each file's format by its content, and chooses which of an archive's files to read."""

import re
from collections.abc import Callable, Mapping
from itertools import islice

from memobus.formats import registry, tables
from memobus.formats.context import FileHead, ImportContext
from memobus.formats.items import Skipped, Unreadable
from memobus.formats.json_records import Record
from memobus.formats.readers import plain
from memobus.formats.registry import Format
from memobus.formats.sources import File, Source

_RECORDS_TO_TRY = 50
# OpenAI's privacy portal packs the usual export into another archive, beside the account's other data.
_INNER_EXPORT = "Conversations__*.zip"
# A person would expect these parts of Claude's export to arrive, unlike its account details.
_NOT_IMPORTED = {"memories.json": "saved memories", "projects.json": "projects"}
_OPENS_AS_JSON = re.compile(r'\s*(\{\s*"|\[\s*[{\[])')
_KNOWN = (
    "a ChatGPT, Claude, Claude Code, Discord, LibreChat, mem0, memobus, Open WebUI, SillyTavern, Slack,"
    " Telegram or WhatsApp export; messages as JSON, JSON Lines or CSV; or Markdown notes"
)


def detect(source: Source, context: ImportContext) -> dict[File, Format]:
    """Return the files to read, in order, with their formats. Raises `Unreadable` if there are none."""
    if exports := [archive for archive in source.archives if archive.path.match(_INNER_EXPORT)]:
        return _detect_all(source.unpack(exports), source.name, context)
    try:
        found = _detect_all(source.files, source.name, context)
    except Unreadable:
        if not source.archives:
            raise
        return _detect_all(source.unpack(source.archives), source.name, context)
    # It may well be the archive from which the files beside it were unpacked.
    for archive in source.archives:
        context.warn(f"Passed over: {archive.path} is an archive. If you want it, import it by itself.")
    return found


def _detect_all(files: list[File], name: str, context: ImportContext) -> dict[File, Format]:
    context.files = files
    found: dict[File, Format] = {}
    refusals: list[Unreadable] = []
    for file in files:
        try:
            found[file] = _detect_file(context.head(file))
        except Unreadable as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0] if len(refusals) == 1 else Unreadable(f"{name} holds no file that is {_KNOWN}.")
    if any(each.file_pattern for each in found.values()):
        return _only_exports(files, found, context)
    for each in refusals:
        context.warn(f"Passed over: {each.message}")
    return found


def _only_exports(files: list[File], found: dict[File, Format], context: ImportContext) -> dict[File, Format]:
    """Keep only an export's own files. Its account details and feedback can look like plain messages.

    A part too damaged to be recognised is known by its name, and read so that the damage is reported.
    """
    exports = {each: each.file_pattern for each in found.values() if each.file_pattern}
    chosen = {}
    for file in files:
        told = found.get(file)
        named = next((each for each, pattern in exports.items() if file.path.match(pattern)), None)
        if export := told if told in exports else named:
            chosen[file] = export
        elif held := _NOT_IMPORTED.get(file.path.name) if told in (None, registry.MESSAGES) else None:
            context.warn(f"Passed over: {file.path} holds {held}, which are not imported.")
        elif told and told not in (registry.MESSAGES, registry.TABLE):
            context.warn(f"Passed over: {file.path} is no part of the export. Import it by itself.")
    return chosen


def _detect_file(head: FileHead) -> Format:
    file = head.file
    if not head.text.strip():
        raise Unreadable(f"{file.path} is empty.")
    for explain in registry.WRONG_FILES:
        if remedy := explain(head):
            raise Unreadable(f"{file.path} {remedy}.")
    is_markdown = file.path.suffix.lower() in (".md", ".markdown")
    found = (_first_of(registry.NOTES, head) if is_markdown else None) or _first_of(registry.BY_HEAD, head)
    lines = head.text.strip().split("\n", 5)[:5]
    if found is None and any(line.lstrip().startswith(("{", "[")) for line in lines):
        found = _detect_json(file, head.context)
    if found is None and not (is_markdown and file.among_others) and not _OPENS_AS_JSON.match(head.text):
        is_table = tables.find_header(head.text, head.context.options.columns)
        found = registry.TABLE if is_table else _first_of(registry.NOTES, head)
    if found is None:
        raise _unknown(head)
    return found


def _first_of(formats: Mapping[Format, Callable[[FileHead], bool]], head: FileHead) -> Format | None:
    return next((each for each, recognises in formats.items() if recognises(head)), None)


def _detect_json(file: File, context: ImportContext) -> Format | None:
    for record in islice(context.records(file), _RECORDS_TO_TRY):
        if isinstance(record, Skipped):
            continue
        for each, recognises in registry.BY_RECORD.items():
            if recognises(record):
                return each
        if plain.recognises(record, context):
            return registry.MESSAGES
    return None


def _unknown(head: FileHead) -> Unreadable:
    path = head.file.path
    remedy = "If it holds messages, name the field with their text: --column content=NAME."
    if not head.text.lstrip().startswith(("{", "[")):
        if names := tables.column_names(head.text):
            cause = f"is a table, but no column is known to hold the text (its columns: {_listing(names)})"
            return Unreadable(f"{path} {cause}. {remedy}", field="columns")
        return Unreadable(f"{path} is not {_KNOWN}. {remedy}", field="columns")
    first = next(head.context.records(head.file), None)
    if isinstance(first, Record):
        keys = _listing(list(first.fields)) or "none"
        return Unreadable(f"{path} is JSON of no known format (its keys: {keys}). {remedy}", field="columns")
    if first is None:
        return Unreadable(f"{path} holds no records.")
    return Unreadable(f"{path} cannot be read; {first.place}: {first.reason}.")


def _listing(names: list[str]) -> str:
    return ", ".join(name[:40] for name in names[:8])
