"""Works out how the memories must change so that each stands for one spell of its statement."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from memobus.consolidation.truth.assertion import Assertion
from memobus.consolidation.truth.validity import Rivals, Spell, spells_of
from memobus.contracts import limits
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


def reconcile(
    assertions: Iterable[Assertion], memories: Mapping[UUID, StoredMemory], rivals: Rivals, now: datetime
) -> Plan:
    """`assertions` are those of whole spells, and `memories` the ones that they now belong to."""
    plan, housed = Plan(), list[tuple[Spell, StoredMemory]]()
    for own in _by_statement(assertions):
        rows = {each.memory_id: memories[each.memory_id] for each in own if each.memory_id}
        manual = [row for row in rows.values() if row.origin == "manual"]
        spells = [Spell(own)] if manual else spells_of(own, rivals)
        plan.disputed += [(row, later) for row in manual if (later := _latest_contradiction(own, rivals))]
        housed += _house(spells, rows, plan, now)
    # Only now is it known which memory each superseding assertion has.
    for spell, memory in housed:
        if memory.origin != "manual":
            plan.changes += [*_restatement(spell, memory), *_validity(spell, memory, plan.moved)]
    return plan


def _by_statement(assertions: Iterable[Assertion]) -> Iterable[list[Assertion]]:
    statements = defaultdict(list)
    for assertion in sorted(assertions, key=lambda each: (each.moment, each.id)):
        if assertion.memorable:
            statements[assertion.statement].append(assertion)
    return statements.values()


def _latest_contradiction(own: Sequence[Assertion], rivals: Rivals) -> Assertion | None:
    """Two memories that a person wrote themselves are their own affair."""
    later = [rival for rival, _ in rivals.ending(own[-1]) if rival.written_as != "manual"]
    return later[-1] if later else None


def _house(
    spells: Sequence[Spell], rows: Mapping[UUID, StoredMemory], plan: Plan, now: datetime
) -> list[tuple[Spell, StoredMemory]]:
    """Give each spell a memory. When one is split, the latest spell keeps its id, edits and use."""
    written = {each.memory_id for spell in spells for each in spell.assertions if each.written_as}
    written |= {row.id for row in rows.values() if row.origin != "extracted"}
    free, housed = dict(rows), []
    for spell in reversed(spells):
        own = list(dict.fromkeys(each.memory_id for each in spell.assertions if each.memory_id in free))
        anchored = {each.memory_id for each in spell.assertions if each.written_as}
        # A memory that was written directly stays with its own assertion, and is never merged away.
        kept = [one for one in own if one in anchored or (one in written and len(spells) == 1)]
        kept = kept or [one for one in own if one not in written][:1]
        homes = [free.pop(one) for one in kept if one] or [_new_memory(spell, now)]
        if not kept:
            plan.added += homes
        plan.moved |= {each.id: homes[0].id for each in spell.assertions if each.memory_id not in kept}
        housed += [(spell, home) for home in homes]
    plan.merged += [one for one in free if one not in written]
    return housed


def _new_memory(spell: Spell, now: datetime) -> StoredMemory:
    first = spell.assertions[0]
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
        valid_from=first.said_at,
        confirmed_at=spell.assertions[-1].said_at,
        importance=max(each.importance for each in spell.assertions),
        confidence=max(each.confidence for each in spell.assertions),
        tags=_tags([], spell.assertions),
    )


def _restatement(spell: Spell, memory: StoredMemory) -> Iterator[Change]:
    """What follows from assertions joining or leaving. Reading one message twice adds no weight."""
    old = [each for each in spell.assertions if each.memory_id == memory.id]
    if not old:
        return
    known = {source for each in old for source in each.sources}
    new = [each for each in spell.assertions if each.memory_id != memory.id and set(each.sources) - known]
    columns = _beginning(spell, memory, new)
    if new:
        yield Change(memory.id, "reinforced", columns | _reinforcement(memory, new))
    elif columns:
        yield Change(memory.id, "edited", columns, "It now rests on other messages.")


def _beginning(spell: Spell, memory: StoredMemory, new: Sequence[Assertion]) -> dict[str, Any]:
    """An extracted memory has the time and words of its first telling, whenever that arrived."""
    first = spell.assertions[0]
    if memory.origin != "extracted" or any(each.written_as for each in spell.assertions):
        return {}
    columns: dict[str, Any] = {} if memory.valid_from == first.said_at else {"valid_from": first.said_at}
    has_lost_its_words = all(each.text != memory.text for each in spell.assertions)
    if first.text != memory.text and (first in new or has_lost_its_words):
        columns |= {"text": first.text, "keywords": list(first.keywords)}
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
    return columns


def _tags(tags: Sequence[str], assertions: Sequence[Assertion]) -> list[str]:
    every = [*tags, *(tag for assertion in assertions for tag in assertion.tags)]
    return list(dict.fromkeys(every))[: limits.MAX_TAGS]


def _validity(spell: Spell, memory: StoredMemory, moved: Mapping[int, UUID]) -> Iterator[Change]:
    ender = spell.ended_by
    if ender and (memory.ended_by != ender.id or memory.is_current):
        successor = moved.get(ender.id, ender.memory_id)
        ending = {"valid_to": ender.said_at, "ended_by": ender.id, "superseded_by": successor}
        yield Change(memory.id, "superseded", {"status": "superseded", **ending}, spell.reason)
    elif not ender and (memory.status == "superseded" or memory.ended_by):
        open_ended = dict.fromkeys(("valid_to", "ended_by", "superseded_by"))
        yield Change(memory.id, "restored", {"status": "active", **open_ended}, _NO_LONGER_CONTRADICTED)
