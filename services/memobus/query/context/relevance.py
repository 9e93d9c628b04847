"""Decides whether anything that search found bears on a turn, and only then how much of it does.

A floor on each line alone would lose real answers, since many need a turn that scores low.
"""

from collections.abc import Iterable, Mapping, Sequence

from memobus.query.context.inputs import Surroundings
from memobus.query.context.turn import asks, is_empty_talk
from memobus.query.search.hits import Hit

# The more texts a space has, the better its best hit scores by chance. This is the bar in a large one.
_BAR, _HALF_BAR_AT = 0.3, 10
# A best hit just over the bar is as likely to be chance, so only a few lines are spent on it.
_CLEARLY_OVER, _HITS_IN_DOUBT = 1.25, 5
# A hit that shares neither words nor meaning with the query is mostly a turn near one that does. In a large
# space that alone says much, and in a small one, where every turn is near every other, it says little.
_UNMATCHED_AMONG_MANY, _UNMATCHED_AMONG_FEW, _FEW = 0.06, 1.0, 80


def if_any_bears(hits: Sequence[Hit], texts_searched: int, min_score: float | None) -> list[Hit]:
    """One search's hits, best first: all, a few or none. A caller's own `min_score` applies to each."""
    # An old system prompt is no memory.
    hits = [hit for hit in hits if hit.role not in ("system", "developer")]
    if min_score is not None:
        return [hit for hit in hits if hit.result.score >= min_score]
    bar = _BAR * texts_searched / (texts_searched + _HALF_BAR_AT)
    best = next((hit.result.score for hit in hits if hit.matched and not is_empty_talk(hit.result.text)), 0)
    if best > bar * _CLEARLY_OVER:
        return hits
    return hits[:_HITS_IN_DOUBT] if best > bar else []


def without_strays(
    hits: Sequence[Hit], texts_searched: int, surroundings: Mapping[object, Surroundings]
) -> list[Hit]:
    """Keeps what matches the query, the replies to questions that match it, and what scores well even so."""
    fewness = _FEW / (_FEW + texts_searched)
    floor = fewness * _UNMATCHED_AMONG_FEW + (1 - fewness) * _UNMATCHED_AMONG_MANY
    questions = {hit.row_id: hit.result for hit in hits if hit.matched and hit.role and asks(hit.result.text)}

    def is_a_reply(hit: Hit) -> bool:
        around = surroundings.get(hit.row_id)
        asked = questions.get(around.previous_id or 0) if around else None
        return asked is not None and (asked.role, asked.speaker) != (hit.role, hit.result.speaker)

    return [hit for hit in hits if hit.matched or hit.result.score >= floor or is_a_reply(hit)]


def merged(rankings: Iterable[Sequence[Hit]]) -> list[Hit]:
    """Best first. What was found twice keeps its better place."""
    best: dict[object, Hit] = {}
    for hit in sorted((hit for hits in rankings for hit in hits), key=lambda hit: hit.logit, reverse=True):
        best.setdefault(hit.row_id, hit)
    return list(best.values())
