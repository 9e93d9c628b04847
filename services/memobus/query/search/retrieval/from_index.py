"""Retrieves a space's items from its index: by keyword while the query is embedded, and then by vector."""

from collections.abc import Callable

import numpy as np

from memobus.bus.embedding import QueryVector
from memobus.query.search.matching import saturated
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.retrieval.arrays import Array, Mask, Rows
from memobus.query.search.retrieval.cache import VisibleIndex
from memobus.query.search.retrieval.index import NO_ROW, ItemKind
from memobus.query.search.retrieval.quotas import (
    MIN_SUMMARIES,
    PASSAGES_PER_PERIOD,
    is_crowded,
    quotas_of,
    times_of_telling,
)
from memobus.query.search.retrieval.retrieved import AwaitVector, Retrieved, retrieved
from memobus.query.search.retrieval.vectors import Vectors

# Gives the best so many of some rows, best first.
Best = Callable[[Rows, int], Rows]


async def retrieve(visible: VisibleIndex, search: ParsedSearch, await_vector: AwaitVector) -> Retrieved:
    choice = _Choice(visible, search)
    if search.query.weights:
        choice.add_by_keyword()
    if vector := await await_vector():
        choice.add_by_vector(vector)
    return choice.with_neighbours(vector)


class _Choice:
    def __init__(self, visible: VisibleIndex, search: ParsedSearch) -> None:
        self._index, self._is_visible, self._named = visible
        self._search = search
        self._quotas = quotas_of(search)
        self._rows: list[Rows] = [np.empty(0, np.intp)]
        self._with_window: list[Rows] = [np.empty(0, np.intp)]

    def add_by_keyword(self) -> None:
        """The best keyword matches, the plans in the query's periods, and the memories about its entities."""
        distances = np.zeros(len(self._index))
        for term, weight in self._search.query.retrieval_weights.items():
            rows, counts = np.unique(self._index.terms.rows_holding(term), return_counts=True)
            distances[rows] -= weight * saturated(counts, self._index.fields["length"][rows])
        self._rows.append(self._named)
        self._add_best(
            distances < 0, distances, lambda rows, count: self._least(rows, distances[rows], count)
        )

    def add_by_vector(self, query: QueryVector) -> None:
        """The nearest items, and the nearest passages that were sent in each period or tell of it."""
        vectors = self._index.vectors.get(query.model, Vectors())
        apart = vectors.signs_apart(query.vector, len(self._index))

        def nearest(rows: Rows, count: int) -> Rows:
            shortlist = self._least(rows, apart[rows], self._quotas.shortlist if count else 0)
            return self._least(shortlist, np.fmin(-vectors.cosines(query.vector, shortlist), np.inf), count)

        self._add_best(apart < np.inf, apart, nearest)
        fields = self._index.fields
        for period, (start, end) in zip(
            self._search.query.periods, times_of_telling(self._search), strict=True
        ):
            is_sent_then = (fields["at"] >= start.timestamp()) & (fields["at"] <= end.timestamp())
            day = fields["first_day"]
            tells_of_it = (day >= period.first.toordinal()) & (day <= period.last.toordinal())
            rows = self._visible(is_sent_then | tells_of_it, ItemKind.PASSAGE)
            self._add_passages(nearest(rows, min(PASSAGES_PER_PERIOD, self._quotas.passages)))

    def with_neighbours(self, vector: QueryVector | None) -> Retrieved:
        windows = self._index.windows(np.concatenate(self._with_window))
        neighbours = windows[(windows != NO_ROW) & self._is_visible[windows]]
        return retrieved(self._index, np.concatenate([*self._rows, neighbours]), windows, vector)

    def _add_best(self, is_candidate: Mask, distances: Array, best: Best) -> None:
        quotas, message_ids = self._quotas, self._index.fields["message_id"]
        rows = self._visible(is_candidate, ItemKind.PASSAGE)
        passages = best(rows, quotas.passages)
        if is_crowded(message_ids[passages].tolist(), quotas.passages):
            rows = self._least(rows, distances[rows], len(rows))
            passages = best(rows[np.unique(message_ids[rows], return_index=True)[1]], quotas.passages)
        self._add_passages(passages)
        memories = best(self._visible(is_candidate, ItemKind.MEMORY), quotas.memories)
        summaries = min(quotas.summaries, max(quotas.page - len(memories), MIN_SUMMARIES))
        self._rows += [memories, best(self._visible(is_candidate, ItemKind.SUMMARY), summaries)]

    def _add_passages(self, rows: Rows) -> None:
        """Only the better half bring their neighbours: the others' add time and no recall."""
        self._rows.append(rows)
        self._with_window.append(rows[: self._quotas.passages // 2])

    def _visible(self, mask: Mask, kind: ItemKind) -> Rows:
        rows: Rows = (mask & self._is_visible & (self._index.kinds == kind.value)).nonzero()[0]
        return rows

    def _least(self, rows: Rows, distances: Array, count: int) -> Rows:
        if 0 < count < len(rows):
            is_near = distances <= np.partition(distances, count - 1)[count - 1]
            rows, distances = rows[is_near], distances[is_near]
        return (
            rows[np.lexsort((self._index.fields["id_order"][rows], distances))[:count]] if count else rows[:0]
        )
