"""What a reader yields, whatever the format."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple
from uuid import UUID

from memobus.contracts.errors import InvalidRequest

NO_TEXT = "a message with no text"
NOTICE = "not speech: a join, a topic change, a deletion or the like"


class Unreadable(InvalidRequest):
    """The file as a whole cannot be imported. `field` names the option that would help, if there is one."""


class BadRecord(Exception):
    """One record cannot be imported. The report groups these by their message, so it must quote no text."""


class Space(NamedTuple):
    kind: Literal["user", "group"]
    id: str

    @classmethod
    def named(cls, *, user_id: str | None, group_id: str | None) -> "Space | None":
        if group_id:
            return cls("group", group_id)
        return cls("user", user_id) if user_id else None

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"

    def as_fields(self) -> dict[str, str]:
        return {f"{self.kind}_id": self.id}


class Conversation(NamedTuple):
    """The thread that a message belongs to. Messages can share a request only if all of this is equal."""

    thread_id: str
    title: str | None = None
    agent_id: str | None = None


@dataclass(frozen=True)
class MessageItem:
    """A message, as `messages.add` takes it. `owner` is the space that the file names for it."""

    place: str
    conversation: Conversation
    message: dict[str, Any]
    owner: Space | None = None


@dataclass(frozen=True)
class RecordItem:
    """A record in the export format. Other systems' memories are put into that form too."""

    place: str
    record: dict[str, Any]
    owner: Space | None = None
    # The id that release 0.1.0 gave this memory, if that was another.
    legacy_id: UUID | None = None


@dataclass(frozen=True)
class Skipped:
    """A record that is not imported. It is `faulty` if damaged, and not if left out on purpose."""

    place: str
    reason: str
    faulty: bool = True
    count: int = 1


Item = MessageItem | RecordItem | Skipped


def left_out(place: str, reason: str, count: int = 1) -> Skipped:
    return Skipped(place, reason, faulty=False, count=count)
