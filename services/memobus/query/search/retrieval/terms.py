"""The terms of an index's items. Each distinct term has a number, its token."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

import numpy as np
from numpy.typing import NDArray

from memobus.query.search import related_words
from memobus.query.search.retrieval.arrays import Rows, extended

# What Python needs, roughly, for an entry in `token_of`.
_BYTES_PER_TERM = 130


@dataclass(frozen=True)
class Terms:
    token_of: dict[str, int] = field(default_factory=dict)
    """Shared with later versions, so it may have terms that no row here holds."""
    words: Rows = field(default_factory=lambda: np.empty(0, np.intp))
    """Each token's row in the table of related words."""
    tokens: NDArray[np.int32] = field(default_factory=lambda: np.empty(0, np.int32))
    starts: Rows = field(default_factory=lambda: np.zeros(1, np.intp))
    """A row's tokens are `tokens[starts[row] : starts[row + 1]]`."""

    @property
    def size_in_bytes(self) -> int:
        return _BYTES_PER_TERM * len(self.words) + self.tokens.nbytes + self.starts.nbytes

    def with_more(self, texts: Sequence[str]) -> "Terms":
        """Each text has the terms of one new row, separated by spaces."""
        terms = " ".join(texts).split(" ")
        new = [term for term in dict.fromkeys(terms) if term not in self.token_of]
        self.token_of.update(zip(new, count(len(self.words))))
        return Terms(
            self.token_of,
            extended(self.words, related_words.rows_of(new)),
            extended(self.tokens, np.fromiter(map(self.token_of.get, terms), np.int32, len(terms))),
            extended(self.starts, self.starts[-1] + np.cumsum([text.count(" ") + 1 for text in texts])),
        )

    def rows_holding(self, term: str) -> Rows:
        """Each row as often as it holds the term."""
        if (token := self.token_of.get(term)) is None:
            return np.empty(0, np.intp)
        rows: Rows = self.starts.searchsorted((self.tokens == token).nonzero()[0], "right") - 1
        return rows

    def tokens_in(self, rows: Rows) -> tuple[Rows, Rows]:
        """The tokens of all these rows, and where each row's begin among them."""
        lengths = self.starts[rows + 1] - self.starts[rows]
        starts = lengths.cumsum() - lengths
        places = np.repeat(self.starts[rows] - starts, lengths) + np.arange(lengths.sum())
        return self.tokens.take(places).astype(np.intp), starts
