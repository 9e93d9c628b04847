"""This replica's indexes of the spaces that were searched lately. A search brings its own up to date.

The first search of a small space loads it. A larger one is loaded in the background, once it has been
searched a few times, since loading costs as much as many searches save.
"""

import asyncio
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

import numpy as np
from cachetools import TTLCache

from memobus.query.search.filters import filters_on_messages
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.retrieval import cache_store
from memobus.query.search.retrieval.arrays import Mask, Rows
from memobus.query.search.retrieval.cache_store import FIRST_PAGE, MAX_CHANGES, Page, Survey, Version
from memobus.query.search.retrieval.index import Index, Kind
from memobus.store.database import Database, Transaction
from memobus.store.work import Purpose, Work, working_as

_IDLE_SECONDS = 1_800
_SMALL_SPACE = 1_000
_SEARCHES_BEFORE_LOADING = 3
_MAX_WAITING = 100
# With an index, Postgres applies a filter to every message, and without one mostly to the best few. The
# latter is quicker for these filters, and for any filter in a space of more texts than this.
_SLOW_FILTERS = frozenset({"muted", "where"})
_MAX_TEXTS_TO_FILTER = 20_000
# An index is loaded again once it has more removed rows than this, and more than it has others.
_MAX_REMOVED = 1_000


class VisibleIndex(NamedTuple):
    space_index: Index
    is_visible: Mask
    named: Rows
    """The plans in the query's periods, and the memories about its entities."""


@dataclass
class _Entry:
    index: Index = field(default_factory=Index)
    version: Version | None = None
    """None while there is no index."""
    misses: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def can_follow(self, survey: Survey) -> bool:
        removed = int(np.count_nonzero(self.index.kinds == Kind.REMOVED.value))
        is_worn = removed > max(_MAX_REMOVED, len(self.index) - removed)
        return survey.version.follows(self.version) and len(survey.changes) <= MAX_CHANGES and not is_worn


class IndexCache:
    def __init__(self, database: Database, max_bytes: int) -> None:
        self._database = database
        self._entries: TTLCache[int, _Entry] = TTLCache(
            max_bytes, _IDLE_SECONDS, getsizeof=lambda entry: entry.index.size_in_bytes
        )
        self._max_bytes_of_one = max_bytes // 2
        self._waiting: asyncio.Queue[ParsedSearch] = asyncio.Queue(_MAX_WAITING)

    async def visible_index(self, tx: Transaction, search: ParsedSearch) -> VisibleIndex | None:
        """Returns None if the search is better left to Postgres, or its space has not been loaded."""
        if not self._max_bytes_of_one or _is_slow_to_filter(search):
            return None
        entry = self._entries.get(tx.space.id) or self._keep(tx.space.id, _Entry())
        is_small = search.query.texts_in_space <= _SMALL_SPACE
        async with entry.lock:
            if entry.version is None and not is_small:
                self._count_a_miss(entry, search)
                return None
            survey = await cache_store.survey(tx.conn, search, entry.version)
            if entry.can_follow(survey):
                entry.index = await _with_changes(tx, entry.index, survey)
            elif is_small:
                entry.index = await _whole_index(tx)
            else:
                self._keep(tx.space.id, _Entry())
                return None
            entry.version = survey.version
            self._keep(tx.space.id, entry)
            return _visible(entry.index, survey)

    async def load_next(self) -> None:
        """Waits until a space is wanted, and loads it with a transaction for each page."""
        search = await self._waiting.get()
        space, index, page = search.space, Index(), FIRST_PAGE
        with working_as(Work(Purpose.JOB)):
            async with self._database.reader(space.tenant) as reader:
                version = await cache_store.current_version((await reader.enter(space)).conn)
                while not page.is_past_the_end:
                    index, page = await _with_page(await reader.enter(space), index, page)
                    await reader.release()
                    growth = 1 if page.is_past_the_end else max(1, search.query.texts_in_space / len(index))
                    if index.size_in_bytes * growth > self._max_bytes_of_one:
                        return
        self._keep(space.id, _Entry(index, version))

    def drop_idle(self) -> None:
        self._entries.expire()

    def _count_a_miss(self, entry: _Entry, search: ParsedSearch) -> None:
        """A space that does not fit, or fails to load, is tried again only when its entry has expired."""
        if not self._waiting.full():
            entry.misses += 1
            if entry.misses == _SEARCHES_BEFORE_LOADING:
                self._waiting.put_nowait(search)

    def _keep(self, space_id: int, entry: _Entry) -> _Entry:
        fits = entry.index.size_in_bytes <= self._max_bytes_of_one
        self._entries[space_id] = entry if fits else _Entry()
        return entry


async def _with_changes(tx: Transaction, index: Index, survey: Survey) -> Index:
    if not survey.changes:
        return index
    changed = [list(set(ids) - {None}) for ids in zip(*survey.changes, strict=True)]
    return index.updated(
        [*chain(*changed)], await cache_store.items_by_id(tx, changed), tx.space.settings.language
    )


async def _with_page(tx: Transaction, index: Index, page: Page) -> tuple[Index, Page]:
    items, following = await cache_store.page_of_items(tx, page)
    return index.updated([], items, tx.space.settings.language), following


async def _whole_index(tx: Transaction) -> Index:
    index, page = Index(), FIRST_PAGE
    while not page.is_past_the_end:
        index, page = await _with_page(tx, index, page)
    return index


def _is_slow_to_filter(search: ParsedSearch) -> bool:
    names = filters_on_messages(search.filters)
    return bool(names & _SLOW_FILTERS or (names and search.query.texts_in_space > _MAX_TEXTS_TO_FILTER))


def _visible(index: Index, survey: Survey) -> VisibleIndex:
    message_ids, hidden = index.fields["message_id"], survey.hidden_messages
    if survey.hidden_digests:
        hidden = hidden + message_ids[np.isin(index.fields["digest"], survey.hidden_digests)].tolist()
    is_visible = (index.kinds != Kind.REMOVED.value) & ~index.among(survey.hidden_items)
    if hidden:
        is_visible &= ~np.isin(message_ids, hidden)
    return VisibleIndex(index, is_visible, (index.among(survey.named) & is_visible).nonzero()[0])
