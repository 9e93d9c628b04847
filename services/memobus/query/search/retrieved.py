"""What retrieval hands to ranking: the terms and numbers of each item that might answer a query."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from memobus.contracts.memories import Permanence, Status
from memobus.memories.decay import decayed


class Passage(NamedTuple):
    """Every field after `terms` is a number, so that ranking can turn all passages into one array."""

    terms: str
    id: int
    message_id: int
    thread_id: int
    at: float
    """In Unix seconds."""
    own_words: bool
    """Whether a person wrote it, as against an assistant or a tool."""
    first_person: int
    names: int
    numbers: int
    ends_asking: bool
    first_day: int
    last_day: int
    """The days that its text names, as date ordinals, or 0 if it names none."""


class Memory(NamedTuple):
    terms: str
    id: UUID
    at: float
    first_day: int
    last_day: int
    """The days on which it happens, as date ordinals, or 0."""
    speaker: str | None
    """The name of whoever said it. It is fetched only if the query names a speaker."""
    status: Status
    importance: int
    stated_confidence: float
    permanence: Permanence
    confirmed_at: datetime
    links: list[tuple[UUID, bool]]
    """The query's entities that the memory names, each with whether that one is its topic."""

    def confidence(self, now: datetime) -> float:
        return decayed(self.stated_confidence, self.permanence, self.confirmed_at, now)


class Summary(NamedTuple):
    terms: str
    id: UUID
    at: float


Item = Passage | Memory | Summary


class Window(NamedTuple):
    """A passage that matched, with those said just before and just after it, nearest first."""

    id: int
    before: list[int]
    after: list[int]


@dataclass(frozen=True)
class Retrieved:
    passages: list[Passage] = field(default_factory=list)
    windows: list[Window] = field(default_factory=list)
    memories: list[Memory] = field(default_factory=list)
    summaries: list[Summary] = field(default_factory=list)
    cosines: Mapping[int | UUID, float] = field(default_factory=dict)
    """Each item's cosine with the query, by its id. An item that has no vector yet is missing."""

    def all(self) -> list[Item]:
        """Every array of features or scores is in this order."""
        return [*self.passages, *self.memories, *self.summaries]
