import pytest

from memobus.access.keys import backend_caller
from memobus.contracts.errors import NotFound
from memobus.contracts.messages import AddMessages
from memobus.ingest.arrival import Arrival
from memobus.ingest.messages.handlers import add_messages

INES = {"user_id": "ines"}


async def threads(tenant, **body):
    return (await tenant.call("threads.list", **INES | body))["items"]


async def add_as_accepted_at(tenant, arrival, text):
    request = AddMessages(thread_id="t", messages=[{"content": text}], **INES)
    return await add_messages(tenant.installation.runtime, backend_caller(tenant.name), request, arrival)


async def test_threads_are_listed_latest_first_with_their_counts(tenant):
    await tenant.say({"content": "Old", "sent_at": "2026-01-01"}, thread_id="old", thread_title="January")
    await tenant.say("One", "Two", thread_id="new")
    new, old = await threads(tenant)
    assert [(each["id"], each["message_count"]) for each in (new, old)] == [("new", 2), ("old", 1)]
    assert old["title"] == "January"


async def test_a_thread_can_be_renamed_and_archived(tenant):
    await tenant.say("Hi", thread_id="t")
    await tenant.call("threads.update", thread_id="t", title="Trip", **INES)
    await tenant.call("threads.update", thread_id="t", archived=True, **INES)
    assert await threads(tenant) == []
    assert [each["title"] for each in await threads(tenant, archived=True)] == ["Trip"]


async def test_an_agent_sees_neither_the_threads_nor_the_titles_of_another(tenant):
    await tenant.say("My knee hurts", thread_id="both", thread_title="Knee", agent_id="doctor")
    await tenant.say("Private", thread_id="own", agent_id="doctor")
    await tenant.say("Soup?", thread_id="both", agent_id="chef")
    (seen,) = await threads(tenant, agent_id="chef")
    assert (seen["id"], seen["title"], seen["message_count"]) == ("both", None, 1)
    with pytest.raises(NotFound):
        await tenant.call("threads.get", thread_id="own", agent_id="chef", **INES)


async def test_only_a_message_accepted_after_the_close_opens_a_thread_again(tenant):
    before = Arrival.of_request()
    await tenant.call("threads.close", thread_id="t", **INES)
    await add_as_accepted_at(tenant, before, "Overtaken by the close")
    assert (await threads(tenant))[0]["closed_at"] is not None
    await tenant.say("One more thing", thread_id="t")
    assert (await threads(tenant))[0]["closed_at"] is None


async def test_deleting_a_thread_voids_what_was_on_its_way_but_not_what_is_said_later(tenant):
    await tenant.say("One", "Two", thread_id="t")
    before = Arrival.of_request()
    assert await tenant.call("threads.delete", thread_id="t", **INES) == {"deleted": 2}
    assert (await add_as_accepted_at(tenant, before, "Late")).skipped == 1
    assert await threads(tenant) == []
    assert (await tenant.say("Anew", thread_id="t"))["stored"] == 1


async def test_a_thread_whose_messages_have_expired_can_still_be_deleted(tenant, installation):
    await tenant.say({"content": "ok", "sent_at": "2020-01-01"}, thread_id="t", thread_title="Xylophones")
    await tenant.flush()
    await tenant.call("settings.update", message_retention_days=1, **INES)
    await tenant.call("housekeeping", **INES)
    assert await tenant.call("threads.delete", thread_id="t", **INES) == {"deleted": 0}
    assert await installation.sql("SELECT FROM threads WHERE title = 'Xylophones'") == []
    with pytest.raises(NotFound):
        await tenant.call("threads.delete", thread_id="t", **INES)
