"""A space's items as arrays, with a row for each, so that NumPy can choose among them and rank them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from enum import IntEnum
from itertools import count
from typing import Any
from uuid import UUID

import numpy as np
from numpy.typing import NDArray

from memobus.query.search import related_words
from memobus.query.search.retrieval.arrays import Mask, Rows, extended
from memobus.query.search.retrieval.items import LINK_MARK, ItemId, Memory, Passage, Summary
from memobus.query.search.retrieval.vectors import Vectors
from memobus.text.terms import speaker_terms

# How many passages on each side of a match are retrieved with it.
NEIGHBOURS = 2
# In a window, this stands for a place beyond the start or the end of the thread.
NO_ROW = -1


class Kind(IntEnum):
    PASSAGE = 0
    MEMORY = 1
    SUMMARY = 2
    REMOVED = 3


# The numbers of `Passage`, and how many terms an item's own text has.
_FIELDS = np.dtype(
    [
        ("at", "f8"),
        *((name, "i8") for name in ("message_id", "thread_id", "arrival", "digest")),
        *((name, "i4") for name in ("first_day", "last_day", "position", "length")),
        *((name, "i2") for name in ("own_words", "first_person", "names", "numbers", "ends_asking")),
    ]
)
# Memories and summaries are not turns of a conversation, so they take the wording of a usual answer.
_TYPICAL_ANSWER = {"first_person": 2, "own_words": 1}
# What Python needs, roughly, for what is not in an array.
_BYTES_PER_TERM, _BYTES_PER_MEMORY, _BYTES_WHEN_EMPTY = 130, 600, 4_000

Records = Sequence[Sequence[Any]]


class Index:
    """An index never changes, so a request can go on reading it while another brings the space up to date.

    `updated` returns its successor, which shares its arrays. Call that once at most. A changed item gets a
    new row, and its old row is marked as removed.
    """

    def __init__(self) -> None:
        self.kinds = np.empty(0, np.uint8)
        self.keys = np.empty(0, np.int64)
        self.fields: NDArray[np.void] = np.empty(0, _FIELDS)
        self.memories: dict[int, Memory] = {}
        self._uuids: dict[int, UUID] = {}
        self.vectors: dict[str, Vectors] = {}
        # Each term has a number, its token. A row's are `_tokens[_starts[row] : _starts[row + 1]]`.
        self.token_of: dict[str, int] = {}
        self.words = np.empty(0, np.intp)
        """Each token's row in the table of related words."""
        self._tokens = np.empty(0, np.int32)
        self._starts = np.zeros(1, np.intp)
        # The passages' rows, thread by thread in the order said, and each row's place among them.
        self._in_order = np.empty(0, np.intp)
        self._places = np.empty(0, np.intp)

    def __len__(self) -> int:
        return len(self.kinds)

    @property
    def size_in_bytes(self) -> int:
        arrays = self.kinds, self.keys, self.fields, self._tokens, self._starts, self._in_order, self._places
        others = _BYTES_PER_TERM * len(self.words) + _BYTES_PER_MEMORY * len(self._uuids)
        vectors = sum(each.size_in_bytes for each in self.vectors.values())
        return _BYTES_WHEN_EMPTY + sum(array.nbytes for array in arrays) + vectors + others

    def updated(self, removed: Sequence[ItemId], items: Sequence[Records], language: str) -> "Index":
        """`items` are the three arrays of `item_arrays`. A changed item must also be in `removed`."""
        index = copy(self)
        gone = self.among(removed)
        index.kinds = np.where(gone, np.uint8(Kind.REMOVED), self.kinds)
        index.vectors = dict(self.vectors)
        for kind, shape, records in zip(Kind, (Passage, Memory, Summary), items, strict=False):
            if records:
                index._add(kind, shape, records, language)
        index._put_in_order(np.concatenate([gone.nonzero()[0], np.arange(len(self), len(index))]))
        return index

    def id_of(self, row: int) -> ItemId:
        return self._uuids[row] if self.keys[row] < 0 else int(self.keys[row])

    def among(self, ids: Iterable[ItemId]) -> Mask:
        return np.isin(self.keys, _keys_of(ids))

    def rows_holding(self, term: str) -> Rows:
        """Each row as often as it holds the term."""
        if (token := self.token_of.get(term)) is None:
            return np.empty(0, np.intp)
        rows: Rows = self._starts.searchsorted((self._tokens == token).nonzero()[0], "right") - 1
        return rows

    def tokens_in(self, rows: Rows) -> tuple[Rows, Rows]:
        """The tokens of all these rows, and where each row's begin among them."""
        lengths = self._starts[rows + 1] - self._starts[rows]
        starts = lengths.cumsum() - lengths
        places = np.repeat(self._starts[rows] - starts, lengths) + np.arange(lengths.sum())
        return self._tokens.take(places).astype(np.intp), starts

    def windows(self, rows: Rows) -> Rows:
        """For each passage, its row between those of the passages just before and just after it."""
        places = self._places[rows][:, None] + np.arange(-NEIGHBOURS, NEIGHBOURS + 1)
        found, threads = self._in_order.take(places, mode="clip"), self.fields["thread_id"]
        exists = (places >= 0) & (places < len(self._in_order)) & (threads[found] == threads[rows][:, None])
        return np.where(exists, found, NO_ROW)

    def _add(
        self, kind: Kind, shape: type[Passage | Memory | Summary], records: Records, language: str
    ) -> None:
        rows = range(len(self), len(self) + len(records))
        columns: dict[str, Any] = _TYPICAL_ANSWER | dict(
            zip(shape._fields, zip(*records, strict=True), strict=True)
        )
        texts = columns["terms"]
        columns["length"] = [text.count(" ") + 1 - text.count(LINK_MARK) for text in texts]
        if "speaker" in columns:
            said_by = {name: speaker_terms(name or "", language) for name in set(columns["speaker"])}
            texts = [
                " ".join([text, *said_by[name]]) for text, name in zip(texts, columns["speaker"], strict=True)
            ]
        fields = np.zeros(len(records), _FIELDS)
        for name in columns.keys() & set(_FIELDS.names or ()):
            fields[name] = columns[name]
        self.kinds = np.concatenate([self.kinds, np.full(len(records), kind, np.uint8)])
        self.keys = extended(self.keys, _keys_of(columns["id"]))
        self.fields = extended(self.fields, fields)
        self._add_terms(texts)
        self._add_vectors(rows, columns["model"], columns["vector"])
        if kind is not Kind.PASSAGE:
            self._uuids.update(zip(rows, columns["id"], strict=True))
        if kind is Kind.MEMORY:
            for row, (memory_id, _, _, _, *rest) in zip(rows, records, strict=True):
                self.memories[row] = Memory(memory_id, "", None, None, *rest)

    def _add_terms(self, texts: Sequence[str]) -> None:
        terms = " ".join(texts).split(" ")
        new = [term for term in dict.fromkeys(terms) if term not in self.token_of]
        self.token_of.update(zip(new, count(len(self.words))))
        self.words = extended(self.words, related_words.rows_of(new))
        self._tokens = extended(
            self._tokens, np.fromiter(map(self.token_of.get, terms), np.int32, len(terms))
        )
        ends = self._starts[-1] + np.cumsum([text.count(" ") + 1 for text in texts])
        self._starts = extended(self._starts, ends)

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
        rows = (is_touched & (self.kinds == Kind.PASSAGE)).nonzero()[0]
        order = np.lexsort([self.fields[name][rows] for name in ("position", "arrival", "at", "thread_id")])
        self._in_order = np.concatenate([self._in_order[~is_touched[self._in_order]], rows[order]])
        self._places = np.zeros(len(self), np.intp)
        self._places[self._in_order] = np.arange(len(self._in_order))


def _keys_of(ids: Iterable[ItemId]) -> NDArray[np.int64]:
    """A passage's id, or a negative number that stands for a UUID."""
    return np.fromiter((each if isinstance(each, int) else ~hash(each) for each in ids), np.int64)
