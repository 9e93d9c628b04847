import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from openai.types.chat import ChatCompletionMessage

from memobus.client import (
    AsyncMemobus,
    AsyncSpace,
    Forbidden,
    InvalidRequest,
    Memobus,
    NotFound,
    Space,
    Unauthorized,
    Unavailable,
    _options,
    operations,
)
from memobus.contracts.messages import ListMessages
from tests.support.doors import DOORS, address, client_of, run_python


@pytest.fixture(params=DOORS)
def door(request):
    return request.param


@pytest.fixture
async def client(tenant, door):
    async with client_of(tenant, door) as connected:
        yield connected


async def test_what_is_added_is_remembered_and_recalled(client):
    ines = client.user("ines")
    await ines.add("I'm allergic to peanuts.")
    await ines.flush(timeout=80)

    assert "peanuts" in (await ines.context("What can I eat?")).text
    assert {hit.type for hit in (await ines.search("peanuts")).results} >= {"memory", "message"}
    assert (await client.group("ines").search("peanuts")).results == []


async def test_a_memory_can_be_written_listed_and_forgotten(client):
    ines = client.user("#ines/2 & co")
    memory = await ines.remember(
        "Ines sings alto.", tags=["choir"], valid_from=datetime(2024, 3, 1, tzinfo=UTC)
    )

    assert [each.id async for each in ines.memories(tag="choir", since="2024-02-01T00:00+01:00")] == [
        memory.id
    ]
    assert (await ines.forget(memory.id, reason="asked to")).status == "forgotten"
    assert (await ines.call(operations.MEMORIES_RESTORE, id=memory.id)).status == "active"


async def test_messages_may_be_strings_dicts_or_a_providers_objects(client):
    ines = client.user(42)
    reply = ChatCompletionMessage(role="assistant", content="two")

    await ines.add(["one", reply, {"content": "half an emoji \ud83d"}])

    page = await ines.call(operations.MESSAGES_LIST, ListMessages(limit=5))
    assert [(each.role, each.content) for each in page.items] == [
        ("user", "one"),
        ("assistant", "two"),
        ("user", "half an emoji \ufffd"),
    ]


async def test_any_number_of_messages_is_split_and_read_back_in_order(client):
    ines = client.user("ines")
    texts = [str(n) for n in range(1050)]

    added = await ines.add({"role": "system", "content": text} for text in texts)

    assert added.stored == len(set(added.message_ids)) == 1050
    assert [each.content async for each in ines.items(operations.MESSAGES_LIST, limit=400)] == texts


async def test_a_bad_message_late_in_a_batch_is_named_before_any_is_stored(client):
    ines = client.user("ines")
    with pytest.raises(InvalidRequest) as refused:
        await ines.add([*["ok"] * 1002, {"content": "hi", "role": "narrator"}])

    assert refused.value.field == "messages.1002.role"
    assert (await ines.call(operations.MESSAGES_LIST)).total == 0


async def test_an_export_is_read_record_by_record_and_an_erasure_empties_the_space(client):
    ines = client.user("ines")
    await ines.add("ok")

    types = [record["type"] async for record in ines.export()]
    await ines.erase()

    assert (types[0], types.count("message"), types[-1]) == ("export", 1, "end")
    assert (await ines.call(operations.MESSAGES_LIST)).total == 0


async def test_a_token_narrows_the_same_connection(client):
    await client.user("ines").add("ok")
    narrowed = client.with_token(await client.user("ines").token())

    assert (await narrowed.own_space().call(operations.MESSAGES_LIST)).total == 1
    with pytest.raises(Forbidden):
        await narrowed.user("tomas").add("ok")
    with pytest.raises(Unauthorized):
        client.with_token("")
    assert (await client.call(operations.WHOAMI)).role == "service"


@pytest.mark.parametrize("id", ["nonsense", "", "..", "a/history", "a?b"])
async def test_an_id_that_is_no_memorys_is_not_found(client, id):
    with pytest.raises(NotFound):
        await client.user("ines").call(operations.MEMORIES_GET, id=id)


async def test_a_space_cannot_be_pointed_at_another(client):
    with pytest.raises(InvalidRequest, match="user_id"):
        await client.user("ines").call(operations.ERASE, user_id="tomas")


async def test_the_blocking_client_serves_many_threads(tenant, door):
    def use():
        with Memobus(**address(tenant, door)) as client, ThreadPoolExecutor(4) as threads:
            ines = client.user("ines")
            list(threads.map(ines.add, "abcdefgh"))
            with pytest.raises(InvalidRequest):
                ines.search(" ")
            return sorted(each.content for each in ines.items(operations.MESSAGES_LIST, limit=3))

    assert await asyncio.to_thread(use) == list("abcdefgh")


async def test_an_async_client_outlives_its_event_loop(tenant, door):
    client = client_of(tenant, door)

    async def ask():
        async with client:
            return (await client.call(operations.WHOAMI)).tenant

    assert [await asyncio.to_thread(asyncio.run, ask()) for _ in range(2)] == [tenant.name] * 2


async def test_with_no_arguments_the_client_finds_the_local_installation(tenant, tmp_path, monkeypatch):
    monkeypatch.setenv("MEMOBUS_DATA_DIR", str(tmp_path))
    with pytest.raises(Unavailable, match="start `memobus up`"):
        AsyncMemobus()

    endpoints = {"http_url": tenant.installation.stack.http_url, "api_key": tenant.key}
    (tmp_path / "endpoints.json").write_text(json.dumps(endpoints))
    async with AsyncMemobus() as client:
        assert (await client.call(operations.WHOAMI)).tenant == tenant.name


def test_the_blocking_client_has_every_method_of_the_async_one():
    def public(kind):
        return {name for name in dir(kind) if not name.startswith("_")}

    assert public(Space) == public(AsyncSpace)
    assert public(Memobus) == public(AsyncMemobus)


@pytest.mark.parametrize(
    ("options", "operation", "positional"),
    [
        (_options.AddOptions, operations.MESSAGES_ADD, {"messages"}),
        (_options.SearchOptions, operations.SEARCH, {"query"}),
        (_options.ContextOptions, operations.CONTEXT, {"query"}),
        (_options.RememberOptions, operations.MEMORIES_ADD, {"text"}),
        (_options.MemoryFilters, operations.MEMORIES_LIST, {"limit", "cursor"}),
    ],
)
def test_the_typed_options_are_the_fields_of_the_contract(options, operation, positional):
    fields = set(operation.request.model_fields) - {"user_id", "group_id", "agent_id"}
    assert set(options.__annotations__) == fields - positional


async def test_importing_the_client_loads_no_model_server_or_litellm():
    loaded = set((await run_python("-c", "import sys, memobus.client; print(*sys.modules)")).split())

    assert not loaded & {
        "litellm",
        "onnxruntime",
        "numpy",
        "asyncpg",
        "fastapi",
        "faststream",
        "mcp",
        "tiktoken",
    }
    assert {name.split(".")[1] for name in loaded if name.startswith("memobus.")} == {"client", "contracts"}
