"""Rolls a thread's new messages into its summary, and keeps it titled."""

import asyncio
from collections.abc import Sequence

from memobus.bus.outcomes import Setback
from memobus.bus.router import Progress, Router
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.base import Queued
from memobus.contracts.threads import ThreadRequest
from memobus.extraction.batches import BatchSize
from memobus.extraction.dependencies import Dependencies
from memobus.extraction.summaries import store
from memobus.extraction.summaries.key_sentences import opening_title, summarize_locally
from memobus.extraction.summaries.llm import summarize_with_model
from memobus.extraction.summaries.summary import Summary, TokenBudget
from memobus.extraction.turn_store import as_turns
from memobus.extraction.turns import Turn
from memobus.indexing.postings import index_summaries
from memobus.logs import log
from memobus.models.chat import may_be_the_input
from memobus.store.database import Transaction
from memobus.store.job_kinds import EMBED_SUMMARIES, SUMMARIZE
from memobus.store.jobs import Job
from memobus.store.threads import find_thread
from memobus.text.tokens import count_tokens

_LOCAL_BATCH = BatchSize(messages=200, bytes=100_000)
_LLM_BATCH = BatchSize(messages=50, bytes=16_000)

router: Router[Dependencies] = Router()


@router.operation(operations.THREADS_SUMMARIZE)
async def ask_for_summary(deps: Dependencies, caller: Caller, request: ThreadRequest) -> Queued:
    async with deps.db.space(caller.tenant, request) as tx:
        thread_id, _ = await find_thread(tx, request)
        if tx.space.settings.memory_enabled and await store.UNCOVERED.has_waiting(tx, thread_id):
            tx.enqueue(SUMMARIZE, thread_id)
    return Queued(queued=len(tx.requested_jobs))


@router.job(SUMMARIZE)
async def summarize_thread(deps: Dependencies, job: Job) -> Progress:
    thread_id, chat = int(job.key), deps.models.llm(job.tenant)
    async with deps.db.space_of(job) as tx:
        messages = await store.UNCOVERED.next(tx, thread_id, _LLM_BATCH if chat else _LOCAL_BATCH)
        if not messages or not tx.space.settings.memory_enabled:
            return Progress.DONE
        agent_id, turns = messages[0].agent_id, as_turns(messages, tx.space)
        before = await store.latest_version(tx, thread_id, agent_id)
    summary, covered_tokens = await _next_summary(deps, job, before, turns)
    async with deps.db.space_of(job) as tx:
        summary_id = await store.add_version(tx, summary, before, turns, covered_tokens)
        if summary.title:
            await store.set_title(tx, thread_id, summary.title, agent_id)
        lists = [*summary.topics, *summary.decisions, *summary.action_items]
        await index_summaries(tx, {summary_id: " ".join([summary.text, *lists])})
        tx.enqueue(EMBED_SUMMARIES, bulk=job.bulk)
        tx.notify("summary", summary_id, "added")
        return Progress.MORE if await store.UNCOVERED.has_waiting(tx, thread_id) else Progress.DONE


async def update_title_and_summary(tx: Transaction, thread_id: int, *, bulk: bool) -> None:
    """Titles a thread that has grown, and asks for its summary if one is due."""
    settings = tx.space.settings
    if titled := opening_title(as_turns(await store.opening_messages(tx, thread_id), tx.space)):
        await store.quote_as_title(tx, thread_id, *titled)
    if settings.auto_summarize and await store.UNCOVERED.has_waiting(
        tx, thread_id, settings.summary_threshold
    ):
        tx.enqueue(SUMMARIZE, thread_id, bulk=bulk)


async def _next_summary(
    deps: Dependencies, job: Job, before: store.Version | None, turns: Sequence[Turn]
) -> tuple[Summary, int]:
    """Returns the next version, and the number of tokens in all the messages that it covers."""
    so_far, earlier_tokens = (before.summary, before.covered_tokens) if before else (None, 0)
    tokens = earlier_tokens + await asyncio.to_thread(sum, (count_tokens(turn.content) for turn in turns))
    budget = TokenBudget.for_thread(tokens)
    if chat := deps.models.llm(job.tenant):
        try:
            return await summarize_with_model(chat, so_far, turns, budget), tokens
        except Setback as setback:
            # Giving up on this stretch would stop every later version too.
            if not (may_be_the_input(setback) and deps.is_last_chance(job, setback)):
                raise
            log.warning("summarised with key sentences instead", cause=setback.cause)
    share = earlier_tokens / tokens
    summary = await asyncio.to_thread(summarize_locally, so_far, turns, earlier_share=share, budget=budget)
    return summary, tokens
