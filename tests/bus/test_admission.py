import asyncio
from contextlib import AsyncExitStack, suppress
from types import SimpleNamespace

import pytest

from memobus.bus import admission as module
from memobus.bus.admission import Admission
from memobus.contracts.errors import RateLimited


async def test_refused_callers_are_asked_back_spread_out_and_within_a_clients_patience():
    admission, hints = Admission(size=1, at_once=1), []
    async with admission.turn("noisy", 600):
        for _ in range(3000):
            with pytest.raises(RateLimited) as refused:
                async with admission.turn("noisy", 600):
                    pass
            hints.append(refused.value.retry_after)

    assert (hints[0], min(hints), max(hints)) == (1, 1, 25)


async def test_tenants_that_crowd_in_together_share_the_room():
    admission, admitted = Admission(size=16, at_once=16), []
    async with AsyncExitStack() as in_flight:
        for tenant in "abcdef":
            with suppress(RateLimited):
                while True:
                    await in_flight.enter_async_context(admission.turn(tenant, 600))
                    admitted.append(tenant)

    assert [admitted.count(tenant) for tenant in "abcdef"] == [16, 8, 5, 4, 4, 4]


async def test_a_request_whose_time_passes_in_the_queue_never_runs_and_leaves_its_place():
    admission = Admission(size=2, at_once=1)
    async with admission.turn("acme", 600):
        with pytest.raises(RateLimited):
            async with admission.turn("acme", 0):
                pytest.fail("it ran")

    async with admission.turn("acme", 0):
        pass


async def test_a_request_that_would_wait_too_long_is_refused_at_once(monkeypatch):
    now = [0]
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: now[0]))
    admission = Admission(size=100, at_once=1)
    for _ in range(100):
        async with admission.turn("acme", 600):
            now[0] += 50

    async def ask():
        async with admission.turn("acme", 600):
            await asyncio.sleep(0)

    outcomes = await asyncio.gather(*(ask() for _ in range(10)), return_exceptions=True)

    assert [isinstance(each, RateLimited) for each in outcomes] == [False] * 6 + [True] * 4
