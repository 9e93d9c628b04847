"""Everything that one context may be built from."""

from dataclasses import dataclass, field

from memobus.contracts.context import GetContext
from memobus.contracts.search import Result
from memobus.memories.rows import StoredMemory
from memobus.query.search.hits import Hit
from memobus.store.spaces import Space


@dataclass(frozen=True)
class Standing:
    """A memory that may be worth knowing whatever the query."""

    memory: StoredMemory
    result: Result


@dataclass(frozen=True)
class Material:
    request: GetContext
    space: Space
    standing: list[Standing] = field(default_factory=list)
    hits: list[Hit] = field(default_factory=list)
    degraded: list[str] = field(default_factory=list)
