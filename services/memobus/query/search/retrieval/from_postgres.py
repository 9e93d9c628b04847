"""Retrieves a space's items in two statements: by keyword while the query is embedded, and then by vector."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.retrieval.arrays import Rows
from memobus.query.search.retrieval.index import NEIGHBOURS, NO_ROW, Index
from memobus.query.search.retrieval.quotas import is_crowded, times_of_telling
from memobus.query.search.retrieval.retrieved import AwaitVector, Retrieved, retrieved
from memobus.query.search.retrieval.statements import KEYWORDS, VECTORS, Variants, values_for
from memobus.store.database import Reader

_HUGE_SPACE = 25_000


async def retrieve(reader: Reader, search: ParsedSearch, await_vector: AwaitVector) -> Retrieved:
    """The items go into an index of their own, which lasts only for this search."""
    found, weights = _Found(reader, search), search.query.retrieval_weights
    if search.query.weights:
        await found.add(KEYWORDS, terms=list(weights), weights=list(weights.values()))
    if vector := await await_vector():
        times = times_of_telling(search)
        await found.add(
            VECTORS,
            is_huge=search.query.texts_in_space >= _HUGE_SPACE,
            model=vector.model,
            vector=vector.vector,
            starts=[start for start, _ in times],
            ends=[end for _, end in times],
        )
    index = Index().updated([], [[*each.values()] for each in found.items], search.space.settings.language)
    return retrieved(index, np.arange(len(index)), found.windows_in(index), vector)


class _Found:
    def __init__(self, reader: Reader, search: ParsedSearch) -> None:
        self._reader = reader
        self._search = search
        self._windows: list[tuple[int, list[int], list[int]]] = []
        self.items: list[dict[Any, Sequence[Any]]] = [{}, {}, {}]
        """The passages, memories and summaries, by their ids."""

    async def add(self, variants: Variants, **own: object) -> None:
        connection = (await self._reader.enter(self._search.space)).conn
        values = {**values_for(self._search), **own, "known_passages": list(self.items[0])}
        shortlisted, messages, *found = await variants.quick.fetch_one(connection, values)
        is_filtered_out = len(messages) < values["passages"] and shortlisted == values["shortlist"]
        if is_filtered_out or is_crowded(messages, values["passages"]):
            _, _, *found = await variants.thorough.fetch_one(connection, values)
        windows, *arrays = found
        self._windows += windows
        for items, records in zip(self.items, arrays, strict=True):
            items.update((record[0], record) for record in records)

    def windows_in(self, index: Index) -> Rows:
        row_of = {passage_id: row for row, passage_id in enumerate(self.items[0])}
        windows = np.full((len(self._windows), 2 * NEIGHBOURS + 1), NO_ROW)
        for window, (own, before, after) in zip(windows, self._windows, strict=True):
            rows = [row_of.get(each, len(index)) for each in (*before[::-1], own, *after)]
            window[NEIGHBOURS - len(before) : NEIGHBOURS + 1 + len(after)] = rows
        return windows
