from datetime import timedelta

from tests.support.stacks import eventually


async def archived_by_the_job(ines, memory):
    async def is_archived():
        return (await ines.changes(memory))[-1] == "archived"

    await eventually(is_archived)


async def test_from_its_expiry_on_a_memory_is_archived_and_in_no_context(ines, clock):
    memory = await ines.add(
        "The door code is lilac.", importance=10, expires_at=clock() + timedelta(minutes=5)
    )
    await ines.settle()
    before = clock()
    assert "lilac" in (await ines.call("context"))["text"]

    clock.advance(minutes=6)

    assert (await ines.call("context", query="door code"))["text"] == ""
    assert (await ines.listed(), await ines.status(memory)) == ([], "archived")
    await archived_by_the_job(ines, memory)
    assert await ines.found("door code", as_of=before) == [memory["text"]]
    assert await ines.found("door code", include_archived=True) == [memory["text"]]
    restored = await ines.do("restore", memory)
    assert (restored["status"], restored["expires_at"]) == ("active", None)


async def test_what_is_said_again_after_its_expiry_is_back(ines, clock):
    await ines.hear("I'm allergic to peanuts.")
    (memory,) = await ines.listed()
    await ines.do("update", memory, expires_at=clock())
    await archived_by_the_job(ines, memory)

    await ines.hear("I'm allergic to peanuts.")

    assert [(each["id"], each["expires_at"]) for each in await ines.listed()] == [(memory["id"], None)]


async def test_an_agent_can_only_propose_to_end_a_memory_sooner(ines, pip):
    await ines.set(time_zone="Europe/Oslo")
    memory = await pip.add("Rows.")

    assert (await pip.add("Rows.", expires_at="2020-01-01"))["expires_at"] is None
    proposal = (await pip.do("update", memory, expires_at="2999-01-01"))["proposal"]
    await ines.call("proposals.approve", id=proposal["id"])

    assert (await ines.do("get", memory))["expires_at"] == "2998-12-31T23:00:00Z"
