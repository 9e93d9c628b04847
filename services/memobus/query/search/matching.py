"""How well each retrieved item's terms match the query's."""

from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from memobus.query.search.parsed_query import ParsedQuery
from memobus.query.search.related_words import relatedness

Array = NDArray[np.float64]


@dataclass(frozen=True)
class WordMatch:
    """Each array has a row for each item."""

    bm25: Array
    exact: Array
    """The share of the query's terms that it holds, by their weights."""
    related: Array
    """A column for each query term: its share, times how close the item's closest term comes to it."""
    speakers: Array
    """A column for each speaker whom the query names: 1 where they said it."""


def match_words(query: ParsedQuery, texts: list[str]) -> WordMatch:
    """`texts` holds each item's terms, separated by spaces.

    They are joined, so that NumPy does the looping.
    """
    wanted, term_count = [*query.weights, *query.speakers], len(query.weights)
    weights = np.array(list(query.weights.values()))
    shares = weights / (weights.sum() or 1)
    tokens = " ".join(texts).split(" ")
    if query.synonyms:
        tokens = list(map(query.synonyms.get, tokens, tokens))
    number_of = dict(zip(dict.fromkeys(wanted + tokens), count()))
    numbers = np.fromiter(map(number_of.__getitem__, tokens), np.intp, len(tokens))
    length = np.array([text.count(" ") + 1 for text in texts])
    starts = length.cumsum() - length

    counts = np.add.reduceat(numbers == np.arange(len(wanted))[:, None], starts, axis=1, dtype=float).T
    held = np.minimum(counts, 1)
    related = held[:, :term_count]
    if query.language == "en":
        closeness = relatedness(list(query.weights), list(number_of)).take(numbers, axis=1)
        related = np.maximum(related, np.maximum.reduceat(closeness, starts, axis=1).T)
    # The same formula as the SQL function `postings`.
    saturated = 2.2 * counts / (counts + (0.6 + 0.03 * length)[:, None])
    return WordMatch(
        bm25=saturated[:, :term_count] @ weights,
        exact=held[:, :term_count] @ shares,
        related=related * shares,
        speakers=held[:, term_count:],
    )
