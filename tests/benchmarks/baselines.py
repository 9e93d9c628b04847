"""The usual ways to search a chat, with the same terms and embedding model as memobus."""

from collections import Counter

import numpy as np

from memobus.models.embedding.local import LocalEmbedder
from memobus.text.terms import terms
from tests.benchmarks.datasets import Chat

K1, B, FUSION_OFFSET = 1.2, 0.75, 60


def baseline_rankings(chat: Chat) -> dict[str, list[list[str]]]:
    """For each baseline, the ranked ids for each of the chat's questions."""
    ids, queries = [turn.id for turn in chat.turns], [question.text for question in chat.questions]
    # The name goes with the text, since these have no other way to use it.
    texts = [f"{turn.speaker}: {turn.text}" if turn.speaker else turn.text for turn in chat.turns]
    embedder, bm25 = LocalEmbedder(), Bm25(ids, texts)
    vectors = np.array(embedder.embed_blocking(texts).vectors)
    by_cosine = [_ranked(ids, vectors @ vector) for vector in embedder.embed_blocking(queries).vectors]
    by_bm25 = [bm25.ranking(query) for query in queries]
    return {"cosine": by_cosine, "BM25": by_bm25, "rank fusion": list(map(_fused, by_cosine, by_bm25))}


class Bm25:
    def __init__(self, ids: list[str], texts: list[str]) -> None:
        self._ids = ids
        self._counts = [Counter(terms(text)) for text in texts]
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
    return [ids[row] for row in np.argsort(-scores, kind="stable")]


def _fused(*rankings: list[str]) -> list[str]:
    scores = Counter()
    for ranking in rankings:
        scores.update(
            {turn_id: 1 / (FUSION_OFFSET + place) for place, turn_id in enumerate(ranking[:100], 1)}
        )
    return [turn_id for turn_id, _ in scores.most_common()]
