"""Puts candidates in order. A candidate's logit is the log of the odds that the answer needs it."""

import json
import math
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from memobus.contracts.search import Mode
from memobus.contracts.settings import RankingWeights
from memobus.query.search.candidates import Candidate, Memory, Passage, Summary
from memobus.query.search.features import Features

# Fitted by tests/training/ranking.py: a weight for each feature, in each mode.
WEIGHTS = files(__package__) / "weights.json"

# With no word in common, a text counts as related when it stands this far out and is this close.
_RELATED_MEANING, _RELATED_COSINE = 0.5, 0.25
_RELATED_COVERAGE = 0.1
_RECENCY_HALF_LIFE = timedelta(days=30)
_FADED_PENALTY = 1.0
# A summary touches many topics, so it matches more easily than it answers.
_SUMMARY_PENALTY = 1.5
# Scores follow the logit more gently than a probability does, so that the tenth result is not 0.00.
_SCORE_SOFTNESS, _SCORE_MIDPOINT = 2.0, -3.0


class Ranked(NamedTuple):
    candidate: Candidate
    logit: float
    matched: bool
    """Whether it bears on the query, and is not merely among the nearest that there are."""


def rank(
    candidates: list[Candidate], features: Features, mode: Mode, weights: RankingWeights, now: datetime
) -> Iterator[Ranked]:
    """Best first, each message by its best passage. Of two that are equal, the later goes first."""
    fitted = _fitted()[mode]
    logits = (fitted["bias"] + np.dot([fitted[name] for name in features], list(features.values()))).tolist()
    is_close = (features["meaning"] >= _RELATED_MEANING) & (features["cosine"] >= _RELATED_COSINE)
    matched = ((features["keywords"] > 0) & (features["coverage"] >= _RELATED_COVERAGE) | is_close).tolist()
    rows = np.flatnonzero(features["keywords"] > 0).tolist() if mode == "keyword" else range(len(candidates))
    ranked = [
        Ranked(
            candidates[row], logits[row] + _lift(candidates[row], matched[row], weights, now), matched[row]
        )
        for row in rows
    ]
    ranked.sort(key=lambda each: (each.logit, each.candidate.at), reverse=True)
    return _each_message_once(ranked)


def score_of(logit: float) -> float:
    return round(0.5 + 0.5 * math.tanh((logit - _SCORE_MIDPOINT) / _SCORE_SOFTNESS / 2), 4)


def _lift(candidate: Candidate, matched: bool, weights: RankingWeights, now: datetime) -> float:
    """Only a memory that bears on the query gains from its importance, recency and confidence."""
    if isinstance(candidate, Passage):
        return 0
    if isinstance(candidate, Summary):
        return -_SUMMARY_PENALTY
    penalty = _FADED_PENALTY if candidate.status in ("stale", "archived") else 0
    return matched * math.log1p(_standing(candidate, weights, now) / weights.relevance) - penalty


def _standing(memory: Memory, weights: RankingWeights, now: datetime) -> float:
    recency: float = 0.5 ** max(0, (now - memory.confirmed_at) / _RECENCY_HALF_LIFE)
    return (
        weights.importance * memory.importance / 10
        + weights.recency * recency
        + weights.confidence * memory.confidence(now)
    )


def _each_message_once(ranked: list[Ranked]) -> Iterator[Ranked]:
    seen: set[int] = set()
    for each in ranked:
        if not isinstance(each.candidate, Passage):
            yield each
        elif each.candidate.message_id not in seen:
            seen.add(each.candidate.message_id)
            yield each


@cache
def _fitted() -> dict[Mode, dict[str, float]]:
    weights: dict[Mode, dict[str, float]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
