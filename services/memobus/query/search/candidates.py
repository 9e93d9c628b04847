"""What ranking is given: the few hundred texts of a space that might answer a query."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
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
    position: int
    at: float
    """In Unix seconds."""
    own_words: bool
    """A person's, and not an assistant's or a tool's."""
    first_person: int
    past_verbs: int
    names: int
    numbers: int
    asks: bool
    ends_asking: bool
    first_day: int
    last_day: int
    """The days that it tells of, as ordinals; 0 if it names none."""


class Memory(NamedTuple):
    id: UUID
    text: str
    keywords: list[str]
    at: float
    speaker_id: str | None
    speaker_name: str | None
    status: Status
    importance: int
    stated_confidence: float
    permanence: Permanence
    confirmed_at: datetime
    happens_from: date | None
    happens_to: date | None
    entity_ids: list[UUID]
    """Those of the entities in the query that it is about."""

    def confidence(self, now: datetime) -> float:
        return decayed(self.stated_confidence, self.permanence, self.confirmed_at, now)


class Summary(NamedTuple):
    id: UUID
    text: str
    keywords: list[str]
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
