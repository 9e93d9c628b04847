"""Housekeeping on request and on a schedule."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from memobus.bus.router import Progress, Router
from memobus.bus.runtime import Runtime
from memobus.consolidation.housekeeping import store
from memobus.consolidation.housekeeping.plan import Step, plan
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.base import Paged
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.subjects import SYSTEM
from memobus.contracts.upkeep import Chore, Housekeep, Housekept
from memobus.settings import Settings
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.store.job_kinds import JobKind
from memobus.store.jobs import Job
from memobus.store.paging import offset_of, page_of

router: Router[Runtime] = Router()

# The schema's `schedule_housekeeping` asks for it by name.
HOUSEKEEPING = JobKind("consolidation", "housekeeping")
EXPIRE_MESSAGES = JobKind("consolidation", "expire_messages")

_STEPS_PER_JOB = 2_000


@router.operation(ops.HOUSEKEEPING)
async def run_on_request(runtime: Runtime, caller: Caller, request: Housekeep) -> Housekept:
    if request.cursor and not request.dry_run:
        raise InvalidRequest("cursor: only a dry run has further pages", field="cursor")
    paging = Paged(cursor=request.cursor)
    async with runtime.db.space(caller.tenant, request) as tx:
        if not request.dry_run:
            await tx.lock()
        steps = await _plan(tx, asked=True)
        chores = [*_expiries(*await store.count_expired(tx)), *(step.chore() for step in steps)]
        counts = Counter[str](chore.action for chore in chores for _ in range(chore.count))
        if chores and not request.dry_run:
            await store.carry_out(tx, steps)
            await audit(tx, ops.HOUSEKEEPING.name, caller.role, counts=counts)
            if await store.expire_messages(tx):
                tx.enqueue(EXPIRE_MESSAGES, bulk=True)
    page = page_of(chores[offset_of(paging) :], paging, len(chores))
    next_cursor = page.next_cursor if request.dry_run else None
    return Housekept(
        dry_run=request.dry_run, chores=page.items, counts=counts, next_cursor=next_cursor, at=tx.now
    )


def _seconds_between_checks(settings: Settings) -> float:
    return min(60, settings.housekeeping_hours * 3600 / 2)


@router.timer(_seconds_between_checks)
async def schedule(runtime: Runtime) -> None:
    every = timedelta(hours=runtime.settings.housekeeping_hours)
    while True:
        async with runtime.db.tenant(SYSTEM) as connection:
            if await store.schedule(connection, every) < store.SCHEDULED_AT_ONCE:
                return


@router.job(HOUSEKEEPING)
async def run_on_schedule(runtime: Runtime, job: Job) -> Progress:
    async with runtime.db.space_of(job) as tx:
        await tx.lock()
        steps = await _plan(tx, asked=False)
        await store.carry_out(tx, steps[:_STEPS_PER_JOB])
        if await store.expire_messages(tx):
            tx.enqueue(EXPIRE_MESSAGES, bulk=True)
    return Progress.MORE if len(steps) > _STEPS_PER_JOB else Progress.DONE


@router.job(EXPIRE_MESSAGES)
async def expire_messages(runtime: Runtime, job: Job) -> Progress:
    async with runtime.db.space_of(job) as tx:
        await tx.lock()
        return Progress.MORE if await store.expire_messages(tx) else Progress.DONE


async def _plan(tx: Transaction, *, asked: bool) -> list[Step]:
    # With memory off nothing can be used, so every memory would age away while its owner has only paused.
    if not tx.space.settings.memory_enabled:
        return []
    memories, same = await store.unsuperseded_memories(tx), await store.duplicate_pairs(tx)
    return await asyncio.to_thread(plan, memories, same, tx.space.settings, tx.now, asked=asked)


def _expiries(messages: int, episodes: int) -> Iterator[Chore]:
    reason = "Their retention period is over; what was learnt from them stays."
    if messages:
        yield Chore(action="expire_messages", count=messages, reason=reason)
    if episodes:
        yield Chore(action="expire_episodes", count=episodes, reason=reason)
