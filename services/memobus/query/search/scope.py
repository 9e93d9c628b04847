"""What one search may see: its filters, and what is hidden from its caller, as SQL conditions."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from memobus.contracts.search import ResultType, Search
from memobus.store.spaces import Space

_OF_AGENT = "(t.agent_id IS NULL OR t.agent_id = :agent)"
_THREAD = "(SELECT id FROM threads WHERE space_id = :space AND external_id = :thread)"


@dataclass(frozen=True)
class Shelf:
    """Where one type of result is kept. In its SQL, `t` is the row that has terms and a vector."""

    owner: str
    tables: str
    result_id: str
    conditions: dict[str, str]
    """Each applies when the scope has a value of its name."""


PASSAGES = Shelf(
    owner="passage",
    tables="passages t,"
    " LATERAL (SELECT * FROM messages WHERE space_id = :space AND id = t.message_id OFFSET 0) m",
    result_id="t.message_id",
    conditions={
        "space": "t.space_id = :space",
        "agent": "(m.agent_id IS NULL OR m.agent_id = :agent)",
        "muted": "(m.speaker_id IS NULL OR m.speaker_id <> ALL (:muted))",
        "thread": f"t.thread_id = {_THREAD}",
        "tags": "m.tags && :tags",
        "since": "t.sent_at >= :since",
        "until": "t.sent_at <= :until",
        # The words of an edit had not been said before it, and the words that it replaced are gone.
        "as_of": "t.sent_at <= :as_of AND (m.edited_at IS NULL OR m.edited_at <= :as_of)",
    },
)

MEMORIES = Shelf(
    owner="memory",
    tables="memories t",
    result_id="t.id",
    conditions={
        "space": "t.space_id = :space",
        "present": "(t.status IN ('active', 'stale') OR t.status = 'archived' AND :archived)",
        "moment": "(t.expires_at IS NULL OR t.expires_at > :moment OR :archived)",
        "agent": _OF_AGENT,
        "muted": "(t.subject IS NULL OR t.subject <> ALL (:muted))",
        "thread": "t.id IN (SELECT s.memory_id FROM messages m, LATERAL ("
        "SELECT memory_id FROM memory_sources WHERE space_id = :space AND message_id = m.id OFFSET 0) s"
        f" WHERE m.space_id = :space AND m.thread_id = {_THREAD})",
        "kinds": "t.kind = ANY (:kinds)",
        "categories": "t.category = ANY (:categories)",
        "tags": "t.tags && :tags",
        "since": "t.valid_from >= :since",
        "until": "t.valid_from <= :until",
        "as_of": "t.valid_from <= :as_of AND (t.valid_to IS NULL OR t.valid_to > :as_of)"
        " AND t.status <> 'forgotten' AND (t.status <> 'archived' OR :archived OR t.retired_at > :as_of)",
    },
)

SUMMARIES = Shelf(
    owner="summary",
    tables="summaries t",
    result_id="t.id",
    conditions={
        "space": "t.space_id = :space",
        "present": "t.latest",
        "agent": _OF_AGENT,
        "muted": "NOT t.speakers && :muted",
        "thread": f"t.thread_id = {_THREAD}",
        "since": "t.covers_to >= :since",
        "until": "t.covers_from <= :until",
        "as_of": "t.covers_to <= :as_of AND NOT EXISTS (SELECT FROM summaries later"
        " WHERE later.space_id = :space AND later.previous_id = t.id AND later.covers_to <= :as_of)",
    },
)

_SHELVES: dict[ResultType, Shelf] = {"message": PASSAGES, "memory": MEMORIES, "summary": SUMMARIES}
# A type of result that has no such property cannot pass a filter on it.
_PROPERTIES = frozenset({"kinds", "categories", "tags"})


@dataclass(frozen=True)
class Scope:
    values: dict[str, Any]
    """The parameters of the conditions; a filter that is not set has none."""
    types: frozenset[ResultType]

    @classmethod
    def of(cls, request: Search, space: Space, now: datetime) -> "Scope":
        filters = {
            "agent": space.reader(request.agent_id),
            "muted": sorted(space.muted),
            "thread": request.thread_id,
            "kinds": request.kinds,
            "categories": request.categories,
            "tags": request.tags,
            "since": space.time(request.since),
            "until": space.time(request.until),
            "as_of": space.time(request.as_of),
            "moment": space.time(request.as_of) or now,
            "present": request.as_of is None,
        }
        values: dict[str, Any] = {name: value for name, value in filters.items() if value}
        values |= {"space": space.id, "archived": request.include_archived, "as_of_or_null": filters["as_of"]}
        return cls(values, frozenset(request.types))

    def includes(self, shelf: Shelf) -> bool:
        is_wanted = any(_SHELVES[name] is shelf for name in self.types)
        return is_wanted and _PROPERTIES & self.values.keys() <= shelf.conditions.keys()

    def where(self, shelf: Shelf) -> str:
        return " AND ".join(sql for name, sql in shelf.conditions.items() if name in self.values)
