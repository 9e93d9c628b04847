"""Chooses the candidates: the best by keyword, by meaning and by date, and what was said around them."""

from datetime import datetime, time, timedelta
from itertools import chain
from typing import Any

from memobus.bus.embedding import QueryVector
from memobus.query.search import store
from memobus.query.search.candidates import Memory, Passage, Summary, Window
from memobus.query.search.question import Question, TermCounts
from memobus.query.search.scope import MEMORIES, PASSAGES, SUMMARIES, Scope, Shelf
from memobus.query.search.shelves import Shelves
from memobus.store.database import Transaction
from memobus.text.periods import Period

# How many of each type every way of scoring brings, unless more results than that are asked for.
_PASSAGES, _MEMORIES, _SUMMARIES, _DATED = 32, 10, 2, 24
_SHORTLIST_FACTOR = 8
# From this many passages on, comparing the signs of their vectors first is quicker.
_LARGE_SPACE = 5_000
# Terms are looked up from the rarest on, until this many postings would be read.
_MOST_POSTINGS = 12_000
_MOST_PERIODS = 2
_TOLD_WITHIN = timedelta(days=7)


class Gatherer:
    def __init__(
        self,
        tx: Transaction,
        scope: Scope,
        question: Question,
        counts: TermCounts,
        vector: QueryVector | None,
    ) -> None:
        terms = _affordable_terms(question, counts)
        self._shelves = Shelves(
            tx.conn,
            scope,
            terms=terms,
            weights=[question.weights[term] for term in terms],
            model=vector and vector.model,
            vector=vector and vector.vector,
        )
        self._zone = tx.space.settings.zone
        self._periods = question.periods[:_MOST_PERIODS] if vector else ()
        self._by_keyword = bool(terms)
        self._by_meaning = vector is not None
        self._is_large = counts.total >= _LARGE_SPACE

    async def remembered(self, limit: int) -> tuple[list[Memory], list[Summary]]:
        """Enough for `limit` results, if the scope has so many."""
        memories = await store.memories(self._shelves, await self._best(MEMORIES, max(limit, _MEMORIES)))
        summary_ids = await self._best(SUMMARIES, max(limit - len(memories), _SUMMARIES))
        return memories, await store.summaries(self._shelves, summary_ids)

    async def said(self, limit: int) -> tuple[list[Passage], list[Window]]:
        """Only the better half of each ranking brings its neighbours: the rest's add time and no recall."""
        wanted = max(limit, _PASSAGES)
        rankings = await self._rankings(PASSAGES, wanted)
        if any(rankings):
            rankings += [await self._best_of_period(period) for period in self._periods]
        leading = {passage_id for ids in rankings for passage_id in ids[: wanted // 2]}
        windows = await store.windows(self._shelves, sorted(leading))
        found = set(chain(*rankings, *(window.passage_ids for window in windows)))
        return await store.passages(self._shelves, sorted(found)), windows

    async def _best(self, shelf: Shelf, wanted: int) -> list[Any]:
        return sorted(set(chain(*await self._rankings(shelf, wanted))))

    async def _rankings(self, shelf: Shelf, wanted: int) -> list[list[Any]]:
        if not self._shelves.scope.includes(shelf):
            return []
        scorings = [store.KEYWORDS] if self._by_keyword else []
        if self._by_meaning:
            scorings.append(store.SIGNS if self._is_large and shelf is PASSAGES else store.VECTORS)
        return [await self._best_by(scoring, shelf, wanted) for scoring in scorings]

    async def _best_by(self, scoring: store.Scoring, shelf: Shelf, wanted: int) -> list[Any]:
        """The shortlist will do unless the filters, or one long message, have left too few results on it."""
        length = wanted * _SHORTLIST_FACTOR
        found = await store.best_of_shortlist(self._shelves, shelf, scoring, wanted, length)
        saw_everything = found.scored < length and len(found.ids) < wanted
        if saw_everything or (len(found.ids) == wanted and found.results * 3 >= wanted):
            return found.ids
        return await store.best_of_all(self._shelves, shelf, scoring, wanted)

    async def _best_of_period(self, period: Period) -> list[int]:
        start = datetime.combine(period.first, time.min, self._zone)
        end = datetime.combine(period.last, time.max, self._zone) + _TOLD_WITHIN
        return await store.best_of_period(self._shelves, (start, end), (period.first, period.last), _DATED)


def _affordable_terms(question: Question, counts: TermCounts) -> list[str]:
    terms: list[str] = []
    postings = 0
    for term in sorted(question.weights, key=counts.holding.__getitem__):
        if postings and postings + counts.holding[term] > _MOST_POSTINGS:
            break
        terms.append(term)
        postings += counts.holding[term]
    return terms
