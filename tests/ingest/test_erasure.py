import json

import pytest

from memobus.contracts.errors import NotFound, Unauthorized
from memobus.ingest.erasure.handlers import begin_erasure
from tests.support.stacks import Tenant, eventually, started
from tests.support.traces import places_with, rare_word

INES, TOMAS = {"id": "ines", "name": "Ines"}, {"id": "tomas", "name": "Tomas"}


def chat(word, speaker=None):
    """Long enough to be summarised."""
    facts = [f"My daughter is called {word}.", f"I work as a nurse at the {word} clinic."]
    talk = [f"We decided that the {word} choir will rehearse piece number {n} on Friday." for n in range(20)]
    return [
        {"id": f"{word[-4:]}{n}", "content": text, "speaker": speaker} for n, text in enumerate(facts + talk)
    ]


async def converse(tenant, messages, **where):
    await tenant.say(*messages, **where)
    await tenant.call("threads.close", **{"user_id": None if "group_id" in where else "ines"} | where)
    await tenant.flush(**{name: value for name, value in where.items() if name != "thread_id"})


async def memories(tenant, **space):
    return [each["text"] for each in (await tenant.call("memories.list", status="all", **space))["items"]]


async def plant_everywhere(tenant, word):
    await converse(tenant, chat(word), thread_id=word)
    agent = await tenant.with_token("agent", agent_id="pip")
    saved = await agent.call("memories.add", text=f"Keeps a cat called {word}", tags=[word])
    await agent.call("memories.update", id=saved["id"], text=f"Keeps a dog called {word}", reason=word)
    await tenant.call("personas.update", user_id="ines", agent_id="pip", text=f"Call her {word}")
    await tenant.call("prompts.set", user_id="ines", thread_id=word, name="tone", text=word)
    await tenant.call("messages.delete", user_id="ines", thread_id=word, message_id=word)
    for space in ({"user_id": "ines"}, {"group_id": "choir"}):
        refused = {"role": "wizard", "content": word, "speaker": INES}
        await tenant.publish("messages", {**space, "messages": [refused]})
    await tenant.call("flush", user_id="ines")


async def test_an_erased_persons_words_are_in_no_table_or_stream_and_others_are_untouched(
    installation, tenant
):
    hers, his, namesakes = rare_word(), rare_word(), rare_word()
    other_tenant = await installation.new_tenant()
    await converse(other_tenant, chat(namesakes))
    await converse(tenant, chat(hers, INES) + chat(his, TOMAS), group_id="choir")
    await plant_everywhere(tenant, hers)
    planted = await places_with(installation, hers)
    assert planted >= {"messages", "passage_terms", "candidates", "memories", "memory_history", "summaries"}
    assert planted >= {"proposals", "personas", "failures"}

    erased = await tenant.call("erase", user_id="ines")

    assert await places_with(installation, hers) == set()
    assert (erased["counts"]["messages"], erased["counts"]["group_messages"]) == (22, 22)
    await tenant.flush(group_id="choir")
    assert await places_with(installation, hers) == set()
    assert await places_with(installation, his) >= {"messages", "memories", "summaries"}
    assert await places_with(installation, namesakes) >= {"messages", "memories", "summaries"}
    (entry,) = [each for each in (await tenant.call("audit.list"))["items"] if each["action"] == "erase"]
    assert entry["counts"] == erased["counts"]
    assert "ines" not in json.dumps(entry)


async def test_events_and_work_under_way_do_not_outlive_an_erasure(installation, tenant):
    word = rare_word()
    for number, message in enumerate(chat(word, INES) * 2):
        space = {"group_id": "choir"} if number % 2 else {"user_id": "ines"}
        await tenant.publish(
            "messages", {**space, "thread_id": number % 3, "messages": [message | {"id": None}]}
        )
        await tenant.publish("thread_closed", {**space, "thread_id": number % 3})

    await tenant.call("erase", user_id="ines")

    assert await places_with(installation, word) == set()
    await tenant.flush(group_id="choir")
    await converse(tenant, ["I live in Porto."])
    assert await places_with(installation, word) == set()
    assert await memories(tenant, user_id="ines") == ["I live in Porto."]


