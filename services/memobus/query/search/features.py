"""The named features of each candidate. `ranking` adds them up with fitted weights."""

from datetime import date, tzinfo

import numpy as np

from memobus.query.search.candidates import Candidate, Candidates, Memory, Passage
from memobus.query.search.conversation import Conversation
from memobus.query.search.matching import Array, WordMatch, match_words
from memobus.query.search.question import Question
from memobus.text.dates import guess_dates
from memobus.text.terms import speaker_terms, terms

Features = dict[str, Array]

# Cosines are standardised among the candidates, which suits any model. These imagined ones steady a few.
_IMAGINED_COUNT, _IMAGINED_MEAN, _IMAGINED_SPREAD = 5, 0.15, 0.1
# How much of a query term a passage borrows from the one so many steps after it.
_BORROWED = {-2: 0.7, -1: 1.0, 1: 0.7, 2: 0.4}
# People tell of a thing in the days after it, and less often in the days before.
_DAYS_TO_FADE_AFTER, _DAYS_TO_FADE_BEFORE = 7, 3
_VAGUE_DAYS = 62
_FEW = 50

# Memories and summaries are not turns of a conversation, so they take the wording of a usual answer.
_USUAL_WORDING = {"length": 2.8, "first_person": 0.5, "past_tense": 0.3, "own_words": 1.0, "opening": 0.2}


def features_of(question: Question, candidates: Candidates, zone: tzinfo) -> Features:
    """Each array is in the order of `candidates.all()`, which must not be empty."""
    everything = candidates.all()
    words = match_words(question, [_terms_of(each, question.language) for each in everything])
    days = np.array([each.at.astimezone(zone).toordinal() for each in everything], float)
    conversation = Conversation(candidates, days)
    wording = _wording(question, candidates.passages, words, conversation)
    return {
        **_relevance(question, everything, words, conversation, wording["asks"]),
        **_speaker(words),
        **_time(question, everything, days, zone),
        **wording,
    }


def _relevance(
    question: Question, everything: list[Candidate], words: WordMatch, conversation: Conversation, asks: Array
) -> Features:
    weights = np.array(list(question.weights.values()))
    shares = weights / (weights.sum() or 1)
    keywords = words.bm25 / (words.bm25.max() or 1)
    cosines = np.array([each.similarity for each in everything], float)
    meaning = _standardised(cosines, stand_in=3 * (words.exact @ shares) - 0.5)
    borrowed = [share * conversation.neighbour(words.related, steps) for steps, share in _BORROWED.items()]
    coverage = words.related @ shares
    fewness = _FEW / (_FEW + question.texts_in_space)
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
        "meaning_among_few": fewness * meaning,
        "coverage_among_few": fewness * coverage,
        "looked_up": question.is_look_up * (words.exact @ shares) ** 2,
    }


def _standardised(cosines: Array, stand_in: Array) -> Array:
    """A text that still waits for its vector is taken to be as close as its keywords suggest."""
    known = cosines[~np.isnan(cosines)]
    count = len(known) + _IMAGINED_COUNT
    mean = (known.sum() + _IMAGINED_COUNT * _IMAGINED_MEAN) / count
    variance = (((known - mean) ** 2).sum() + _IMAGINED_COUNT * _IMAGINED_SPREAD**2) / count
    return np.where(np.isnan(cosines), stand_in, (cosines - mean) / np.sqrt(variance))


def _speaker(words: WordMatch) -> Features:
    anyone_named = words.speakers.shape[1] > 0
    return {
        "speaker_named_first": words.speakers[:, :1].sum(axis=1),
        "speaker_not_named": anyone_named * (1 - words.speakers.max(axis=1, initial=0)),
    }


def _time(question: Question, everything: list[Candidate], days: Array, zone: tzinfo) -> Features:
    said_in, said_near, tells_of = np.zeros((3, len(days)))
    told = np.array([_days_told_of(each, zone) for each in everything] if question.periods else [])
    for period in question.periods:
        first, last = period.first.toordinal(), period.last.toordinal()
        distance = np.maximum((days - last) / _DAYS_TO_FADE_AFTER, (first - days) / _DAYS_TO_FADE_BEFORE)
        said_in = np.maximum(said_in, distance <= 0)
        said_near = np.maximum(said_near, np.exp(-distance.clip(0, 20)))
        is_exact_enough = told[:, 1] - told[:, 0] <= max(_VAGUE_DAYS, last - first)
        tells_of = np.maximum(tells_of, (told[:, 0] <= last) & (told[:, 1] >= first) & is_exact_enough)
    return {
        "said_in_period": said_in,
        "near_period": np.maximum(said_near, tells_of),
        "tells_of_period": tells_of,
    }


def _days_told_of(candidate: Candidate, zone: tzinfo) -> tuple[int, int]:
    first = last = None
    if isinstance(candidate, Passage):
        first, last = candidate.first_day, candidate.last_day
    elif isinstance(candidate, Memory) and (
        named := guess_dates(candidate.text, candidate.at.astimezone(zone))
    ):
        first, last = named[0].period.first, named[-1].period.last
    return (first or date.min).toordinal(), (last or date.min).toordinal()


def _wording(
    question: Question, passages: list[Passage], words: WordMatch, conversation: Conversation
) -> Features:
    """What makes a turn likely to be an answer, to any query or to this kind of query."""
    count = len(passages)
    counted = np.array([(p.first_person, p.past_verbs, p.names, p.numbers) for p in passages]).reshape(-1, 4)
    first_person, past_tense, names, numbers = np.minimum(counted / (4, 3, 3, 1), 1).T
    own_words = np.array([passage.role in ("user", "episode") for passage in passages], float)
    has_date = np.array([passage.first_day is not None for passage in passages], float)
    is_asked_for = words.speakers[:count].max(axis=1, initial=question.asks_assistant)
    of_passages = {
        "length": np.log1p(words.length[:count]),
        "first_person": first_person,
        "past_tense": past_tense,
        "has_names": names,
        "has_number": numbers,
        "has_date": has_date,
        "asks": np.array(["?" in passage.text for passage in passages], float),
        "ends_asking": np.array([passage.text.endswith("?") for passage in passages], float),
        "own_words": own_words,
        "opening": conversation.opening[:count],
        "continues_message": np.array([passage.position > 0 for passage in passages], float),
        "date_when_asked": question.asks_when * has_date,
        "number_when_asked": question.asks_amount * numbers,
        "names_when_asked": question.asks_name * names,
        "assistant_when_asked": is_asked_for * (1 - own_words),
    }
    others = np.ones(len(words.length) - count)
    return {
        name: np.concatenate([values, others * _USUAL_WORDING.get(name, 0)])
        for name, values in of_passages.items()
    }


def _terms_of(candidate: Candidate, language: str) -> list[str]:
    if isinstance(candidate, Passage):
        return candidate.terms.split()
    speaker = (candidate.speaker_name or candidate.speaker_id) if isinstance(candidate, Memory) else None
    text = " ".join([candidate.text, *candidate.keywords])
    return speaker_terms(speaker or "", language) + terms(text, language)
