"""Decides whether any of a search's hits is relevant to a turn, and only then which ones to keep.

A minimum score for each hit would lose real answers, since many of them need a turn that scores low.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from memobus.query.context.inputs import Surroundings
from memobus.query.context.turn import is_filler, is_question
from memobus.query.search.hits import Hit
from memobus.text.terms import terms

# The more texts a space has, the better its best hit scores by chance. The threshold therefore grows towards
# the first number, and is halfway there at the second number of texts.
_THRESHOLD, _HALF_THRESHOLD_AT = 0.3, 10
# A best hit just over the threshold is as likely to be chance, so only a few lines are spent on it.
_CLEARLY_OVER, _HITS_IN_DOUBT = 1.25, 5
# A hit that shares neither words nor meaning with the query is mostly a turn near one that does. In a large
# space that alone says much, and in a small one, where every turn is near every other, it says little.
_FLOOR_IN_LARGE_SPACE, _FLOOR_IN_SMALL_SPACE, _SMALL_SPACE = 0.06, 1.0, 80
# In a small space these are as rare as any word, but "get my money back" is not about "getting divorced".
_LIGHT_TERMS = frozenset(
    terms("get go make take give put come keep let need want know think tell say try use help thing way time")
)
_FAR_BEHIND = 0.5


def without_chance_matches(hits: Sequence[Hit], query: str) -> list[Hit]:
    """A hit far behind the best is no match if it shares only light words with the query."""
    asked = set(terms(query))
    if not hits or asked.isdisjoint(_LIGHT_TERMS):
        return list(hits)
    behind = _FAR_BEHIND * hits[0].result.score

    def is_chance(hit: Hit) -> bool:
        shared = asked.intersection(terms(hit.result.text) if hit.result.score < behind else ())
        return bool(shared) and shared <= _LIGHT_TERMS

    return [replace(hit, matched=False) if hit.matched and is_chance(hit) else hit for hit in hits]


def matched_by_score(hits: Sequence[Hit], texts_searched: int, *, is_default_model: bool) -> list[Hit]:
    """Marks the first hits as matches if they score above the threshold.

    Search calls a hit with no word in common a match only above a cosine that suits the default model. Even
    that model misses it for "what should I get my kid?", so with it a small space's clear best is marked too.
    """
    threshold, count = _threshold(texts_searched), _HITS_IN_DOUBT
    if is_default_model:
        threshold, count = threshold * _CLEARLY_OVER, 1 if texts_searched <= _SMALL_SPACE else 0
    first = [replace(hit, matched=True) if hit.result.score > threshold else hit for hit in hits[:count]]
    return [*first, *hits[count:]]


def relevant_hits(hits: Sequence[Hit], texts_searched: int, min_score: float | None) -> list[Hit]:
    """Keeps all, a few or none of one search's hits, by the best score. A `min_score` applies to each hit."""
    # An old system prompt is no memory.
    hits = [hit for hit in hits if hit.role not in ("system", "developer")]
    if min_score is not None:
        return [hit for hit in hits if hit.result.score >= min_score]
    threshold = _threshold(texts_searched)
    best = next((hit.result.score for hit in hits if hit.matched and not is_filler(hit.result.text)), 0)
    if best > threshold * _CLEARLY_OVER:
        return hits
    return hits[:_HITS_IN_DOUBT] if best > threshold else []


def without_unrelated(
    hits: Sequence[Hit], texts_searched: int, surroundings: Mapping[object, Surroundings]
) -> list[Hit]:
    """Keeps what matches the query, the replies to questions that match it, and what scores well even so."""
    smallness = _SMALL_SPACE / (_SMALL_SPACE + texts_searched)
    floor = smallness * _FLOOR_IN_SMALL_SPACE + (1 - smallness) * _FLOOR_IN_LARGE_SPACE
    questions = {
        hit.row_id: hit.result for hit in hits if hit.matched and hit.role and is_question(hit.result.text)
    }

    def is_a_reply(hit: Hit) -> bool:
        around = surroundings.get(hit.row_id)
        asked = questions.get(around.previous_id or 0) if around else None
        return asked is not None and (asked.role, asked.speaker) != (hit.role, hit.result.speaker)

    return [hit for hit in hits if hit.matched or hit.result.score >= floor or is_a_reply(hit)]


def merged(rankings: Iterable[Sequence[Hit]]) -> list[Hit]:
    """Joins the hits of several searches, best first. A hit that was found twice keeps its better score."""
    best: dict[object, Hit] = {}
    for hit in sorted((hit for hits in rankings for hit in hits), key=lambda hit: hit.logit, reverse=True):
        best.setdefault(hit.row_id, hit)
    return list(best.values())


def _threshold(texts_searched: int) -> float:
    return _THRESHOLD * texts_searched / (texts_searched + _HALF_THRESHOLD_AT)
