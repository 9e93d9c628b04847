"""When each statement held: a pure function of the assertions that survive, by the time they were said."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from heapq import merge

from memobus.consolidation.truth.assertion import Assertion
from memobus.consolidation.truth.contradiction import cues, opposing_cues, why_ended

JUDGED = "The language model judged that a later statement contradicts this."

Verdicts = Mapping[tuple[int, int], bool]
"""Whether two statements conflict, both ways round, as the LLM or a person decided."""


@dataclass
class Spell:
    """A statement's run of assertions with no contradiction between them. One memory stands for it."""

    assertions: list[Assertion] = field(default_factory=list)
    ended_by: Assertion | None = None
    reason: str | None = None


class Rivals:
    """Assertions that may end others, filed so that each statement meets only those that concern it."""

    def __init__(self, assertions: Iterable[Assertion], verdicts: Verdicts) -> None:
        self._verdicts = verdicts
        self._opponents: dict[int, list[int]] = defaultdict(list)
        for (one, other), conflicts in verdicts.items():
            if conflicts:
                self._opponents[one].append(other)
        self._filed: dict[object, list[Assertion]] = defaultdict(list)
        for assertion in sorted(assertions, key=_order):
            if assertion.can_end_others:
                self._filed[assertion.statement].append(assertion)
                for cue in cues(assertion.reading):
                    self._filed[assertion.subject, assertion.agent_id, cue].append(assertion)

    def ending(
        self, first: Assertion, upheld_until: datetime | None = None
    ) -> Iterator[tuple[Assertion, str]]:
        """The later assertions that contradict `first`, earliest first, each with the reason."""
        keys: list[object] = [(first.subject, first.agent_id, cue) for cue in opposing_cues(first.reading)]
        files = [self._filed[key] for key in [*keys, *self._opponents[first.statement]] if key in self._filed]
        for rival in merge(*(_after(first, file) for file in files), key=_order):
            is_overruled = upheld_until is not None and rival.said_at <= upheld_until
            if not is_overruled and (reason := self._why_ended(first, rival)):
                yield rival, reason

    def _why_ended(self, earlier: Assertion, later: Assertion) -> str | None:
        conflicts = self._verdicts.get((earlier.statement, later.statement))
        if conflicts is False or earlier.statement == later.statement:
            return None
        return why_ended(earlier.reading, later.reading) or (JUDGED if conflicts else None)


def spells_of(assertions: Sequence[Assertion], rivals: Rivals) -> list[Spell]:
    """Split one statement's assertions wherever something said in between contradicts it."""
    upheld_until = max((each.upheld_until for each in assertions if each.upheld_until), default=None)
    spells: list[Spell] = []
    for assertion in sorted(assertions, key=_order):
        if not spells or _is_over(spells[-1], assertion):
            spells.append(Spell([], *next(rivals.ending(assertion, upheld_until), (None, None))))
        spells[-1].assertions.append(assertion)
    return spells


def _is_over(spell: Spell, upcoming: Assertion) -> bool:
    return spell.ended_by is not None and spell.ended_by.moment <= upcoming.moment


def _after(assertion: Assertion, file: Sequence[Assertion]) -> Iterable[Assertion]:
    """Sentences of one message share a moment, and so never end each other."""
    start = bisect_right(file, assertion.moment, key=lambda each: each.moment)
    return (file[index] for index in range(start, len(file)))


def _order(assertion: Assertion) -> tuple[datetime, int, str, int]:
    return assertion.said_at, assertion.position, assertion.text, assertion.id
