"""Where the candidates stand in their conversations, so that each can borrow from what was said around it."""

from itertools import pairwise

import numpy as np

from memobus.query.search.candidates import Candidates
from memobus.query.search.matching import Array


class Conversation:
    """A memory or a summary has no neighbours, and is a sitting of its own."""

    def __init__(self, candidates: Candidates, days: Array) -> None:
        self._count = count = len(days)
        row_of = {passage.id: row for row, passage in enumerate(candidates.passages)}
        # The row one past the end stands for a neighbour that is unknown or hidden.
        before, after = [count] * (count + 1), [count] * (count + 1)
        self.opening = np.zeros(count)
        for window in candidates.windows:
            rows = [row_of.get(passage_id, count) for passage_id in window.passage_ids]
            for earlier, later in pairwise(rows):
                before[later], after[earlier] = earlier, later
            for place, row in enumerate(rows if window.opens_thread else ()):
                if row < count:
                    self.opening[row] = 2 / (2 + place)
        before[count] = after[count] = count
        self._before, self._after = np.array(before), np.array(after)

        # Many platforms keep one thread for ever, so a sitting is one day of a thread.
        keys: list[object] = list(
            zip((each.thread for each in candidates.passages), days.tolist(), strict=False)
        )
        keys += range(count - len(keys))
        number_of = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        self._sitting = np.array([number_of[key] for key in keys])

    def neighbour(self, values: Array, steps: int) -> Array:
        """Each candidate's neighbour's value, `steps` later (earlier if negative); 0 where there is none."""
        rows = np.arange(self._count)
        for _ in range(abs(steps)):
            rows = (self._after if steps > 0 else self._before)[rows]
        return np.concatenate([values, np.zeros_like(values[:1])])[rows]

    def best_of_sitting(self, values: Array) -> Array:
        order = np.argsort(self._sitting, kind="stable")
        starts = np.flatnonzero(np.diff(self._sitting[order], prepend=-1))
        best: Array = np.maximum.reduceat(values[order], starts)[self._sitting]
        return best
