import asyncio

from memobus.bus import precedence as module
from memobus.bus.precedence import Precedence, Rank


async def test_work_runs_in_the_order_of_its_rank(monkeypatch):
    monkeypatch.setattr(module, "_PATIENCE_SECONDS", dict.fromkeys(Rank, 600))
    precedence, ran = Precedence(), []

    async def work(rank):
        async with precedence.turn(rank):
            ran.append(rank)

    async with precedence.turn(Rank.LIVE_MESSAGES):
        waiting = asyncio.gather(*map(work, [Rank.BULK_JOB, Rank.BULK_MESSAGES, Rank.LIVE_JOB]))
        await asyncio.sleep(0)
        assert ran == []
    await waiting
    assert ran == [Rank.LIVE_JOB, Rank.BULK_MESSAGES, Rank.BULK_JOB]


async def test_lower_work_is_never_starved():
    precedence, ran = Precedence(), False
    async with asyncio.timeout(60), precedence.turn(Rank.LIVE_JOB), precedence.turn(Rank.BULK_MESSAGES):
        ran = True
    assert ran
