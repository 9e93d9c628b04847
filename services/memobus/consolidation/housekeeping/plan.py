"""Decides what housekeeping does to a space's memories. A dry run and a real one share this plan."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any
from uuid import UUID

from memobus.consolidation.housekeeping.ageing import (
    days_since,
    days_stale,
    days_unused,
    is_important,
    is_protected,
)
from memobus.consolidation.memories.lifecycle import combined
from memobus.contracts.settings import SpaceSettings
from memobus.contracts.upkeep import Chore, ChoreAction
from memobus.memories.rows import StoredMemory
from memobus.memories.rules import earned_maturity

_PREVIEW_CHARS = 200
# A keyword that more memories share marks a series, whose members are archived first at the cap.
_MANY = 50


@dataclass(frozen=True)
class Step:
    action: ChoreAction
    memory: StoredMemory
    reason: str
    # The columns to set: on `kept` in a merge, and otherwise on `memory`.
    columns: Mapping[str, Any] = field(default_factory=dict)
    kept: StoredMemory | None = None

    def chore(self) -> Chore:
        return Chore(
            action=self.action,
            memory_id=self.memory.id,
            text=self.memory.text[:_PREVIEW_CHARS],
            merged_into=self.kept.id if self.kept else None,
            reason=self.reason,
        )


def plan(
    memories: Sequence[StoredMemory],
    same: Collection[tuple[UUID, UUID]],
    settings: SpaceSettings,
    now: datetime,
    *,
    asked: bool,
) -> list[Step]:
    """`same` pairs duplicate memories. A manual one is merged into another only if a person `asked`."""
    merges, current = _merges([memory for memory in memories if memory.is_current], same, asked)
    archivals = list(_archivals(current, settings, now))
    archived = {step.memory.id for step in archivals}
    staying = [memory for memory in current if memory.id not in archived]
    return [
        *merges,
        *archivals,
        *freshness(staying, settings, now),
        *_regradings(staying, now),
        *_purges(memories, settings, now),
    ]


def freshness(current: Iterable[StoredMemory], settings: SpaceSettings, now: datetime) -> Iterator[Step]:
    for memory in current:
        is_stale = days_stale(memory, settings, now) >= 0
        if is_stale and memory.status == "active":
            yield Step("mark_stale", memory, _why_stale(memory, settings, now), {"status": "stale"})
        elif not is_stale and memory.status == "stale":
            yield Step("refresh", memory, "It is neither unused nor doubtful any more.", {"status": "active"})


def _why_stale(memory: StoredMemory, settings: SpaceSettings, now: datetime) -> str:
    if days_unused(memory, now) >= settings.stale_after_days:
        return f"It has not been used for {settings.stale_after_days} days."
    return f"Its confidence has fallen below {settings.stale_confidence:g}."


def _merges(
    current: Sequence[StoredMemory], same: Collection[tuple[UUID, UUID]], asked: bool
) -> tuple[list[Step], list[StoredMemory]]:
    """Returns the merge steps, and the current memories as they will be afterwards."""
    steps, remaining = [], {memory.id: memory for memory in current}
    for kept, *others in _duplicate_groups(remaining, same):
        for other in (each for each in others if asked or each.origin != "manual"):
            columns = _merged_columns(remaining[kept.id], remaining.pop(other.id))
            remaining[kept.id] = replace(remaining[kept.id], **columns)
            steps.append(Step("merge", other, "Another memory said the same.", columns, kept))
    return steps, list(remaining.values())


def _duplicate_groups(
    memories: dict[UUID, StoredMemory], same: Collection[tuple[UUID, UUID]]
) -> list[list[StoredMemory]]:
    """Joins pairs into groups, since two may each be paired only with a third. The one to keep is first."""
    groups = {memory_id: [memory] for memory_id, memory in memories.items()}
    for one, other in (pair for pair in same if groups.keys() >= set(pair)):
        if groups[one] is not groups[other] and _merge_key(memories[one]) == _merge_key(memories[other]):
            small, large = sorted((groups[one], groups[other]), key=len)
            large += small
            groups |= {each.id: large for each in small}
    distinct = {id(group): group for group in groups.values() if len(group) > 1}
    return sorted(
        (sorted(each, key=_keep_first) for each in distinct.values()), key=lambda each: _keep_first(each[0])
    )


def _keep_first(memory: StoredMemory) -> tuple[bool, bool, datetime, UUID]:
    """Prefers a memory that was written directly, since deleting a message cannot take it away."""
    return memory.origin != "manual", memory.origin == "extracted", memory.valid_from, memory.id


def _merge_key(memory: StoredMemory) -> tuple[object, ...]:
    """Equal texts stay apart if they differ in day or metadata, or if only one is a rule or a warning."""
    day = memory.valid_from.date() if memory.kind == "event" else None
    return day, memory.happens_from, memory.own_metadata, memory.kind == "rule", memory.maturity == "warning"


def _merged_columns(kept: StoredMemory, other: StoredMemory) -> dict[str, Any]:
    columns = combined(kept, other) | {
        "valid_from": min(kept.valid_from, other.valid_from),
        "access_count": kept.access_count + other.access_count,
        "last_accessed_at": max(filter(None, (kept.last_accessed_at, other.last_accessed_at)), default=None),
    }
    if kept.kind == "rule":
        columns["helpful_count"] = (kept.helpful_count or 0) + (other.helpful_count or 0)
        columns["harmful_count"] = (kept.harmful_count or 0) + (other.harmful_count or 0)
    return columns


def _archivals(current: Sequence[StoredMemory], settings: SpaceSettings, now: datetime) -> Iterator[Step]:
    too_old = f"It has been stale for {settings.archive_after_days} days."
    too_many = f"It is among the weakest, and the cap is {settings.max_memories} memories."
    by_agent: dict[str | None, list[StoredMemory]] = defaultdict(list)
    for memory in current:
        is_long_stale = days_stale(memory, settings, now) >= settings.archive_after_days
        if is_long_stale and not is_protected(memory, settings, now):
            yield Step("archive", memory, too_old, {"status": "archived"})
        else:
            by_agent[memory.agent_id].append(memory)
    for own in by_agent.values():
        for memory in _beyond_the_cap(own, settings, now):
            yield Step("archive", memory, too_many, {"status": "archived"})


def _beyond_the_cap(
    own: Sequence[StoredMemory], settings: SpaceSettings, now: datetime
) -> list[StoredMemory]:
    """Ranks by importance before age, or many new trivial memories would push out long-known ones."""
    holders = Counter(keyword for memory in own for keyword in set(memory.keywords))

    def strength(memory: StoredMemory) -> tuple[bool, int, int, bool, float, float]:
        confidence = memory.confidence_at(now)
        is_believed = confidence >= settings.stale_confidence
        sameness = sum(holders[keyword] > _MANY for keyword in memory.keywords)
        is_fresh = days_stale(memory, settings, now) < 0
        return is_believed, memory.importance, -sameness, is_fresh, confidence, -days_unused(memory, now)

    excess = max(0, len(own) - settings.max_memories)
    return sorted((memory for memory in own if not is_protected(memory, settings, now)), key=strength)[
        :excess
    ]


def _regradings(current: Iterable[StoredMemory], now: datetime) -> Iterator[Step]:
    """Feedback sets a rule's maturity at once, but age alone, or a merge, can change it too."""
    for rule in (memory for memory in current if memory.kind == "rule"):
        counts = rule.helpful_count or 0, rule.harmful_count or 0
        maturity = earned_maturity(rule.maturity, *counts, now - rule.created_at)
        if maturity != rule.maturity:
            yield Step("grade", rule, f"Its feedback and age make it {maturity}.", {"maturity": maturity})


def _purges(memories: Iterable[StoredMemory], settings: SpaceSettings, now: datetime) -> Iterator[Step]:
    for memory in memories:
        is_kept = is_important(memory) and not memory.has_expired(now)
        may_go = memory.status == "forgotten" or (memory.status == "archived" and not is_kept)
        retired_at = max(memory.retired_at or memory.updated_at, memory.created_at)
        if may_go and days_since(retired_at, now) >= settings.purge_after_days:
            yield Step("purge", memory, f"It has been {memory.status} for {settings.purge_after_days} days.")
