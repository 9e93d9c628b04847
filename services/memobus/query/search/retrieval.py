"""Retrieves a space's items in two statements: by keyword while the query is embedded, then by vector."""

from datetime import datetime, time, timedelta
from typing import Any

from memobus.bus.embedding import QueryVector
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.retrieval_sql import KEYWORDS, VECTORS, Variants
from memobus.query.search.retrieved import Memory, Passage, Retrieved, Summary, Window
from memobus.store.connection import Connection

# Each statement retrieves this many passages and memories, unless the request asks for more.
_PASSAGES, _MEMORIES = 32, 10
# The shortlist is cut before the filters apply, so it is this many times as long as what is wanted.
_SHORTLIST_FACTOR = 4
_LARGE_SPACE, _HUGE_SPACE = 5_000, 25_000
# People still talk about a period for this long after it.
_TOLD_WITHIN = timedelta(days=7)


async def by_keyword(connection: Connection, search: ParsedSearch) -> Retrieved:
    """The best keyword matches, the plans in the query's periods, and the memories about its entities."""
    wanted = search.query.retrieval_weights
    values = {"terms": list(wanted), "weights": list(wanted.values())}
    return await _retrieve_more(connection, KEYWORDS, search, Retrieved(), values)


async def by_vector(
    connection: Connection, search: ParsedSearch, known: Retrieved, vector: QueryVector
) -> Retrieved:
    """Adds the items nearest to the vector to `known`, and gives every item its cosine."""
    zone, periods = search.space.settings.zone, search.query.periods
    values = {
        "is_huge": search.query.texts_in_space >= _HUGE_SPACE,
        "model": vector.model,
        "vector": vector.vector,
        "starts": [datetime.combine(each.first, time.min, zone) for each in periods],
        "ends": [datetime.combine(each.last, time.max, zone) + _TOLD_WITHIN for each in periods],
    }
    return await _retrieve_more(connection, VECTORS, search, known, values)


async def _retrieve_more(
    connection: Connection, variants: Variants, search: ParsedSearch, known: Retrieved, own: dict[str, Any]
) -> Retrieved:
    values = {**search.filters, **_counts(search), **_dates_and_people(search), **_ids(known), **own}
    shortlisted, messages, *found = await variants.quick.fetch_one(connection, values)
    if _too_few(shortlisted, messages, values["shortlist"], values["passages"]):
        _, _, *found = await variants.thorough.fetch_one(connection, values)
    passages, windows, memories, summaries, *cosines = found
    return Retrieved(
        [*known.passages, *map(Passage._make, passages)],
        [*known.windows, *map(Window._make, windows)],
        list({each.id: each for each in (*known.memories, *map(Memory._make, memories))}.values()),
        list({each.id: each for each in (*known.summaries, *map(Summary._make, summaries))}.values()),
        {row_id: cosine for pairs in cosines for row_id, cosine in pairs if cosine is not None},
    )


def _too_few(shortlisted: int, messages: list[int], shortlist: int, wanted: int) -> bool:
    """Whether the filters, or one long message, have left too few results on the shortlist."""
    if len(messages) < wanted:
        return shortlisted == shortlist
    return len(set(messages)) * 3 < wanted


def _counts(search: ParsedSearch) -> dict[str, int]:
    limit, types = search.request.limit, search.types
    is_large = search.query.texts_in_space >= _LARGE_SPACE
    return {
        "passages": max(limit, _PASSAGES) if "message" in types else 0,
        "memories": max(limit, _MEMORIES) if "memory" in types else 0,
        "summaries": limit if "summary" in types else 0,
        "page": limit,
        "shortlist": max(limit, _PASSAGES) * _SHORTLIST_FACTOR * (2 if is_large else 1),
    }


def _dates_and_people(search: ParsedSearch) -> dict[str, Any]:
    query = search.query
    return {
        "firsts": [each.first for each in query.periods],
        "lasts": [each.last for each in query.periods],
        "entities": list(query.entities),
        "asked_about": query.asked_about,
        "names_speaker": bool(query.speakers),
    }


def _ids(known: Retrieved) -> dict[str, Any]:
    return {
        "known_passages": [each.id for each in known.passages],
        "known_windows": [each.id for each in known.windows],
        "known_memories": [each.id for each in known.memories],
        "known_summaries": [each.id for each in known.summaries],
    }
