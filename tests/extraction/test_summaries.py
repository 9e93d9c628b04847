import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from memobus.contracts.errors import NotFound
from memobus.text.tokens import count_tokens
from tests.support.scripted_model import Hang, Refuse, Say
from tests.support.stacks import eventually

START = datetime(2026, 3, 10, 9, tzinfo=UTC)
QUOKKA = "The quokka enclosure needs fresh eucalyptus branches."


def message(number, content=None, **fields):
    content = content or f"Garden bed {number} gets tomatoes, basil and marigolds along the sunny fence."
    return {"id": f"m{number}", "content": content, "sent_at": START + timedelta(minutes=number), **fields}


def chat(first, last):
    return [message(number) for number in range(first, last + 1)]


async def thread(tenant, **where):
    where = where if "group_id" in where else {"user_id": "ines", **where}
    await tenant.flush(**where)
    return await tenant.call("threads.get", **where)


async def summarized(tenant, *messages, **where):
    await tenant.say(*messages, **where)
    await tenant.call("threads.summarize", **(where if "group_id" in where else {"user_id": "ines", **where}))
    return await thread(tenant, **where)


async def everything_drawn(tenant, **space):
    async with tenant.space(**space) as tx:
        rows = await tx.conn.fetch("SELECT s::text FROM summaries s UNION SELECT drawn_title FROM threads")
    return str(rows)


async def test_a_summary_rolls_every_twenty_messages_and_keeps_the_version_before(tenant):
    await tenant.say(*chat(1, 19))
    assert (await thread(tenant))["summary"] is None

    await tenant.say(message(20))
    first = (await thread(tenant))["summary"]
    await tenant.say(*chat(21, 40))
    detail = await thread(tenant)

    second = detail["summary"]
    assert (first["version"], first["message_count"]) == (1, 20)
    assert (second["version"], second["message_count"], second["previous_id"]) == (2, 40, first["id"])
    assert datetime.fromisoformat(second["covers_from"]) == message(1)["sent_at"]
    assert datetime.fromisoformat(second["covers_to"]) == message(40)["sent_at"]
    assert detail["previous_summary"] == first
    assert 0 < count_tokens(second["text"]) <= sum(count_tokens(each["content"]) for each in chat(1, 40)) / 10


async def test_the_threshold_and_the_switch_are_settings_and_a_request_always_works(tenant):
    await tenant.call("settings.update", user_id="ines", summary_threshold=2)
    await tenant.say(*chat(1, 2))
    assert (await thread(tenant))["summary"]["message_count"] == 2

    await tenant.call("settings.update", user_id="ines", auto_summarize=False)
    await tenant.say(*chat(3, 6))
    await tenant.call("threads.close", user_id="ines")
    assert (await thread(tenant))["summary"]["message_count"] == 2
    assert (await summarized(tenant, message(7)))["summary"]["message_count"] == 7


async def test_closing_a_thread_summarises_it_searchably_and_tells_subscribers(tenant):
    notices = await tenant.installation.stack.bus.client.subscribe(f"memobus.{tenant.name}.changes.summary")
    await tenant.say(message(1, QUOKKA))
    await tenant.publish("thread_closed", {"user_id": "ines", "thread_id": "default"})
    summary = (await thread(tenant))["summary"]

    found = await tenant.call("search", user_id="ines", query="quokka", types=["summary"])
    assert [result["id"] for result in found["results"]] == [summary["id"]]
    assert summary["id"].encode() in (await notices.next_msg(60)).data


async def test_an_unknown_thread_cannot_be_summarised(tenant):
    with pytest.raises(NotFound):
        await tenant.call("threads.summarize", user_id="ines", thread_id="nowhere")


async def test_a_thread_is_titled_by_its_opening_until_someone_names_it(tenant):
    await tenant.say(message(1, "Hi!"))
    assert (await thread(tenant))["title"] == "Hi!"
    await tenant.say(message(2, QUOKKA))
    assert (await thread(tenant))["title"] == QUOKKA.rstrip(".")

    await tenant.call("threads.update", user_id="ines", title="Zoo")
    assert (await summarized(tenant, message(3)))["title"] == "Zoo"


