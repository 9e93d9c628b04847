"""Chooses the pinned memories: those that an agent should know whatever the query is."""

from collections.abc import Sequence
from dataclasses import dataclass

from memobus.contracts.context import GetContext
from memobus.query.context.inputs import KnownMemory
from memobus.query.context.turn import asks_for_everything

CRITICAL, IMPORTANT = 9, 7
_MATURITIES = (None, "warning", "proven", "established", "candidate")


@dataclass(frozen=True)
class Tier:
    """Memories, best first, and the most tokens that they may take together."""

    memories: list[KnownMemory]
    allowance: int


def wants_everything(request: GetContext) -> bool:
    """Whether the whole budget should go to memories, in order of importance."""
    return not request.has_query or asks_for_everything(request.query or "")


def tiers(pinned: Sequence[KnownMemory], room: int, asker: str | None) -> list[Tier]:
    """Critical facts and directives may take half of the room, and other important facts much less."""
    ranked = by_importance(pinned, asker)
    directives = sorted(
        filter(_is_directive, ranked), key=lambda each: _MATURITIES.index(each.memory.maturity)
    )
    facts = [each for each in ranked if not _is_directive(each)]
    critical = [each for each in facts if _is_critical(each)]
    important = [each for each in facts if each.memory.importance >= IMPORTANT and not _is_critical(each)]
    return [
        Tier(_interleaved(critical, directives), room // 2),
        Tier(important[: max_important_lines(room)], min(room // 4, 50 + room // 15)),
    ]


def max_important_lines(room: int) -> int:
    """An upper bound on how many important memories fit into their allowance."""
    return 8 + room // 160


def by_importance(pinned: Sequence[KnownMemory], asker: str | None) -> list[KnownMemory]:
    """In a group, what is known about the person who asks goes before what is known about the others."""

    def rank(each: KnownMemory) -> tuple[bool, bool, int, bool, float, str, str]:
        memory = each.memory
        is_of_another = asker is not None and memory.subject not in (None, asker)
        age = -memory.confirmed_at.timestamp()
        return (
            is_of_another,
            not _is_vital(each),
            -memory.importance,
            memory.status == "stale",
            age,
            memory.statement,
            each.result.id,
        )

    return sorted(pinned, key=rank)


def _is_directive(each: KnownMemory) -> bool:
    return each.memory.kind in ("instruction", "rule")


def _is_critical(each: KnownMemory) -> bool:
    return each.memory.importance >= CRITICAL or _is_vital(each)


def _is_vital(each: KnownMemory) -> bool:
    """An allergy outranks the many things that someone has asked to have remembered."""
    return each.memory.importance >= IMPORTANT and each.memory.permanence == "permanent"


def _interleaved(first: list[KnownMemory], second: list[KnownMemory]) -> list[KnownMemory]:
    """Alternates the two, so that a long list of facts cannot shut out the rules, or the reverse."""
    pairs = [each for pair in zip(first, second, strict=False) for each in pair]
    return pairs + first[len(second) :] + second[len(first) :]
