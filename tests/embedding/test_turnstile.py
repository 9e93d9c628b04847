import asyncio

from memobus.embedding.turnstile import Turnstile


async def queued(turnstile, passed, name, *, bulk):
    async def take_turn():
        async with turnstile.turn(bulk=bulk):
            passed.append(name)

    task = asyncio.create_task(take_turn())
    await asyncio.sleep(0)
    return task


async def test_live_work_overtakes_bulk_work_that_waited_longer():
    turnstile, passed = Turnstile(1), []
    async with turnstile.turn(bulk=True):
        tasks = [
            await queued(turnstile, passed, name, bulk=name != "live") for name in ("one", "two", "live")
        ]
        assert passed == []
    await asyncio.gather(*tasks)

    assert passed == ["live", "one", "two"]


async def test_cancelled_work_neither_keeps_a_place_nor_makes_one():
    turnstile, passed = Turnstile(1), []
    async with turnstile.turn(bulk=False):
        early, late, last = [await queued(turnstile, passed, name, bulk=False) for name in ("a", "b", "c")]
        early.cancel()
        await asyncio.wait([early])
        assert passed == []
    late.cancel()
    await last

    assert passed == ["c"]
