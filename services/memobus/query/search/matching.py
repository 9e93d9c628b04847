"""How well each retrieved item's terms match the query's."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from memobus.query.search.parsed_query import IN_PERIOD, ParsedQuery
from memobus.query.search.related_words import relatedness, rows_of
from memobus.query.search.retrieval.arrays import Array, Rows
from memobus.query.search.retrieval.index import Index
from memobus.query.search.retrieval.items import link_term
from memobus.text.terms import SPEAKER_MARK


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


def saturated(counts: NDArray[Any], length: NDArray[Any]) -> Array:
    """BM25's weight for a term, short of its rarity. The SQL function `postings` has the same formula."""
    weights: Array = 2.2 * counts / (counts + 0.6 + 0.03 * length)
    return weights


def match_words(query: ParsedQuery, index: Index, rows: Rows, tells_of_period: Array) -> WordMatch:
    weights, wanted = np.array(list(query.weights.values())), [*query.weights, *query.speakers]
    shares = weights / (weights.sum() or 1)
    (tokens, starts), token_of = index.terms.tokens_in(rows), index.terms.token_of
    links = _implied_by_links(query)
    column_of = {term: column for column, term in enumerate([*wanted, *links])}
    counts = np.zeros((len(column_of), len(rows)))
    for term in (*column_of, *query.synonyms):
        if (column := column_of.get(query.synonyms.get(term, term))) is not None and term in token_of:
            counts[column] += np.add.reduceat(tokens == token_of[term], starts, dtype=np.intp)
    for link, implied in links.items():
        for column in (column_of[term] for term in implied if term in column_of):
            counts[column] = np.maximum(counts[column], counts[column_of[link]])
    if IN_PERIOD in query.weights:
        counts[column_of[IN_PERIOD]] = tells_of_period
    held = np.minimum(counts[: len(wanted)].T, 1)
    exact = related = held[:, : len(weights)]
    if query.language == "en":
        closeness = relatedness(rows_of(list(query.weights)), index.terms.words[tokens])
        related = np.maximum(exact, np.maximum.reduceat(closeness, starts, axis=1).T)
    return WordMatch(
        bm25=weights @ saturated(counts[: len(weights)], index.fields["length"][rows]),
        exact=exact @ shares,
        related=related * shares,
        speakers=held[:, len(weights) :],
    )


def _implied_by_links(query: ParsedQuery) -> dict[str, list[str]]:
    """A memory counts as holding the query's terms for the entities that it is linked to.

    One whose topic is a member of the group also counts as said by that member.
    """
    return {
        link_term(entity_id, as_topic=as_topic): [
            term for term in terms if (term[0] == SPEAKER_MARK) == as_topic
        ]
        for entity_id, terms in query.entities.items()
        for as_topic in (False, True)
    }
