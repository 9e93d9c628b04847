"""With the official client, on both transports."""

import json
import sys
from contextlib import asynccontextmanager

import httpx
import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from memobus.client import anthropic_tools
from tests.support.doors import another_gateway, child_environment, run_python


@asynccontextmanager
async def over_http(holder, **options):
    headers = {"Authorization": f"Bearer {holder.token}", "Host": "memory.example"}
    async with httpx2.AsyncClient(headers=headers, timeout=120) as http:
        transport = streamable_http_client(f"{holder.installation.stack.http_url}/mcp", http_client=http)
        async with Client(transport, **options) as client:
            yield client


async def use(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return json.loads(result.content[0].text)


async def remember_and_propose(client, tenant):
    listed = (await client.list_tools()).tools
    assert [[tool.name, tool.description, tool.input_schema] for tool in listed] == [
        list(tool.values()) for tool in anthropic_tools()
    ]
    fact = await use(client, "remember_fact", text="Ines lives in Tartu.")
    assert (await use(client, "search_memory", query="Tartu"))["results"][0]["id"] == fact["id"]
    await use(client, "forget_memory", memory_id=fact["id"], reason="She has moved.")
    assert (await client.call_tool("get_memory", {"memory_id": "nonsense"})).is_error

    (memory,) = (await tenant.call("memories.list", user_id="ines"))["items"]
    assert (memory["origin"], memory["agent_id"]) == ("agent", "concierge")
    assert (await tenant.call("proposals.list", user_id="ines"))["total"] == 1


@pytest.mark.parametrize(("role", "mode"), [("agent", "auto"), ("agent", "legacy"), ("user", "auto")])
async def test_over_http_any_token_acts_as_an_agent_in_its_space(tenant, role, mode):
    async with over_http(await tenant.with_token(role, agent_id="concierge"), mode=mode) as client:
        await remember_and_propose(client, tenant)


async def test_the_token_decides_whose_memory_it_is(tenant):
    await tenant.call("memories.add", user_id="tomas", text="Tomas lives in Tartu.")

    async with over_http(await tenant.with_token("agent", agent_id="concierge")) as client:
        assert (await use(client, "search_memory", query="Tartu"))["results"] == []


async def test_without_a_token_there_are_no_tools(tenant):
    url, listing = (
        f"{tenant.installation.stack.http_url}/mcp",
        {"jsonrpc": "2.0", "id": 1, "method": "tools/list"},
    )
    async with httpx.AsyncClient() as anonymous, tenant.http() as with_key:
        assert (await anonymous.post(url, json=listing)).status_code == 401
        assert "POST /v1/tokens" in (await with_key.post(url, json=listing)).json()["error"]["message"]


async def test_a_web_page_may_call_only_from_loopback_or_a_listed_origin(tenant):
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    origins = {"https://app.example": 200, "http://localhost:6274": 200, "http://localhost.example": 403}
    async with (
        another_gateway(tenant.installation, mcp_origins=["https://app.example"]) as url,
        (await tenant.with_token("agent", agent_id="concierge")).http() as http,
    ):
        for origin, status in origins.items():
            assert (
                await http.post(f"{url}/mcp", json=ping, headers={"Origin": origin})
            ).status_code == status


async def test_the_snippet_starts_a_server_on_stdio_that_waits_for_memobus_to_come_up(tenant, tmp_path):
    flags = ["--user", "ines", "--agent", "concierge", "--data-dir", str(tmp_path)]
    snippet = await run_python("-m", "memobus.launcher", "mcp", "--snippet", *flags)
    entry = json.loads(snippet)["mcpServers"]["memobus"]
    assert entry["command"] == sys.executable

    async with Client(StdioServerParameters(**entry, env=child_environment())) as client:
        too_early = await client.call_tool("memory_stats", {})
        assert too_early.is_error
        assert "memobus up" in too_early.content[0].text

        endpoints = {"http_url": tenant.installation.stack.http_url, "api_key": tenant.key}
        unused = dict.fromkeys(["admin_key", "nats_url", "postgres_url"], "")
        (tmp_path / "endpoints.json").write_text(json.dumps(endpoints | unused))
        await remember_and_propose(client, tenant)


async def test_tools_recall_from_the_groups_that_the_token_was_given(tenant):
    await tenant.call("documents.put", group_id="help", name="a.md", text="Parcels have 30 days.")

    async with over_http(await tenant.with_token("user", also=[{"group_id": "help"}])) as client:
        [hit] = (await use(client, "search_memory", query="parcels"))["results"]

    assert (hit["group_id"], hit["document"]) == ("help", "a.md")
