"""Fetches a request's candidates, several steps at a time. No connection waits for a model.

read the request ─┬─ look up its words and dates ────────┬─ fetch memories and summaries
                  └─ embed ── rank passages by meaning ──┴─ fetch passages and their neighbours
"""

import asyncio
from collections.abc import Awaitable
from contextlib import ExitStack
from typing import NamedTuple

from memobus.bus.embedding import embed_query
from memobus.bus.runtime import Runtime
from memobus.contracts.search import Search
from memobus.memories.rows import sources_of
from memobus.query.search.asked import Asked, read_request
from memobus.query.search.candidates import Candidates, Memory, Passage, Sources, Summary, Window
from memobus.query.search.gathering import ByWords, Gatherer
from memobus.store.spaces import Space


class Retrieved(NamedTuple):
    asked: Asked
    candidates: Candidates


async def retrieve(runtime: Runtime, tenant: str, request: Search) -> Retrieved | Space:
    """Just the space, if it has nothing to recall."""
    with ExitStack() as cleanup:
        async with runtime.db.recall(tenant, request) as tx:
            if (asked := await read_request(tx, request)) is None:
                return tx.space
            by_words: asyncio.Future[ByWords] = asyncio.Future()
            the_rest = asyncio.create_task(_embed_and_gather(runtime, asked, by_words))
            cleanup.callback(by_words.cancel)
            cleanup.callback(the_rest.cancel)
            # On this connection: were it to queue for another, those who wait for it could hold them all.
            by_words.set_result(await Gatherer(tx, asked).by_words())
        return await the_rest


async def _embed_and_gather(runtime: Runtime, asked: Asked, by_words: Awaitable[ByWords]) -> Retrieved:
    if asked.request.mode != "keyword":
        asked = asked.with_vector(await embed_query(runtime, asked.space.tenant, asked.question.topic))
    (passages, windows), (memories, summaries, sources) = await asyncio.gather(
        _said(runtime, asked, by_words), _remembered(runtime, asked, by_words)
    )
    return Retrieved(asked, Candidates(passages, windows, memories, summaries, sources))


async def _said(
    runtime: Runtime, asked: Asked, by_words: Awaitable[ByWords]
) -> tuple[list[Passage], list[Window]]:
    if "message" not in asked.request.types:
        return [], []
    async with runtime.db.recall(asked.space.tenant, asked.request) as tx:
        gatherer = Gatherer(tx, asked)
        by_meaning = await gatherer.passages_by_meaning()
        return await gatherer.said(await by_words, by_meaning)


async def _remembered(
    runtime: Runtime, asked: Asked, by_words: Awaitable[ByWords]
) -> tuple[list[Memory], list[Summary], Sources]:
    if set(asked.request.types) == {"message"}:
        return [], [], {}
    ranked = await by_words
    async with runtime.db.recall(asked.space.tenant, asked.request) as tx:
        memories, summaries = await Gatherer(tx, asked).remembered(ranked)
        return memories, summaries, await sources_of(tx, [each.id for each in memories]) if memories else {}
