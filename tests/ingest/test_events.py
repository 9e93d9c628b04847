import json

from memobus.ingest.arrival import Arrival
from memobus.ingest.events.handlers import take_event
from memobus.ingest.events.refusals import Event
from tests.support.stacks import Tenant, eventually

INES = {"user_id": "ines"}


def saying(content, **fields):
    return INES | {"messages": [{"content": content, **fields}]}


async def settled(tenant):
    state = await tenant.call("flush", timeout=80, **INES)
    assert state["pending"] == 0
    return [message["content"] for message in (await tenant.call("messages.list", **INES))["items"]]


async def failures(tenant):
    return (await tenant.call("failures.list"))["items"]


async def test_flush_waits_for_events_and_they_keep_the_order_of_the_stream(tenant):
    texts = [f"Line {number}" for number in range(30)]
    for text in texts:
        await tenant.publish("messages", saying(text, sent_at="2026-03-01"))
    assert await settled(tenant) == texts


async def test_a_redelivered_event_without_ids_is_stored_once(tenant, installation):
    arrival = Arrival(Arrival.of_request().nanoseconds, by_event=True)
    event = Event(tenant.name, "messages", json.dumps(saying("Once")).encode(), arrival)
    for _ in range(2):
        assert await take_event(installation.runtime, event)
    assert await settled(tenant) == ["Once"]


async def test_edits_and_deletions_come_as_events_too(tenant):
    await tenant.publish("message_deleted", INES | {"message_id": "m2"})
    await tenant.publish("messages", saying("I'm 34", id="m1"))
    await tenant.publish("messages", saying("I'm 43", id="m1", edited_at="2026-03-02"))
    await tenant.publish("messages", saying("Deleted before it came", id="m2"))
    assert await settled(tenant) == ["I'm 43"]
    assert await failures(tenant) == []


async def test_a_bad_event_becomes_a_failure_and_holds_up_nothing(tenant):
    await tenant.publish("messages", b"\xff not JSON")
    await tenant.publish("messages", saying("Hi", role="robot"))
    await tenant.publish("mesages", saying("Hi"))
    await tenant.publish("messages", saying("Good"))
    assert await settled(tenant) == ["Good"]
    causes = " ".join(failure["cause"] for failure in await failures(tenant))
    assert all(clue in causes for clue in ("not valid JSON", "messages.0.role", "no such event"))
    assert await tenant.call("flush", **INES) == {"pending": 0, "failed": 2}


async def test_a_refused_event_keeps_its_body_masked_and_only_if_it_names_a_space(tenant, installation):
    await tenant.publish("messages", {"messages": [{"content": "Nobody's words"}]})
    await tenant.publish("messages", saying("Card 4111 1111 1111 1111 \ud83d\x00", role="robot"))
    await settled(tenant)
    rows = await installation.sql("SELECT body FROM failures WHERE tenant = $1 ORDER BY arrival", tenant.name)
    assert rows[0]["body"] is None
    assert "Card" in rows[1]["body"] and "4111 1111" not in rows[1]["body"]
    assert "Card" not in str(await installation.admin.call("failures.list", tenant=tenant.name))


async def test_deleting_a_message_takes_its_refused_event_along(tenant):
    await tenant.publish("messages", saying("Regretted", id="m1", role="robot"))
    await settled(tenant)
    assert len(await failures(tenant)) == 1
    await tenant.call("messages.delete", message_id="m1", **INES)
    assert await failures(tenant) == []


async def test_an_event_for_a_tenant_that_is_not_there_yet_can_be_retried(installation):
    early, admin = Tenant(installation, "early-bird", key=""), installation.admin
    await early.publish("messages", saying("Too soon"))
    (failure,) = await eventually(lambda: failures(early))
    assert "no tenant early-bird" in failure["cause"]
    await admin.call("failures.retry", ids=[failure["id"]])
    assert [each["attempts"] for each in await failures(early)] == [2]
    await admin.call("tenants.create", name="early-bird")
    assert await admin.call("failures.retry", ids=[failure["id"]]) == {"queued": 1}
    assert (await settled(early), await failures(early)) == (["Too soon"], [])


async def test_a_tenant_sees_and_deletes_only_its_own_failures(tenant, installation):
    other = await installation.new_tenant()
    for each in (tenant, other):
        await each.publish("messages", b"[]")
        await settled(each)
    assert await tenant.call("failures.delete", ids="all") == {"deleted": 1}
    assert [failure["tenant"] for failure in await failures(other)] == [other.name]


async def test_a_token_in_the_header_narrows_an_event_as_it_does_a_request(tenant):
    pip = await tenant.with_token("agent", agent_id="pip")
    forged = Tenant(tenant.installation, tenant.name, tenant.key, token="mb_unknown")

    await pip.publish("messages", {"messages": [{"id": "m1", "content": "For pip"}]})
    await pip.publish("messages", saying("For Tomas") | {"user_id": "tomas"})
    await pip.publish("message_deleted", INES | {"message_id": "m1"})
    await forged.publish("messages", saying("From nobody"))

    assert await settled(tenant) == ["For pip"]
    assert (await tenant.call("messages.list", agent_id="other", **INES))["total"] == 0
    assert (await tenant.call("messages.list", user_id="tomas"))["total"] == 0
    assert [failure["retryable"] for failure in await failures(tenant)] == [False] * 3
