"""Where the candidates stand in their conversations, so that each can borrow from what was said around it."""

from itertools import pairwise

import numpy as np

from memobus.query.search.candidates import Candidates
from memobus.query.search.matching import Array

# How many passages on each side of a match are fetched.
NEIGHBOURS = 2


class Conversation:
    """A memory or a summary has no neighbours, and is a sitting of its own."""

    def __init__(self, candidates: Candidates, threads: Array, days: Array) -> None:
        """`threads` has a value for each passage, and `days` for each candidate."""
        count = len(days)
        row_of = {passage.id: row for row, passage in enumerate(candidates.passages)}
        # The row one past the end stands for a neighbour that is unknown or hidden.
        before, after = [count] * (count + 1), [count] * (count + 1)
        opening = [0.0] * (count + 1)
        for own, earlier_ids, later_ids in candidates.windows:
            rows = [row_of.get(passage_id, count) for passage_id in (*earlier_ids[::-1], own, *later_ids)]
            for earlier, later in pairwise(rows):
                before[later], after[earlier] = earlier, later
            for place, row in enumerate(rows if len(earlier_ids) < NEIGHBOURS else ()):
                opening[row] = 2 / (2 + place)
        before[count] = after[count] = count
        self._before, self._after = np.array(before), np.array(after)
        self.opening = np.array(opening[:count])

        # Many platforms keep one thread for ever, so a sitting is one day of a thread.
        threads = np.concatenate([threads, -np.arange(count - len(threads))])
        self._order = np.lexsort((days, threads))
        is_first = np.ones(count, bool)
        is_first[1:] = (np.diff(threads[self._order]) != 0) | (np.diff(days[self._order]) != 0)
        self._starts = np.flatnonzero(is_first)
        self.sitting = np.empty(count, np.intp)
        self.sitting[self._order] = np.cumsum(is_first) - 1

    def neighbour(self, values: Array, steps: int) -> Array:
        """Each candidate's neighbour's value, `steps` later (earlier if negative); 0 where there is none."""
        step = self._after if steps > 0 else self._before
        rows = step[:-1]
        for _ in range(abs(steps) - 1):
            rows = step[rows]
        moved: Array = np.concatenate([values, np.zeros((1, *values.shape[1:]))])[rows]
        return moved

    def best_of_sitting(self, values: Array) -> Array:
        best: Array = np.maximum.reduceat(values[self._order], self._starts)[self.sitting]
        return best
