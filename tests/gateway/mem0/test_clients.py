"""mem0's official clients, with only `host` changed."""

import asyncio
import re
from contextlib import closing
from uuid import uuid4

import pytest

from tests.support.imports import import_into, write
from tests.support.node import connection_of, run_node

INES = {"user_id": "ines"}


async def kept(client, text, **options):
    (added,) = (await client.add(text, infer=False, **INES | options))["results"]
    assert (added["event"], added["data"]) == ("ADD", {"memory": text})
    return added["id"]


async def listed(client, filters=INES, **options):
    return [each["memory"] for each in (await client.get_all(filters=filters, **options))["results"]]


async def test_a_chat_becomes_memories_with_its_agent_run_metadata_and_time(client, tenant):
    chat = [
        {"role": "user", "content": "I'm allergic to peanuts."},
        {"role": "assistant", "content": "Noted."},
    ]
    names = {"user_id": "inês/1", "agent_id": "pip", "run_id": "r1"}

    added = await client.add(chat, filters=names, metadata={"channel": "mail"}, timestamp=1_700_000_000)
    await tenant.flush(user_id="inês/1")

    event = (await client.async_client.get(f"/v1/event/{added['event_id']}/")).json()
    (found,) = (await client.search("What can't I eat?", filters=names))["results"]
    assert (added["status"], event["status"]) == ("PENDING", "SUCCEEDED")
    assert [each["id"] for each in event["results"]] == [found["id"]]
    assert found.items() >= (names | {"metadata": {"channel": "mail"}}).items()
    assert (found["memory"], found["created_at"]) == ("I'm allergic to peanuts.", "2023-11-14T22:13:20Z")
    assert (await client.get(found["id"]))["session_id"] == "r1"

    assert [each["name"] for each in (await client.users())["results"]] == ["inês/1"]
    await client.reset()
    assert (await client.users())["count"] == 0
    assert (await client.async_client.get(f"/v1/event/{added['event_id']}/")).status_code == 404


async def test_a_memory_is_changed_and_deleted_by_its_id_alone(client, mem0):
    memory_id = await kept(client, "Sings alto.", metadata={"n": 1})

    assert (await client.update(memory_id, text="Sings tenor."))["metadata"] == {"n": 1}
    await client.feedback(memory_id, "POSITIVE")
    await client.delete(memory_id)

    assert [
        (each["event"], each["old_memory"], each["new_memory"]) for each in await client.history(memory_id)
    ] == [
        ("ADD", None, "Sings alto."),
        ("UPDATE", "Sings alto.", "Sings tenor."),
        ("DELETE", "Sings tenor.", None),
    ]
    for gone in (memory_id, uuid4(), "not-an-id"):
        with pytest.raises(mem0.exceptions.MemoryNotFoundError):
            await client.get(gone)


async def test_filters_pages_and_deleting_pick_the_same_memories(client):
    for number in range(4):
        await kept(client, "Likes tea.", run_id=f"r{number % 2}", metadata={"n": number})
    await kept(client, "Rows on Sundays.", agent_id="pip")
    await kept(client, "Likes tea.", user_id="tomas")

    page = await client.get_all(filters=INES, page=2, page_size=2)
    assert (page["count"], [each["metadata"] for each in page["results"]]) == (5, [{"n": 2}, {"n": 1}])
    assert (await client.async_client.post(page["next"], json={"filters": INES})).json()["next"] is None
    some = INES | {"metadata": {"n": [0, 3]}}
    page = await client.get_all(filters=some, page=2, page_size=1)
    assert (page["count"], page["next"], page["results"][0]["metadata"]) == (2, None, {"n": 0})
    assert len((await client.search("tea", filters=some))["results"]) == 2
    assert await listed(client, page=10**20) == []
    last_ranked = {"AND": [INES, {"NOT": [{"run_id": "*"}]}]}
    found = await client.search("tea", filters=last_ranked, top_k=1, fields=["memory"])
    assert found == {"results": [{"memory": "Rows on Sundays."}], "degraded": []}

    await client.delete_all(user_id="ines", run_id="r0")
    await client.delete_all(filters={"user_id": "ines", "agent_id": "pip"})
    assert await listed(client) == ["Likes tea."] * 2
    await client.delete_all(user_id="ines")
    assert (await listed(client), await listed(client, {"user_id": "tomas"})) == ([], ["Likes tea."])


async def test_an_imported_memory_is_found_by_its_run(client, tenant, tmp_path):
    dump = [{"id": run, "memory": f"Has locker {run}", "run_id": run, **INES} for run in ("7", "8")]
    await import_into(tenant, write(tmp_path / "mem0.json", dump))

    assert await listed(client, INES | {"run_id": "7"}) == ["Has locker 7"]


async def test_a_batch_with_a_wrong_id_changes_nothing(client, mem0):
    ids = [await kept(client, "Rows."), await kept(client, "Sings.", user_id="tomas")]

    with pytest.raises(mem0.exceptions.MemoryNotFoundError, match=r"memories\.2"):
        await client.batch_delete([{"memory_id": each} for each in [*ids, str(uuid4())]])
    await client.batch_update([{"memory_id": each, "text": "Swims."} for each in ids])

    assert [(await client.get(each))["memory"] for each in ids] == ["Swims."] * 2


async def test_a_memory_lasts_through_its_expiration_date(client):
    past = await kept(client, "Is in Oslo.", expiration_date="2020-01-31")
    await kept(client, "Is in Porto.", expiration_date="2999-01-31")

    assert await listed(client) == ["Is in Porto."]
    assert len((await client.search("where", filters=INES, show_expired=True))["results"]) == 2
    assert (await client.get(past))["expiration_date"] == "2020-01-31"
    await client.update(past, expiration_date=None)
    assert await listed(client) == ["Is in Porto.", "Is in Oslo."]


