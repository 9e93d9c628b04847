"""Consolidation's jobs. Judges run outside the space's lock, and the LLM in a job that holds up no other."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from memobus.bus.outcomes import Setback
from memobus.bus.router import Progress, Router
from memobus.consolidation.judges.case import Case, Finding
from memobus.consolidation.judges.llm import (
    for_the_llm,
    judge_with_llm,
    split_into_calls,
    withheld_from_the_llm,
)
from memobus.consolidation.judges.local import judge_locally
from memobus.consolidation.judges.pair_model import PairModel
from memobus.consolidation.pipeline import judging_queue, neighbours
from memobus.consolidation.pipeline.settling import settle_batch
from memobus.consolidation.pipeline.verdicts import Prejudged, read_verdicts
from memobus.models.chat import Chat
from memobus.models.metering import ChatModels
from memobus.store.database import Database, Transaction
from memobus.store.job_kinds import CONSOLIDATE, SETTLE_UNJUDGED, JobKind
from memobus.store.jobs import Job

JUDGE = JobKind("consolidation", "judge")
_AT_ONCE = 64


@dataclass(frozen=True)
class Pipeline:
    db: Database
    models: ChatModels
    pair_model: PairModel


router: Router[Pipeline] = Router()


@router.job(CONSOLIDATE)
async def consolidate(pipeline: Pipeline, job: Job) -> Progress:
    """With an LLM, the pair model judges only what was written directly."""
    has_llm = pipeline.models.llm(job.tenant) is not None
    origins: judging_queue.Origins = "direct" if has_llm else "all"
    async with pipeline.db.space_of(job) as tx:
        cases = await neighbours.next_cases(tx, origins, _AT_ONCE)
    findings = await asyncio.to_thread(judge_locally, pipeline.pair_model, cases)
    async with pipeline.db.space_of(job) as tx:
        more = await settle_batch(tx, findings, bulk=job.bulk) or await judging_queue.ready(tx, origins, 1)
        if has_llm and await judging_queue.ready(tx, "extracted", 1):
            tx.enqueue(JUDGE, bulk=job.bulk)
    return Progress.MORE if more else Progress.DONE


@router.job(SETTLE_UNJUDGED)
async def settle_unjudged(pipeline: Pipeline, job: Job) -> Progress:
    """Makes memories of candidates that cannot be embedded just now. They are judged later."""
    async with pipeline.db.space_of(job) as tx:
        more = await settle_batch(tx, [], bulk=job.bulk, unjudged_too=True)
        tx.enqueue(CONSOLIDATE, bulk=job.bulk)
    return Progress.MORE if more else Progress.DONE


async def _set_aside(tx: Transaction, job: Job) -> None:
    await judging_queue.mark(tx, await judging_queue.ready(tx, "extracted", _AT_ONCE), "failed")
    tx.enqueue(CONSOLIDATE, bulk=job.bulk)


@router.job(JUDGE, set_aside=_set_aside)
async def judge_by_llm(pipeline: Pipeline, job: Job) -> Progress:
    """Most verdicts came with their candidates. Only what the LLM could not see then costs a call."""
    chat = pipeline.models.llm(job.tenant)
    async with pipeline.db.space_of(job) as tx:
        if job.retrying:
            await judging_queue.requeue_failed(tx)
        if chat is None:
            tx.enqueue(CONSOLIDATE, bulk=job.bulk)
            return Progress.DONE
        prejudged = await read_verdicts(tx, await neighbours.next_cases(tx, "extracted", _AT_ONCE))
    findings = await _judge(chat, pipeline.pair_model, prejudged)
    async with pipeline.db.space_of(job) as tx:
        if await settle_batch(tx, findings, bulk=job.bulk) or await judging_queue.ready(tx, "direct", 1):
            tx.enqueue(CONSOLIDATE, bulk=job.bulk)
        return Progress.MORE if await judging_queue.ready(tx, "extracted", 1) else Progress.DONE


async def _judge(chat: Chat, pair_model: PairModel, prejudged: Sequence[Prejudged]) -> list[Finding]:
    """A candidate whose call failed gets no finding at all, so that it stays in the queue."""
    asked = await _ask(chat, [for_the_llm(each.unseen) for each in prejudged])
    answered = {finding.new.id for finding in asked}
    done = [each for each in prejudged if each.unseen.new.id in answered]
    withheld = [case for each in done if (case := withheld_from_the_llm(each.unseen)).pairs]
    local = await asyncio.to_thread(judge_locally, pair_model, withheld)
    return [*(each.finding for each in done if each.finding), *asked, *local]


async def _ask(chat: Chat, cases: Sequence[Case]) -> list[Finding]:
    """Stops at a failed call and keeps what was found. It raises only if nothing was, so the job moves on."""
    findings = [Finding(case.new, [], "llm", chat.model.name) for case in cases if not case.pairs]
    calls = await asyncio.to_thread(list, split_into_calls(case for case in cases if case.pairs))
    for call in calls:
        try:
            findings += await judge_with_llm(chat, call)
        except Setback:
            if not findings:
                raise
            break
    return findings
