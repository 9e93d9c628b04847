import asyncio
from contextlib import AsyncExitStack, suppress

import pytest

from memobus.store import fair_share as module
from memobus.store.errors import DatabaseBusy
from memobus.store.fair_share import Claim, FairShare
from memobus.store.work import Purpose


@pytest.fixture
async def take():
    """Takes as many of `wanted` connections out of ten as are granted at once, and keeps them."""
    fair_share = FairShare(10)
    async with AsyncExitStack() as held:

        async def take(claim, wanted=10):
            taken = 0
            with suppress(DatabaseBusy):
                while taken < wanted:
                    await held.enter_async_context(fair_share.turn(claim, 0))
                    taken += 1
            return taken

        yield take


@pytest.mark.parametrize("greedy", Purpose)
async def test_a_connection_is_left_for_each_other_purpose_and_for_the_next_tenant(take, greedy):
    assert await take(Claim(greedy, "noisy")) == 6

    assert await take(Claim(greedy, "quiet"), 1) == 1
    assert [await take(Claim(other, "noisy"), 1) for other in Purpose if other is not greedy] == [1, 1, 1]


async def test_one_space_cannot_take_its_tenants_connections(take):
    assert [await take(Claim(purpose, "acme", 17)) for purpose in (Purpose.WRITE, Purpose.JOB)] == [2, 2]

    assert await take(Claim(Purpose.WRITE, "acme", 18)) == 2


async def test_a_tenant_reads_on_fewer_connections_while_another_reads_too(take, monkeypatch):
    monkeypatch.setattr(module, "_CONTENTION_SECONDS", 600)
    await take(Claim(Purpose.READ, "quiet"), 1)

    assert await take(Claim(Purpose.READ, "noisy")) == 2


async def test_a_tenant_with_a_backlog_reads_on_one_connection_while_a_calm_one_reads():
    fair_share, running, at_once = FairShare(10), set(), []

    async def read(number):
        async with fair_share.turn(Claim(Purpose.READ, "noisy"), 600):
            running.add(number)
            await asyncio.sleep(0)
            at_once.append(len(running))
            running.remove(number)

    async with fair_share.turn(Claim(Purpose.READ, "quiet"), 0):
        await asyncio.gather(*map(read, range(12)))

    assert at_once[2:8] == [1] * 6


async def test_tenants_take_turns_and_one_who_leaves_the_queue_loses_no_connection():
    fair_share, served = FairShare(2), []

    async def use(tenant):
        async with fair_share.turn(Claim(Purpose.WRITE, tenant), 600):
            served.append(tenant)
            await asyncio.sleep(0)

    tasks = [asyncio.create_task(use(tenant)) for tenant in ["noisy"] * 6 + ["gone", "quiet"]]
    await asyncio.sleep(0)
    tasks.pop(6).cancel()
    await asyncio.gather(*tasks)
    await asyncio.gather(use("first"), use("second"))

    assert served[4:7] == ["noisy"] * 3
    assert len(served) == 9
