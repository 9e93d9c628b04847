"""Chooses a space's candidates in two statements: by words, while the query is embedded, and by meaning."""

from datetime import datetime, time, timedelta
from typing import Any

from memobus.bus.embedding import QueryVector
from memobus.query.search.candidate_sql import KEYWORDS, VECTORS, Choice
from memobus.query.search.candidates import Candidates, Memory, Passage, Summary, Window
from memobus.query.search.parsing import ParsedSearch
from memobus.store.connection import Connection

# How many of each type every way of scoring brings, unless more results than that are asked for.
_PASSAGES, _MEMORIES = 32, 10
# A shortlist is so many times as long as what is wanted of it, and twice that in a large space.
_SHORTLIST_FACTOR = 4
_LARGE_SPACE, _HUGE_SPACE = 5_000, 25_000
_TOLD_WITHIN = timedelta(days=7)


async def by_words(connection: Connection, search: ParsedSearch) -> Candidates:
    """The best by keyword, the plans of the query's periods, and what is known of those whom it names."""
    wanted = search.question.looked_up
    values = {"terms": list(wanted), "weights": list(wanted.values())}
    return await _add(connection, KEYWORDS, search, Candidates(), values)


async def by_meaning(
    connection: Connection, search: ParsedSearch, known: Candidates, vector: QueryVector
) -> Candidates:
    """`known` and the nearest to the vector, each with its cosine."""
    zone, periods = search.space.settings.zone, search.question.periods
    values = {
        "is_huge": search.question.texts_in_space >= _HUGE_SPACE,
        "model": vector.model,
        "vector": vector.vector,
        "starts": [datetime.combine(each.first, time.min, zone) for each in periods],
        "ends": [datetime.combine(each.last, time.max, zone) + _TOLD_WITHIN for each in periods],
    }
    return await _add(connection, VECTORS, search, known, values)


async def _add(
    connection: Connection, choice: Choice, search: ParsedSearch, known: Candidates, own: dict[str, Any]
) -> Candidates:
    values = {**search.filters, **_counts(search), **_circumstances(search), **_ids(known), **own}
    shortlisted, messages, *found = await choice.quick.fetch_one(connection, values)
    if _too_few(shortlisted, messages, values["shortlist"], values["passages"]):
        _, _, *found = await choice.thorough.fetch_one(connection, values)
    passages, windows, memories, summaries, *cosines = found
    return Candidates(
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
    is_large = search.question.texts_in_space >= _LARGE_SPACE
    return {
        "passages": max(limit, _PASSAGES) if "message" in types else 0,
        "memories": max(limit, _MEMORIES) if "memory" in types else 0,
        "summaries": limit if "summary" in types else 0,
        "page": limit,
        "shortlist": max(limit, _PASSAGES) * _SHORTLIST_FACTOR * (2 if is_large else 1),
    }


def _circumstances(search: ParsedSearch) -> dict[str, Any]:
    question = search.question
    return {
        "firsts": [each.first for each in question.periods],
        "lasts": [each.last for each in question.periods],
        "entities": list(question.entities),
        "asked_about": question.asked_about,
        "names_speaker": bool(question.speakers),
    }


def _ids(known: Candidates) -> dict[str, Any]:
    return {
        "known_passages": [each.id for each in known.passages],
        "known_windows": [each.id for each in known.windows],
        "known_memories": [each.id for each in known.memories],
        "known_summaries": [each.id for each in known.summaries],
    }
