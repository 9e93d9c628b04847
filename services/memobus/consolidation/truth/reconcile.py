"""Works out how the memories must change so that each stands for one interval of its statement."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any
from uuid import UUID

from memobus.consolidation.truth.assertion import Assertion
from memobus.consolidation.truth.validity import Endings, Interval, intervals_of
from memobus.contracts import limits
from memobus.memories.description import DEFINING
from memobus.memories.rows import StoredMemory
from memobus.memories.writer import Change, new_memory

_NO_LONGER_CONTRADICTED = "What contradicted it was deleted, or it was said again."


@dataclass
class Plan:
    added: list[StoredMemory] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    moved: dict[int, UUID] = field(default_factory=dict)
    """The memory to which each new or displaced assertion now belongs."""
    merged: list[UUID] = field(default_factory=list)
    """Memories whose assertions have all gone to another."""
    disputed: list[tuple[StoredMemory, Assertion]] = field(default_factory=list)
    """Manual memories, each with the latest assertion that contradicts it."""
    prolonged: list[UUID] = field(default_factory=list)
    """Memories that have lost their ending, and so were never compared with what was said after it."""
    forgotten: dict[UUID, Assertion] = field(default_factory=dict)
    """Memories, each with the request that forgets it."""
    announcements: set[int] = field(default_factory=set)
    """Statements that announce a change, and have just been called off or have come back."""


def reconcile(
    assertions: Iterable[Assertion], memories: Mapping[UUID, StoredMemory], endings: Endings, now: datetime
) -> Plan:
    """`assertions` are those of whole intervals, and `memories` the ones that they now belong to."""
    plan, assigned = Plan(), list[tuple[Interval, StoredMemory]]()
    for own in _by_statement(assertions):
        rows = {each.memory_id: memories[each.memory_id] for each in own if each.memory_id}
        manual = [row for row in rows.values() if row.origin == "manual"]
        intervals = [Interval(own)] if manual else intervals_of(own, endings)
        plan.disputed += [(row, later) for row in manual if (later := _latest_contradiction(own, endings))]
        assigned += _assign_memories(intervals, rows, plan, now)
    # Only now is it known which memory each superseding assertion has.
    for interval, memory in assigned:
        if request := endings.request_to_forget(interval.assertions[-1]):
            plan.forgotten[memory.id] = request.by
            plan.changes.append(
                Change(memory.id, "forgotten", {"status": "forgotten"}, request.decision.reason)
            )
        elif memory.origin != "manual":
            validity = list(_validity(interval, memory, plan.moved, now))
            plan.changes += [*_restatement(interval, memory), *validity]
            if validity:
                plan.announcements |= {each.statement for each in interval.assertions if each.takes_effect}
            if _lasts_longer(interval, memory):
                plan.prolonged.append(memory.id)
    _pass_on_importance(assigned, plan)
    return plan


def _pass_on_importance(assigned: Sequence[tuple[Interval, StoredMemory]], plan: Plan) -> None:
    """A home or a job is always known, and so is its successor, though that may only hint at being one."""
    rows, ended = {memory.id: memory for _, memory in assigned}, {each.memory_id for each in plan.changes}
    heirs: set[UUID] = set()
    for interval, memory in sorted(assigned, key=lambda each: each[1].valid_from):
        ending = interval.ending
        is_defining = memory.importance == DEFINING or memory.id in heirs
        if ending and is_defining and memory.id in ended and ending.decision.decided_by == "pair_model":
            heir = rows.get(plan.moved.get(ending.by.id) or ending.by.memory_id or memory.id)
            if heir and heir.origin == "extracted" and heir.importance < DEFINING:
                heirs.add(heir.id)
    plan.added = [replace(each, importance=DEFINING) if each.id in heirs else each for each in plan.added]
    for heir_id in sorted(heirs - {each.id for each in plan.added}):
        plan.changes.append(
            Change(heir_id, "edited", {"importance": DEFINING}, "It replaces a defining fact.")
        )


def _lasts_longer(interval: Interval, memory: StoredMemory) -> bool:
    if memory.ended_by is None or memory.valid_to is None:
        return False
    return interval.ending is None or interval.ending.at > memory.valid_to


def _by_statement(assertions: Iterable[Assertion]) -> Iterable[list[Assertion]]:
    statements = defaultdict(list)
    for assertion in sorted(assertions, key=lambda each: (each.moment, each.id)):
        if assertion.needs_memory:
            statements[assertion.statement].append(assertion)
    return statements.values()


def _latest_contradiction(own: Sequence[Assertion], endings: Endings) -> Assertion | None:
    """Two memories that a person wrote themselves are their own affair."""
    later = [
        each.by
        for each in endings.of(own[-1])
        if each.by.written_as != "manual" and not each.decision.forgets
    ]
    return later[-1] if later else None


def _assign_memories(
    intervals: Sequence[Interval], rows: Mapping[UUID, StoredMemory], plan: Plan, now: datetime
) -> list[tuple[Interval, StoredMemory]]:
    """Give each interval a memory. When one is split, the latest interval keeps its id, edits and use."""
    written = {each.memory_id for interval in intervals for each in interval.assertions if each.written_as}
    written |= {row.id for row in rows.values() if row.origin != "extracted"}
    free, assigned = dict(rows), []
    for interval in reversed(intervals):
        own = list(dict.fromkeys(each.memory_id for each in interval.assertions if each.memory_id in free))
        anchored = {each.memory_id for each in interval.assertions if each.written_as}
        # A memory that was written directly stays with its own assertion, and is never merged away.
        kept = [one for one in own if one in anchored or (one in written and len(intervals) == 1)]
        kept = kept or [one for one in own if one not in written][:1]
        homes = [free.pop(one) for one in kept if one] or [_new_memory(interval, now)]
        if not kept:
            plan.added += homes
        plan.moved |= {each.id: homes[0].id for each in interval.assertions if each.memory_id not in kept}
        assigned += [(interval, home) for home in homes]
    plan.merged += [one for one in free if one not in written]
    return assigned


def _new_memory(interval: Interval, now: datetime) -> StoredMemory:
    first = interval.assertions[0]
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
        expires_at=interval.assertions[-1].expires_at,
        valid_from=first.said_at,
        confirmed_at=interval.assertions[-1].said_at,
        importance=max(each.importance for each in interval.assertions),
        confidence=max(each.confidence for each in interval.assertions),
        tags=_tags([], interval.assertions),
        **_days(interval.assertions),
    )


def _days(assertions: Sequence[Assertion]) -> dict[str, Any]:
    dated = next((each for each in assertions if each.happens_from), assertions[0])
    return {"happens_from": dated.happens_from, "happens_to": dated.happens_to}


def _restatement(interval: Interval, memory: StoredMemory) -> Iterator[Change]:
    """What follows from assertions joining or leaving. Reading one message twice adds no weight."""
    old = [each for each in interval.assertions if each.memory_id == memory.id]
    if not old:
        return
    known = {source for each in old for source in each.sources}
    new = [each for each in interval.assertions if each.memory_id != memory.id and set(each.sources) - known]
    columns = _beginning(interval, memory, new)
    if new:
        yield Change(memory.id, "reinforced", columns | _reinforcement(memory, new))
    elif columns:
        yield Change(memory.id, "edited", columns, "It now rests on other messages.")


def _beginning(interval: Interval, memory: StoredMemory, new: Sequence[Assertion]) -> dict[str, Any]:
    """An extracted memory has the time and words of its first telling, whenever that arrived."""
    first = interval.assertions[0]
    if memory.origin != "extracted" or any(each.written_as for each in interval.assertions):
        return {}
    columns: dict[str, Any] = {} if memory.valid_from == first.said_at else {"valid_from": first.said_at}
    has_lost_its_words = all(each.text != memory.text for each in interval.assertions)
    if first.text != memory.text and (first in new or has_lost_its_words):
        columns |= {"text": first.text, "keywords": list(first.keywords), **_days([first])}
    return columns


def _reinforcement(memory: StoredMemory, new: Sequence[Assertion]) -> dict[str, Any]:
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


def _tags(tags: Sequence[str], assertions: Sequence[Assertion]) -> list[str]:
    every = [*tags, *(tag for assertion in assertions for tag in assertion.tags)]
    return list(dict.fromkeys(every))[: limits.MAX_TAGS]


def _validity(
    interval: Interval, memory: StoredMemory, moved: Mapping[int, UUID], now: datetime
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
