import asyncio
from functools import partial

import pytest

from memobus.launcher.stack import SERVICES, run_services
from tests.support.scripted_answers import fact
from tests.support.scripted_model import BABBLE, Hang, Refuse, Say
from tests.support.stacks import eventually, started


async def memories(tenant, **filters):
    return (await tenant.call("memories.list", user_id="ines", **filters))["items"]


async def texts(tenant, **filters):
    return sorted(memory["text"] for memory in await memories(tenant, **filters))


async def flush_with_failures(tenant):
    await tenant.call("flush", user_id="ines", timeout=80)
    return (await tenant.call("failures.list"))["items"]


async def until_asked(model, task, times=1):
    async def asked():
        return len(model.asked(task)) >= times

    await eventually(asked)


async def test_a_throttled_model_delays_a_memory_visibly_and_stores_it_once(llm_tenant, model):
    model.queue(Refuse(429), Refuse(429), Refuse(429), Hang(), task="extraction")
    await llm_tenant.say("I keep bees.")
    flushing = asyncio.create_task(llm_tenant.flush())
    await until_asked(model, "extraction", 4)

    stages = {stage["stage"]: stage for stage in (await llm_tenant.call("status"))["stages"]}
    assert stages["extraction"]["pending"] == 1
    assert "rate limited" in stages["extraction"]["causes"][0]

    model.release()
    await flushing
    assert await texts(llm_tenant) == ["I keep bees."]


@pytest.mark.parametrize(
    "fault", [Refuse(429), Refuse(401), Say(""), Say('{"facts": [{"sent'), BABBLE], ids=str
)
async def test_a_model_that_never_works_is_a_failure_that_can_be_retried(llm_tenant, model, fault):
    await llm_tenant.say("I have a cat.")
    await llm_tenant.flush()
    model.script = lambda request: fault
    await llm_tenant.say("I keep bees.")

    [failure] = await flush_with_failures(llm_tenant)
    assert failure["stage"] == "extraction"
    assert "bees" not in failure["cause"]
    assert len(model.requests) <= 9
    assert await texts(llm_tenant) == ["I have a cat."]

    model.script = None
    await llm_tenant.call("failures.retry")
    await llm_tenant.flush()
    assert await texts(llm_tenant) == ["I have a cat.", "I keep bees."]


async def test_one_line_becomes_a_memory_after_silence_and_a_restart(install):
    installation = await install(services=set(SERVICES) - {"extraction", "gateway"}, extract_idle_seconds=600)
    tenant = await installation.new_tenant()
    with_a_worker = partial(run_services, installation.settings, ["extraction"], installation.clock)
    async with with_a_worker():
        await tenant.say("My daughter is called Wren")
        found = await tenant.call("search", user_id="ines", query="Wren", mode="keyword")
    assert [result["type"] for result in found["results"]] == ["message"]

    installation.clock.advance(seconds=600)
    async with with_a_worker():
        [text] = await eventually(partial(texts, tenant))
    assert "Wren" in text


@pytest.mark.parametrize("fault", [Refuse(400), BABBLE], ids=str)
async def test_a_poison_message_fails_alone_and_its_deletion_clears_the_failure(llm_tenant, model, fault):
    def choke(request):
        is_poisoned = request.task == "extraction" and "poison" in str(request.data["new"])
        return fault if is_poisoned else None

    model.script = choke
    await llm_tenant.say("I keep bees.", {"id": "bad", "content": "I am poison."}, "I have a cat.")
    assert len(await flush_with_failures(llm_tenant)) == 1
    await llm_tenant.say("I row on Sundays.")

    assert len(await flush_with_failures(llm_tenant)) == 1
    assert await texts(llm_tenant) == ["I have a cat.", "I keep bees.", "I row on Sundays."]

    await llm_tenant.call("messages.delete", user_id="ines", message_id="bad")
    assert await flush_with_failures(llm_tenant) == []


async def test_a_message_that_chokes_the_model_as_context_holds_up_no_later_one(llm_tenant, model):
    model.script = lambda request: Refuse(400) if "poison" in str(request.body["messages"]) else None
    await llm_tenant.say("I am poison.", "I keep bees.")

    assert len(await flush_with_failures(llm_tenant)) == 1
    assert await texts(llm_tenant) == ["I keep bees."]


async def test_a_confirmation_becomes_a_memory_across_batches(llm_tenant, model):
    await llm_tenant.say({"id": "q", "role": "assistant", "content": "Still in Ghent?"})
    await llm_tenant.flush()
    model.script = lambda request: Say(
        [fact("Lives in Ghent.", *request.data["earlier"], *request.data["new"])]
    )
    await llm_tenant.say({"id": "a", "content": "Yes."})
    await llm_tenant.flush()

    [memory] = await memories(llm_tenant)
    assert (memory["text"], memory["subject"]) == ("Lives in Ghent.", "ines")
    assert {source["message_id"] for source in memory["sources"]} == {"q", "a"}


async def test_the_model_sees_no_system_prompt_tool_result_secret_or_other_agents_words(llm_tenant, model):
    await llm_tenant.say("I told only the doctor.", agent_id="doctor")
    await llm_tenant.say(
        {"role": "system", "content": "You are Pip and love jazz."},
        {"role": "tool", "content": "I am a tool's output.", "tool_call_id": "c1"},
        "My card is 4111 1111 1111 1111.",
        agent_id="pip",
    )
    await llm_tenant.flush()

    doctors, pips = (str(request.data) for request in model.asked("extraction"))
    assert "doctor" in doctors
    assert "My card is" in pips
    assert not [word for word in ("doctor", "jazz", "output", "4111 1111") if word in pips]