async def test_an_event_that_is_redelivered_after_the_erasure_is_dropped(install):
    idle = await install(["query"], lease_seconds=3)
    tenant, word = await idle.new_tenant(), rare_word()
    await tenant.publish("messages", {"user_id": "ines", "messages": [{"content": word}]})
    await tenant.publish("messages", {"user_id": "ines", "messages": [{"content": word, "role": "wizard"}]})
    # A worker takes them and dies.
    worker = await idle.stack.bus.jetstream.pull_subscribe_bind("ingest-events", "MEMOBUS_EVENTS")
    assert len(await worker.fetch(2, timeout=30)) == 2
    assert await places_with(idle, word) == {"MEMOBUS_EVENTS"}

    async with started(idle.settings, ["ingest"]):
        await tenant.call("erase", user_id="ines")

        assert await places_with(idle, word) == set()


async def test_erasure_voids_earlier_tokens_and_keeps_memory_off(tenant):
    ines = await tenant.with_token("user")
    await ines.call("settings.update", memory_enabled=False, time_zone="Europe/Lisbon")

    await ines.call("erase")

    with pytest.raises(Unauthorized):
        await ines.call("settings.get")
    settings = await (await tenant.with_token("user")).call("settings.get")
    assert (settings["memory_enabled"], settings["time_zone"]) == (False, "UTC")


async def test_an_erasure_that_was_cut_short_finishes_by_itself(installation, tenant, clock):
    word = rare_word()
    await tenant.say({"content": word, "speaker": INES}, group_id="choir")
    await tenant.say(word)
    async with tenant.space() as tx:
        await begin_erasure(tx)

    clock.advance(minutes=2)

    async def gone():
        return not await places_with(installation, word)

    assert await eventually(gone)


async def test_erasing_a_group_leaves_its_members_own_memory(installation, tenant):
    shared, private = rare_word(), rare_word()
    await converse(tenant, chat(shared, INES), group_id="ines")
    await tenant.say(private)

    await tenant.call("erase", group_id="ines")

    assert await places_with(installation, shared) == set()
    assert "messages" in await places_with(installation, private)


async def test_an_erased_tenant_leaves_no_words_and_no_working_key(installation, tenant):
    word = rare_word()
    await plant_everywhere(tenant, word)
    await tenant.call("personas.set_base", text=word)
    await tenant.call("prompts.set", name="tone", text=word)

    erased = await installation.admin.call("tenants.erase", name=tenant.name)

    assert erased["counts"]["messages"] == 22
    assert await places_with(installation, word) == set()
    with pytest.raises(Unauthorized):
        await Tenant(installation, tenant.name, tenant.key, token=tenant.key).call("whoami")
    with pytest.raises(NotFound):
        await installation.admin.call("tenants.erase", name=tenant.name)


async def test_deleting_a_message_takes_what_was_drawn_from_it_and_no_more(installation, tenant):
    gone, kept = rare_word(), rare_word()
    await converse(tenant, [{"id": "m", "content": f"I am allergic to {gone} berries."}, *chat(kept)])
    before = await memories(tenant, user_id="ines")

    await tenant.call("messages.delete", user_id="ines", message_id="m")

    assert await places_with(installation, gone) == set()
    await tenant.flush()
    assert await memories(tenant, user_id="ines") == [text for text in before if gone not in text] != before
    assert "summaries" in await places_with(installation, kept)


async def test_deleting_a_thread_keeps_a_memory_that_was_also_said_elsewhere(installation, tenant):
    gone = rare_word()
    await converse(tenant, [*chat(gone), "I live in Porto."], thread_id="first")
    await converse(tenant, ["I live in Porto."], thread_id="second")

    await tenant.call("threads.delete", user_id="ines", thread_id="first")

    assert await places_with(installation, gone) == set()
    await tenant.flush()
    assert await memories(tenant, user_id="ines") == ["I live in Porto."]


async def test_deleting_all_memories_keeps_the_conversations(installation, tenant):
    said, written = rare_word(), rare_word()
    await converse(tenant, [f"My daughter is called {said}."])
    await tenant.call("memories.add", user_id="ines", text=f"Keeps a cat called {written}")
    await tenant.flush()

    await tenant.call("memories.clear", user_id="ines")

    await tenant.flush()
    assert await places_with(installation, written) == set()
    remaining = await places_with(installation, said)
    assert "messages" in remaining
    assert not remaining & {"memories", "memory_history", "memory_terms", "candidates"}
