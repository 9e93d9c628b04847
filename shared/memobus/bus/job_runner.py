"""Runs a stage's jobs: leases, retries, waits and failure rows, the same for all."""

import json
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import asyncpg
from nats.aio.msg import Msg

from memobus import metrics
from memobus.bus.connection import BusUnavailable
from memobus.bus.deliveries import heartbeat
from memobus.bus.outcomes import Lasting, Retry, Setback, Wait
from memobus.bus.precedence import Priority
from memobus.bus.router import Progress, SetAside
from memobus.bus.runtime import Runtime
from memobus.clock import system_clock
from memobus.contracts.errors import MemobusError
from memobus.logs import describe, log
from memobus.store import failures, jobs
from memobus.store.database import Transaction
from memobus.store.errors import DatabaseUnavailable
from memobus.store.job_kinds import CONSOLIDATE
from memobus.store.jobs import Announcement, Job
from memobus.store.spaces import SpaceGone
from memobus.store.work import Purpose, Work, working_as
from memobus.tracing import tracing

_MAX_BACK_OFF_SECONDS = 300


@dataclass(frozen=True)
class Worker:
    handle: Callable[[Job], Awaitable[Progress]]
    set_aside: SetAside | None


class JobRunner:
    def __init__(self, runtime: Runtime, stage: str) -> None:
        self.workers: dict[str, Worker] = {}
        self._runtime = runtime
        self._stage = stage

    async def take_live(self, message: Msg) -> None:
        async with self._runtime.precedence.turn(Priority.LIVE_JOB):
            await self._take(message)

    async def take_bulk(self, message: Msg) -> None:
        async with self._runtime.precedence.turn(Priority.BULK_JOB):
            await self._take(message)

    async def _take(self, message: Msg) -> None:
        try:
            announcement = Announcement(**json.loads(message.data))
        except (ValueError, TypeError):
            log.error("dropped a message that is no announcement", stage=self._stage)
            return
        with suppress(SpaceGone), working_as(Work(Purpose.JOB)):
            async with self._runtime.db.space_of(announcement) as tx:
                job = await jobs.claim(tx.conn, announcement, tx.now, self._runtime.settings.lease_seconds)
            if job is not None:
                with tracing(job.trace):
                    await self._run(job)

    async def _run(self, job: Job) -> None:
        started = time.perf_counter()
        result = await self._attempt(job)
        async with self._runtime.db.space_of(job) as tx:
            outcome = await self._record_outcome(tx, job, result)
        seconds = time.perf_counter() - started
        metrics.JOBS.labels(self._stage, job.kind, outcome).inc()
        metrics.JOB_SECONDS.labels(self._stage, job.kind).observe(seconds)
        if job.kind == CONSOLIDATE.name and result is Progress.DONE and job.trace.accepted_at:
            metrics.MESSAGE_TO_MEMORY_SECONDS.observe(
                (system_clock() - job.trace.accepted_at).total_seconds()
            )
        facts = {"kind": job.kind, "tenant": job.tenant, "space": job.space_id, "seconds": round(seconds, 3)}
        if isinstance(result, Setback):
            log.warning(f"job {outcome}", **facts, cause=result.cause, attempt=job.attempts)
        else:
            log.info("job done", **facts)

    async def _attempt(self, job: Job) -> Progress | Setback:
        settings = self._runtime.settings
        if job.attempts > settings.max_attempts + 1:
            return Lasting("its worker died each time it was tried")
        if job.kind not in self.workers:
            return Retry(f"this version of {self._stage} does not know the job")
        try:
            async with heartbeat(settings, partial(self._renew, job)):
                return await self.workers[job.kind].handle(job)
        except SpaceGone:
            raise
        except Exception as error:  # noqa: BLE001 (it becomes a retry, and in the end a failure row)
            return _as_setback(error)

    async def _renew(self, job: Job) -> None:
        with suppress(SpaceGone), working_as(Work(Purpose.UPKEEP)):
            async with self._runtime.db.space_of(job) as tx:
                await jobs.renew(tx.conn, job, self._runtime.settings.lease_seconds)

    async def _record_outcome(self, tx: Transaction, job: Job, result: Progress | Setback) -> str:
        if result is Progress.DONE:
            await self._succeed(tx, job)
            return "done"
        tx.announce()
        if result is Progress.MORE:
            await jobs.put_back(tx.conn, job, not_before=tx.now, cause=None, attempts=0)
            return "done"
        assert isinstance(result, Setback)
        if isinstance(result, Wait):
            await self._postpone(tx, job, result, result.seconds, job.attempts - 1)
            return "wait"
        if isinstance(result, Retry) and job.attempts < self._runtime.settings.max_attempts:
            await self._postpone(tx, job, result, self._back_off(job.attempts), job.attempts)
            return "retry"
        await self._give_up(tx, job, result)
        return "failed"

    async def _succeed(self, tx: Transaction, job: Job) -> None:
        if self.workers[job.kind].set_aside is None:
            await failures.clear_failed_job(tx, job)
        if not await jobs.finish(tx.conn, job):
            tx.announce()

    async def _postpone(self, tx: Transaction, job: Job, why: Setback, seconds: float, attempts: int) -> None:
        not_before = tx.now + timedelta(seconds=seconds)
        await jobs.put_back(tx.conn, job, not_before=not_before, cause=why.cause, attempts=attempts)

    async def _give_up(self, tx: Transaction, job: Job, why: Setback) -> None:
        worker = self.workers.get(job.kind)
        if worker and worker.set_aside:
            await worker.set_aside(tx, job)
        await failures.record_failed_job(tx, job, why.cause)
        await jobs.finish(tx.conn, job)

    def _back_off(self, attempts: int) -> float:
        doubled = self._runtime.settings.retry_seconds * 2.0 ** min(attempts - 1, 30)
        return min(doubled, _MAX_BACK_OFF_SECONDS) * random.uniform(0.8, 1.2)


def _as_setback(error: Exception) -> Setback:
    if isinstance(error, Setback):
        return error
    # Our own servers' outages say nothing about the job, so they cost it no attempt.
    if isinstance(error, DatabaseUnavailable | BusUnavailable):
        return Wait(error.message, 1)
    if isinstance(error, asyncpg.TransactionRollbackError | asyncpg.ForeignKeyViolationError):
        return Retry("the space was changed meanwhile")
    return Retry(error.message if isinstance(error, MemobusError) else describe(error))
