import asyncio
import itertools
from contextlib import suppress

import pytest

from memobus.contracts.errors import Conflict, NotFound
from tests.support.stacks import eventually

INES = {"user_id": "ines"}
_WAITING = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"


@pytest.mark.parametrize("space", [INES, {"group_id": "choir"}], ids=str)
async def test_erasing_beside_writers_succeeds_and_so_do_they(tenant, space):
    numbers, erasing = itertools.count(), True
    ines = {"id": "ines"}
    writes = [
        lambda n: tenant.say({"content": f"Line {n}", "speaker": ines}, thread_id=f"t{n % 3}", **space),
        lambda n: tenant.say({"id": "m", "content": f"Edit {n}", "speaker": ines}, **space),
        lambda n: tenant.call("memories.add", text=f"Has locker {n}", **space),
        lambda n: tenant.call("settings.update", mask_secrets=bool(n % 2), **space),
    ]

    async def keep_writing(write):
        while erasing:
            # What was accepted before an erasure is void, and its sender is told so.
            with suppress(Conflict):
                await write(next(numbers))

    async with asyncio.TaskGroup() as writers:
        for write in writes:
            writers.create_task(keep_writing(write))
        for _ in range(8):
            await tenant.call("erase", **INES)
        erasing = False


async def test_an_erasure_waits_for_whoever_is_in_the_space(installation, tenant):
    await tenant.say("Hello")
    async with tenant.space() as tx:
        erasing = asyncio.create_task(tenant.call("erase", **INES))
        await eventually(lambda: installation.sql(_WAITING))
        await tx.lock()
        await tx.conn.execute("INSERT INTO threads (space_id, external_id) VALUES ($1, 'late')", tx.space.id)

    assert (await erasing)["counts"]["threads"] == 2


async def test_erasing_a_tenant_beside_writers_succeeds(installation, tenant):
    async def keep_writing(name):
        with suppress(NotFound):
            for number in itertools.count():
                with suppress(Conflict):
                    await tenant.say("Hello", user_id=f"{name}{number % 3}")

    async with asyncio.TaskGroup() as writers:
        for name in "abcd":
            writers.create_task(keep_writing(name))
        await tenant.say("Hello")
        await installation.admin.call("tenants.erase", name=tenant.name)

    assert await installation.sql("SELECT FROM spaces WHERE tenant = $1", tenant.name) == []
