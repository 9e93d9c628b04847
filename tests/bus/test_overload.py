"""Bursts, stalls and a full disk, on real servers. Held locks stand in for slowness."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from memobus.client import RateLimited, Unavailable, operations
from memobus.store.errors import DatabaseUnavailable
from tests.support.databases import connected
from tests.support.doors import client_of
from tests.support.stacks import eventually, prepared, started

QUEUE_SIZE = 24
_WAITING_FOR_LOCKS = """
SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
"""
_FILL_THE_DISK = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
CREATE TRIGGER no_room BEFORE INSERT ON messages EXECUTE FUNCTION no_room()
"""


@pytest.fixture(scope="module")
async def small(servers):
    async with (
        prepared(servers.postgres_url, request_queue_size=QUEUE_SIZE, database_lock_seconds=90) as settings,
        started(settings, ["ingest", "query", "gateway"]) as installation,
    ):
        yield installation


@asynccontextmanager
async def threads_locked(installation):
    async with connected(installation.settings.migration_database_url) as owner, owner.transaction():
        await owner.execute("LOCK threads")
        yield


async def until_waiting_for_locks(installation, count):
    async def reached():
        return (await installation.sql(_WAITING_FOR_LOCKS))[0][0] == count

    await eventually(reached)


async def test_a_burst_is_refused_at_once_what_is_admitted_succeeds_and_others_are_served(small):
    noisy, quiet = await small.new_tenant(), await small.new_tenant()
    async with noisy.http() as http, client_of(noisy, "nats", retries=0) as over_nats:
        async with threads_locked(small):
            burst = [asyncio.create_task(http.get("/v1/threads?user_id=ines")) for _ in range(QUEUE_SIZE + 6)]
            in_order = asyncio.as_completed(burst)
            refused = [await next(in_order) for _ in range(6)]
            with pytest.raises(RateLimited) as refusal:
                await over_nats.call(operations.WHOAMI)
            assert (await quiet.call("settings.get", user_id="ines"))["memory_enabled"]
            await noisy.call("settings.update", user_id="ines", time_zone="Europe/Lisbon")
        admitted = await asyncio.gather(*in_order)

    assert {(each.status_code, each.json()["error"]["code"]) for each in refused} == {(429, "rate_limited")}
    assert all(int(each.headers["Retry-After"]) == each.json()["error"]["retry_after"] for each in refused)
    assert refusal.value.retry_after >= 1
    assert [each.status_code for each in admitted] == [200] * QUEUE_SIZE


async def test_a_read_is_dropped_when_its_caller_has_gone(small):
    async with (await small.new_tenant()).http() as http, threads_locked(small):
        late = await http.get("/v1/threads?user_id=ines", headers={"X-Memobus-Timeout": "0.3"})
        await until_waiting_for_locks(small, 0)
        wrong = await http.get("/v1/threads?user_id=ines", headers={"X-Memobus-Timeout": "soon"})

    assert (late.status_code, wrong.status_code) == (503, 422)


async def test_a_stalled_lock_holder_stops_only_its_own_space(small):
    tenant, other = await small.new_tenant(), await small.new_tenant()
    await tenant.say("Hello")
    async with tenant.space() as stalled:
        await stalled.lock()
        deletes = asyncio.gather(
            *(tenant.call("messages.delete", user_id="ines", message_id=f"m{n}") for n in range(12))
        )
        await until_waiting_for_locks(small, 2)

        assert (await tenant.say("Hello", user_id="tomas"))["stored"] == 1
        assert (await tenant.call("erase", user_id="tomas"))["counts"]["messages"] == 1
        assert (await other.say("Hello"))["stored"] == 1
        assert not deletes.done()
    assert len(await deletes) == 12


async def test_waiting_for_a_lock_and_idling_with_one_both_end(small, monkeypatch):
    tenant = await small.new_tenant()
    await tenant.say("Hello")
    async with tenant.space() as holder:
        await holder.lock()
        with monkeypatch.context() as patch, pytest.raises(Unavailable, match="locked by another change"):
            patch.setattr(small.settings, "database_lock_seconds", 0.05)
            await tenant.call("messages.delete", user_id="ines", message_id="m")

    monkeypatch.setattr(small.settings, "database_idle_seconds", 0.5)
    with pytest.raises(DatabaseUnavailable):
        async with tenant.space() as holder:
            monkeypatch.undo()
            await holder.lock()
            assert await tenant.call("messages.delete", user_id="ines", message_id="m") == {"deleted": 0}


async def test_a_full_disk_is_named_in_the_error_the_log_status_and_readiness(small, capsys):
    tenant = await small.new_tenant()
    async with connected(small.settings.migration_database_url) as owner:
        await owner.execute(_FILL_THE_DISK)
        with pytest.raises(Unavailable, match="disk is full") as error:
            await tenant.say("Hello")
        await owner.execute("DROP FUNCTION no_room CASCADE")

    status = await tenant.call("status")
    assert status["problems"] == await small.stack.problems() == [error.value.message]
    assert (status["stages"][0]["healthy"], status["stages"][0]["causes"]) == (False, status["problems"])
    assert "disk is full" in capsys.readouterr().err

    small.clock.advance(minutes=2)
    assert (await tenant.call("status"))["problems"] == await small.stack.problems() == []
