"""One occasion on which something was said, or written directly: a row of `candidates`."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from uuid import UUID

from memobus.contracts.memories import Category, Kind, Origin, Permanence
from memobus.memories.candidate import Intent

_SURE = 0.8


@dataclass(frozen=True, kw_only=True, slots=True)
class StoredCandidate:
    id: int
    statement: int
    """Shared by all candidates that say the same thing, from one subject to one agent."""
    text: str
    quote: str | None = None
    said_at: datetime
    position: int = 0
    """Orders what was said at the same instant."""
    intent: Intent = "remember"
    change_likelihood: float = 1
    subject: str | None = None
    agent_id: str | None = None
    sources: Sequence[int] = ()
    memory_id: UUID | None = None
    direct_origin: Origin | None = None
    """If it stands for a direct write or edit and was not extracted, the origin of that memory."""
    needs_memory: bool = True
    """Whether a memory should stand for it. One that needs none may still end others."""
    upheld_until: datetime | None = None
    """Set when a person undoes a superseding: nothing said up to this time can end it."""
    kind: Kind = "fact"
    category: Category = "personal"
    permanence: Permanence = "standard"
    predicate: str | None = None
    keywords: Sequence[str] = ()
    tags: Sequence[str] = ()
    importance: int = 5
    confidence: float = 1
    happens_from: date | None = None
    happens_to: date | None = None
    expires_at: datetime | None = None
    takes_effect: date | None = None
    """The day on which a change that it only announces will come about."""
    valid_to: datetime | None = None
    """When its own memory was superseded."""

    @property
    def moment(self) -> tuple[datetime, int]:
        return self.said_at, self.position

    @property
    def is_forget_request(self) -> bool:
        return self.intent.startswith("forget")

    @property
    def is_uncertain_request(self) -> bool:
        """Whether it may be no request at all. It then counts only if a judge finds the memory it names."""
        return self.is_forget_request and self.confidence < _SURE

    @property
    def can_end_others(self) -> bool:
        """False for imported memories, which come with their validity and must not end each other."""
        return self.change_likelihood > 0
