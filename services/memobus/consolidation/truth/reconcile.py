"""Works out how the memories must change so that each stands for one interval of its statement."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any
from uuid import UUID

from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.validity import Endings, ValidityInterval, intervals_of
from memobus.contracts import limits
from memobus.memories.description import DEFINING_IMPORTANCE
from memobus.memories.rows import StoredMemory
from memobus.memories.writer import Change, new_memory

_NO_LONGER_CONTRADICTED = "What contradicted it was deleted, or it was said again."


@dataclass
class Plan:
    added: list[StoredMemory] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    moved: dict[int, UUID] = field(default_factory=dict)
    """The memory to which each new or displaced candidate now belongs."""
    merged: list[UUID] = field(default_factory=list)
    """Memories whose candidates have all gone to another."""
    disputed: list[tuple[StoredMemory, StoredCandidate]] = field(default_factory=list)
    """Manual memories, each with the latest candidate that contradicts it."""
    prolonged: list[UUID] = field(default_factory=list)
    """Memories that have lost their ending, and so were never compared with what was said after it."""
    forgotten: dict[UUID, StoredCandidate] = field(default_factory=dict)
    """Memories, each with the request that forgets it."""
    announcements: set[int] = field(default_factory=set)
    """Statements that announce a change, and have just been called off or have come back."""


def reconcile(
    candidates: Iterable[StoredCandidate],
    memories: Mapping[UUID, StoredMemory],
    endings: Endings,
    now: datetime,
) -> Plan:
    """`candidates` are those of whole intervals, and `memories` the ones that they now belong to."""
    plan, assigned = Plan(), list[tuple[ValidityInterval, StoredMemory]]()
    for own in _by_statement(candidates):
        rows = {each.memory_id: memories[each.memory_id] for each in own if each.memory_id}
        manual = [row for row in rows.values() if row.origin == "manual"]
        intervals = [ValidityInterval(own)] if manual else intervals_of(own, endings)
        plan.disputed += [(row, later) for row in manual if (later := _latest_contradiction(own, endings))]
        assigned += _assign_memories(intervals, rows, plan, now)
    # Only now is it known which memory each superseding candidate has.
    for interval, memory in assigned:
        if request := endings.request_to_forget(interval.candidates[-1]):
            plan.forgotten[memory.id] = request.by
            plan.changes.append(
                Change(memory.id, "forgotten", {"status": "forgotten"}, request.decision.reason)
            )
        elif memory.origin != "manual":
            validity = list(_validity(interval, memory, plan.moved, now))
            plan.changes += [*_restatement(interval, memory), *validity]
            if validity:
                plan.announcements |= {each.statement for each in interval.candidates if each.takes_effect}
            if _lasts_longer(interval, memory):
                plan.prolonged.append(memory.id)
    _pass_on_importance(assigned, plan)
    return plan


def _pass_on_importance(assigned: Sequence[tuple[ValidityInterval, StoredMemory]], plan: Plan) -> None:
    """A home or a job is always known, and so is its successor, though that may only hint at being one."""
    rows, ended = {memory.id: memory for _, memory in assigned}, {each.memory_id for each in plan.changes}
    promoted: set[UUID] = set()
    for interval, memory in sorted(assigned, key=lambda each: each[1].valid_from):
        ending = interval.ending
        is_defining = memory.importance == DEFINING_IMPORTANCE or memory.id in promoted
        if ending and is_defining and memory.id in ended and ending.decision.decided_by == "pair_model":
            successor = rows.get(plan.moved.get(ending.by.id) or ending.by.memory_id or memory.id)
            if successor and successor.origin == "extracted" and successor.importance < DEFINING_IMPORTANCE:
                promoted.add(successor.id)
    plan.added = [
        replace(each, importance=DEFINING_IMPORTANCE) if each.id in promoted else each for each in plan.added
    ]
    for memory_id in sorted(promoted - {each.id for each in plan.added}):
        plan.changes.append(
            Change(memory_id, "edited", {"importance": DEFINING_IMPORTANCE}, "It replaces a defining fact.")
        )


def _lasts_longer(interval: ValidityInterval, memory: StoredMemory) -> bool:
    if memory.ended_by is None or memory.valid_to is None:
        return False
    return interval.ending is None or interval.ending.at > memory.valid_to


def _by_statement(candidates: Iterable[StoredCandidate]) -> Iterable[list[StoredCandidate]]:
    statements = defaultdict(list)
    for candidate in sorted(candidates, key=lambda each: (each.moment, each.id)):
        if candidate.needs_memory:
            statements[candidate.statement].append(candidate)
    return statements.values()


def _latest_contradiction(own: Sequence[StoredCandidate], endings: Endings) -> StoredCandidate | None:
    """Two memories that a person wrote themselves are their own affair."""
    later = [
        each.by
        for each in endings.of(own[-1])
        if each.by.direct_origin != "manual" and not each.decision.forgets
    ]
    return later[-1] if later else None


def _assign_memories(
    intervals: Sequence[ValidityInterval], rows: Mapping[UUID, StoredMemory], plan: Plan, now: datetime
) -> list[tuple[ValidityInterval, StoredMemory]]:
    """Give each interval a memory. When one is split, the latest interval keeps its id, edits and use."""
    written = {each.memory_id for interval in intervals for each in interval.candidates if each.direct_origin}
    written |= {row.id for row in rows.values() if row.origin != "extracted"}
    free, assigned = dict(rows), []
    for interval in reversed(intervals):
        own = list(dict.fromkeys(each.memory_id for each in interval.candidates if each.memory_id in free))
        written_here = {each.memory_id for each in interval.candidates if each.direct_origin}
        # A memory that was written directly stays with its own candidate, and is never merged away.
        kept = [one for one in own if one in written_here or (one in written and len(intervals) == 1)]
        kept = kept or [one for one in own if one not in written][:1]
        owners = [free.pop(one) for one in kept if one] or [_new_memory(interval, now)]
        if not kept:
            plan.added += owners
        plan.moved |= {each.id: owners[0].id for each in interval.candidates if each.memory_id not in kept}
        assigned += [(interval, owner) for owner in owners]
    plan.merged += [one for one in free if one not in written]
    return assigned


def _new_memory(interval: ValidityInterval, now: datetime) -> StoredMemory:
    first = interval.candidates[0]
    return new_memory(
        now,
        text=first.text,
        origin="extracted",
        kind=first.kind,
        category=first.category,
        permanence=first.permanence,
        subject=first.subject,
        agent_id=first.agent_id,
        predicate=first.predicate,
        keywords=list(first.keywords),
        expires_at=interval.candidates[-1].expires_at,
        valid_from=first.said_at,
        confirmed_at=interval.candidates[-1].said_at,
        importance=max(each.importance for each in interval.candidates),
        confidence=max(each.confidence for each in interval.candidates),
        tags=_tags([], interval.candidates),
        **_days(interval.candidates),
    )


def _days(candidates: Sequence[StoredCandidate]) -> dict[str, Any]:
    dated = next((each for each in candidates if each.happens_from), candidates[0])
    return {"happens_from": dated.happens_from, "happens_to": dated.happens_to}


def _restatement(interval: ValidityInterval, memory: StoredMemory) -> Iterator[Change]:
    """What follows from candidates joining or leaving. Reading one message twice adds no weight."""
    old = [each for each in interval.candidates if each.memory_id == memory.id]
    if not old:
        return
    known = {source for each in old for source in each.sources}
    new = [each for each in interval.candidates if each.memory_id != memory.id and set(each.sources) - known]
    columns = _first_telling(interval, memory, new)
    if new:
        yield Change(memory.id, "reinforced", columns | _reinforcement(memory, new))
    elif columns:
        yield Change(memory.id, "edited", columns, "It now rests on other messages.")


def _first_telling(
    interval: ValidityInterval, memory: StoredMemory, new: Sequence[StoredCandidate]
) -> dict[str, Any]:
    """An extracted memory has the time and words of its first telling, whenever that arrived."""
    first = interval.candidates[0]
    if memory.origin != "extracted" or any(each.direct_origin for each in interval.candidates):
        return {}
    columns: dict[str, Any] = {} if memory.valid_from == first.said_at else {"valid_from": first.said_at}
    has_lost_its_words = all(each.text != memory.text for each in interval.candidates)
    if first.text != memory.text and (first in new or has_lost_its_words):
        columns |= {"text": first.text, "keywords": list(first.keywords), **_days([first])}
    return columns


def _reinforcement(memory: StoredMemory, new: Sequence[StoredCandidate]) -> dict[str, Any]:
    columns: dict[str, Any] = {
        "confirmed_at": max(memory.confirmed_at, new[-1].said_at),
        "importance": max(memory.importance, *(each.importance for each in new)),
        "confidence": max(memory.confidence, *(each.confidence for each in new)),
        "tags": _tags(memory.tags, new),
    }
    if memory.status in ("stale", "archived") and new[-1].said_at > memory.confirmed_at:
        columns["status"] = "active"
    if memory.has_expired(new[-1].said_at):
        columns["expires_at"] = new[-1].expires_at
    if memory.happens_from is None:
        columns |= _days(new)
    return columns


def _tags(tags: Sequence[str], candidates: Sequence[StoredCandidate]) -> list[str]:
    every = [*tags, *(tag for candidate in candidates for tag in candidate.tags)]
    return list(dict.fromkeys(every))[: limits.MAX_TAGS]


def _validity(
    interval: ValidityInterval, memory: StoredMemory, moved: Mapping[int, UUID], now: datetime
) -> Iterator[Change]:
    ending = interval.ending
    is_ahead = ending is not None and ending.at > max(now, ending.by.said_at)
    ends_at = ending.at if ending and is_ahead else None
    if ending and not is_ahead:
        if memory.ended_by != ending.by.id or memory.is_current:
            successor = moved.get(ending.by.id, ending.by.memory_id)
            ended = {
                "valid_to": ending.at,
                "ended_by": ending.by.id,
                "superseded_by": successor,
                "ends_at": None,
            }
            yield Change(memory.id, "superseded", {"status": "superseded", **ended}, ending.decision.reason)
    elif memory.status == "superseded" or memory.ended_by:
        open_ended = dict.fromkeys(("valid_to", "ended_by", "superseded_by")) | {"ends_at": ends_at}
        yield Change(memory.id, "restored", {"status": "active", **open_ended}, _NO_LONGER_CONTRADICTED)
    elif ends_at != memory.ends_at:
        reason = (
            f"It has been announced to end on {ends_at.date()}." if ends_at else "Its end was called off."
        )
        yield Change(memory.id, "edited", {"ends_at": ends_at}, reason)
