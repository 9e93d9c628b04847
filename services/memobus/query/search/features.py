"""The named features of each candidate. `ranking` adds them up with fitted weights."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from memobus.query.search.candidates import Candidates, Passage
from memobus.query.search.conversation import Conversation
from memobus.query.search.matching import Array, WordMatch, match_words
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.question import IN_PERIOD, Question
from memobus.text.terms import search_terms, speaker_terms

Features = dict[str, Array]

# Cosines are standardised among the candidates, which suits any model. These imagined ones steady a few.
_IMAGINED_COUNT, _IMAGINED_MEAN, _IMAGINED_SPREAD = 5, 0.15, 0.1
# How much of a query term a passage borrows from the one so many steps after it.
_BORROWED = {-2: 0.7, -1: 1.0, 1: 0.7, 2: 0.4}
# People tell of a thing in the days after it, and less often in the days before.
_DAYS_TO_FADE_AFTER, _DAYS_TO_FADE_BEFORE = 7, 3
_VAGUE_DAYS = 62
_FEW = 50
_UNIX_DAY = date(1970, 1, 1).toordinal()

# Memories and summaries are not turns of a conversation, so they take the wording of a usual answer.
_USUAL_WORDING = {"length": 2.8, "first_person": 0.5, "past_tense": 0.3, "own_words": 1.0, "opening": 0.2}


class Pool(NamedTuple):
    """One space's share of a search."""

    search: ParsedSearch
    candidates: Candidates


class _Scale(NamedTuple):
    """What all the spaces' candidates are measured against, so that their scores can be compared."""

    mean_cosine: float
    cosine_spread: float
    best_bm25: float
    fewness: float


def features_of(pools: Sequence[Pool]) -> list[Features]:
    """Each array is in the order of its pool's `candidates.all()`, which must not be empty."""
    matches = [match_words(search.question, _terms(search.question, found)) for search, found in pools]
    cosines = [np.array([found.cosines.get(each.id) for each in found.all()], float) for _, found in pools]
    known = np.concatenate([each[~np.isnan(each)] for each in cosines])
    count = len(known) + _IMAGINED_COUNT
    mean = (known.sum() + _IMAGINED_COUNT * _IMAGINED_MEAN) / count
    scale = _Scale(
        mean,
        np.sqrt((((known - mean) ** 2).sum() + _IMAGINED_COUNT * _IMAGINED_SPREAD**2) / count),
        max(words.bm25.max() for words in matches) or 1,
        _FEW / (_FEW + sum(search.question.texts_in_space for search, _ in pools)),
    )
    return [_features(*each, scale) for each in zip(pools, matches, cosines, strict=True)]


def _features(pool: Pool, words: WordMatch, cosines: Array, scale: _Scale) -> Features:
    (search, candidates), question = pool, pool.search.question
    table = np.array([passage[1:] for passage in candidates.passages], float).reshape(
        -1, len(Passage._fields) - 1
    )
    passages = dict(zip(Passage._fields[1:], table.T, strict=True))
    seconds = np.array([each.at for each in candidates.all()])
    days = (seconds + (search.now.utcoffset() or timedelta()).total_seconds()) // 86_400 + _UNIX_DAY
    conversation = Conversation(candidates, passages["thread_id"], days)
    wording = _wording(question, passages, words, conversation)
    return {
        **_relevance(question, cosines, words, conversation, wording["asks"], scale),
        **_speaker(words),
        **_time(question, candidates, days),
        **wording,
    }


def _relevance(
    question: Question,
    cosines: Array,
    words: WordMatch,
    conversation: Conversation,
    asks: Array,
    scale: _Scale,
) -> Features:
    weights = np.array(list(question.weights.values()))
    shares = weights / (weights.sum() or 1)
    keywords = words.bm25 / scale.best_bm25
    exact = words.exact @ shares
    # Keywords stand in for a vector that is still awaited, and when a query asks only for a period.
    is_unknown = np.isnan(cosines) | (IN_PERIOD in question.weights)
    meaning = np.where(is_unknown, 3 * exact - 0.5, (cosines - scale.mean_cosine) / scale.cosine_spread)
    borrowed = [share * conversation.neighbour(words.related, steps) for steps, share in _BORROWED.items()]
    coverage = words.related @ shares
    return {
        "cosine": np.nan_to_num(cosines),
        "meaning": meaning,
        "meaning_before": conversation.neighbour(meaning, -1),
        "meaning_two_before": conversation.neighbour(meaning, -2),
        "meaning_after": conversation.neighbour(meaning, 1),
        "meaning_of_sitting": conversation.best_of_sitting(meaning),
        "meaning_of_question_before": conversation.neighbour(meaning * asks, -1),
        "keywords": keywords,
        "keywords_of_sitting": conversation.best_of_sitting(keywords),
        "keywords_of_question_before": conversation.neighbour(keywords * asks, -1),
        "phrases": np.minimum(words.phrases, 2),
        "coverage": coverage,
        "coverage_nearby": np.maximum.reduce([words.related, *borrowed]) @ shares,
        "coverage_of_sitting": conversation.best_of_sitting(words.related) @ shares,
        # Among a handful of texts there are no near ties for the other features to settle.
        "meaning_among_few": scale.fewness * meaning,
        "coverage_among_few": scale.fewness * coverage,
        "looked_up": question.is_look_up * exact**2,
    }


