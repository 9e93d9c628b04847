"""What ranking is given: what was worked out about each text that might answer a query."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from memobus.contracts.memories import Permanence, Status
from memobus.memories.decay import decayed


class Passage(NamedTuple):
    """After `terms` come only numbers, so that all passages become one array."""

    terms: str
    id: int
    message_id: int
    thread_id: int
    at: float
    """In Unix seconds."""
    own_words: bool
    """A person's, and not an assistant's or a tool's."""
    first_person: int
    names: int
    numbers: int
    ends_asking: bool
    first_day: int
    last_day: int
    """The days that it tells of, as ordinals; 0 if it names none."""


class Memory(NamedTuple):
    terms: str
    id: UUID
    at: float
    first_day: int
    last_day: int
    """The days on which it happens."""
    speaker: str | None
    """Their name, if the query names any speaker."""
    status: Status
    importance: int
    stated_confidence: float
    permanence: Permanence
    confirmed_at: datetime
    links: list[tuple[UUID, bool]]
    """The query's entities that it names, each with whether it is about that one."""

    def confidence(self, now: datetime) -> float:
        return decayed(self.stated_confidence, self.permanence, self.confirmed_at, now)


class Summary(NamedTuple):
    terms: str
    id: UUID
    at: float


Candidate = Passage | Memory | Summary


class Window(NamedTuple):
    """A passage that matched, with those said just before and just after it, nearest first."""

    id: int
    before: list[int]
    after: list[int]


@dataclass(frozen=True)
class Candidates:
    passages: list[Passage] = field(default_factory=list)
    windows: list[Window] = field(default_factory=list)
    memories: list[Memory] = field(default_factory=list)
    summaries: list[Summary] = field(default_factory=list)
    cosines: Mapping[int | UUID, float] = field(default_factory=dict)
    """With the query's vector, by id, for those that have a vector."""

    def all(self) -> list[Candidate]:
        """In the order of every array of features and scores."""
        return [*self.passages, *self.memories, *self.summaries]
