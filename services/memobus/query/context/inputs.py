"""Everything that one context may be built from."""

from dataclasses import dataclass, field
from datetime import date

from memobus.contracts.context import GetContext
from memobus.contracts.search import Result
from memobus.memories.rows import StoredMemory
from memobus.query.search.hits import Hit
from memobus.store.spaces import Space


@dataclass(frozen=True)
class KnownMemory:
    """A memory that was chosen without a search, with the result that stands for it in a reply."""

    memory: StoredMemory
    result: Result


@dataclass(frozen=True)
class Surroundings:
    """What a quoted message may need beside it."""

    previous_id: int | None = None
    """The turn before it in its thread."""
    question: Hit | None = None
    """The message that it replies to, if it is a short answer."""
    is_named_reply: bool = False
    """Whether its sender set `reply_to`."""
    said_since: list[str] = field(default_factory=list)
    """Later memories that put it in doubt."""
    plan_changes: list[str] = field(default_factory=list)
    """What last became of the outdated plans that it tells of."""


@dataclass(frozen=True)
class ContextInputs:
    request: GetContext
    space: Space
    today: date
    pinned: list[KnownMemory] = field(default_factory=list)
    """The memories that may be worth knowing whatever the query is."""
    coming_up: list[KnownMemory] = field(default_factory=list)
    in_period: list[KnownMemory] = field(default_factory=list)
    """The plans and events of the days that the query names."""
    hits: list[Hit] = field(default_factory=list)
    """Only the hits that are relevant to the turn."""
    surroundings: dict[object, Surroundings] = field(default_factory=dict)
    """By the hit's `row_id`."""
    degraded: list[str] = field(default_factory=list)