def _speaker(words: WordMatch) -> Features:
    anyone_named = words.speakers.shape[1] > 0
    return {
        "speaker_named_first": words.speakers[:, :1].sum(axis=1),
        "speaker_not_named": anyone_named * (1 - words.speakers.max(axis=1, initial=0)),
    }


def _time(question: Question, candidates: Candidates, days: Array) -> Features:
    said_in, said_near = np.zeros((2, len(days)))
    for period in question.periods:
        first, last = period.first.toordinal(), period.last.toordinal()
        distance = np.maximum((days - last) / _DAYS_TO_FADE_AFTER, (first - days) / _DAYS_TO_FADE_BEFORE)
        said_in = np.maximum(said_in, distance <= 0)
        said_near = np.maximum(said_near, np.exp(-distance.clip(0, 20)))
    tells_of = _tells_of_period(question, candidates) if question.periods else said_in
    return {
        "said_in_period": said_in,
        "near_period": np.maximum(said_near, tells_of),
        "tells_of_period": tells_of,
    }


def _tells_of_period(question: Question, candidates: Candidates) -> Array:
    told = [(each.first_day, each.last_day) for each in candidates.passages]
    told += [(_ordinal(each.happens_from), _ordinal(each.happens_to)) for each in candidates.memories]
    told_from, told_to = np.array(told + [(0, 0)] * len(candidates.summaries)).T
    tells_of = np.zeros(len(told_from))
    for period in question.periods:
        first, last = period.first.toordinal(), period.last.toordinal()
        is_exact_enough = told_to - told_from <= max(_VAGUE_DAYS, last - first)
        tells_of = np.maximum(tells_of, (told_from <= last) & (told_to >= first) & is_exact_enough)
    return tells_of


def _ordinal(day: date | None) -> int:
    return day.toordinal() if day else 0


def _wording(
    question: Question, passages: Features, words: WordMatch, conversation: Conversation
) -> Features:
    """What makes a turn likely to be an answer, to any query or to this kind of query."""
    count = len(passages["id"])
    names, numbers = np.minimum(passages["names"] / 3, 1), np.minimum(passages["numbers"], 1)
    has_date = np.minimum(passages["first_day"], 1)
    is_asked_for = words.speakers[:count].max(axis=1, initial=question.asks_assistant)
    of_passages = {
        "length": np.log1p(words.length[:count]),
        "first_person": np.minimum(passages["first_person"] / 4, 1),
        "past_tense": np.minimum(passages["past_verbs"] / 3, 1),
        "has_names": names,
        "has_number": numbers,
        "has_date": has_date,
        "asks": passages["asks"],
        "ends_asking": passages["ends_asking"],
        "own_words": passages["own_words"],
        "opening": conversation.opening[:count],
        "continues_message": np.minimum(passages["position"], 1),
        "date_when_asked": question.asks_when * has_date,
        "number_when_asked": question.asks_amount * numbers,
        "names_when_asked": question.asks_name * names,
        "assistant_when_asked": is_asked_for * (1 - passages["own_words"]),
    }
    table = np.empty((len(of_passages), len(words.length)))
    table[:, :count] = list(of_passages.values())
    table[:, count:] = [[_USUAL_WORDING.get(name, 0)] for name in of_passages]
    return dict(zip(of_passages, table, strict=True))


def _terms(question: Question, candidates: Candidates) -> list[list[str]]:
    language = question.language
    texts = [passage.terms.split() for passage in candidates.passages]
    for memory in candidates.memories:
        own = speaker_terms(memory.speaker_name or memory.speaker_id or "", language)
        own += search_terms(" ".join([memory.text, *memory.keywords]), language)
        # It counts as holding the query's words for whomever it is about.
        texts.append(
            own + [term for each in memory.entity_ids for term in question.entities[each] if term not in own]
        )
    texts += [search_terms(" ".join([each.text, *each.keywords]), language) for each in candidates.summaries]
    if IN_PERIOD in question.weights:
        for row in np.flatnonzero(_tells_of_period(question, candidates)):
            texts[row].append(IN_PERIOD)
    return texts
