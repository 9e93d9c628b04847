import asyncio
from contextlib import suppress

import httpx
import pytest
from nats.js.errors import NotFoundError

from memobus.bus.streams import work_lane
from memobus.client import AsyncMemobus
from memobus.launcher.running import probes as probes_module
from memobus.launcher.running.commands import ServiceName
from memobus.launcher.running.probes import serving_probes
from memobus.launcher.running.serve import probed_services
from memobus.launcher.stack import SERVICES
from memobus.settings import Settings
from tests.faults.sender import patient_connection
from tests.support.databases import new_database
from tests.support.deployment import deployed
from tests.support.launched import run_memobus
from tests.support.scripted_model import Hang, ScriptedModel
from tests.support.stacks import eventually, prepared


async def get(url):
    async with httpx.AsyncClient(trust_env=False, timeout=60) as client:
        return await client.get(url)


def test_every_service_can_be_served():
    assert tuple(ServiceName) == SERVICES


@pytest.mark.parametrize(
    ("settings", "named"), [({}, "MEMOBUS_NATS_URL"), ({"concurrency": "many"}, "MEMOBUS_CONCURRENCY")]
)
def test_a_missing_or_bad_setting_is_named_in_one_line(tmp_path, settings, named):
    result = run_memobus("serve", "query", cwd=tmp_path, health_port=0, **settings)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert named in line


async def test_serve_refuses_a_database_until_migrate_has_run(servers, tmp_path):
    owner_url, service_url = await new_database(servers.postgres_url)
    settings = {
        "database_url": service_url,
        "migration_database_url": owner_url,
        "nats_url": servers.nats_url,
    }
    before = run_memobus("serve", "query", cwd=tmp_path, health_port=0, **settings)
    first, second = (run_memobus("migrate", cwd=tmp_path, **settings) for _ in range(2))
    assert (before.returncode, first.returncode, second.returncode) == (1, 0, 0)
    assert len(before.stderr.splitlines()) == 1
    assert "Applied 0001" in first.stdout
    assert "Applied" not in second.stdout


async def test_readiness_notices_a_dead_consumer_and_recovers(servers):
    lane = work_lane("consolidation", bulk=False)
    async with (
        prepared(servers.postgres_url, health_port=0) as settings,
        probed_services(settings, ["consolidation"]) as url,
        await patient_connection(settings.nats_url) as client,
    ):

        async def noticed():
            # The service mends this by itself, and may do so before we have looked.
            with suppress(NotFoundError):
                await client.jetstream().delete_consumer(lane.stream, lane.consumer)
            reply = await get(f"{url}/readyz")
            return reply.status_code == 503 and lane.consumer in reply.text

        async def recovered():
            return 'memobus_ready{service="consolidation"} 1.0' in (await get(f"{url}/metrics")).text

        assert await eventually(noticed)
        assert (await get(f"{url}/healthz")).status_code == 200
        assert await eventually(recovered)


async def test_liveness_fails_while_the_event_loop_is_stuck(monkeypatch):
    monkeypatch.setattr(probes_module, "_CHECK_SECONDS", 0.05)
    with serving_probes(Settings(health_port=0), ["query"]) as probes:
        reply = httpx.get(f"{probes.url}/healthz", trust_env=False, timeout=60)  # noqa: ASYNC210 (on purpose)
    assert (reply.status_code, reply.text) == (503, "the event loop is stuck\n")


@pytest.mark.servers
async def test_sigterm_finishes_the_work_in_hand(tmp_path):
    with ScriptedModel() as model:
        model.queue(Hang(), task="extraction")
        llm = {"llm_model": "openai/scripted", "llm_api_base": model.url, "llm_api_key": "unused"}
        async with (
            deployed(tmp_path, ["ingest", "extraction"], extract_after_messages=1, **llm) as deployment,
            AsyncMemobus(deployment.settings["nats_url"]) as client,
        ):
            extraction = deployment.processes[1]

            async def is_at_work():
                return model.asked("extraction")

            async def is_stopping():
                return (await get(f"{extraction.probes_url}/readyz")).status_code == 503

            await client.user("ines").add("I keep bees.")
            await eventually(is_at_work)
            extraction.child.ask_to_stop()
            await eventually(is_stopping)
            model.release()

            assert await asyncio.to_thread(extraction.child.wait) == 0
            assert [row["text"] for row in await deployment.sql("SELECT text FROM candidates")] == [
                "I keep bees."
            ]
            assert "bees" not in (tmp_path / "extraction.log").read_text()
