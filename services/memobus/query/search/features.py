"""Computes the named features of each retrieved item. `ranking` adds them up with fitted weights."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from memobus.query.search.conversation import Conversation
from memobus.query.search.matching import WordMatch, match_words
from memobus.query.search.parsed_query import IN_PERIOD, ParsedQuery
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.retrieval.arrays import Array
from memobus.query.search.retrieval.index import ItemKind
from memobus.query.search.retrieval.retrieved import Retrieved

Features = dict[str, Array]

# Ranking reads these too, but gives them no weight. A bare cosine means something else with each model.
UNWEIGHTED = frozenset({"cosine", "coverage", "session", "at"})

# Cosines are standardised among the retrieved items, which suits any model. The prior keeps the mean and the
# spread steady when there are only a few.
_PRIOR_COUNT, _PRIOR_MEAN, _PRIOR_SPREAD = 5, 0.15, 0.1
# How much of a query term a passage borrows from the one so many steps after it.
_BORROWED = {-2: 0.7, -1: 1.0, 1: 0.7, 2: 0.4}
# People tell of a thing in the days after it, and less often in the days before.
_DAYS_TO_FADE_AFTER, _DAYS_TO_FADE_BEFORE = 7, 3
# A text that names a longer period, such as a year, is too vague to count as telling of a day in it.
_VAGUE_DAYS = 62
# In a space of this many texts, the features for small spaces count half.
_SMALL_SPACE = 50
_UNIX_DAY = date(1970, 1, 1).toordinal()


class Retrieval(NamedTuple):
    """What one space has contributed to a search."""

    search: ParsedSearch
    retrieved: Retrieved


class _Measured(NamedTuple):
    columns: NDArray[Any]
    """The items' rows of `Index.fields`."""
    tells_of_period: Array
    cosines: Array
    words: WordMatch


class _Scale(NamedTuple):
    """What the items of all spaces are measured against, so that their scores can be compared."""

    mean_cosine: float
    cosine_spread: float
    best_bm25: float
    smallness: float


def features_of(retrievals: Sequence[Retrieval]) -> list[Features]:
    """The features of each retrieval, none of which may be empty, in the order of `retrieved.rows`."""
    measured = [_measure(search.query, retrieved) for search, retrieved in retrievals]
    cosines = np.concatenate([each.cosines for each in measured])
    cosines = cosines[~np.isnan(cosines)]
    count = len(cosines) + _PRIOR_COUNT
    mean = (cosines.sum() + _PRIOR_COUNT * _PRIOR_MEAN) / count
    scale = _Scale(
        mean,
        ((((cosines - mean) ** 2).sum() + _PRIOR_COUNT * _PRIOR_SPREAD**2) / count) ** 0.5,
        max(each.words.bm25.max() for each in measured) or 1,
        _SMALL_SPACE / (_SMALL_SPACE + sum(search.query.texts_in_space for search, _ in retrievals)),
    )
    return [_features(retrieval, each, scale) for retrieval, each in zip(retrievals, measured, strict=True)]


def _measure(query: ParsedQuery, retrieved: Retrieved) -> _Measured:
    columns = retrieved.index.fields[retrieved.rows]
    tells_of_period = _tells_of_period(query, columns)
    words = match_words(query, retrieved.index, retrieved.rows, tells_of_period)
    return _Measured(columns, tells_of_period, retrieved.cosines, words)


def _features(retrieval: Retrieval, measured: _Measured, scale: _Scale) -> Features:
    (search, retrieved), (columns, tells_of_period, _, words) = retrieval, measured
    query = search.query
    days = (columns["at"] + (search.now.utcoffset() or timedelta()).total_seconds()) // 86_400 + _UNIX_DAY
    is_passage = retrieved.index.kinds[retrieved.rows] == ItemKind.PASSAGE.value
    conversation = Conversation(retrieved.windows, is_passage, columns["thread_id"], days)
    is_named = words.speakers.max(axis=1, initial=0)
    return {
        **_relevance(query, measured, conversation, scale),
        **_time(query, tells_of_period, days),
        "speaker_named_first": words.speakers[:, :1].sum(axis=1),
        "speaker_not_named": bool(query.speakers) * (1 - is_named),
        # What makes a turn likely to be an answer, to any query or to this kind of query.
        "own_words": columns["own_words"],
        "first_person": np.minimum(columns["first_person"] / 4, 1),
        "has_number": np.sign(columns["numbers"]),
        "ends_asking": columns["ends_asking"],
        "opening": conversation.opening,
        "date_when_asked": query.asks_when * np.sign(columns["first_day"]),
        "names_when_asked": query.asks_name * np.minimum(columns["names"] / 3, 1),
        "assistant_when_asked": np.maximum(is_named, query.asks_assistant) * (1 - columns["own_words"]),
        "session": conversation.session.astype(float),
        "at": columns["at"],
    }


def _relevance(
    query: ParsedQuery, measured: _Measured, conversation: Conversation, scale: _Scale
) -> Features:
    _, _, cosines, words = measured
    is_unknown = np.isnan(cosines)
    # Keywords stand in for a vector that is still awaited, and when a query asks only for a period.
    meaning = np.where(
        is_unknown | (IN_PERIOD in query.weights),
        3 * words.exact - 0.5,
        (cosines - scale.mean_cosine) / scale.cosine_spread,
    )
    nearby = words.related
    for steps, share in _BORROWED.items():
        nearby = np.maximum(nearby, share * conversation.neighbour(words.related, steps))
    coverage = words.related.sum(axis=1)
    return {
        "cosine": np.where(is_unknown, 0, cosines),
        "meaning": meaning,
        "meaning_before": conversation.neighbour(meaning, -1),
        "meaning_two_before": conversation.neighbour(meaning, -2),
        "meaning_of_session": conversation.best_of_session(meaning),
        "keywords": words.bm25 / scale.best_bm25,
        "coverage": coverage,
        "coverage_nearby": nearby.sum(axis=1),
        "coverage_of_session": conversation.best_of_session(words.related).sum(axis=1),
        # Among a handful of texts there are no near ties for the other features to settle.
        "meaning_in_small_space": scale.smallness * meaning,
        "coverage_in_small_space": scale.smallness * coverage,
        "exact_keywords": query.is_keyword_query * words.exact**2,
    }


def _time(query: ParsedQuery, tells_of: Array, days: Array) -> Features:
    said_in, near = np.zeros(len(days)), tells_of
    for period in query.periods:
        first, last = period.first.toordinal(), period.last.toordinal()
        distance = np.maximum((days - last) / _DAYS_TO_FADE_AFTER, (first - days) / _DAYS_TO_FADE_BEFORE)
        said_in = np.maximum(said_in, distance <= 0)
        near = np.maximum(near, np.exp(-distance.clip(0, 20)))
    return {"said_in_period": said_in, "near_period": near, "tells_of_period": tells_of}


def _tells_of_period(query: ParsedQuery, columns: NDArray[Any]) -> Array:
    told_from, told_to = columns["first_day"], columns["last_day"]
    tells_of = np.zeros(len(told_from))
    for period in query.periods:
        first, last = period.first.toordinal(), period.last.toordinal()
        is_exact_enough = told_to - told_from <= max(_VAGUE_DAYS, last - first)
        tells_of = np.maximum(tells_of, (told_from <= last) & (told_to >= first) & is_exact_enough)
    return tells_of
