import pytest

from memobus.contracts.base import SpaceRequest
from memobus.contracts.errors import InvalidRequest

EVERYTHING = ["memory", "message", "summary"]
CHOIR = [{"group_id": "choir"}]


def by(speaker, text):
    return {"content": text, "speaker": {"id": speaker}}


async def test_groups_and_ones_own_space_are_ranked_together(tenant, search):
    await tenant.say("My kayak is red.", "I like green tea.")
    await tenant.say("Refunds are paid within ten days.", "The office is in Leeds.", group_id="handbook")
    await tenant.say("Refunds for the board are secret.", group_id="board")
    for space in ({}, {"group_id": "handbook"}):
        await tenant.flush(**space)
    also = [{"group_id": "handbook"}, {"group_id": "handbook"}, {"group_id": "nowhere"}]
    for query, best in (("When are refunds paid?", "handbook"), ("What colour is my kayak?", None)):
        found = await search(query, also=also)
        assert [each["score"] for each in found] == sorted((each["score"] for each in found), reverse=True)
        assert (len(found), found[0]["group_id"]) == (4, best)
        assert found[0]["score"] > 0.5 > max(each["score"] for each in found if each["group_id"] != best)
    assert len(await search("refunds", user_id="newcomer", also=also)) == 2
    assert len(await search("refunds", group_id="handbook", also=also)) == 2


async def test_a_speaker_narrows_a_group_to_what_they_said(tenant, search):
    await tenant.say(by("ines", "I moved to Bergen."), by("tomas", "I moved to Lyon."), group_id="choir")
    await tenant.flush(group_id="choir")
    found = await search("moved", types=EVERYTHING, also=[{"group_id": "choir", "speaker_id": "ines"}])
    assert sorted((each["type"], each["speaker"]["id"]) for each in found) == [
        ("memory", "ines"),
        ("message", "ines"),
    ]


async def test_a_doubt_that_another_member_raised_is_not_passed_on_with_a_speakers_words(tenant, search):
    await tenant.say(by("ines", "I live in Bergen."), by("tomas", "I work in Lyon."), group_id="choir")
    await tenant.flush(group_id="choir")
    async with tenant.space(group_id="choir") as tx:
        await tx.conn.execute(
            "INSERT INTO decisions SELECT $1, later.statement, earlier.statement, 'updates', 'person'"
            " FROM candidates earlier, candidates later"
            " WHERE (earlier.subject, later.subject) = ('ines', 'tomas')",
            tx.space.id,
        )
    hers = [{"group_id": "choir", "speaker_id": "ines"}]
    for also, doubts in ((CHOIR, ["I work in Lyon."]), (hers, [])):
        assert (await search("Bergen", types=["memory"], also=also))[0]["said_since"] == doubts
    context = await tenant.call("context", user_id="ines", query="Do I live in Bergen?", also=hers)
    assert "Bergen" in context["text"]
    assert "Lyon" not in context["text"]

    await tenant.call("settings.update", user_id="tomas", memory_enabled=False)

    pinned = await tenant.call("context", group_id="choir")
    assert "Bergen" in pinned["text"] and "Lyon" not in pinned["text"]


async def test_what_a_group_hides_stays_hidden_from_outside(tenant, texts):
    await tenant.say(by("tomas", "Kayak of Tomas."), by("sam", "Kayak of Sam."), group_id="choir")
    await tenant.say(by("sam", "Kayak for Max."), group_id="choir", agent_id="max")
    await tenant.call("settings.update", user_id="tomas", memory_enabled=False)
    assert await texts("kayak", also=CHOIR, agent_id="pip") == ["Kayak of Sam."]
    await tenant.call("settings.update", group_id="choir", memory_enabled=False)
    assert await texts("kayak", also=CHOIR) == []


async def test_also_reaches_neither_a_person_nor_another_tenant(tenant, texts):
    await tenant.say("Kayak of Tomas.", user_id="tomas")
    await (await tenant.installation.new_tenant()).say("Kayak of strangers.", group_id="choir")
    assert await texts("kayak", also=[{"group_id": "tomas"}, *CHOIR]) == []
    with pytest.raises(InvalidRequest, match="user_id: unknown field"):
        await texts("kayak", also=[{"user_id": "tomas"}])


async def test_a_reader_sees_one_space_at_a_time(tenant):
    await tenant.say("Mine.")
    await tenant.say("Ours.", group_id="choir")
    async with tenant.installation.runtime.db.reader(tenant.name) as reader:
        for space, expected in (
            ({"user_id": "ines"}, ["Mine."]),
            (CHOIR[0], ["Ours."]),
            ({"group_id": "x"}, []),
        ):
            tx = await reader.enter(SpaceRequest(**space))
            assert [row[0] for row in await tx.conn.fetch("SELECT content FROM messages")] == expected
