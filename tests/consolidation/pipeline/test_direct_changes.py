import pytest

from tests.support.telling import delete_message, held, said, source_ids, tell, texts

TARTU, PORTO = "I live in Tartu.", "I've moved to Porto."


async def add(tenant, text, **more):
    space = {} if tenant.token else {"user_id": "ines"}
    return await tenant.call("memories.add", text=text, **space, **more)


@pytest.mark.parametrize("agent_first", [True, False])
async def test_a_repeated_event_and_an_agents_copy_make_one_memory_with_all_sources(tenant, agent_first):
    agent = await tenant.with_token("agent", agent_id="coach")
    event = {"user_id": "ines", "agent_id": "coach", "messages": [said(1, TARTU), said(2, TARTU)]}
    if agent_first:
        await add(agent, TARTU)
    await tenant.publish("messages", event)
    await tenant.publish("messages", event)
    await tenant.flush()
    await add(agent, TARTU)

    (memory,) = await held(tenant, "all")

    assert source_ids(memory) == ["m1", "m2"]


async def test_an_agents_memory_supersedes_is_superseded_and_outlives_messages(tenant):
    agent = await tenant.with_token("agent", agent_id="coach")
    await tell(tenant, said(1, TARTU), agent_id="coach")
    await add(agent, "The user lives in Graz.", valid_from="2025-03-01")
    assert await texts(tenant) == ["The user lives in Graz."]

    await tell(tenant, said(6, PORTO), agent_id="coach")
    assert await texts(tenant) == [PORTO]

    await delete_message(tenant, "m6")
    assert await texts(tenant) == ["The user lives in Graz."]


async def test_a_contradicted_manual_memory_stands_until_the_proposal_is_approved(tenant):
    manual = await add(tenant, TARTU, valid_from="2025-01-01")
    await tell(tenant, said(6, PORTO))
    await tell(tenant, said(7, PORTO))
    (proposal,) = (await tenant.call("proposals.list", user_id="ines"))["items"]
    untouched = await tenant.call("memories.get", user_id="ines", id=manual["id"])

    await tenant.call("proposals.approve", user_id="ines", id=proposal["id"])
    (approved,) = await held(tenant, "all")

    assert untouched | {"confidence": 1} == manual | {"confidence": 1}
    assert (proposal["memory_id"], proposal["before"], proposal["after"]) == (manual["id"], TARTU, PORTO)
    assert (approved["id"], approved["text"], source_ids(approved)) == (manual["id"], PORTO, ["m6", "m7"])


async def test_a_proposal_goes_with_the_message_that_caused_it(tenant):
    await add(tenant, TARTU, valid_from="2025-01-01")
    await tell(tenant, said(6, PORTO))

    await delete_message(tenant, "m6")

    assert await texts(tenant, "all") == [TARTU]
    assert (await tenant.call("proposals.list", user_id="ines"))["items"] == []


@pytest.mark.parametrize("purge", [False, True])
async def test_what_was_forgotten_stays_so_until_it_is_said_anew(tenant, purge):
    await tell(tenant, said(1, TARTU), said(3, PORTO))
    (porto,) = await held(tenant)
    await tenant.call("memories.forget", user_id="ines", id=porto["id"], purge=purge)

    await tenant.call("memories.reextract", user_id="ines")
    await tell(tenant, said(1, TARTU), said(3, PORTO), thread_id="imported-again")
    assert await texts(tenant) == []

    await tell(tenant, said(9, PORTO))
    assert [(memory["text"], source_ids(memory)) for memory in await held(tenant)] == [(PORTO, ["m9"])]


async def test_a_restored_memory_joins_the_one_that_was_said_anew(tenant):
    await tell(tenant, said(1, TARTU))
    (first,) = await held(tenant)
    await tenant.call("memories.forget", user_id="ines", id=first["id"])
    await tell(tenant, said(5, TARTU))

    await tenant.call("memories.restore", user_id="ines", id=first["id"])

    assert [(each["id"], source_ids(each)) for each in await held(tenant)] == [(first["id"], ["m1", "m5"])]


async def test_an_archived_memory_comes_back_when_it_is_said_again(tenant):
    await tell(tenant, said(1, TARTU))
    (memory,) = await held(tenant)
    await tenant.call("memories.archive", user_id="ines", id=memory["id"])

    await tell(tenant, said(5, TARTU))

    assert [(each["id"], each["status"]) for each in await held(tenant, "all")] == [(memory["id"], "active")]


async def test_an_edited_memory_is_not_extracted_again_as_it_was(tenant):
    await tell(tenant, said(1, "I have a dog named Rex."))
    (memory,) = await held(tenant)
    await tenant.call("memories.update", user_id="ines", id=memory["id"], text="I have a dog named Max.")

    await tenant.call("memories.reextract", user_id="ines")
    await tell(tenant, said(1, "I have a dog named Rex."), thread_id="imported-again")

    assert await texts(tenant, "all") == ["I have a dog named Max."]


async def test_a_pasted_context_block_adds_no_memory_and_no_weight(tenant):
    await tell(tenant, said(1, "I'm allergic to peanuts."))
    (before,) = await held(tenant)
    block = (await tenant.call("context", user_id="ines"))["text"]

    await tell(tenant, *[f"{block}\nWhat shall we cook?"] * 20)

    assert "peanuts" in block
    assert [(each["sources"], each["updated_at"]) for each in await held(tenant, "all")] == [
        (before["sources"], before["updated_at"])
    ]