async def test_feedback_grades_a_rule_and_casts_doubt_on_anything_else(client, tenant):
    rule = await tenant.call("memories.add", text="Answer briefly.", kind="rule", **INES)
    fact = await kept(client, "Rows.")

    for memory_id in (rule["id"], fact):
        await client.feedback(memory_id, "NEGATIVE", "It was wrong.")

    assert (await tenant.call("memories.get", id=rule["id"], **INES))["harmful_count"] == 1
    assert (await tenant.call("memories.get", id=fact, **INES))["confidence"] == 0.5


async def test_delete_linked_takes_along_what_was_superseded(client, tenant):
    old, new = str(uuid4()), str(uuid4())
    whole = {
        "type": "memory",
        "kind": "fact",
        "category": "personal",
        "permanence": "stable",
        "created_at": "2026-01-01",
    }
    ended = {"status": "superseded", "superseded_by": new, "valid_to": "2026-01-02"}
    records = [
        whole | {"id": new, "text": "Lives in Porto."},
        whole | ended | {"id": old, "text": "In Oslo."},
    ]
    await tenant.call("memories.import", records=records, **INES)

    await client.delete(new, delete_linked=True)

    assert (await tenant.call("memories.list", status="forgotten", **INES))["total"] == 2


async def test_what_cannot_be_honoured_is_refused_by_name(client, tenant, mem0):
    memory_id = await kept(client, "Rows.")
    refused = {
        "custom_instructions": client.add("Hi.", custom_instructions="Be brief.", **INES),
        "app_id": client.add("Hi.", filters={"app_id": "shop"}, **INES),
        "user_id: name a user": client.add("Hi.", agent_id="pip"),
        "expiration_date": client.add("Hi.", expiration_date="2999-01-01", **INES),
        "pdf_url": client.add({"content": {"type": "pdf_url", "pdf_url": {}}}, **INES),
        "filters.user_id": client.search("x", filters={"user_id": "*"}),
        "rerank": client.search("x", filters=INES, rerank=True),
        "fields.hash": client.search("x", filters=INES, fields=["hash"]),
        "latest_only": client.get_all(filters=INES, latest_only=False),
        "timestamp": client.update(memory_id, timestamp=1),
        "feedback": client.feedback(memory_id),
        "user_id: name the user": client.delete_all(),
        "everyone": client.delete_all(user_id="*"),
        "type": client.delete_users(agent_id="pip"),
    }
    for name, call in refused.items():
        with pytest.raises(mem0.exceptions.ValidationError, match=re.escape(name)):
            await call
    with pytest.raises(mem0.exceptions.MemoryNotFoundError, match="/v1/summary/"):
        await client.get_summary()
    assert await listed(client) == ["Rows."]

    await tenant.call("settings.update", memory_enabled=False, **INES)
    with pytest.raises(mem0.exceptions.ValidationError, match="memory is off"):
        await client.add("Hi.", **INES)


async def test_no_call_crosses_a_tenant_or_a_tokens_space(client, connect, tenant, installation, mem0):
    memory_id = await kept(client, "Rows.")
    event_id = (await client.add("Hello.", **INES))["event_id"]
    stranger = await connect(await installation.new_tenant())
    tomas = await connect(await tenant.with_token("user", user_id="tomas"))

    for other in (stranger, tomas):
        by_id = [other.get(memory_id), other.history(memory_id), other.update(memory_id, text="x")]
        by_id += [other.delete(memory_id), other.feedback(memory_id, "NEGATIVE")]
        for call in [*by_id, other.batch_delete([{"memory_id": memory_id}])]:
            with pytest.raises(mem0.exceptions.MemoryNotFoundError):
                await call
        assert (await other.async_client.get(f"/v1/event/{event_id}/")).status_code in (403, 404)
    by_name = [tomas.add("x", **INES), tomas.search("x", filters=INES), tomas.get_all(filters=INES)]
    for call in [*by_name, tomas.delete_all(**INES), tomas.delete_users(**INES), tomas.users()]:
        with pytest.raises(mem0.exceptions.AuthenticationError):
            await call
    with pytest.raises(ValueError, match="operator's key"):
        await connect(installation.admin)
    assert (await listed(stranger), await listed(tomas, {}), await listed(client)) == ([], [], ["Rows."])


async def test_an_agents_change_is_only_proposed(connect, tenant, mem0):
    agent = await connect(await tenant.with_token("agent", agent_id="pip"))
    memory_id = await kept(agent, "Rows.")

    assert "proposal_id" in await agent.update(memory_id, text="Swims.")
    assert "proposal_ids" in await agent.batch_delete([{"memory_id": memory_id}])
    with pytest.raises(mem0.exceptions.AuthenticationError):
        await agent.delete_all(**INES)
    assert await listed(agent) == ["Rows."]


async def test_an_id_that_two_users_have_leads_to_neither(client, tenant, mem0):
    record = {"type": "memory", "id": str(uuid4()), "text": "Rows."}
    for user_id in ("ines", "tomas"):
        await tenant.call("memories.import", records=[record], user_id=user_id)

    with pytest.raises(mem0.exceptions.ValidationError, match="several users"):
        await client.delete(record["id"])


async def test_the_blocking_client_works(mem0, host, tenant):
    def use():
        client = mem0.MemoryClient(api_key=tenant.key, host=host)
        with closing(client.client):
            client.add("Rows on Sundays.", infer=False, **INES)
            return client.search("Which sport?", filters=INES)["results"][0]["memory"]

    assert await asyncio.to_thread(use) == "Rows on Sundays."


async def test_the_npm_client_works(node_modules, tenant, quiet_mem0):
    await run_node("test/mem0.test.js", **connection_of(tenant), **quiet_mem0)