@pytest.mark.parametrize("change", ["edit", "delete"])
async def test_a_changed_message_leaves_every_version_and_the_title(tenant, change):
    await summarized(tenant, message(1, QUOKKA))
    before = await summarized(tenant, *chat(2, 3))
    assert "quokka" in before["title"]
    assert "quokka" in before["previous_summary"]["text"]

    if change == "edit":
        await tenant.say(message(1, "The wombat burrow flooded.", edited_at=START + timedelta(days=1)))
    else:
        await tenant.call("messages.delete", user_id="ines", message_id="m1")

    after = await thread(tenant)
    assert after["summary"]["message_count"] == after["message_count"]
    assert after["title"]
    assert "quokka" not in await everything_drawn(tenant)


async def test_a_version_from_before_a_deleted_message_stays(tenant):
    first = (await summarized(tenant, *chat(1, 2)))["summary"]
    await summarized(tenant, message(3, QUOKKA))
    await tenant.call("messages.delete", user_id="ines", message_id="m3")

    assert (await thread(tenant))["summary"] == first


@pytest.mark.parametrize("purge", [False, True])
async def test_no_summary_or_title_brings_a_forgotten_memory_back(tenant, purge):
    before = await summarized(
        tenant, message(1, "I am allergic to quokka fur and dust."), message(2, "Hello")
    )
    assert "quokka" in before["summary"]["text"]
    [memory] = (await tenant.call("memories.list", user_id="ines"))["items"]
    await tenant.call("memories.forget", user_id="ines", id=memory["id"], purge=purge)

    assert (await thread(tenant))["summary"]["message_count"] == 1
    assert "quokka" not in await everything_drawn(tenant)


async def test_a_summary_outlives_expired_messages_but_not_the_erasure_of_their_speaker(tenant, clock):
    zoo = {"group_id": "zoo"}
    await tenant.call("settings.update", message_retention_days=1, **zoo)
    before = await summarized(tenant, {"content": QUOKKA, "speaker": {"id": "ines"}}, **zoo)
    clock.advance(days=2)
    await tenant.call("housekeeping", **zoo)
    expired = await thread(tenant, **zoo)
    assert (expired["message_count"], expired["summary"], expired["title"]) == (
        0,
        before["summary"],
        before["title"],
    )

    await summarized(
        tenant, {"content": "The penguin pool reopens on Monday.", "speaker": {"id": "tomas"}}, **zoo
    )
    await tenant.call("erase", user_id="ines")
    assert "penguin" in (await thread(tenant, **zoo))["summary"]["text"]
    assert "quokka" not in await everything_drawn(tenant, **zoo)


async def test_an_agent_gets_no_summary_or_title_of_what_another_was_told(tenant):
    await tenant.say(message(1, "Hi!"), agent_id="gardener")
    await tenant.say(message(2, QUOKKA), agent_id="keeper")
    gardeners = await summarized(tenant, message(3), agent_id="gardener")

    assert "tomatoes" in gardeners["summary"]["text"]
    assert "quokka" not in str(gardeners)
    assert "quokka" in (await thread(tenant, agent_id="keeper"))["summary"]["text"]


async def test_an_llm_writes_the_summary_and_title_from_the_last_version_and_what_is_new(llm_tenant, model):
    written = {
        "text": "Beds were planned.",
        "topics": ["garden"],
        "decisions": ["Basil"],
        "action_items": ["Dig"],
    }
    model.queue(Say({"title": "Garden plan", **written}), task="summary")
    first = await summarized(llm_tenant, *chat(1, 3))
    second = await summarized(llm_tenant, message(4))

    assert written.items() <= first["summary"].items()
    assert first["title"] == second["title"] == "Garden plan"
    prompt = model.asked("summary")[1].data
    assert prompt["summary_so_far"] == written
    assert [each["text"] for each in prompt["messages"]] == [message(4)["content"]]


async def test_a_message_deleted_while_the_llm_summarises_it_is_in_no_summary(llm_tenant, model):
    async def is_being_summarised():
        return model.asked("summary")

    model.queue(Hang(), task="summary")
    summarizing = asyncio.create_task(summarized(llm_tenant, message(1, QUOKKA), message(2)))
    await eventually(is_being_summarised)
    await llm_tenant.call("messages.delete", user_id="ines", message_id="m1")
    model.release()

    assert (await summarizing)["summary"]["message_count"] == 1
    assert "quokka" not in await everything_drawn(llm_tenant)


async def test_a_stretch_that_the_llm_refuses_is_summarised_by_its_key_sentences(llm_tenant, model):
    model.queue(Refuse(400), task="summary")

    assert (await summarized(llm_tenant, message(1, QUOKKA)))["summary"]["text"] == f"User: {QUOKKA}"
