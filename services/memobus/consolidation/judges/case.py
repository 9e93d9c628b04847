"""What a judge is shown, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from memobus.consolidation.truth.assertion import Assertion
from memobus.consolidation.truth.decision import DecidedBy, Effect


@dataclass(frozen=True, slots=True)
class Pair:
    """Two assertions of one subject and agent, in the order in which they were said."""

    earlier: Assertion
    later: Assertion
    similarity: float | None
    """The cosine of their vectors, if both have one of the same model."""
    decided_by: DecidedBy | None = None
    """Who has judged their statements already."""

    def other_than(self, one: Assertion) -> Assertion:
        return self.earlier if self.later is one else self.later


@dataclass(frozen=True)
class Case:
    """An assertion that waits to be judged, paired with each of its neighbours, nearest first."""

    new: Assertion
    pairs: Sequence[Pair]


@dataclass(frozen=True)
class Finding:
    new: Assertion
    effects: Sequence[tuple[Pair, Effect]]
    decided_by: DecidedBy
    model: str
