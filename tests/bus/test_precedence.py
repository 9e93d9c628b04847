import asyncio

import pytest

from memobus.bus import precedence as module
from memobus.bus.precedence import Precedence, Priority, stand_aside


@pytest.fixture
def precedence(monkeypatch):
    monkeypatch.setattr(module, "_STALLED_SECONDS", 600)
    return Precedence()


async def work(precedence, rank, ran):
    async with precedence.turn(rank):
        with precedence.transaction():
            ran.append(rank)


async def test_work_runs_in_the_order_of_its_rank(precedence):
    ran = []
    async with precedence.turn(Priority.LIVE_JOB):
        with precedence.transaction():
            waiting = asyncio.gather(*(work(precedence, rank, ran) for rank in reversed(Priority)))
            await asyncio.sleep(0)
            assert ran == [Priority.LIVE_JOB, Priority.LIVE_MESSAGES]
    await waiting
    assert ran[2:] == [Priority.BULK_MESSAGES, Priority.BULK_JOB]


async def test_a_job_that_waits_for_a_model_holds_up_nobody(precedence):
    ran = []
    async with precedence.turn(Priority.LIVE_JOB):
        with precedence.transaction():
            bulk = asyncio.gather(*(work(precedence, Priority.BULK_JOB, ran) for _ in range(50)))
        await asyncio.sleep(0)
        assert ran == []
        stand_aside()
        await bulk
    assert len(ran) == 50


async def test_a_transaction_that_has_stalled_holds_up_nobody(monkeypatch):
    monkeypatch.setattr(module, "_STALLED_SECONDS", 0.01)
    precedence, ran = Precedence(), []
    async with precedence.turn(Priority.LIVE_MESSAGES):
        with precedence.transaction():
            await work(precedence, Priority.BULK_JOB, ran)
    assert ran


async def test_lower_work_is_never_starved(precedence):
    ran = []
    async with precedence.turn(Priority.LIVE_MESSAGES):
        with precedence.transaction():
            bulk = asyncio.create_task(work(precedence, Priority.BULK_JOB, ran))
            for _ in range(200):
                await work(precedence, Priority.LIVE_MESSAGES, ran)
                await asyncio.sleep(0)
            assert bulk.done()
    assert ran.index(Priority.BULK_JOB) > 10
