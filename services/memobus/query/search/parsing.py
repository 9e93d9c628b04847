"""Parses a request for one of the spaces that it searches."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from memobus.contracts.search import Search
from memobus.offloading import off_loop_if_long
from memobus.query.search import query_store
from memobus.query.search.filters import filter_values, types_that_can_pass
from memobus.query.search.parsed_query import ParsedQuery, parse_query, terms_to_count
from memobus.store.database import Transaction
from memobus.store.spaces import Space


@dataclass(frozen=True)
class ParsedSearch:
    request: Search
    space: Space
    now: datetime
    query: ParsedQuery
    types: set[str]
    filters: dict[str, Any]


def groups_to_search(request: Search) -> dict[str, list[str] | None]:
    """The groups in `also`, each with the speakers that it is narrowed to, or None for all of them."""
    speakers: dict[str, list[str | None]] = {}
    for each in request.also:
        speakers.setdefault(each.group_id, []).append(each.speaker_id)
    return {
        group_id: None if None in named else list(filter(None, named))
        for group_id, named in speakers.items()
        if group_id != request.group_id
    }


async def parse(
    tx: Transaction, request: Search, text: str, now: datetime, speakers: list[str] | None
) -> ParsedSearch | None:
    """Returns None if the space has nothing to recall.

    `now` is in the time zone of the request's own space.
    """
    space, language = tx.space, tx.space.settings.language
    types = types_that_can_pass(request, speakers)
    if not (space.exists and space.settings.memory_enabled and types):
        return None
    filters = filter_values(request, space, speakers, tx.now)
    filters |= await query_store.look_up_links(tx.conn, filters, request.thread_id, request.entity_id)
    counts, entities = await query_store.look_up_terms(tx.conn, filters, text, terms_to_count(text, language))
    query = await off_loop_if_long(len(text), parse_query, text, now, language, counts, entities)
    if request.mode == "keyword":
        query = query.literal()
    return ParsedSearch(request, space, now, query, types, filters)
