"""Where retrieved passages stand in their threads, so that each can borrow relevance from its neighbours."""

import numpy as np

from memobus.query.search.retrieval.arrays import Array, Mask, Rows
from memobus.query.search.retrieval.index import NO_ROW

# Memories and summaries have no place in a thread, so they get a typical value for `opening`.
_USUAL_OPENING = 0.2


class Conversation:
    """The neighbours and the session of each item. A memory or a summary has no neighbours."""

    def __init__(self, windows: Rows, is_passage: Mask, threads: Rows, days: Array) -> None:
        self._rows = _neighbour_rows(windows, len(days))
        self.opening = _opening(windows, is_passage)
        """How near each item is to the start of its thread."""
        # A memory or a summary counts as a thread of its own.
        threads = np.where(is_passage, threads, -1 - np.arange(len(threads)))
        # Many platforms keep one thread for ever, so a session is one day of a thread.
        self._order = np.lexsort((days, threads))
        threads, days = threads[self._order], days[self._order]
        is_first = np.ones(len(days), bool)
        is_first[1:] = (threads[1:] != threads[:-1]) | (days[1:] != days[:-1])
        self._starts = is_first.nonzero()[0]
        self.session = np.empty(len(days), np.intp)
        self.session[self._order] = is_first.cumsum() - 1

    def neighbour(self, values: Array, steps: int) -> Array:
        """For each item, the value of the one `steps` later (earlier if negative), or 0 if there is none."""
        padded = np.zeros((len(values) + 1, *values.shape[1:]))
        padded[:-1] = values
        moved: Array = padded.take(self._rows[steps][:-1], axis=0)
        return moved

    def best_of_session(self, values: Array) -> Array:
        best: Array = np.maximum.reduceat(values[self._order], self._starts)[self.session]
        return best


def _neighbour_rows(windows: Rows, count: int) -> dict[int, Rows]:
    """The row of each item's neighbour at each distance. The row past the end stands for an unknown one."""
    rows = np.where(windows == NO_ROW, count, windows)
    before, after = np.full((2, count + 1), count)
    before[rows[:, 1:]], after[rows[:, :-1]] = rows[:, :-1], rows[:, 1:]
    before[count] = after[count] = count
    return {-2: before[before], -1: before, 1: after, 2: after[after]}


def _opening(windows: Rows, is_passage: Mask) -> Array:
    opening = np.append(np.where(is_passage, 0, _USUAL_OPENING), 0)
    at_start = windows[windows[:, 0] == NO_ROW]
    turns_before = (at_start != NO_ROW).cumsum(axis=1) - 1
    opening[at_start] = 2 / (2 + turns_before.clip(0))
    return opening[:-1]
