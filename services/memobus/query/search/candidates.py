"""What ranking is given: the few hundred texts that might answer a query."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from memobus.contracts.memories import Kind, Permanence, Source, Status
from memobus.contracts.messages import MessageRole
from memobus.memories.decay import decayed
from memobus.memories.updates import Updates


class Passage(NamedTuple):
    id: int
    message_id: int
    position: int
    external_id: str
    thread: str
    role: MessageRole
    speaker_id: str | None
    speaker_name: str | None
    at: datetime
    text: str
    terms: str
    first_person: int
    past_verbs: int
    names: int
    numbers: int
    first_day: date | None
    last_day: date | None
    outdated: list[tuple[str, datetime]]
    similarity: float | None
    """The cosine of its vector and the query's; None when either is missing."""


class Memory(NamedTuple):
    id: UUID
    text: str
    keywords: list[str]
    at: datetime
    speaker_id: str | None
    speaker_name: str | None
    kind: Kind
    status: Status
    importance: int
    stated_confidence: float
    permanence: Permanence
    confirmed_at: datetime
    updates: Updates
    similarity: float | None

    def confidence(self, now: datetime) -> float:
        return decayed(self.stated_confidence, self.permanence, self.confirmed_at, now)


class Summary(NamedTuple):
    id: UUID
    text: str
    keywords: list[str]
    at: datetime
    thread: str
    outdated: list[tuple[str, datetime]]
    similarity: float | None


Candidate = Passage | Memory | Summary
# Each memory's, by its id.
Sources = Mapping[UUID, list[Source]]


class Window(NamedTuple):
    """The ids of a passage that matched and of those around it, in the order in which they were said."""

    passage_ids: list[int]
    opens_thread: bool


@dataclass(frozen=True)
class Candidates:
    passages: list[Passage]
    windows: list[Window]
    memories: list[Memory]
    summaries: list[Summary]
    sources: Sources

    def all(self) -> list[Candidate]:
        """In the order of every array of features and scores."""
        return [*self.passages, *self.memories, *self.summaries]
