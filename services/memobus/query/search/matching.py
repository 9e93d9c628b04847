"""How well each candidate's words match the query's."""

from dataclasses import dataclass
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray

from memobus.query.search.question import Question
from memobus.query.search.related_words import relatedness

Array = NDArray[np.float64]


@dataclass(frozen=True)
class WordMatch:
    """Each array has a row for each candidate."""

    bm25: Array
    phrases: Array
    """How many pairs of query terms stand side by side in it, as they do in the query."""
    exact: Array
    """A column for each query term: 1 where the candidate holds it."""
    related: Array
    """A column for each query term: how close the candidate's closest term comes to it."""
    speakers: Array
    """A column for each speaker whom the query names: 1 where they said it."""
    length: Array


def match_words(question: Question, texts: list[list[str]]) -> WordMatch:
    """`texts` holds each candidate's terms. They are laid end to end, so that numpy does the looping."""
    wanted = [*question.weights, *question.speakers]
    term_count = len(question.weights)
    tokens = list(chain.from_iterable(texts))
    if question.synonyms:
        tokens = list(map(question.synonyms.get, tokens, tokens))
    number_of = dict(zip(dict.fromkeys(wanted + tokens), count()))
    numbers = np.fromiter(map(number_of.__getitem__, tokens), np.intp, len(tokens))
    length = np.array([len(text) for text in texts])
    owners = np.repeat(np.arange(len(texts)), length)

    counts = np.zeros((len(texts), len(wanted)))
    is_wanted = numbers < len(wanted)
    np.add.at(counts, (owners[is_wanted], numbers[is_wanted]), 1)
    term_counts = counts[:, :term_count]
    # The same formula as the SQL function `postings`.
    saturated = 2.2 * term_counts / (term_counts + 0.6 + 0.03 * length[:, None])
    in_phrase = (np.diff(numbers) == 1) & (numbers[1:] < term_count) & (np.diff(owners) == 0)

    exact = np.minimum(term_counts, 1)
    related = exact.copy()
    if question.language == "en" and tokens:
        closeness = relatedness(list(number_of), list(question.weights))[numbers]
        starts = (np.cumsum(length) - length)[length > 0]
        related[length > 0] = np.maximum(exact[length > 0], np.maximum.reduceat(closeness, starts))
    return WordMatch(
        bm25=saturated @ np.array(list(question.weights.values())),
        phrases=np.bincount(owners[1:][in_phrase], minlength=len(texts)).astype(float),
        exact=exact,
        related=related,
        speakers=np.minimum(counts[:, term_count:], 1),
        length=length.astype(float),
    )
