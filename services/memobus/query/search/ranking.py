"""Puts retrieved items in order. An item's logit is the log of the odds that the answer needs it."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import NamedTuple

import numpy as np

from memobus.contracts.search import Mode
from memobus.contracts.settings import RankingWeights
from memobus.memories.decay import decayed
from memobus.query.search.features import Features, Retrieval, features_of
from memobus.query.search.retrieval.arrays import Array
from memobus.query.search.retrieval.index import ItemKind
from memobus.query.search.retrieval.items import ItemId, Memory

# Fitted by tests/training/ranking.py: a weight for each feature, in each mode.
WEIGHTS = files(__package__) / "weights.json"

# With no word in common, a text counts as related only if both its standardised and its raw cosine reach
# these.
_RELATED_MEANING, _RELATED_COSINE = 0.5, 0.25
_RELATED_COVERAGE = 0.1
_RECENCY_HALF_LIFE = timedelta(days=30)
_FADED_PENALTY = 1.0
# A summary touches many topics, so it matches more easily than it answers.
_SUMMARY_PENALTY = 1.5
_CROWDING_PENALTY, _MAX_CROWDED = 0.18, 3
# Scores follow the logit more gently than a probability does, so that the tenth result is not 0.00.
_SCORE_SOFTNESS, _SCORE_MIDPOINT = 2.0, -3.0


class Ranked(NamedTuple):
    space_id: int
    id: ItemId
    kind: ItemKind
    at: float
    logit: float
    matched: bool
    """Whether it is relevant to the query, and not merely among the nearest that there are."""


def rank(retrievals: Sequence[Retrieval], mode: Mode, count: int) -> list[Ranked]:
    """The best of all spaces, each message by its best passage. Of two equals, the later goes first."""
    retrievals = [retrieval for retrieval in retrievals if len(retrieval.retrieved.rows)]
    ranked = [
        each
        for retrieval, features in zip(retrievals, features_of(retrievals) if retrievals else [], strict=True)
        for each in islice(_in_order(retrieval, features, mode), count)
    ]
    return sorted(ranked, key=lambda each: (each.logit, each.at), reverse=True)[:count]


def _in_order(retrieval: Retrieval, features: Features, mode: Mode) -> Iterator[Ranked]:
    search, index, rows = retrieval.search, retrieval.retrieved.index, retrieval.retrieved.rows
    logits, kinds = logits_of(features, _fitted()[mode]), index.kinds[rows]
    is_close = (features["meaning"] >= _RELATED_MEANING) & (features["cosine"] >= _RELATED_COSINE)
    matched = ((features["keywords"] > 0) & (features["coverage"] >= _RELATED_COVERAGE) | is_close).tolist()
    for place in (kinds == ItemKind.MEMORY.value).nonzero()[0].tolist():
        memory = index.memories[rows[place]]
        logits[place] += _boost(memory, matched[place], search.space.settings.ranking_weights, search.now)
    logits[kinds == ItemKind.SUMMARY.value] -= _SUMMARY_PENALTY
    places = np.lexsort((features["at"], logits))[::-1]
    if mode == "keyword":
        places = places[features["keywords"][places] > 0]
    seen: set[int] = set()
    columns = places, rows[places], kinds[places], index.fields["message_id"][rows[places]]
    for place, row, kind, message_id in zip(*(column.tolist() for column in columns), strict=True):
        if kind != ItemKind.PASSAGE or message_id not in seen:
            seen.add(message_id)
            at, logit = float(features["at"][place]), float(logits[place])
            yield Ranked(search.space.id, index.id_of(row), ItemKind(kind), at, logit, matched[place])


def logits_of(features: Features, weights: Mapping[str, float]) -> Array:
    """The weighted sum, less a little for each better item of the same session.

    The turns around a good match borrow from it, and would otherwise crowd out what was said on other days.
    """
    names = [name for name in weights if name != "bias"]
    logits: Array = weights["bias"] + np.dot(
        [weights[name] for name in names], [features[name] for name in names]
    )
    order = np.lexsort((-features["at"], -logits, features["session"]))
    sessions = features["session"][order]
    better = np.arange(len(order)) - sessions.searchsorted(sessions)
    logits[order] -= _CROWDING_PENALTY * np.minimum(better, _MAX_CROWDED)
    return logits


def score_of(logit: float) -> float:
    return round(0.5 + 0.5 * math.tanh((logit - _SCORE_MIDPOINT) / _SCORE_SOFTNESS / 2), 4)


def _boost(memory: Memory, matched: bool, weights: RankingWeights, now: datetime) -> float:
    """Only a memory that matches the query gains from its importance, recency and confidence."""
    penalty = _FADED_PENALTY if memory.status in ("stale", "archived") else 0
    gain = math.log1p(_salience(memory, weights, now) / weights.relevance) if matched else 0
    return gain - penalty


def _salience(memory: Memory, weights: RankingWeights, now: datetime) -> float:
    recency: float = 0.5 ** max(0, (now - memory.confirmed_at) / _RECENCY_HALF_LIFE)
    return (
        weights.importance * memory.importance / 10
        + weights.recency * recency
        + weights.confidence * decayed(memory.confidence, memory.permanence, memory.confirmed_at, now)
    )


@cache
def _fitted() -> dict[Mode, dict[str, float]]:
    weights: dict[Mode, dict[str, float]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
