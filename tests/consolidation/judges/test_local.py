"""Which pairs the pair model is asked about."""

from datetime import UTC, date, datetime

import pytest

from memobus.consolidation.judges.case import Case, Pair
from memobus.consolidation.judges.local import judge_locally
from memobus.consolidation.truth.candidate import StoredCandidate


class Model:
    name = "scripted"

    def __init__(self, ending=()):
        self.asked, self._ending = [], ending

    def effect(self, earlier, later):
        self.asked.append(earlier)
        return "ends" if earlier in self._ending else "compatible"


def said(day, text, **more):
    more = {"subject": "ines"} | more
    return StoredCandidate(
        id=day, statement=day, text=text, said_at=datetime(2025, 1, day, tzinfo=UTC), **more
    )


FACTS = [said(day, f"fact {day}") for day in range(1, 9)]


def asked(new, similarity=0.5, ending=(), decided_by=None):
    model = Model(ending)
    judge_locally(model, [Case(new, [Pair(fact, new, similarity, decided_by) for fact in FACTS])])
    return model.asked


def test_the_less_a_sentence_sounds_like_a_change_the_fewer_neighbours_it_meets():
    met = [len(asked(said(20, "new", change_likelihood=each))) for each in (0.1, 0.5, 1)]

    assert 0 == met[0] < met[1] < met[2] < len(FACTS)


def test_a_change_goes_on_for_as_long_as_it_ends_things():
    every = [fact.text for fact in FACTS]

    assert asked(said(20, "new", change_likelihood=0.5), ending=every) == every


def test_a_very_near_pair_is_judged_whatever_it_sounds_like():
    assert asked(said(20, "new", change_likelihood=0), similarity=0.9)


def test_a_decided_pair_is_not_judged_again():
    assert asked(said(20, "new"), decided_by="rules") == []


def test_what_a_batch_has_ended_is_not_judged_again_in_it():
    first, second, model = said(20, "first"), said(21, "second"), Model(ending=["fact 1"])

    judge_locally(model, [Case(new, [Pair(FACTS[0], new, 0.5)]) for new in (first, second)])

    assert model.asked == ["fact 1"]


@pytest.mark.parametrize(
    ("text", "is_compared"),
    [
        ("I'm moving to Glasgow on 1 March (2025-03-01).", False),
        ("We fly to Seville on 1 March.", True),
        ("They've moved it to 1 March.", True),
        ("Lisbon on 1 March instead.", True),
    ],
)
def test_a_plan_for_another_day_is_no_change_of_plan_unless_it_says_so(text, is_compared):
    def plan(day, text, on):
        return said(day, text, happens_from=on, happens_to=on)

    trip = plan(1, "We're going to Seville on 7 March (2025-03-07).", date(2025, 3, 7))
    new, model = plan(2, text, date(2025, 3, 1)), Model()

    judge_locally(model, [Case(new, [Pair(trip, new, 0.5)])])

    assert bool(model.asked) == is_compared
