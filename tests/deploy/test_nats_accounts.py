"""The shipped NATS configuration, on a real server, with two tenants added as its comment says."""

import asyncio
from urllib.parse import urlsplit

import nats
import pytest

from tests.support.nats_nodes import PASSWORD, ShippedNats

pytestmark = pytest.mark.servers


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with ShippedNats(tmp_path_factory.mktemp("nats"), tenants=("acme", "globex")) as server:
        yield f"nats://127.0.0.1:{urlsplit(server.url).port}"


@pytest.fixture
async def connect(address):
    clients = []

    async def connect(user):
        refusals = asyncio.Queue()
        client = await nats.connect(address, user=user, password=PASSWORD, error_cb=refusals.put)
        client.refusals = refusals
        clients.append(client)
        return client

    yield connect
    for client in clients:
        await client.close()


async def listen(client, subject):
    subscription = await client.subscribe(subject)
    await client.flush()
    return subscription


async def echo(message):
    await message.respond(message.data)


async def echoing_service(connect):
    service = await connect("memobus")
    await service.subscribe("memobus.*.api.>", cb=echo)
    await service.flush()
    return service


async def test_a_tenant_can_ask_publish_and_listen_on_its_own_subjects(connect):
    service, acme = await echoing_service(connect), await connect("tenant-acme")
    await service.jetstream().add_stream(name="inbound", subjects=["memobus.*.events.*"])
    changes = await listen(acme, "memobus.acme.changes.>")

    reply = await acme.request("memobus.acme.api.memories.list", b"hello", 30, headers={"Authorization": "t"})
    stored = await acme.jetstream().publish("memobus.acme.events.messages", b"{}", timeout=30)
    await service.publish("memobus.globex.changes.memory", b"theirs")
    await service.publish("memobus.acme.changes.memory", b"ours")

    assert (reply.data, reply.headers["Authorization"]) == (b"hello", "t")
    assert stored.stream == "inbound"
    assert (await changes.next_msg(30)).data == b"ours"


@pytest.mark.parametrize(
    "subject",
    [
        "memobus.globex.api.search",
        "memobus.globex.events.messages",
        "memobus._system.api.tenants.create",
        "memobus.acme.changes.memory",
        "$JS.API.STREAM.LIST",
    ],
)
async def test_a_tenant_cannot_publish_elsewhere(connect, subject):
    acme = await connect("tenant-acme")
    await acme.publish(subject, b"{}")
    assert "permissions violation" in str(await asyncio.wait_for(acme.refusals.get(), 30))


@pytest.mark.parametrize("subject", [">", "memobus.globex.changes.>", "memobus.*.changes.memory"])
async def test_a_tenant_cannot_listen_elsewhere(connect, subject):
    acme = await connect("tenant-acme")
    await acme.subscribe(subject)
    assert "permissions violation" in str(await asyncio.wait_for(acme.refusals.get(), 30))


async def test_a_tenant_sees_no_replies_but_its_own(connect):
    service = await echoing_service(connect)
    acme, globex = await connect("tenant-acme"), await connect("tenant-globex")
    inboxes = await listen(acme, "_INBOX.>")

    await globex.request("memobus.globex.api.search", b"another tenant's", 30)
    await service.request("memobus.globex.api.search", b"the gateway's", 30)
    await acme.request("memobus.acme.api.search", b"ours", 30)

    assert (await inboxes.next_msg(30)).data == b"ours"


async def test_a_reply_subject_does_not_lead_out_of_the_tenants_account(connect):
    service, acme = await echoing_service(connect), await connect("tenant-acme")
    theirs = await listen(service, "memobus.globex.changes.memory")

    await acme.publish("memobus.acme.api.search", b"stray", reply="memobus.globex.changes.memory")
    await acme.request("memobus.acme.api.search", b"answered after the stray one", 30)
    await service.publish("memobus.globex.changes.memory", b"genuine")

    assert (await theirs.next_msg(30)).data == b"genuine"


async def test_nobody_connects_without_a_password(address):
    with pytest.raises(nats.errors.Error, match="Authorization"):
        await nats.connect(address, allow_reconnect=False)
