import shutil

from memobus.bus import stuck_messages
from memobus.bus.streams import EVENTS_LANE
from memobus.launcher.prepare import prepare
from memobus.launcher.servers.binaries import nats_program
from memobus.launcher.servers.nats import Nats
from memobus.settings import Settings
from tests.support.databases import migrated_database
from tests.support.stacks import TEST_SETTINGS, Tenant, started


async def test_events_that_a_crash_left_acknowledged_but_in_the_stream_are_worked_off(
    servers, tmp_path, monkeypatch
):
    """The stream's files are put back as they were before the acknowledgements, as a crash can leave them."""
    monkeypatch.setattr(stuck_messages, "_REMOVAL_SECONDS", 0)
    owner_url, service_url = await migrated_database(servers.postgres_url)
    with Nats(tmp_path, nats_program(print), durable=False) as server:
        addresses = {"migration_database_url": owner_url, "database_url": service_url, "nats_url": server.url}
        settings = Settings(**TEST_SETTINGS | addresses)
        await prepare(settings)
        async with started(settings, ["query"]) as idle:
            tenant = await idle.new_tenant()
            for user_id in ("ines", "tomas"):
                await tenant.publish("messages", {"user_id": user_id, "messages": [{"content": "Hello"}]})
            (stored,) = server.folder.glob(f"**/{EVENTS_LANE.stream}/msgs")
            shutil.copytree(stored, tmp_path / "before")
            worker = await idle.stack.bus.jetstream.pull_subscribe_bind(
                EVENTS_LANE.consumer, EVENTS_LANE.stream
            )
            for message in await worker.fetch(2, timeout=30):
                await message.ack_sync(30)
        server.stop()
        shutil.rmtree(stored)
        shutil.copytree(tmp_path / "before", stored)
        server.start(same_port=True)

        async with started(settings, ["query"]) as idle:
            assert await stuck_messages._first_below_ack_floor(idle.stack.bus.jetstream, EVENTS_LANE) == 1
        async with started(settings, ["ingest", "query"]) as installation:
            tenant = Tenant(installation, tenant.name, tenant.key)

            assert await tenant.call("flush", user_id="noor", timeout=60) == {"pending": 0, "failed": 0}
            assert (await tenant.call("erase", user_id="ines"))["counts"]["messages"] == 1
            assert (
                await installation.stack.bus.jetstream.stream_info(EVENTS_LANE.stream)
            ).state.messages == 0
