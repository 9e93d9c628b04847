"""The named features of each candidate. `ranking` adds them up with fitted weights."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import chain
from typing import NamedTuple

import numpy as np

from memobus.query.search.candidates import Candidates, Memory, Passage
from memobus.query.search.conversation import Conversation
from memobus.query.search.matching import Array, WordMatch, match_words
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.question import IN_PERIOD, Question
from memobus.text.terms import SPEAKER_MARK, speaker_terms

Features = dict[str, Array]

# Ranking reads these too, but gives them no weight. A bare cosine means something else with each model.
UNWEIGHTED = frozenset({"cosine", "coverage", "sitting", "at"})

# Cosines are standardised among the candidates, which suits any model. These imagined ones steady a few.
_IMAGINED_COUNT, _IMAGINED_MEAN, _IMAGINED_SPREAD = 5, 0.15, 0.1
# How much of a query term a passage borrows from the one so many steps after it.
_BORROWED = {-2: 0.7, -1: 1.0, 1: 0.7, 2: 0.4}
# People tell of a thing in the days after it, and less often in the days before.
_DAYS_TO_FADE_AFTER, _DAYS_TO_FADE_BEFORE = 7, 3
_VAGUE_DAYS = 62
_FEW = 50
_UNIX_DAY = date(1970, 1, 1).toordinal()

_NUMBERS = Passage._fields[1:]
# Memories and summaries are not turns of a conversation, so they take the wording of a usual answer.
_USUAL_WORDING = np.array([{"first_person": 2, "own_words": 1}.get(name, 0) for name in _NUMBERS], float)


class Pool(NamedTuple):
    """One space's share of a search."""

    search: ParsedSearch
    candidates: Candidates


class _Measured(NamedTuple):
    columns: Features
    """The numbers of `Passage`, for every candidate."""
    cosines: Array
    words: WordMatch


class _Scale(NamedTuple):
    """What all the spaces' candidates are measured against, so that their scores can be compared."""

    mean_cosine: float
    cosine_spread: float
    best_bm25: float
    fewness: float


def features_of(pools: Sequence[Pool]) -> list[Features]:
    """Each array is in the order of its pool's `candidates.all()`, which must not be empty."""
    measured = [_measure(search.question, candidates) for search, candidates in pools]
    cosines = np.concatenate([each.cosines for each in measured])
    cosines = cosines[~np.isnan(cosines)]
    count = len(cosines) + _IMAGINED_COUNT
    mean = (cosines.sum() + _IMAGINED_COUNT * _IMAGINED_MEAN) / count
    scale = _Scale(
        mean,
        ((((cosines - mean) ** 2).sum() + _IMAGINED_COUNT * _IMAGINED_SPREAD**2) / count) ** 0.5,
        max(each.words.bm25.max() for each in measured) or 1,
        _FEW / (_FEW + sum(search.question.texts_in_space for search, _ in pools)),
    )
    return [_features(pool, each, scale) for pool, each in zip(pools, measured, strict=True)]


def _measure(question: Question, candidates: Candidates) -> _Measured:
    passages, everything = candidates.passages, candidates.all()
    table = np.tile(_USUAL_WORDING, (len(everything), 1))
    table.flat[: len(passages) * len(_NUMBERS)] = np.fromiter(chain(*(each[1:] for each in passages)), float)
    columns = dict(zip(_NUMBERS, table.T, strict=True))
    for row, other in enumerate(everything[len(passages) :], len(passages)):
        # Each is a thread of its own.
        columns["at"][row], columns["thread_id"][row] = other.at, -row
        if isinstance(other, Memory):
            columns["first_day"][row], columns["last_day"][row] = other.first_day, other.last_day
    columns["tells_of_period"] = _tells_of_period(question, columns)
    texts = [_terms_of(question, each) if type(each) is Memory else each.terms for each in everything]
    for row in np.flatnonzero(columns["tells_of_period"]).tolist() if IN_PERIOD in question.weights else ():
        texts[row] += f" {IN_PERIOD}"
    cosines = np.array([candidates.cosines.get(each.id, np.nan) for each in everything])
    return _Measured(columns, cosines, match_words(question, texts))


