"""Chooses the candidates: the best by keyword, by meaning and by date, and what was said around them."""

from datetime import datetime, time, timedelta
from itertools import chain
from typing import Any, NamedTuple
from uuid import UUID

from memobus.query.search import store
from memobus.query.search.asked import Asked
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


class ByWords(NamedTuple):
    """The ids that can be found without the query's vector. The first three are best first."""

    passages: list[int]
    memories: list[UUID]
    summaries: list[UUID]
    passages_of_periods: list[list[int]]


class Gatherer:
    """Brings enough for the request's limit, if its scope has so many."""

    def __init__(self, tx: Transaction, asked: Asked) -> None:
        question, vector = asked.question, asked.vector
        terms = _affordable_terms(question, asked.counts)
        self._shelves = Shelves(
            tx.conn,
            Scope.of(asked.request, tx.space, tx.now),
            terms=terms,
            weights=[question.weights[term] for term in terms],
            model=vector and vector.model,
            vector=vector and vector.vector,
        )
        self._zone = tx.space.settings.zone
        is_dated = asked.request.mode != "keyword" and self._shelves.scope.includes(PASSAGES)
        self._periods = question.periods[:_MOST_PERIODS] if is_dated else ()
        self._has_terms = bool(terms)
        self._has_vector = vector is not None
        self._is_large = asked.counts.total >= _LARGE_SPACE
        self._limit = asked.request.limit
        self._passages, self._memories = max(self._limit, _PASSAGES), max(self._limit, _MEMORIES)

    async def by_words(self) -> ByWords:
        passages = await self._by_keyword(PASSAGES, self._passages)
        memories = await self._by_keyword(MEMORIES, self._memories)
        summaries = await self._by_keyword(SUMMARIES, self._summaries_beside(memories))
        return ByWords(passages, memories, summaries, [await self._of_period(each) for each in self._periods])

    async def passages_by_meaning(self) -> list[int]:
        return await self._by_meaning(PASSAGES, self._passages)

    async def said(self, by_words: ByWords, by_meaning: list[int]) -> tuple[list[Passage], list[Window]]:
        """Only the better half of each ranking brings its neighbours: the rest's add time and no recall."""
        rankings = [by_words.passages if self._has_terms else [], by_meaning]
        for ids in by_words.passages_of_periods if self._has_vector else ():
            rankings.append(await store.nearest_of(self._shelves, ids, _DATED))
        leading = {passage_id for ids in rankings for passage_id in ids[: self._passages // 2]}
        windows = await store.windows(self._shelves, sorted(leading))
        found = set(chain(*rankings, *(window.passage_ids for window in windows)))
        return await store.passages(self._shelves, sorted(found)), windows

    async def remembered(self, by_words: ByWords) -> tuple[list[Memory], list[Summary]]:
        memory_ids = await self._best(MEMORIES, by_words.memories, self._memories)
        summary_ids = await self._best(SUMMARIES, by_words.summaries, self._summaries_beside(memory_ids))
        return (
            await store.memories(self._shelves, memory_ids),
            await store.summaries(self._shelves, summary_ids),
        )

    def _summaries_beside(self, memory_ids: list[UUID]) -> int:
        return max(self._limit - len(memory_ids), _SUMMARIES)

    async def _best(self, shelf: Shelf, by_keyword: list[UUID], wanted: int) -> list[UUID]:
        by_meaning = await self._by_meaning(shelf, wanted)
        return sorted({*by_meaning, *(by_keyword[:wanted] if self._has_terms else ())})

    async def _by_keyword(self, shelf: Shelf, wanted: int) -> list[Any]:
        return await self._best_by(store.KEYWORDS, shelf, wanted) if self._has_terms else []

    async def _by_meaning(self, shelf: Shelf, wanted: int) -> list[Any]:
        scoring = store.SIGNS if self._is_large and shelf is PASSAGES else store.VECTORS
        return await self._best_by(scoring, shelf, wanted) if self._has_vector else []

    async def _best_by(self, scoring: store.Scoring, shelf: Shelf, wanted: int) -> list[Any]:
        """The shortlist will do unless the filters, or one long message, have left too few results on it."""
        if not self._shelves.scope.includes(shelf):
            return []
        length = wanted * _SHORTLIST_FACTOR
        found = await store.best_of_shortlist(self._shelves, shelf, scoring, wanted, length)
        saw_everything = found.scored < length and len(found.ids) < wanted
        if saw_everything or (len(found.ids) == wanted and found.results * 3 >= wanted):
            return found.ids
        return await store.best_of_all(self._shelves, shelf, scoring, wanted)

    async def _of_period(self, period: Period) -> list[int]:
        start = datetime.combine(period.first, time.min, self._zone)
        end = datetime.combine(period.last, time.max, self._zone) + _TOLD_WITHIN
        return await store.of_period(self._shelves, (start, end), (period.first, period.last))


def _affordable_terms(question: Question, counts: TermCounts) -> list[str]:
    terms: list[str] = []
    postings = 0
    for term in sorted(question.weights, key=counts.holding.__getitem__):
        if postings and postings + counts.holding[term] > _MOST_POSTINGS:
            break
        terms.append(term)
        postings += counts.holding[term]
    return terms
