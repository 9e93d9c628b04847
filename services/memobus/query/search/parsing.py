"""A request, read against one of the spaces that it searches."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from memobus.contracts.search import Search
from memobus.offloading import off_loop_if_long
from memobus.query.search import query_store
from memobus.query.search.filters import filter_values, types_that_can_pass
from memobus.query.search.question import Question, read_question, terms_to_count
from memobus.store.database import Transaction
from memobus.store.spaces import Space


@dataclass(frozen=True)
class ParsedSearch:
    request: Search
    space: Space
    now: datetime
    question: Question
    types: set[str]
    filters: dict[str, Any]


def groups_to_search(request: Search) -> dict[str, list[str] | None]:
    """The other groups, each once, with the speakers that it is narrowed to."""
    speakers: dict[str, list[str | None]] = {}
    for each in request.also:
        speakers.setdefault(each.group_id, []).append(each.speaker_id)
    return {
        group_id: None if None in named else list(filter(None, named))
        for group_id, named in speakers.items()
        if group_id != request.group_id
    }


async def parse(
    tx: Transaction, request: Search, query: str, now: datetime, speakers: list[str] | None
) -> ParsedSearch | None:
    """None if the space has nothing to recall. `now` is in the time zone of whoever asks."""
    space, language = tx.space, tx.space.settings.language
    types = types_that_can_pass(request, speakers)
    if not (space.exists and space.settings.memory_enabled and types):
        return None
    filters = filter_values(request, space, speakers, tx.now)
    filters |= await query_store.look_up_links(tx.conn, filters, request.thread_id, request.entity_id)
    counts, entities = await query_store.look_up_words(
        tx.conn, filters, query, terms_to_count(query, language)
    )
    question = await off_loop_if_long(len(query), read_question, query, now, language, counts, entities)
    if request.mode == "keyword":
        question = question.by_its_own_words()
    return ParsedSearch(request, space, now, question, types, filters)
