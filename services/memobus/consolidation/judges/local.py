"""Judges with the pair model, and spares it the pairs in which it would find nothing."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from memobus.consolidation.judges.case import Case, Finding, Pair
from memobus.consolidation.judges.pair_model import PairModel
from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.decision import Effect
from memobus.memories.description import DEFINING_IMPORTANCE
from memobus.redaction.mentions import Wording
from memobus.redaction.search import WORDS_OF_A_REQUEST
from memobus.text.dates import without_dates
from memobus.text.terms import terms

# A pair is judged only if its priority reaches a bar, which rises with each nearer pair that ended nothing.
_MIN_PRIORITY, _RISE_PER_MISS = 0.35, 0.15
# Added to the similarity, because an implied change may share almost no words with the fact that it ends.
_SIMILARITY_LIFT = 0.6
_USUAL_SIMILARITY = 0.5
# Above this, two sentences may say the same, however unlike a change the later one sounds.
_MAY_BE_THE_SAME = 0.75
_MAX_MISSES = 6

_CHANGE_OF_PLAN = re.compile(
    r"n['’]t\b|\b(?:it|that|now|not?|off|instead|rather|actually|sorry|after all|make that|moved|pushed"
    r"|brought|(?:cancel|chang|postpon|reschedul|rearrang|rebook|switch|swap|delay|shift|bump)\w*)\b",
    re.IGNORECASE,
)

# When each candidate was ended, by its id.
_Ended = dict[int, tuple[datetime, int]]


def judge_locally(model: PairModel, cases: Sequence[Case]) -> list[Finding]:
    """Judges the cases in order, so that later cases can skip the candidates that earlier ones ended."""
    ended: _Ended = {}
    return [Finding(case.new, list(_effects(model, case, ended)), "pair_model", model.name) for case in cases]


def _effects(model: PairModel, case: Case, ended: _Ended) -> Iterator[tuple[Pair, Effect]]:
    # In a group, two senders without an id may be two people.
    if case.new.subject is None and case.new.direct_origin is None:
        return
    yield from _judge_in_order(model, [pair for pair in case.pairs if pair.later is case.new], ended)
    yield from _judge_in_order(model, [pair for pair in case.pairs if pair.earlier is case.new], ended)


def _judge_in_order(model: PairModel, pairs: Sequence[Pair], ended: _Ended) -> Iterator[tuple[Pair, Effect]]:
    """Judges pairs from nearest to farthest, and asks the model less readily after each miss."""
    misses = 0
    for pair in pairs:
        earlier, later = pair.earlier, pair.later
        if earlier.id in ended and ended[earlier.id] < later.moment and not later.is_forget_request:
            continue
        if _are_two_plans(earlier, later):
            continue
        effect = (
            model.effect(_text_for_model(earlier), _text_for_model(later))
            if _is_worth_judging(pair, misses)
            else None
        )
        if effect == "compatible" and _names_by_rare_word(later, earlier):
            effect = "ends"
        if effect:
            yield pair, effect
        ends_at_once = later.can_end_others and earlier.moment < later.moment and not later.takes_effect
        if effect == "ends" and ends_at_once:
            ended[earlier.id] = later.moment
        else:
            misses += 1


def _are_two_plans(earlier: StoredCandidate, later: StoredCandidate) -> bool:
    """Whether these are unrelated plans for different days, which the model may take for a change of plan."""
    if not (earlier.happens_from and earlier.happens_to and later.happens_from and later.happens_to):
        return False
    are_ahead = min(earlier.happens_to, later.happens_from) > later.said_at.date()
    are_apart = earlier.happens_to < later.happens_from or later.happens_to < earlier.happens_from
    if not (are_ahead and are_apart) or earlier.importance >= DEFINING_IMPORTANCE:
        return False
    one, other = (set(terms(without_dates(each.text, each.said_at))) for each in (earlier, later))
    return one.isdisjoint(other) and not _CHANGE_OF_PLAN.search(later.text)


def _names_by_rare_word(request: StoredCandidate, fact: StoredCandidate) -> bool:
    """Matches a request by its words, as the model does not know that "forget Waffles" means the dog."""
    if request.intent != "forget" or request.is_uncertain_request:
        return False
    named = Wording.of(request.text, "en", set(terms(WORDS_OF_A_REQUEST)))
    return bool(named.revealing_terms) and named.terms <= set(terms(fact.text))


def _text_for_model(candidate: StoredCandidate) -> str:
    """Rewrites an agent's "Ines likes tea" about Ines, whom the model would take for somebody else."""
    if candidate.direct_origin is None or candidate.subject is None:
        return candidate.text
    return re.sub(rf"(?i)^{re.escape(candidate.subject)}(?=['’ ])", "The user", candidate.text)


def _is_worth_judging(pair: Pair, misses: int) -> bool:
    if pair.later.is_forget_request:
        return not pair.decided_by and pair.later.can_end_others
    if pair.decided_by or misses >= _MAX_MISSES:
        return False
    similarity = _USUAL_SIMILARITY if pair.similarity is None else pair.similarity
    if similarity >= _MAY_BE_THE_SAME:
        return True
    priority = (_SIMILARITY_LIFT + similarity) * pair.later.change_likelihood
    if pair.earlier.importance >= DEFINING_IMPORTANCE and pair.later.can_end_others:
        priority = max(priority, similarity)
    return pair.earlier.moment < pair.later.moment and priority >= _MIN_PRIORITY + _RISE_PER_MISS * misses
