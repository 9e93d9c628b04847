"""The usual ways to search a chat, with the same terms and vectors as memobus."""

from collections import Counter

import numpy as np

from memobus.models.embedding.local import LocalEmbedder
from memobus.text.terms import term_counts, terms
from tests.benchmarks.datasets import Chat

_STORED_VECTORS = """
SELECT m.external_id, v.embedding::real[] FROM spaces s
JOIN messages m ON m.space_id = s.id
JOIN passages p ON (p.space_id, p.message_id) = (s.id, m.id)
JOIN passage_vectors v ON (v.space_id, v.passage_id) = (s.id, p.id)
WHERE s.external_id = $1
"""
K1, B, FUSION_OFFSET = 1.2, 0.75, 60


async def baseline_rankings(installation, chat: Chat) -> dict[str, list[list[str]]]:
    """For each baseline, the ranked ids for each of the chat's questions."""
    stored = await installation.sql(_STORED_VECTORS, chat.name)
    owners, vectors = [row[0] for row in stored], np.array([row[1] for row in stored], np.float32)
    queries = [question.text for question in chat.questions]
    by_cosine = [
        _ranked(owners, vectors @ vector) for vector in LocalEmbedder().embed_blocking(queries).vectors
    ]
    bm25 = Bm25(chat)
    by_bm25 = [bm25.ranking(query) for query in queries]
    return {"cosine": by_cosine, "BM25": by_bm25, "rank fusion": list(map(_fused, by_cosine, by_bm25))}


class Bm25:
    """Over each message with its speaker's name."""

    def __init__(self, chat: Chat) -> None:
        self._ids = [turn.id for turn in chat.turns]
        self._counts = [term_counts(f"{turn.speaker or ''} {turn.text}") for turn in chat.turns]
        lengths = np.array([counts.total() for counts in self._counts])
        self._damping = K1 * (1 - B + B * lengths / lengths.mean())

    def ranking(self, query: str) -> list[str]:
        scores = np.zeros(len(self._ids))
        for term in set(terms(query)):
            counts = np.array([counts[term] for counts in self._counts])
            holding = np.count_nonzero(counts)
            rarity = np.log(1 + (len(counts) - holding + 0.5) / (holding + 0.5))
            scores += rarity * counts * (K1 + 1) / (counts + self._damping)
        return _ranked(self._ids, scores)[: np.count_nonzero(scores)]


def _ranked(ids: list[str], scores: np.ndarray) -> list[str]:
    return list(dict.fromkeys(ids[row] for row in np.argsort(-scores, kind="stable")))


def _fused(*rankings: list[str]) -> list[str]:
    scores = Counter()
    for ranking in rankings:
        scores.update(
            {turn_id: 1 / (FUSION_OFFSET + place) for place, turn_id in enumerate(ranking[:100], 1)}
        )
    return [turn_id for turn_id, _ in scores.most_common()]
