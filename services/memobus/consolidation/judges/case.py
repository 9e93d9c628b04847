"""What a judge is shown, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.decision import DecidedBy, Effect


@dataclass(frozen=True, slots=True)
class Pair:
    """Two candidates to compare, in the order in which they were said."""

    earlier: StoredCandidate
    later: StoredCandidate
    similarity: float | None
    """The cosine of their vectors, if both have one of the same model."""
    decided_by: DecidedBy | None = None
    """The judge of their statements' stored decision, if they have one."""

    def other_than(self, one: StoredCandidate) -> StoredCandidate:
        return self.earlier if self.later is one else self.later


@dataclass(frozen=True)
class Case:
    """A candidate that waits to be judged, paired with each of its neighbours, nearest first."""

    new: StoredCandidate
    pairs: Sequence[Pair]


@dataclass(frozen=True)
class Finding:
    """What one judge found for the pairs of a case."""

    new: StoredCandidate
    effects: Sequence[tuple[Pair, Effect]]
    decided_by: DecidedBy
    model: str
