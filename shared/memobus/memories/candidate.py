"""What an extractor hands to consolidation."""

from dataclasses import dataclass
from datetime import datetime

from memobus.contracts.memories import Category, Kind, Permanence


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """One statement drawn from messages, not yet compared with what is already remembered."""

    text: str
    kind: Kind
    category: Category
    permanence: Permanence
    subject: str | None
    """The id of the speaker whom it is about."""
    sources: tuple[int, ...]
    """Row ids of the messages that it rests on; at least one."""
    said_at: datetime
    """When the latest source was sent. Superseding goes by this, never by arrival."""
    predicate: str | None = None
    keywords: tuple[str, ...] = ()
    importance: int = 5
    confidence: float = 0.8
    memorable: bool = True
    """False for a request to forget: it ends what it names and does not become a memory itself."""
