"""Where the candidates stand in their conversations, so that each can borrow from what was said around it."""

from itertools import pairwise

import numpy as np

from memobus.query.search.candidates import Candidates
from memobus.query.search.matching import Array

# How many passages on each side of a match are fetched.
NEIGHBOURS = 2
# Memories and summaries count as standing this early in a thread.
_USUAL_OPENING = 0.2


class Conversation:
    """A memory or a summary has no neighbours."""

    def __init__(self, candidates: Candidates, threads: Array, days: Array) -> None:
        count = len(days)
        row_of = {passage.id: row for row, passage in enumerate(candidates.passages)}
        # The row one past the end stands for a neighbour that is unknown or hidden.
        before, after = [count] * (count + 1), [count] * (count + 1)
        opening = [0.0] * len(row_of) + [_USUAL_OPENING] * (count + 1 - len(row_of))
        for own, earlier_ids, later_ids in candidates.windows:
            rows = [row_of.get(passage_id, count) for passage_id in (*earlier_ids[::-1], own, *later_ids)]
            for earlier, later in pairwise(rows):
                before[later], after[earlier] = earlier, later
            for place, row in enumerate(rows if len(earlier_ids) < NEIGHBOURS else ()):
                opening[row] = 2 / (2 + place)
        before[count] = after[count] = count
        earlier_rows, later_rows = np.array(before), np.array(after)
        self._rows = {
            -2: earlier_rows[earlier_rows],
            -1: earlier_rows,
            1: later_rows,
            2: later_rows[later_rows],
        }
        self.opening = np.array(opening[:count])

        # Many platforms keep one thread for ever, so a sitting is one day of a thread.
        self._order = np.lexsort((days, threads))
        threads, days = threads[self._order], days[self._order]
        is_first = np.ones(count, bool)
        is_first[1:] = (threads[1:] != threads[:-1]) | (days[1:] != days[:-1])
        self._starts = is_first.nonzero()[0]
        self.sitting = np.empty(count, np.intp)
        self.sitting[self._order] = is_first.cumsum() - 1

    def neighbour(self, values: Array, steps: int) -> Array:
        """Each candidate's neighbour's value, `steps` later (earlier if negative); 0 where there is none."""
        padded = np.zeros((len(values) + 1, *values.shape[1:]))
        padded[:-1] = values
        moved: Array = padded.take(self._rows[steps][:-1], axis=0)
        return moved

    def best_of_sitting(self, values: Array) -> Array:
        best: Array = np.maximum.reduceat(values[self._order], self._starts)[self.sitting]
        return best
