"""How many items of each kind one way of retrieving takes, and from which times."""

from datetime import datetime, time, timedelta
from typing import NamedTuple

from memobus.query.search.parsing import ParsedSearch

# Keywords and vectors each retrieve this many passages and memories, unless the request asks for more.
_PASSAGES, _MEMORIES = 32, 10
_SHORTLIST_FACTOR = 4
_LARGE_SPACE = 5_000
# Summaries fill the page where memories do not, and are at least this many.
MIN_SUMMARIES = 2
PASSAGES_PER_PERIOD = 24
# People still talk about a period for this long after it.
_TOLD_WITHIN = timedelta(days=7)


class Quotas(NamedTuple):
    passages: int
    memories: int
    summaries: int
    page: int
    shortlist: int
    """How many are chosen by a rough measure, before the exact one."""


def quotas_of(search: ParsedSearch) -> Quotas:
    limit, types = search.request.limit, search.types
    is_large = search.query.texts_in_space >= _LARGE_SPACE
    return Quotas(
        passages=max(limit, _PASSAGES) if "message" in types else 0,
        memories=max(limit, _MEMORIES) if "memory" in types else 0,
        summaries=limit if "summary" in types else 0,
        page=limit,
        shortlist=max(limit, _PASSAGES) * _SHORTLIST_FACTOR * (2 if is_large else 1),
    )


def times_of_telling(search: ParsedSearch) -> list[tuple[datetime, datetime]]:
    """For each period that the query names, the first and the last moment at which people tell of it."""
    zone = search.space.settings.zone
    return [
        (
            datetime.combine(each.first, time.min, zone),
            datetime.combine(each.last, time.max, zone) + _TOLD_WITHIN,
        )
        for each in search.query.periods
    ]


def is_crowded(message_ids: list[int], quota: int) -> bool:
    """Whether the passages of a few long messages have taken the whole quota."""
    return len(message_ids) >= quota and len(set(message_ids)) * 3 < quota
