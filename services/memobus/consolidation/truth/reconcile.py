"""Works out how the memories must change so that each stands for one interval of its statement."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from uuid import UUID

from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.columns import content_changes, memory_for, validity_changes
from memobus.consolidation.truth.validity import Endings, ValidityInterval, intervals_of
from memobus.memories.description import DEFINING_IMPORTANCE
from memobus.memories.rows import StoredMemory
from memobus.memories.writer import Change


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
    """Statements that announce a change and have just ended or come back. What they end is checked again."""


def reconcile(
    candidates: Iterable[StoredCandidate],
    memories: Mapping[UUID, StoredMemory],
    endings: Endings,
    now: datetime,
) -> Plan:
    """`candidates` must make up whole intervals, and `memories` are those that they now belong to."""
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
            validity = list(validity_changes(interval, memory, plan.moved, now))
            plan.changes += [*content_changes(interval, memory), *validity]
            if validity:
                plan.announcements |= {each.statement for each in interval.candidates if each.takes_effect}
            if _lasts_longer(interval, memory):
                plan.prolonged.append(memory.id)
    _pass_on_importance(assigned, plan)
    return plan


def _pass_on_importance(assigned: Sequence[tuple[ValidityInterval, StoredMemory]], plan: Plan) -> None:
    """Gives a defining fact's importance to its successor, which the extractor may not have seen as one."""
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
    """Ignores other manual memories, since a person may write two that contradict each other."""
    later = [
        each.by
        for each in endings.of(own[-1])
        if each.by.direct_origin != "manual" and not each.decision.forgets
    ]
    return later[-1] if later else None


def _assign_memories(
    intervals: Sequence[ValidityInterval], rows: Mapping[UUID, StoredMemory], plan: Plan, now: datetime
) -> list[tuple[ValidityInterval, StoredMemory]]:
    """Gives each interval a memory. When one is split, the latest interval keeps its id, edits and uses."""
    written = {each.memory_id for interval in intervals for each in interval.candidates if each.direct_origin}
    written |= {row.id for row in rows.values() if row.origin != "extracted"}
    free, assigned = dict(rows), []
    for interval in reversed(intervals):
        own = list(dict.fromkeys(each.memory_id for each in interval.candidates if each.memory_id in free))
        written_here = {each.memory_id for each in interval.candidates if each.direct_origin}
        # A memory that was written directly stays with its own candidate, and is never merged away.
        kept = [one for one in own if one in written_here or (one in written and len(intervals) == 1)]
        kept = kept or [one for one in own if one not in written][:1]
        owners = [free.pop(one) for one in kept if one] or [memory_for(interval, now)]
        if not kept:
            plan.added += owners
        plan.moved |= {each.id: owners[0].id for each in interval.candidates if each.memory_id not in kept}
        assigned += [(interval, owner) for owner in owners]
    plan.merged += [one for one in free if one not in written]
    return assigned
