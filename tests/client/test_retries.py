"""A relay in front of the gateway loses replies, as a network would."""

import asyncio
import socket
from contextlib import asynccontextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from memobus.client import AsyncMemobus, RateLimited, Unauthorized, Unavailable, _sender, operations
from tests.support.doors import client_of


@asynccontextmanager
async def losing_the_first_reply(tenant):
    gateway = urlsplit(tenant.installation.stack.http_url)
    connections = []

    async def pump(reader, writer, lose=False):
        while (data := await reader.read(65536)) and not lose:
            writer.write(data)
        writer.close()

    async def relay(from_client, to_client):
        connections.append(to_client)
        lose = len(connections) == 1
        from_gateway, to_gateway = await asyncio.open_connection(gateway.hostname, gateway.port)
        await asyncio.gather(pump(from_client, to_gateway), pump(from_gateway, to_client, lose))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with client_of(tenant, url=url) as client:
            yield client


async def test_a_message_whose_reply_was_lost_is_sent_again_and_stored_once(tenant):
    async with losing_the_first_reply(tenant) as client:
        added = await client.user("ines").add("ok")

    assert (added.stored, added.duplicates) == (0, 1)
    assert (await tenant.call("messages.list", user_id="ines"))["total"] == 1


async def test_a_request_that_would_count_twice_is_not_sent_again(tenant):
    async with losing_the_first_reply(tenant) as client:
        with pytest.raises(Unavailable, match="broke"):
            await client.call(operations.KEYS_CREATE, name="once")

    assert [key["name"] for key in (await tenant.call("keys.list"))["items"]].count("once") == 1


@pytest.mark.parametrize("scheme", ["http", "nats"])
async def test_a_server_that_is_not_running_is_named_without_its_password(scheme):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{unused.getsockname()[1]}"
        async with AsyncMemobus(f"{scheme}://me:hunter2@{place}", retries=1) as client:
            with pytest.raises(Unavailable, match=f"cannot connect to .* at {place};") as failure:
                await client.user("ines").add("ok")
            result = await client.user("ines").run_tool("memory_stats")

    assert "hunter2" not in failure.value.message
    assert result.is_error
    assert result.text.endswith("Carry on without memory for now.")


async def test_a_wrong_nats_password_is_unauthorized(installation):
    server = urlsplit(installation.settings.nats_url)
    async with AsyncMemobus(f"nats://me:wrong@{server.hostname}:{server.port}") as client:
        with pytest.raises(Unauthorized):
            await client.call(operations.WHOAMI)


@asynccontextmanager
async def answering(*responses):
    """The URL of a server that gives these (status, headers, body) in turn, and the requests that it got."""
    requests = []

    async def answer(reader, writer):
        requests.append(await reader.readuntil(b"\r\n\r\n"))
        status, headers, body = responses[len(requests) - 1]
        writer.write(f"HTTP/1.1 {status} X\r\nConnection: close\r\n{headers}\r\n{body}".encode())
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", requests


async def test_retry_after_is_waited_out_unless_it_is_longer_than_the_timeout(monkeypatch):
    pauses = []

    async def note_pause(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(_sender, "asyncio", SimpleNamespace(sleep=note_pause))
    refusal = '{"error": {"code": "rate_limited", "message": "wait"}}'
    responses = [(429, f"Retry-After: {seconds}\r\n", refusal) for seconds in (7, 31)]

    async with answering(*responses) as (url, requests), AsyncMemobus(url, key="k", timeout=30) as client:
        with pytest.raises(RateLimited) as refused:
            await client.call(operations.WHOAMI)

    assert [int(pause) for pause in pauses] == [7]
    assert refused.value.retry_after == 31
    assert b"X-Memobus-Timeout: 30\r\n" in requests[0]


async def test_a_key_for_this_machine_is_never_sent_to_a_proxy(tenant, monkeypatch):
    async with answering((502, "", "")) as (proxy, requests):
        monkeypatch.setenv("http_proxy", proxy)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        async with client_of(tenant, retries=0) as client:
            assert (await client.call(operations.WHOAMI)).tenant == tenant.name

    assert requests == []