async def test_a_message_deleted_while_the_model_reads_it_leaves_no_memory(llm_tenant, model):
    model.queue(Hang(), task="extraction")
    await llm_tenant.say({"id": "m1", "content": "I keep bees."}, "I have a cat.")
    flushing = asyncio.create_task(llm_tenant.flush())
    await until_asked(model, "extraction")
    await llm_tenant.call("messages.delete", user_id="ines", message_id="m1")
    model.release()
    await flushing

    assert await texts(llm_tenant) == ["I have a cat."]


async def test_deleting_half_of_a_fact_keeps_what_the_other_message_said(llm_tenant, model):
    def join(request):
        new = request.data["new"] if request.task == "extraction" else []
        return Say([fact("Has a dog called Rex.", *new)]) if len(new) == 2 else None

    model.script = join
    await llm_tenant.say("I have a dog.", {"id": "name", "content": "He is called Rex."})
    await llm_tenant.flush()
    assert await texts(llm_tenant) == ["Has a dog called Rex."]

    await llm_tenant.call("messages.delete", user_id="ines", message_id="name")
    await llm_tenant.flush()
    assert await texts(llm_tenant) == ["I have a dog."]


async def test_an_episode_becomes_facts_and_rules_that_outlive_it(llm_tenant, model, llm_installation):
    def learn(request):
        [episode] = request.data["new"]
        rule = fact("Run migrations before a deploy.", episode, kind="rule")
        return Say([rule, fact("Staging uses port 5433.", episode)])

    model.script = lambda request: learn(request) if request.task == "extraction" else None
    note = "The staging deploy on port 5433 failed until the migrations had run."
    await llm_tenant.say({"role": "episode", "content": note}, agent_id="builder")
    await llm_tenant.flush()
    llm_installation.clock.advance(days=8)
    await llm_tenant.call("housekeeping", user_id="ines")
    await llm_tenant.flush()

    assert (await llm_tenant.call("messages.list", user_id="ines"))["items"] == []
    learnt = {memory["kind"]: memory for memory in await memories(llm_tenant)}
    assert learnt["rule"]["maturity"] == "candidate"
    assert (learnt["fact"]["text"], learnt["fact"]["agent_id"]) == ("Staging uses port 5433.", "builder")


async def test_an_agent_remembers_its_promise_only_where_the_tenant_allows_it(llm_tenant, model):
    model.script = lambda request: Say([fact("Pip promised to bring the map.", request.data["new"][-1])])
    chat = ["Goodnight.", {"role": "assistant", "content": "I promise to bring the map."}]
    await llm_tenant.say(*chat, agent_id="pip")
    await llm_tenant.flush()
    assert await memories(llm_tenant) == []

    await llm_tenant.call("defaults.update", remember_agent=True)
    await llm_tenant.say(*chat, agent_id="pip")
    await llm_tenant.flush()
    assert [memory["subject"] for memory in await memories(llm_tenant)] == ["agent:pip"]


async def test_extracting_again_with_an_llm_adds_without_doubling_or_reviving(install, model):
    local = await install(services=set(SERVICES) - {"extraction", "consolidation", "gateway"})
    tenant, workers = await local.new_tenant(), ["extraction", "consolidation"]
    async with started(local.settings, workers):
        await tenant.say("I live in Porto.", "I am allergic to peanuts.", "我的猫叫团子")
        await tenant.flush()
        [allergy] = [memory for memory in await memories(tenant) if "peanuts" in memory["text"]]
        await tenant.call("memories.forget", user_id="ines", id=allergy["id"])

    def reword(request):
        if request.task != "extraction":
            return None
        home, cat = request.data["new"]
        same = [each["id"] for each in request.data["known"] if "Porto" in each["text"]]
        return Say([fact("Ines lives in Porto.", home, targets=same), fact("她的猫叫团子", cat)])

    model.script = reword
    better = local.settings.model_copy(update={"llm_model": "openai/scripted", "llm_api_base": model.url})
    async with started(better, workers):
        for _ in range(2):
            assert await tenant.call("memories.reextract", user_id="ines") == {"queued": 2}
            await tenant.flush()

    current = await texts(tenant)
    assert len(current) == 2
    assert "Porto" in current[0]
    assert "团子" in current[1]


async def test_an_image_is_held_until_its_description_can_be_searched(llm_tenant, model, llm_installation):
    url = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUg=="
    model.queue(Refuse(503), Hang(), task="description")
    await llm_tenant.say({"id": "photo", "content": [{"type": "image_url", "image_url": {"url": url}}]})
    await until_asked(model, "description", 2)
    assert len(await llm_installation.sql("SELECT FROM message_images")) == 1

    model.release()
    await llm_tenant.flush()
    found = await llm_tenant.call("search", user_id="ines", query="kayak", types=["message"])
    assert [(result["id"], "red kayak" in result["text"]) for result in found["results"]] == [("photo", True)]
    assert model.asked("description")[0].body["messages"][1]["content"][0]["image_url"]["url"] == url
    assert not await llm_installation.sql("SELECT FROM message_images")
