"""Fetches the inputs of a context, on one connection. What needs no query is read while that is embedded."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from memobus.contracts.context import GetContext
from memobus.contracts.search import Search
from memobus.models.embedding.download import LOCAL_MODEL
from memobus.query.context import relevance, store, turn
from memobus.query.context.inputs import ContextInputs, Surroundings
from memobus.query.context.pinned import IMPORTANT, max_important_lines, wants_everything
from memobus.query.context.surroundings import surroundings_of
from memobus.query.search.filters import filter_values
from memobus.query.search.finder import PendingSearch, Searching, begin_search
from memobus.query.search.hits import Hit
from memobus.store.database import Reader, Transaction
from memobus.text.scrubbing import scrub

_SEARCH_FIELDS = ("user_id", "group_id", "agent_id", "now", "as_of", "types", "tags", "where", "also")
# These guesses at the tokens per item are low, so more is fetched than can fit: some will be repeats.
_TOKENS_PER_HIT, _TOKENS_PER_HIT_TO_FILL = 32, 16
_TOKENS_PER_PINNED_MEMORY = 16
_TOKENS_PER_SEARCH_RESULT = 100


class _Query(NamedTuple):
    text: str
    excluded_texts: list[str]
    """The messages that it is made of, which would match best and make their neighbours seem relevant."""


async def gather(deps: Searching, tenant: str, request: GetContext) -> ContextInputs:
    async with deps.runtime.db.reader(tenant) as reader:
        tx = await reader.enter(request)
        space = tx.space
        now = (space.time(request.now or request.as_of) or tx.now).astimezone(space.settings.zone)
        search = _as_search(request)
        filters = filter_values(search, space, None, tx.now)
        searches = [
            await begin_search(
                deps, reader, search.model_copy(update={"query": text}), excluded_texts=excluded_texts
            )
            for text, excluded_texts in await _queries(tx, request, filters)
        ]
        known = await _known_memories(await reader.enter(request), request, filters, now)
        hits, surroundings, degraded = await _finish(reader, searches, request)
    return ContextInputs(request, space, now.date(), *known, hits, surroundings, degraded)


async def _finish(
    reader: Reader, searches: Sequence[PendingSearch], request: GetContext
) -> tuple[list[Hit], dict[object, Surroundings], list[str]]:
    per_hit = _TOKENS_PER_HIT if request.min_score is None else _TOKENS_PER_HIT_TO_FILL
    depth = _clamp(40, request.max_tokens // per_hit, 1_000)
    found = [await each.finish(depth=depth) for each in searches]
    spaces = searches[0].searches if searches else []
    texts = sum(each.query.texts_in_space for each in spaces)
    hits = relevance.merged(
        relevance.relevant_hits(_with_matches_revised(search, each.hits, texts), texts, request.min_score)
        for search, each in zip(searches, found, strict=True)
    )
    surroundings: dict[object, Surroundings] = {}
    for each in spaces:
        if said := [hit for hit in hits if hit.role and hit.result.group_id == each.space.group_id]:
            surroundings |= await surroundings_of(await reader.enter(each.space), each.filters, said)
    if request.min_score is None:
        hits = relevance.without_unrelated(hits, texts, surroundings)
    return hits, surroundings, sorted({name for each in found for name in each.degraded})


def _with_matches_revised(search: PendingSearch, hits: list[Hit], texts: int) -> list[Hit]:
    """Applies context's own rules for which hits match. Call it only after the search has finished."""
    if search.embedding and (vector := search.embedding.result()):
        hits = relevance.matched_by_score(hits, texts, is_default_model=vector.model == LOCAL_MODEL)
    return relevance.without_chance_matches(hits, search.query)


def _as_search(request: GetContext) -> Search:
    """The search without its query. Validation is skipped, since the context's fields have passed it."""
    limit = _clamp(10, request.max_tokens // _TOKENS_PER_SEARCH_RESULT, 200)
    return Search.model_construct(limit=limit, **{name: getattr(request, name) for name in _SEARCH_FIELDS})


async def _queries(tx: Transaction, request: GetContext, filters: Mapping[str, Any]) -> list[_Query]:
    """A short turn is searched for with its thread and, as it may have changed the subject, also alone."""
    mask = tx.space.settings.mask_secrets
    said: str = scrub(request.query or "", mask=mask)
    if not said.strip():
        return []
    is_worth_a_search = request.min_score == 0 or not turn.is_filler(said)
    queries = [_Query(said, [said])] if is_worth_a_search else []
    if not turn.needs_earlier_turns(said):
        return queries
    earlier: list[str] = scrub(request.earlier_turns or [], mask=mask)
    if request.earlier_turns is None and request.thread_id is not None and _has_memory(tx):
        earlier = await store.last_turns(tx, filters, request.thread_id)
        earlier = earlier[:-1] if earlier and earlier[-1].strip() == said.strip() else earlier
    if together := turn.with_earlier_turns(said, earlier):
        queries.append(_Query(together, [said, *earlier]))
    return queries


async def _known_memories(
    tx: Transaction, request: GetContext, filters: Mapping[str, Any], now: datetime
) -> store.Known:
    if not _has_memory(tx) or "memory" not in request.types:
        return store.Known([], [], [])
    many = _clamp(20, request.max_tokens // _TOKENS_PER_PINNED_MEMORY, 1_000)
    if wants_everything(request):
        limits = store.PinnedLimits(many, many, 0, request.speaker_id)
    else:
        few = min(many, max_important_lines(request.max_tokens))
        limits = store.PinnedLimits(many, few, IMPORTANT, request.speaker_id)
    periods = turn.periods_asked_about(request.query or "", now)
    return await store.known_memories(tx, filters, limits, periods, now)


def _has_memory(tx: Transaction) -> bool:
    return tx.space.exists and tx.space.settings.memory_enabled


def _clamp(low: int, value: int, high: int) -> int:
    return min(max(low, value), high)