def _terms_of(question: Question, memory: Memory) -> str:
    """It holds the query's words for whomever it names, and counts as said by a member whom it is about."""
    held = memory.terms.split() + (speaker_terms(memory.speaker, question.language) if memory.speaker else [])
    for entity_id, is_topic in memory.links:
        implied = (term for term in question.entities[entity_id] if is_topic or term[0] != SPEAKER_MARK)
        held += [term for term in implied if term not in held]
    return " ".join(held)


def _features(pool: Pool, measured: _Measured, scale: _Scale) -> Features:
    (search, candidates), (columns, _, words) = pool, measured
    question = search.question
    days = (columns["at"] + (search.now.utcoffset() or timedelta()).total_seconds()) // 86_400 + _UNIX_DAY
    conversation = Conversation(candidates, columns["thread_id"], days)
    is_named = words.speakers.max(axis=1, initial=0)
    return {
        **_relevance(question, measured, conversation, scale),
        **_time(question, columns["tells_of_period"], days),
        "speaker_named_first": words.speakers[:, :1].sum(axis=1),
        "speaker_not_named": bool(question.speakers) * (1 - is_named),
        # What makes a turn likely to be an answer, to any query or to this kind of query.
        "own_words": columns["own_words"],
        "first_person": np.minimum(columns["first_person"] / 4, 1),
        "has_number": np.sign(columns["numbers"]),
        "ends_asking": columns["ends_asking"],
        "opening": conversation.opening,
        "date_when_asked": question.asks_when * np.sign(columns["first_day"]),
        "names_when_asked": question.asks_name * np.minimum(columns["names"] / 3, 1),
        "assistant_when_asked": np.maximum(is_named, question.asks_assistant) * (1 - columns["own_words"]),
        "sitting": conversation.sitting.astype(float),
        "at": columns["at"],
    }


def _relevance(
    question: Question, measured: _Measured, conversation: Conversation, scale: _Scale
) -> Features:
    _, cosines, words = measured
    is_unknown = np.isnan(cosines)
    # Keywords stand in for a vector that is still awaited, and when a query asks only for a period.
    meaning = np.where(
        is_unknown | (IN_PERIOD in question.weights),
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
        "meaning_of_sitting": conversation.best_of_sitting(meaning),
        "keywords": words.bm25 / scale.best_bm25,
        "coverage": coverage,
        "coverage_nearby": nearby.sum(axis=1),
        "coverage_of_sitting": conversation.best_of_sitting(words.related).sum(axis=1),
        # Among a handful of texts there are no near ties for the other features to settle.
        "meaning_among_few": scale.fewness * meaning,
        "coverage_among_few": scale.fewness * coverage,
        "looked_up": question.is_look_up * words.exact**2,
    }


def _time(question: Question, tells_of: Array, days: Array) -> Features:
    said_in, near = np.zeros(len(days)), tells_of
    for period in question.periods:
        first, last = period.first.toordinal(), period.last.toordinal()
        distance = np.maximum((days - last) / _DAYS_TO_FADE_AFTER, (first - days) / _DAYS_TO_FADE_BEFORE)
        said_in = np.maximum(said_in, distance <= 0)
        near = np.maximum(near, np.exp(-distance.clip(0, 20)))
    return {"said_in_period": said_in, "near_period": near, "tells_of_period": tells_of}


def _tells_of_period(question: Question, columns: Features) -> Array:
    told_from, told_to = columns["first_day"], columns["last_day"]
    tells_of = np.zeros(len(told_from))
    for period in question.periods:
        first, last = period.first.toordinal(), period.last.toordinal()
        is_exact_enough = told_to - told_from <= max(_VAGUE_DAYS, last - first)
        tells_of = np.maximum(tells_of, (told_from <= last) & (told_to >= first) & is_exact_enough)
    return tells_of
