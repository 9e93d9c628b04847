"""Where retrieved passages stand in their threads, so that each can borrow relevance from its neighbours."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from memobus.query.search.matching import Array
from memobus.query.search.retrieved import Retrieved

# How many passages on each side of a match are fetched.
NEIGHBOURS = 2
# Memories and summaries have no place in a thread, so they get a typical value for `opening`.
_USUAL_OPENING = 0.2


class Conversation:
    """The neighbours and the session of each item. A memory or a summary has no neighbours."""

    def __init__(self, retrieved: Retrieved, threads: Array, days: Array) -> None:
        self._rows, self.opening = _neighbour_rows(retrieved, len(days))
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


def _neighbour_rows(retrieved: Retrieved, count: int) -> tuple[dict[int, NDArray[np.intp]], Array]:
    """The row of each item's neighbour at each distance, and how near the item is to its thread's start."""
    row_of = {passage.id: row for row, passage in enumerate(retrieved.passages)}
    # The row one past the end stands for a neighbour that is unknown or hidden.
    before, after = [count] * (count + 1), [count] * (count + 1)
    opening = [0.0] * len(row_of) + [_USUAL_OPENING] * (count + 1 - len(row_of))
    for own, earlier_ids, later_ids in retrieved.windows:
        rows = [row_of.get(passage_id, count) for passage_id in (*earlier_ids[::-1], own, *later_ids)]
        for earlier, later in pairwise(rows):
            before[later], after[earlier] = earlier, later
        if len(earlier_ids) < NEIGHBOURS:
            for position, row in enumerate(rows):
                opening[row] = 2 / (2 + position)
    before[count] = after[count] = count
    previous, following = np.array(before), np.array(after)
    by_steps = {-2: previous[previous], -1: previous, 1: following, 2: following[following]}
    return by_steps, np.array(opening[:count])
