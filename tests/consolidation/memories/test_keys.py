import pytest

from memobus.contracts.errors import Conflict, Forbidden, InvalidRequest
from tests.support.doors import DOORS, client_of
from tests.support.memories import Memories


@pytest.mark.parametrize("door", DOORS)
async def test_a_known_key_replaces_its_memory_with_history(tenant, ines, door):
    async with client_of(tenant, door) as client:
        space = client.user("ines")
        first = await space.remember("On the solo plan.", key="profile/plan", tags=["old"], metadata={"n": 1})
        second = await space.remember("On the family plan.", key="profile/plan")
        await space.remember("Rows.", key="profile_sport")
        await space.remember("Sings.")

        assert (second.id, second.key, second.tags, second.metadata) == (first.id, "profile/plan", [], {})
        assert [each.id async for each in space.memories(key="profile/plan")] == [first.id]
        assert [each.key async for each in space.memories(key_prefix="profile_")] == ["profile_sport"]
    assert await ines.changes({"id": first.id}) == ["added", "edited"]
    assert await ines.found("solo", mode="keyword") == []


async def test_a_keyed_memory_is_never_merged_or_superseded(ines):
    text = "I live in Oslo."
    await ines.hear(text)
    agent = await ines.as_agent(None)
    keyed = [await agent.add(text, key=key) for key in ("a", "b")]
    await ines.hear("I live in Porto now.")
    unkeyed = await ines.add(text)
    await ines.settle()
    await ines.call("housekeeping")

    assert len({each["id"] for each in [*keyed, unkeyed]}) == 3
    assert [await ines.changes(each) for each in keyed] == [["added"], ["added"]]
    assert await ines.texts(status="superseded", origin="extracted") != []


async def test_a_key_outlives_forgetting_but_not_a_purge(ines):
    first = await ines.add("Rows.", key="k")
    await ines.do("forget", first)
    again = await ines.add("Rows.", key="k")
    await ines.do("forget", first, purge=True)

    assert (again["id"], again["status"]) == (first["id"], "active")
    assert (await ines.add("Rows.", key="k"))["id"] != first["id"]


async def test_a_key_gives_no_way_to_what_is_anothers(tenant, ines, pip):
    own = await pip.add("Rows.", key="own")
    assert (await pip.add("Swims.", key="own"))["id"] == own["id"]
    await ines.add("Sings.", key="manual", agent_id="pip")
    await ines.do("forget", own)
    choir = Memories(tenant, group_id="choir")
    await choir.add("Sings alto.", key="k", subject="ines")

    for key in ("manual", "own"):
        with pytest.raises(Forbidden):
            await pip.add("Dances.", key=key)
    with pytest.raises(Conflict):
        await (await ines.as_agent("other")).add("Dances.", key="manual")
    with pytest.raises(Conflict):
        await choir.add("Sings bass.", key="k", subject="tomas")
    with pytest.raises(InvalidRequest, match="key"):
        await ines.add("Dances.", key="man\x00ual")


async def test_keys_and_expiry_survive_an_export_and_a_known_key_stands(tenant, ines):
    for key in ("a", "b", "c"):
        await ines.add("Rows.", key=key, expires_at="2999-01-01")
    records = [each for each in (await ines.call("export"))["items"] if each["type"] == "memory"]
    tomas = Memories(tenant, user_id="tomas")
    await tomas.add("Swims.", key="c")

    assert await tomas.call("memories.import", records=records) == {
        "stored": 2,
        "duplicates": 1,
        "skipped": 0,
    }
    assert sorted((each["key"], each["text"], each["expires_at"]) for each in await tomas.listed()) == [
        ("a", "Rows.", "2999-01-01T00:00:00Z"),
        ("b", "Rows.", "2999-01-01T00:00:00Z"),
        ("c", "Swims.", None),
    ]
