"""A space's items as arrays, with a row for each, so that NumPy can choose among them and rank them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from enum import IntEnum
from typing import Any
from uuid import UUID

import numpy as np
from numpy.typing import NDArray

from memobus.query.search.retrieval.arrays import Mask, Rows, extended
from memobus.query.search.retrieval.items import LINK_MARK, ItemId, Memory, Passage, Summary
from memobus.query.search.retrieval.terms import Terms
from memobus.query.search.retrieval.vectors import Vectors
from memobus.text.terms import speaker_terms

# How many passages on each side of a match are retrieved with it.
NEIGHBOURS = 2
# In a window, this stands for a place beyond the start or the end of the thread.
NO_ROW = -1


class ItemKind(IntEnum):
    PASSAGE = 0
    MEMORY = 1
    SUMMARY = 2
    REMOVED = 3


_SHAPES: dict[ItemKind, type[Passage | Memory | Summary]] = {
    ItemKind.PASSAGE: Passage,
    ItemKind.MEMORY: Memory,
    ItemKind.SUMMARY: Summary,
}
# The numbers of `Passage`, how many terms an item's own text has, and a number that sorts as its id does.
_FIELDS = np.dtype(
    [
        ("at", "f8"),
        *((name, "i8") for name in ("message_id", "thread_id", "arrival", "digest", "id_order")),
        *((name, "i4") for name in ("first_day", "last_day", "position", "length")),
        *((name, "i2") for name in ("own_words", "first_person", "names", "numbers", "ends_asking")),
    ]
)
# Memories and summaries are not turns of a conversation, so they take the wording of a usual answer.
_TYPICAL_ANSWER = {"first_person": 2, "own_words": 1}
# What Python needs, roughly, for what is not in an array.
_BYTES_PER_MEMORY, _BYTES_WHEN_EMPTY = 600, 4_000

Records = Sequence[Sequence[Any]]


class Index:
    """An index's rows never change, so a request can read on while another brings the space up to date.

    `updated` returns its successor, which appends to its arrays and tables. Call that once at most. A
    changed item gets a new row, and its old row is marked as removed.
    """

    def __init__(self) -> None:
        self.kinds = np.empty(0, np.uint8)
        self.keys = np.empty(0, np.int64)
        self.fields: NDArray[np.void] = np.empty(0, _FIELDS)
        self.memories: dict[int, Memory] = {}
        self._uuids: dict[int, UUID] = {}
        self.vectors: dict[str, Vectors] = {}
        self.terms = Terms()
        # The passages' rows, thread by thread in the order said, and each row's place among them.
        self._in_order = np.empty(0, np.intp)
        self._places = np.empty(0, np.intp)

    def __len__(self) -> int:
        return len(self.kinds)

    @property
    def size_in_bytes(self) -> int:
        arrays = self.kinds, self.keys, self.fields, self._in_order, self._places
        parts = self.terms.size_in_bytes + sum(each.size_in_bytes for each in self.vectors.values())
        objects = _BYTES_WHEN_EMPTY + _BYTES_PER_MEMORY * len(self._uuids)
        return sum(array.nbytes for array in arrays) + parts + objects

    def updated(self, removed: Sequence[ItemId], items: Sequence[Records], language: str) -> "Index":
        """`items` are the three arrays of `item_arrays`. A changed item must also be in `removed`."""
        index = copy(self)
        gone = self.among(removed)
        index.kinds = np.where(gone, np.uint8(ItemKind.REMOVED), self.kinds)
        index.vectors = dict(self.vectors)
        for kind, records in zip(_SHAPES, items, strict=True):
            if records:
                index._add(kind, records, language)
        index._put_in_order(np.concatenate([gone.nonzero()[0], np.arange(len(self), len(index))]))
        return index

    def id_of(self, row: int) -> ItemId:
        return self._uuids[row] if self.keys[row] < 0 else int(self.keys[row])

    def among(self, ids: Iterable[ItemId]) -> Mask:
        return np.isin(self.keys, _keys_of(ids))

    def windows(self, rows: Rows) -> Rows:
        """For each passage, its row between those of the passages just before and just after it."""
        places = self._places[rows][:, None] + np.arange(-NEIGHBOURS, NEIGHBOURS + 1)
        found, threads = self._in_order.take(places, mode="clip"), self.fields["thread_id"]
        exists = (places >= 0) & (places < len(self._in_order)) & (threads[found] == threads[rows][:, None])
        return np.where(exists, found, NO_ROW)

    def _add(self, kind: ItemKind, records: Records, language: str) -> None:
        rows = range(len(self), len(self) + len(records))
        columns = dict(zip(_SHAPES[kind]._fields, zip(*records, strict=True), strict=True))
        self.kinds = np.concatenate([self.kinds, np.full(len(rows), kind, np.uint8)])
        self.keys = extended(self.keys, _keys_of(columns["id"]))
        self.fields = extended(self.fields, _fields_of(columns))
        self.terms = self.terms.with_more(_with_speakers(columns["terms"], columns.get("speaker"), language))
        self._add_vectors(rows, columns["model"], columns["vector"])
        if kind is not ItemKind.PASSAGE:
            self._uuids.update(zip(rows, columns["id"], strict=True))
        if kind is ItemKind.MEMORY:
            for row, record in zip(rows, records, strict=True):
                self.memories[row] = Memory._make(record)._replace(terms="", vector=None)

    def _add_vectors(self, rows: range, models: Sequence[str], vectors: Sequence[bytes | None]) -> None:
        by_model: defaultdict[str, dict[int, bytes]] = defaultdict(dict)
        for row, model, vector in zip(rows, models, vectors, strict=True):
            if vector:
                by_model[model][row] = vector
        for model, by_row in by_model.items():
            self.vectors[model] = self.vectors.get(model, Vectors()).with_more([*by_row], [*by_row.values()])

    def _put_in_order(self, changed: Rows) -> None:
        """Sorts only the threads that have changed."""
        threads = self.fields["thread_id"]
        is_touched = np.isin(threads, threads[changed])
        rows = (is_touched & (self.kinds == ItemKind.PASSAGE)).nonzero()[0]
        order = np.lexsort([self.fields[name][rows] for name in ("position", "arrival", "at", "thread_id")])
        self._in_order = np.concatenate([self._in_order[~is_touched[self._in_order]], rows[order]])
        self._places = np.zeros(len(self), np.intp)
        self._places[self._in_order] = np.arange(len(self._in_order))


def _fields_of(columns: Mapping[str, Sequence[Any]]) -> NDArray[np.void]:
    fields = np.zeros(len(columns["id"]), _FIELDS)
    for name, values in {**_TYPICAL_ANSWER, **columns}.items():
        if name in (_FIELDS.names or ()):
            fields[name] = values
    fields["length"] = [text.count(" ") + 1 - text.count(LINK_MARK) for text in columns["terms"]]
    fields["id_order"] = [each if isinstance(each, int) else each.int >> 65 for each in columns["id"]]
    return fields


def _with_speakers(texts: Sequence[str], names: Sequence[str | None] | None, language: str) -> Sequence[str]:
    """A passage's terms begin with its speaker's already, and a memory gains them here."""
    if names is None:
        return texts
    said_by = {name: speaker_terms(name or "", language) for name in set(names)}
    return [" ".join([text, *said_by[name]]) for text, name in zip(texts, names, strict=True)]


def _keys_of(ids: Iterable[ItemId]) -> NDArray[np.int64]:
    """A passage's id, or a negative number that stands for a UUID."""
    return np.fromiter((each if isinstance(each, int) else ~hash(each) for each in ids), np.int64)
