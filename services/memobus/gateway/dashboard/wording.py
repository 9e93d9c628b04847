"""Rewords errors and field names, which are written for programmers, for the dashboard's visitors."""

import re

from memobus.contracts.errors import MemobusError
from memobus.formats.items import Unreadable

# The labels that are not simply the field's or the value's name.
_LABELS = {
    "memory_enabled": "Memory",
    "extraction_instructions": "What to remember",
    "auto_summarize": "Summarise automatically",
    "summary_threshold": "Messages between summaries",
    "message_retention_days": "Keep messages for",
    "episode_retention_days": "Keep agents' work notes for",
    "stale_after_days": "Mark a memory stale after",
    "archive_after_days": "Archive it after",
    "purge_after_days": "Delete it for good after",
    "max_memories": "Most memories for each agent",
    "min_confidence": "Least confidence to remember",
    "stale_confidence": "Stale below confidence",
    "min_importance": "Importance at least",
    "max_tokens": "Budget in tokens",
    "expires_at": "Expires",
    "query": "Search",
    "since": "From",
    "until": "To",
    "agent_id": "Agent",
    "user_id": "Person",
    "group_id": "Group",
    "thread_id": "Thread",
}

_BY_STATUS = {
    401: "That sign-in has expired or is not valid. Open a new link from your chat app, or enter a key.",
    429: "There have been too many requests. Wait a minute, then try again.",
    500: "Something went wrong on our side. If it happens again, tell whoever runs this service.",
    503: "The service did not answer in time. Try again in a moment.",
}
_BY_MESSAGE = {
    r"needs (the role|the tenant's key|a token)|bound to another": "Your sign-in does not allow this.",
    r"agent's token": "This sign-in is meant for an agent. Ask your chat app for a link of your own.",
    r"^memory is off": "Memory is off. You can turn it on in Settings.",
    r"^the memory is forgotten": "This memory has been deleted. Restore it first.",
    r"^the memory is \w+;": "This memory is no longer current. Restore it first.",
    r"^expected\.": "This was changed elsewhere just now. Check it and save again.",
    r"^time_zone: ": "That time zone is not known. Choose one from the list, such as Africa/Cairo.",
    r"no memory with this id": "This memory is not here. It may have been deleted for good.",
    r"(no proposal with|nothing has) this id": "This is not here. It may have been deleted.",
    r"no such thread": "This thread is not here. It may have been deleted.",
    r"a day's log, such as": "There is no log for that day.",
    r"^cursor: ": "This list has no such page.",
    r"^name exactly one of": "Choose either one person or one group.",
}
_CAUSES = {
    r"Input should be '.*": "choose one from the list",
    r"Input should be a valid (integer|number).*": "enter a number",
    r"String should match pattern.*": "it is not in the form that is asked for",
    r"should be a time such as.*": "enter a date",
    r"Field required": "fill this in",
    r"^(Input|String|List|Value) should": "it should",
    r" after validation": "",
}
_API_NAME = re.compile(r"[a-z][._][a-z]|`")

_IMPORT_OPTIONS = {
    r": --column content=NAME": " under “Field with the text”",
    r"pass --column time=(.*)\.": r"enter \1 under “Field with the time”.",
    r"Pass --date-order .*": "Choose one under “Date order”.",
    r"with --encoding": "under “Encoding”",
    r"--encoding utf-8": "utf-8",
    r"Leave out --.*": "Name one under “Only this person or channel”.",
    r"with --me \w+": "under “My name in the chat”",
    r"--me NAME": "“My name in the chat”",
    r"--role NAME=assistant": "“The bot's name in the chat”",
    r"--role (.*)=\.\.\.": r"“\1”",
    r", or import it with --group ID": "",
    # Drop advice about options that only the command line has.
    r"; [^;]* --[a-z].*|(?<=\.) [^.]* --[a-z].*": "",
    r"declined by the server: .*": "deleted here before, or memory is off",
    r"Unpack it, and import the folder": "Unpack it, and import the files or a new ZIP of them",
    r"save the ZIP files in one folder, and import that folder": "and import each ZIP file",
}


def explain(error: MemobusError) -> str:
    if isinstance(error, Unreadable):
        return import_advice(error.message)
    if error.status in _BY_STATUS:
        return _BY_STATUS[error.status]
    for pattern, text in _BY_MESSAGE.items():
        if re.search(pattern, error.message):
            return text
    if error.field and error.message.startswith(f"{error.field}: "):
        name = [part for part in error.field.split(".") if part.isidentifier()] or ["value"]
        cause = _replaced(error.message.removeprefix(f"{error.field}: "), _CAUSES)
        return _sentence(f"{label(name[-1])}: {cause}")
    clauses = [clause for clause in error.message.split("; ") if not _API_NAME.search(clause)]
    return " ".join(map(_sentence, clauses)) or "That did not work."


def import_advice(text: str) -> str:
    """Replace the command-line options in an importer's message with the import form's fields."""
    return _replaced(text, _IMPORT_OPTIONS)


def label(name: str) -> str:
    return _LABELS.get(name) or name.replace("_", " ").capitalize()


def readable(value: object) -> str:
    """Format a stored value of any type."""
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, dict):
        value = [f"{name}: {readable(each)}" for name, each in value.items()]
    if isinstance(value, list):
        value = ", ".join(map(readable, value))
    return "none" if value in (None, "") else str(value)


def counted(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def _replaced(text: str, replacements: dict[str, str]) -> str:
    for pattern, replacement in replacements.items():
        text = re.sub(pattern, replacement, text)
    return text


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
