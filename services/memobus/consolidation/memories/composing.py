"""Fills in whatever the writer of a memory left open."""

from datetime import date, datetime

from memobus.consolidation.input_checks import memory_text
from memobus.contracts.base import Role
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.memories import AddMemory, Category, Permanence
from memobus.memories.description import REQUESTED_IMPORTANCE, Description, describe
from memobus.memories.rows import StoredMemory
from memobus.memories.statements import REQUEST_TO_REMEMBER
from memobus.memories.timing import TIMELESS, Timing, timing_of
from memobus.memories.writer import new_memory
from memobus.store.spaces import Space

_RULE = Description("rule", "instructions", "stable", 5)


def compose(request: AddMemory, role: Role, space: Space, now: datetime) -> StoredMemory:
    text = memory_text(request.text)
    usual = _usual_for(request, text)
    usual_importance = REQUESTED_IMPORTANCE if REQUEST_TO_REMEMBER.match(text) else usual.importance
    said_at = space.time(request.valid_from) or now
    timing = _timing(request, text, said_at.astimezone(space.settings.zone))
    return new_memory(
        now,
        text=text,
        key=request.key,
        happens_from=timing.happens_from,
        happens_to=timing.happens_to,
        expires_at=space.time(request.expires_at) or timing.expires_at,
        kind=request.kind,
        category=request.category or usual.category,
        permanence=request.permanence or permanence_implied_by(request.category) or usual.permanence,
        importance=request.importance or usual_importance,
        confidence=request.confidence,
        origin="agent" if role == "agent" else "manual",
        agent_id=None if request.shared else request.agent_id,
        subject=request.subject or space.user_id,
        predicate=request.predicate or usual.predicate,
        tags=list(dict.fromkeys(request.tags)),
        keywords=request.keywords,
        metadata=request.metadata,
        valid_from=said_at,
        confirmed_at=min(said_at, now),
    )


def days_given(first: date | None, last: date | None) -> tuple[date | None, date | None]:
    """Returns the first and the last day. If only one is given, it is both."""
    if first and last and last < first:
        raise InvalidRequest("happens_to: it is before happens_from", field="happens_to")
    return first or last, last or first


def _timing(request: AddMemory, text: str, said_at: datetime) -> Timing:
    """Dates are not read from a keyed memory's text, since a program sets its fields explicitly."""
    if request.happens_from or request.happens_to:
        return Timing(*days_given(request.happens_from, request.happens_to))
    return Timing() if request.key or request.kind in TIMELESS else timing_of(text, said_at)


def permanence_implied_by(category: Category | None) -> Permanence | None:
    return "volatile" if category == "top_of_mind" else None


def _usual_for(request: AddMemory, text: str) -> Description:
    if request.kind == "rule":
        return _RULE
    return describe(text, "instruction" if request.category == "instructions" else request.kind)
