"""The options of an import. Most of them resolve something that is ambiguous in a file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from memobus.formats.items import Space

DateOrder = Literal["day-first", "month-first"]

MAX_UNPACKED_MB = 2048


@dataclass(frozen=True, kw_only=True)
class ImportOptions:
    # Without one, each record goes to the person or group that the file names.
    space: Space | None = None
    # Of a file about several people or groups, take only this one's records.
    only: str | None = None
    # For records that name no agent or thread themselves.
    agent_id: str | None = None
    thread_id: str | None = None
    date_order: DateOrder | None = None
    encoding: str | None = None
    # From a field of a message, such as `content`, to the file's own name for it.
    columns: Mapping[str, str] = field(default_factory=dict)
    # The name or id under which the user speaks in a chat among several people.
    me: str | None = None
    # From a speaker's name or id, or from the file's own word for a role, to a role.
    roles: Mapping[str, str] = field(default_factory=dict)
    # Name Slack's groups by the channel's id, as a live bot would, and not by its name.
    channel_ids: bool = False
    max_unpacked_mb: int = MAX_UNPACKED_MB
    dry_run: bool = False
