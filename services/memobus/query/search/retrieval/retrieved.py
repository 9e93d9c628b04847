"""What retrieval hands to ranking: the rows of an index that might answer a query."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import numpy as np

from memobus.bus.embedding import QueryVector
from memobus.query.search.retrieval.arrays import Array, Rows
from memobus.query.search.retrieval.index import NO_ROW, Index

# Retrieval does all that it can before it waits for the query's vector. None means that there is none.
AwaitVector = Callable[[], Awaitable[QueryVector | None]]


@dataclass(frozen=True)
class Retrieved:
    index: Index
    rows: Rows
    """Every array of features or scores is in this order."""
    windows: Rows
    """As `Index.windows`, but with places in `rows`. A hidden neighbour has the place past the end."""
    cosines: Array
    """Each item's cosine with the query, or NaN if it has no vector yet."""


def retrieved(index: Index, rows: Rows, windows: Rows, vector: QueryVector | None) -> Retrieved:
    """`rows` may have repeats. `windows` may name other rows, or `len(index)`, for hidden neighbours."""
    # By id, so that ties fall the same way in whatever order the index was filled.
    rows = rows[np.unique(index.keys[rows], return_index=True)[1]]
    places = np.full(len(index) + 1, len(rows))
    places[rows] = np.arange(len(rows))
    vectors = index.vectors.get(vector.model) if vector else None
    cosines = vectors.cosines(vector.vector, rows) if vector and vectors else np.full(len(rows), np.nan)
    return Retrieved(index, rows, np.where(windows == NO_ROW, NO_ROW, places[windows]), cosines)
