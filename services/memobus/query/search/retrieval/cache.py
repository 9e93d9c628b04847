"""This replica's indexes of the spaces that were searched lately. A search brings its own up to date.

The first search of a small space loads it. A larger one is loaded in the background, once it has been
searched a few times, since loading costs as much as many searches save.
"""

import asyncio
import time
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

import numpy as np
from cachetools import TTLCache

from memobus.query.search.filters import MEMORY_IS_VISIBLE, MESSAGE_IS_VISIBLE, filters_set_in
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.retrieval import cache_store
from memobus.query.search.retrieval.arrays import Mask, Rows
from memobus.query.search.retrieval.cache_store import FIRST_PAGE, MAX_CHANGES, Page, Survey, Version
from memobus.query.search.retrieval.index import Index, ItemKind
from memobus.store.database import Database, Transaction
from memobus.store.spaces import Space
from memobus.store.work import Purpose, Work, working_as

_IDLE_SECONDS = 1_800
# The terms and vectors of deleted items stay in an index, unread, until it is this old and is loaded again.
_MAX_AGE_SECONDS = 3_600
_MAX_TEXTS_TO_LOAD_AT_ONCE = 500
_SEARCHES_BEFORE_LOADING = 3
_MAX_WAITING = 100
# When more spaces are wanted than fit, loading never ends, so it rests this many times as long as it works.
_REST_FACTOR = 4
# With an index, Postgres applies a filter to every row, and without one mostly to the best few. The latter is
# quicker for these filters, and for any filter in a space that is larger than this.
_SLOW_FILTERS = frozenset({"muted", "where"})
_MAX_TEXTS_TO_FILTER, _MAX_MEMORIES_TO_FILTER = 20_000, 5_000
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
    loaded_at: float = field(default_factory=time.monotonic)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def can_follow(self, survey: Survey) -> bool:
        removed = int(np.count_nonzero(self.index.kinds == ItemKind.REMOVED.value))
        is_worn = removed > max(_MAX_REMOVED, len(self.index) - removed)
        if is_worn or time.monotonic() - self.loaded_at > _MAX_AGE_SECONDS:
            return False
        return survey.version.follows(self.version) and len(survey.changes) <= MAX_CHANGES


class IndexCache:
    def __init__(self, database: Database, max_bytes: int) -> None:
        self._database = database
        self._entries: TTLCache[int, _Entry] = TTLCache(
            max_bytes, _IDLE_SECONDS, getsizeof=lambda entry: entry.index.size_in_bytes
        )
        self._max_bytes_of_one = max_bytes * 3 // 4
        self._waiting: asyncio.Queue[Space] = asyncio.Queue(_MAX_WAITING)

    async def visible_index(self, tx: Transaction, search: ParsedSearch) -> VisibleIndex | None:
        """Returns None if the search is better left to Postgres, or its space has not been loaded."""
        # The ids differ if the space has been erased, and perhaps begun again, since the search was parsed.
        if not self._max_bytes_of_one or tx.space.id != search.space.id:
            return None
        entry = self._entries.get(tx.space.id) or self._keep(tx.space.id, _Entry())
        if _is_slow_to_filter(search, entry.index):
            return None
        loads_at_once = search.query.texts_in_space <= _MAX_TEXTS_TO_LOAD_AT_ONCE and not entry.misses
        async with entry.lock:
            if entry.version is None and not loads_at_once:
                self._count_a_miss(entry, tx.space)
                return None
            survey = await cache_store.survey(tx.conn, search, entry.version)
            if entry.can_follow(survey):
                entry.index = await _with_changes(tx, entry.index, survey)
            elif loads_at_once and (index := await _in_one_page(tx)) is not None:
                entry.index, entry.loaded_at = index, time.monotonic()
            else:
                self._keep(tx.space.id, _Entry(misses=1))
                return None
            entry.version = survey.version
            self._keep(tx.space.id, entry)
            return _visible(entry.index, survey)

    async def load_next(self) -> None:
        """Waits until a space is wanted, and loads it."""
        space = await self._waiting.get()
        started = time.monotonic()
        await self._load(space)
        await asyncio.sleep(_REST_FACTOR * (time.monotonic() - started))

    def drop_idle(self) -> None:
        self._entries.expire()

    async def _load(self, space: Space) -> None:
        """Each page has a transaction of its own. The next search follows what has changed meanwhile."""
        index, page = Index(), FIRST_PAGE
        with working_as(Work(Purpose.JOB)):
            async with self._database.reader(space.tenant) as reader:
                version = await cache_store.current_version((await reader.enter(space)).conn)
                while not page.is_past_the_end:
                    index, page = await _with_page(await reader.enter(space), index, page)
                    await reader.release()
                    if index.size_in_bytes > self._max_bytes_of_one:
                        return
        self._keep(space.id, _Entry(index, version))

    def _count_a_miss(self, entry: _Entry, space: Space) -> None:
        """A space that does not fit, or fails to load, is tried again only when its entry has expired."""
        if not self._waiting.full():
            entry.misses += 1
            if entry.misses == _SEARCHES_BEFORE_LOADING:
                self._waiting.put_nowait(space)

    def _keep(self, space_id: int, entry: _Entry) -> _Entry:
        fits = entry.index.size_in_bytes <= self._max_bytes_of_one
        self._entries[space_id] = entry if fits else _Entry(misses=1)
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


async def _in_one_page(tx: Transaction) -> Index | None:
    """A space with few texts can still have many summaries."""
    index, following = await _with_page(tx, Index(), FIRST_PAGE)
    return index if following.is_past_the_end else None


def _is_slow_to_filter(search: ParsedSearch, index: Index) -> bool:
    on_messages, on_memories = (
        filters_set_in(each, search.filters) for each in (MESSAGE_IS_VISIBLE, MEMORY_IS_VISIBLE)
    )
    return bool(
        on_messages & _SLOW_FILTERS
        or (on_messages and search.query.texts_in_space > _MAX_TEXTS_TO_FILTER)
        or (on_memories and len(index.memories) > _MAX_MEMORIES_TO_FILTER)
    )


def _visible(index: Index, survey: Survey) -> VisibleIndex:
    message_ids, hidden = index.fields["message_id"], survey.hidden_messages
    if survey.hidden_digests:
        hidden = hidden + message_ids[np.isin(index.fields["digest"], survey.hidden_digests)].tolist()
    is_visible = (index.kinds != ItemKind.REMOVED.value) & ~index.among(survey.hidden_items)
    if hidden:
        is_visible &= ~np.isin(message_ids, hidden)
    return VisibleIndex(index, is_visible, (index.among(survey.named) & is_visible).nonzero()[0])
