"""Chooses what an agent should always know. Nothing here depends on the query."""

from collections.abc import Sequence
from dataclasses import dataclass

from memobus.query.context.material import Standing

_CRITICAL, _IMPORTANT = 9, 7
_MATURITIES = (None, "warning", "proven", "established", "candidate")


@dataclass(frozen=True)
class Tier:
    """Memories, best first, and the most tokens that they may take together."""

    memories: list[Standing]
    allowance: int


def tiers(standing: Sequence[Standing], room: int, asker: str | None) -> list[Tier]:
    """What could do harm if it were missed may take half of the room; the rest leave most to the query."""
    ranked = by_importance(standing, asker)
    directives = sorted(
        filter(_is_directive, ranked), key=lambda each: _MATURITIES.index(each.memory.maturity)
    )
    facts = [each for each in ranked if not _is_directive(each)]
    critical = [each for each in facts if _is_critical(each)]
    important = [each for each in facts if each.memory.importance >= _IMPORTANT and not _is_critical(each)]
    recent = sorted(facts, key=lambda each: (-each.memory.confirmed_at.timestamp(), each.memory.statement))
    lines = lines_per_tier(room)
    return [
        Tier(_in_turns(critical, directives), room // 2),
        Tier(important[:lines], min(room // 4, 40 + room // 10)),
        Tier(recent[:lines], min(room // 6, 30 + room // 50)),
    ]


def lines_per_tier(room: int) -> int:
    """More than fit into the allowance of the important memories, or of the recent ones."""
    return 8 + room // 160


def by_importance(standing: Sequence[Standing], asker: str | None) -> list[Standing]:
    """In a group, what is known about the person who asks goes before what is known about the others."""

    def rank(each: Standing) -> tuple[bool, bool, int, bool, float, str, str]:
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

    return sorted(standing, key=rank)


def _is_directive(each: Standing) -> bool:
    return each.memory.kind in ("instruction", "rule")


def _is_critical(each: Standing) -> bool:
    return each.memory.importance >= _CRITICAL or _is_vital(each)


def _is_vital(each: Standing) -> bool:
    """An allergy outranks the many things that someone has asked to have remembered."""
    return each.memory.importance >= _IMPORTANT and each.memory.permanence == "permanent"


def _in_turns(first: list[Standing], second: list[Standing]) -> list[Standing]:
    """So that neither a long list of facts nor one of rules shuts the other out."""
    pairs = [each for pair in zip(first, second, strict=False) for each in pair]
    return pairs + first[len(second) :] + second[len(first) :]
