"""Consolidation's two jobs. Judging is apart, so that a model's outage holds up nothing else."""

import asyncio
from dataclasses import dataclass

from memobus.bus.router import Progress, Router
from memobus.consolidation.judge import Judge
from memobus.consolidation.pipeline import judging, neighbours
from memobus.consolidation.pipeline.settling import settle_batch
from memobus.models.metering import ChatModels
from memobus.store.database import Database, Transaction
from memobus.store.job_kinds import CONSOLIDATE, JobKind
from memobus.store.jobs import Job

JUDGE = JobKind("consolidation", "judge")
_JUDGED_AT_ONCE = 8


@dataclass(frozen=True)
class Pipeline:
    db: Database
    models: ChatModels


router: Router[Pipeline] = Router()


@router.job(CONSOLIDATE)
async def consolidate(pipeline: Pipeline, job: Job) -> Progress:
    async with pipeline.db.space_of(job) as tx:
        more = await settle_batch(tx)
        if await neighbours.ready(tx, 1):
            tx.enqueue(JUDGE, bulk=job.bulk)
    return Progress.MORE if more else Progress.DONE


async def _set_aside(tx: Transaction, job: Job) -> None:
    await neighbours.set_aside(tx, await neighbours.ready(tx, _JUDGED_AT_ONCE))
    if await neighbours.ready(tx, 1):
        tx.enqueue(JUDGE, bulk=job.bulk)


@router.job(JUDGE, set_aside=_set_aside)
async def judge_candidates(pipeline: Pipeline, job: Job) -> Progress:
    async with pipeline.db.space_of(job) as tx:
        if job.retrying:
            await neighbours.take_up_again(tx)
        batch = await neighbours.ready(tx, _JUDGED_AT_ONCE)
        cases = [(candidate, await neighbours.nearest_to(tx, candidate)) for candidate in batch]
    chat = pipeline.models.llm(job.tenant)
    calls = (judging.compare(Judge(chat) if chat else None, *case) for case in cases)
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    # The answers that were paid for are kept. The others are asked again, and fail the job once alone.
    findings = [outcome for outcome in outcomes if isinstance(outcome, judging.Finding)]
    failures = [outcome for outcome in outcomes if isinstance(outcome, BaseException)]
    if failures and not findings:
        raise failures[0]
    async with pipeline.db.space_of(job) as tx:
        await tx.lock()
        for finding in findings:
            await judging.record(tx, finding)
        if findings:
            tx.enqueue(CONSOLIDATE, bulk=job.bulk)
    return Progress.MORE if failures or len(batch) == _JUDGED_AT_ONCE else Progress.DONE
