"""The things that go wrong. Each is a context: the fault lasts while it is open, and is mended on leaving."""

import asyncio
import shutil
from contextlib import asynccontextmanager, suppress
from functools import partial

import nats

from memobus.bus.streams import EVENTS_STREAM
from memobus.launcher.stack import SERVICES
from tests.faults.sender import patient_connection
from tests.faults.workload import knowing_homes
from tests.support.scripted_model import BABBLE, Hang, Refuse
from tests.support.stacks import eventually

WIPE = "NATS loses its disk"


def all_faults(deployment, model, *, kill_together):
    groups = [SERVICES] if kill_together else [[name] for name in SERVICES]
    faults = {f"SIGKILL {', '.join(names)}": partial(_killed, deployment, names) for names in groups}
    faults |= {
        "Postgres restarts": partial(_servers_down, [deployment.postgres], "stop"),
        "Postgres crashes": partial(_servers_down, [deployment.postgres], "kill"),
        "NATS restarts": partial(_servers_down, deployment.nats, "stop"),
        WIPE: partial(_nats_wiped, deployment.nats),
        "the models hang": partial(_models_hang, model, deployment.settings["llm_timeout_seconds"]),
        "the models throttle": partial(_models_answer, model, Refuse(429)),
        "the models babble": partial(_models_answer, model, BABBLE),
    }
    if len(deployment.nats) > 1:
        faults["SIGKILL the leading NATS node"] = partial(_leader_killed, deployment.nats)
    return faults


@asynccontextmanager
async def _killed(deployment, names):
    """All replicas at once, so that whichever had work in hand is among them."""
    victims = [process for process in deployment.processes if process.name in names]
    for process in victims:
        process.child.kill()
    yield
    for process in victims:
        process.start()


@asynccontextmanager
async def _servers_down(servers, how):
    await asyncio.gather(*(asyncio.to_thread(getattr(server, how)) for server in servers))
    yield
    for server in servers:
        await asyncio.to_thread(server.start, same_port=True)


@asynccontextmanager
async def _nats_wiped(nodes):
    async with _servers_down(nodes, "kill"):
        for node in nodes:
            shutil.rmtree(node.folder)
        yield


@asynccontextmanager
async def _leader_killed(nodes):
    async with await patient_connection([node.url for node in nodes]) as client:
        leader = (await client.jetstream(timeout=30).stream_info(EVENTS_STREAM)).cluster.leader
    [victim] = [node for node in nodes if node.variables["NATS_SERVER_NAME"] == leader]
    async with _servers_down([victim], "kill"):
        yield
        # It stays away until the other two have shown that they can do without it.
        async with await patient_connection([node.url for node in nodes if node is not victim]) as client:
            await _until_led_by_another(client.jetstream(timeout=1), leader)


async def _until_led_by_another(jetstream, leader):
    async def has_moved():
        with suppress(nats.errors.Error, TimeoutError):
            return (await jetstream.stream_info(EVENTS_STREAM)).cluster.leader not in (None, leader)

    await eventually(has_moved)


@asynccontextmanager
async def _models_hang(model, timeout_seconds):
    async with _models_answer(model, Hang()):
        yield
        await asyncio.sleep(timeout_seconds)


@asynccontextmanager
async def _models_answer(model, reply):
    """It lasts until both the LLM and the embedder have been asked."""
    hit = set()

    def misbehave(request):
        hit.add(request.task == "embedding")
        return reply

    async def both_were_hit():
        return len(hit) == 2

    model.script = misbehave
    yield
    await eventually(both_were_hit)
    model.script = knowing_homes
    model.release()
