"""The names under which a column or a JSON key brings each field of a message."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from memobus.formats.items import Unreadable

# Of two names in one file, the earlier here wins. Case, spaces and punctuation do not count.
_NAMES = {
    "content": "content text message body msg messagetext messagecontent messagebody utterance value"
    " contents",
    "role": "role sendertype authorrole senderrole",
    "speaker": "speaker speakername author authorname sender sendername from name username user who",
    "speaker_id": "speakerid authorid senderid fromid",
    "time": "sentat timestamp datetime createdat time ts sent created createtime sendtime when",
    "date": "date day",
    "edited_at": "editedat",
    "thread": "threadid thread conversationid conversation chatid chat sessionid session",
    "id": "messageid id msgid uuid",
    "title": "threadtitle title",
    "user_id": "userid",
    "group_id": "groupid",
    "agent_id": "agentid",
    "tags": "tags",
    "metadata": "metadata",
    "tool_calls": "toolcalls",
    "tool_call_id": "toolcallid",
    "extract": "extract",
    "reply_to": "replyto",
}
_FIELD_BY_NAME = {
    name: (field, rank) for field, names in _NAMES.items() for rank, name in enumerate(names.split())
}
FIELDS = tuple(_NAMES)
_TIME_OF_SENDING = re.compile(
    r"(message|msg|sent|send|created?|creation|posted|received|unix|epoch|utc|local)?"
    r"(timestamp|datetime|date|time|ts|epoch|at|on)(sent|created|posted)?"
    r"(ms|millis|milliseconds|us|usec|ns|s|sec|seconds|unix|unixtime|epoch|utc|iso|local)*"
)
_LIKE_A_TIME = re.compile(
    r"\d{4}[/.-]\d\d?[/.-]\d|\d\d?[/.-]\d\d?[/.-]\d\d|1\d{9}(\d{3}){0,3}(\.\d+)?$"
    r"|[\w,. ]{0,16}\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[\d,. ]+(19|20)\d\d",
    re.IGNORECASE,
)


def unrecognised_time(record: Mapping[str, Any], columns: Mapping[str, str]) -> tuple[str, bool] | None:
    """Return an unrecognised key that holds a time, and whether that is clearly the time of sending."""
    taken = match_fields(record, columns).values()
    names = [
        name
        for name, value in record.items()
        if isinstance(value, str | int | float)
        and name not in taken
        and not _bare(name).endswith("id")
        and _LIKE_A_TIME.match(str(value)[:40].strip())
    ]
    plain = [name for name in names if _TIME_OF_SENDING.fullmatch(_bare(name))]
    return (plain[0], True) if plain else (names[0], False) if names else None


def check_columns(columns: Mapping[str, str]) -> None:
    for field in columns.keys() - _NAMES.keys():
        raise Unreadable(f"--column {field}=...: the fields are {', '.join(FIELDS)}.", field="columns")


def match_fields(names: Iterable[str], columns: Mapping[str, str]) -> Mapping[str, str]:
    """Map each message field to the name that holds it. `columns` holds the choices made with --column."""
    return _match_fields(tuple(names), tuple(columns.items()))


@lru_cache(maxsize=64)
def _match_fields(names: tuple[str, ...], columns: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    meanings = _FIELD_BY_NAME | {_bare(name): (field, -1) for field, name in columns}
    known = sorted((meanings[bare], name) for name in names if (bare := _bare(name)) in meanings)
    return {field: name for (field, _), name in reversed(known)}


@lru_cache(maxsize=1024)
def _bare(name: str) -> str:
    """Reduce a name such as `Sent at (UTC)` to `sentat`."""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", unicodedata.normalize("NFKC", name)).casefold()
