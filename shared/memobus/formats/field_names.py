"""The names under which a column or a JSON key brings each field of a message."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from memobus.formats.items import Unreadable

# Of two names in one file, the earlier here wins. Case, spaces and punctuation do not count.
_NAMES = {
    "content": "content text message body msg messagetext messagecontent messagebody utterance value",
    "role": "role sendertype authorrole senderrole",
    "speaker": "speaker speakername author authorname sender sendername from name username user who",
    "speaker_id": "speakerid authorid senderid",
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
}
_MEANINGS = {
    name: (field, rank) for field, names in _NAMES.items() for rank, name in enumerate(names.split())
}
FIELDS = tuple(_NAMES)


def check_columns(columns: Mapping[str, str]) -> None:
    for field in columns.keys() - _NAMES.keys():
        raise Unreadable(f"--column {field}=...: the fields are {', '.join(FIELDS)}.", field="columns")


def match_fields(names: Iterable[str], columns: Mapping[str, str]) -> Mapping[str, str]:
    """From each field to the name that holds it. `columns` are the importer's own choices."""
    return _match_fields(tuple(names), tuple(columns.items()))


@lru_cache(maxsize=64)
def _match_fields(names: tuple[str, ...], columns: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    meanings = _MEANINGS | {_bare(name): (field, -1) for field, name in columns}
    known = sorted((meanings[bare], name) for name in names if (bare := _bare(name)) in meanings)
    return {field: name for (field, _), name in reversed(known)}


def _bare(name: str) -> str:
    """`Sent at (UTC)` is `sentat`."""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", unicodedata.normalize("NFKC", name)).casefold()
