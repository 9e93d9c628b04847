"""Judges with the pair model, and spares it the pairs in which it would find nothing."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from memobus.consolidation.judges.case import Case, Finding, Pair
from memobus.consolidation.judges.pair_model import PairModel
from memobus.consolidation.truth.decision import Effect

# On each side in time.
_MOST_NEIGHBOURS = 6
# Above this, two sentences may say the same, however unlike a change the later one sounds.
_MAY_BE_THE_SAME = 0.7
_LEAST_PROMISE = 0.05

# When each assertion was ended, by its id.
_Ended = dict[int, tuple[datetime, int]]


def judge_locally(model: PairModel, cases: Sequence[Case]) -> list[Finding]:
    """In turn, so that what one case has ended takes no place among the neighbours of the next."""
    ended: _Ended = {}
    return [Finding(case.new, list(_effects(model, case, ended)), "pair_model", model.name) for case in cases]


def _effects(model: PairModel, case: Case, ended: _Ended) -> Iterator[tuple[Pair, Effect]]:
    # In a group, two senders without an id may be two people.
    if case.new.subject is None and case.new.written_as is None:
        return
    for side in (
        [p for p in case.pairs if p.later is case.new],
        [p for p in case.pairs if p.earlier is case.new],
    ):
        standing = [pair for pair in side if not _had_ended(pair, ended)]
        for pair in filter(_is_worth_judging, standing[:_MOST_NEIGHBOURS]):
            if effect := model.effect(pair.earlier.text, pair.later.text):
                yield pair, effect
            if effect == "ends" and pair.later.can_end_others and pair.earlier.moment < pair.later.moment:
                ended[pair.earlier.id] = min(pair.later.moment, ended.get(pair.earlier.id, pair.later.moment))


def _had_ended(pair: Pair, ended: _Ended) -> bool:
    return pair.earlier.id in ended and ended[pair.earlier.id] < pair.later.moment


def _is_worth_judging(pair: Pair) -> bool:
    if pair.decided_by:
        return False
    if pair.similarity is None:
        return pair.later.can_end_others
    if pair.similarity >= _MAY_BE_THE_SAME:
        return True
    is_one_message = pair.earlier.moment == pair.later.moment
    return not is_one_message and pair.similarity * pair.later.change_likelihood >= _LEAST_PROMISE
