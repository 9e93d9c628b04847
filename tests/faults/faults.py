"""The things that go wrong. Each is a context: the fault lasts while it is open, and is mended on leaving."""

import asyncio
import itertools
import os
import shutil
import signal
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

import nats

from memobus.bus.streams import EVENTS_STREAM
from memobus.client import Conflict, operations
from memobus.launcher.stack import SERVICES
from tests.faults.sender import connected_sender, patient_connection
from tests.faults.workload import knowing_homes
from tests.support.scripted_model import BABBLE, Hang, Refuse
from tests.support.stacks import eventually

WIPE = "NATS loses its disk"

_NO_ROOM = """
CREATE OR REPLACE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$
"""
_FULL_TABLES = ("messages", "candidates", "memories")


def all_faults(deployment, model):
    hang_seconds = deployment.settings["llm_timeout_seconds"]
    # Long enough for its leases to end, and for Postgres to end its transactions.
    stop_seconds = deployment.settings["database_idle_seconds"]
    faults = {f"SIGKILL {name}": partial(_killed, deployment, [name]) for name in SERVICES}
    faults |= {f"SIGSTOP {name}": partial(_stopped, deployment, name, stop_seconds) for name in SERVICES}
    faults |= {
        "Postgres restarts": partial(_servers_down, [deployment.postgres], "stop"),
        "Postgres crashes": partial(_servers_down, [deployment.postgres], "kill"),
        "Postgres's disk is full": partial(_disk_full, deployment),
        "NATS restarts": partial(_servers_down, deployment.nats, "stop"),
        "NATS crashes": partial(_servers_down, deployment.nats, "kill"),
        WIPE: partial(_nats_wiped, deployment.nats),
        "a person is erased beside writers": partial(_erased_beside_writers, deployment),
        "the models hang": partial(_models_hang, model, hang_seconds),
        "the models throttle": partial(_models_answer, model, Refuse(429)),
        "the models babble": partial(_models_answer, model, BABBLE),
    }
    if len(deployment.nats) > 1:
        faults["SIGKILL the leading NATS node"] = partial(_leader_killed, deployment.nats)
    return faults


def bundled_faults(deployment, model):
    """For a short trial: several at a time. A full disk is left out, as readiness names it for a minute."""
    faults = all_faults(deployment, model) | {
        "SIGKILL every service": partial(_killed, deployment, SERVICES),
        "SIGSTOP consolidation": partial(_stopped, deployment, "consolidation", 0),
    }
    bundles = [
        ["SIGKILL every service"],
        ["Postgres restarts", "NATS restarts"],
        ["Postgres crashes", "NATS crashes"],
        [WIPE],
        ["SIGSTOP consolidation", "the models hang"],
        ["the models throttle", "a person is erased beside writers"],
        ["the models babble"],
    ]
    return {", and ".join(names): partial(_together, [faults[name] for name in names]) for names in bundles}


@asynccontextmanager
async def _together(faults):
    async with AsyncExitStack() as under_way:
        for fault in faults:
            await under_way.enter_async_context(fault())
        yield


@asynccontextmanager
async def _stopped(deployment, name, seconds):
    """One replica, which keeps whatever locks, leases and requests it has."""
    victim = next(process for process in deployment.processes if process.name == name)
    os.kill(victim.child.pid, signal.SIGSTOP)
    try:
        yield
        await asyncio.sleep(seconds)
    finally:
        os.kill(victim.child.pid, signal.SIGCONT)


@asynccontextmanager
async def _disk_full(deployment):
    """Inserts fail with Postgres's own error for it."""
    await deployment.sql(_NO_ROOM)
    for table in _FULL_TABLES:
        await deployment.sql(f"CREATE TRIGGER no_room BEFORE INSERT ON {table} EXECUTE FUNCTION no_room()")
    yield
    for table in _FULL_TABLES:
        await deployment.sql(f"DROP TRIGGER no_room ON {table}")


@asynccontextmanager
async def _erased_beside_writers(deployment):
    """Any error but a conflict ends the trial."""
    person, lasting = {"user_id": "erased"}, True

    async def keep_calling(sender, operation, body):
        for number in itertools.takewhile(lambda _: lasting, itertools.count()):
            with suppress(Conflict):
                await sender.call(operation, **person, **body(number))

    async with connected_sender(deployment, "") as sender:
        async with asyncio.TaskGroup() as calls:
            for operation, body in [
                (operations.MESSAGES_ADD, lambda n: {"messages": [{"content": f"I enjoy game {n}."}]}),
                (operations.MESSAGES_DELETE, lambda n: {"message_id": f"m{n}"}),
                (operations.MEMORIES_ADD, lambda n: {"text": f"Has locker {n}"}),
                (operations.ERASE, lambda _: {}),
            ]:
                calls.create_task(keep_calling(sender, operation, body))
            yield
            lasting = False
        await sender.call(operations.ERASE, **person)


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
