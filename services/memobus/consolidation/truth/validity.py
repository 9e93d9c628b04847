"""When each statement held: a pure function of the decisions and the times, which reads no text."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time
from heapq import merge
from typing import NamedTuple

from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.decision import Decision


class Ending(NamedTuple):
    by: StoredCandidate
    decision: Decision
    moment: tuple[datetime, int]
    """When it takes effect, which for an announced change is after it was said."""

    @property
    def at(self) -> datetime:
        return self.moment[0]


@dataclass
class ValidityInterval:
    """A run of one statement's candidates that nothing ended in between. One memory stands for it."""

    candidates: list[StoredCandidate]
    ending: Ending | None = None


class Endings:
    """The candidates that end others, by the statement that they end."""

    def __init__(self, candidates: Iterable[StoredCandidate], decisions: Iterable[Decision]) -> None:
        self._decisions: dict[int, list[Decision]] = defaultdict(list)
        for decision in decisions:
            if decision.is_an_ending:
                self._decisions[decision.earlier].append(decision)
        self._said: dict[int, list[StoredCandidate]] = defaultdict(list)
        for candidate in sorted(candidates, key=_order):
            if candidate.can_end_others:
                self._said[candidate.statement].append(candidate)

    def of(self, candidate: StoredCandidate, upheld_until: datetime | None = None) -> Iterator[Ending]:
        """Yields every later candidate that ends this one, in the order in which they were said."""
        each_statement = (self._after(candidate, each) for each in self._decisions[candidate.statement])
        for ending in merge(*each_statement, key=lambda ending: _order(ending.by)):
            if upheld_until is None or ending.by.said_at > upheld_until:
                yield ending

    def first_of(self, candidate: StoredCandidate, upheld_until: datetime | None) -> Ending | None:
        """Returns the ending that takes effect first, which need not be the one that was said first."""
        first = None
        for ending in self.of(candidate, upheld_until):
            if first and first.moment <= ending.by.moment:
                break
            if not _was_called_off(ending) and (first is None or ending.moment < first.moment):
                first = ending
        return first

    def request_to_forget(self, candidate: StoredCandidate) -> Ending | None:
        """Unlike other endings, a request also applies to what has ended or what a person has upheld."""
        forgetting = (each for each in self._decisions[candidate.statement] if each.forgets)
        return next((ending for each in forgetting for ending in self._after(candidate, each)), None)

    def _after(self, candidate: StoredCandidate, decision: Decision) -> Iterator[Ending]:
        """Sentences of one message share a moment, and so never end each other."""
        said = self._said[decision.later]
        start = bisect_right(said, candidate.moment, key=lambda each: each.moment)
        return (_ending(candidate, said[index], decision) for index in range(start, len(said)))


def _ending(earlier: StoredCandidate, later: StoredCandidate, decision: Decision) -> Ending:
    """A move announced for September ends an address only then, but a new plan ends an old plan at once."""
    last_day = earlier.happens_to
    is_a_plan = last_day >= later.said_at.date() if last_day else earlier.kind in ("context", "event")
    if later.takes_effect is None or is_a_plan:
        return Ending(later, decision, later.moment)
    return Ending(later, decision, max(later.moment, (datetime.combine(later.takes_effect, time(), UTC), 0)))


def _was_called_off(ending: Ending) -> bool:
    is_announced = ending.moment > ending.by.moment
    return is_announced and ending.by.valid_to is not None and ending.by.valid_to < ending.at


def intervals_of(candidates: Sequence[StoredCandidate], endings: Endings) -> list[ValidityInterval]:
    """Splits one statement's candidates wherever something said in between ends it."""
    upheld_until = max((each.upheld_until for each in candidates if each.upheld_until), default=None)
    intervals: list[ValidityInterval] = []
    for candidate in sorted(candidates, key=_order):
        if not intervals or _is_over(intervals[-1], candidate):
            intervals.append(ValidityInterval([], endings.first_of(candidate, upheld_until)))
        intervals[-1].candidates.append(candidate)
    return intervals


def _is_over(interval: ValidityInterval, upcoming: StoredCandidate) -> bool:
    return interval.ending is not None and interval.ending.moment <= upcoming.moment


def _order(candidate: StoredCandidate) -> tuple[datetime, int, int, int]:
    return candidate.said_at, candidate.position, candidate.statement, candidate.id
