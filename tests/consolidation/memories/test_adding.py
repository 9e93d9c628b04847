"""Writing a memory directly."""

import asyncio

import pytest

from memobus.contracts.errors import Conflict, InvalidRequest, NotFound
from memobus.text.context_block import CLOSING, OPENING
from tests.support.memories import Memories
from tests.upgrade.release import listed


async def test_a_memory_needs_only_its_text_and_is_found_at_once(ines):
    memory = await ines.add("Ines keeps a theremin in the attic")

    assert (memory["origin"], memory["status"], memory["subject"]) == ("manual", "active", "ines")
    assert await ines.do("get", memory) == memory
    assert await ines.found("theremin", mode="keyword") == [memory["text"]]


async def test_an_agents_memory_is_its_own_unless_it_shares_it(ines):
    pip, rex = await ines.as_agent("pip"), await ines.as_agent("rex")
    private = await pip.add("Ines hums when she is nervous")
    await pip.add("Ines takes her tea black", shared=True)

    assert (private["origin"], private["agent_id"]) == ("agent", "pip")
    assert await rex.texts() == ["Ines takes her tea black"]
    assert len(await ines.texts()) == 2
    for verb in ("get", "history", "confirm", "forget"):
        with pytest.raises(NotFound):
            await rex.do(verb, private)
    await ines.set(share_across_agents=True)
    assert len(await rex.texts()) == 2


async def test_what_is_left_open_is_filled_in_from_what_is_said(ines):
    assert (await ines.add("Allergic to peanuts"))["importance"] >= 7
    assert (await ines.add("Allergic to wasps", importance=2))["importance"] == 2
    assert (await ines.add("Remember that my bike is green"))["importance"] == 10
    assert (await ines.add("Moving house soon", category="top_of_mind"))["permanence"] == "volatile"


async def test_a_duplicate_is_answered_with_the_memory_that_exists(ines):
    pip = await ines.as_agent()
    first = await pip.add("I'm a nurse at Fernhill.", confidence=0.6, tags=["a"])
    again = await pip.add("i am a nurse at fernhill", confidence=0.9, tags=["b"])

    assert (again["id"], again["text"]) == (first["id"], first["text"])
    assert (again["confidence"], again["tags"]) == (0.9, ["a", "b"])
    assert await ines.changes(first) == ["added", "reinforced"]


async def test_the_same_memory_added_at_the_same_time_is_stored_once(ines):
    added = await asyncio.gather(*(ines.add("Ines rows on Sundays") for _ in range(6)))
    assert len({memory["id"] for memory in added}) == 1


async def test_an_agents_duplicate_leaves_a_manual_memory_as_it_is(ines):
    manual = await ines.add("Ines rows on Sundays", importance=3)
    assert await (await ines.as_agent()).add("Ines rows on Sundays", importance=9) == manual


async def test_a_duplicate_never_reveals_another_agents_memory(ines):
    pip, rex = await ines.as_agent("pip"), await ines.as_agent("rex")
    assert (await pip.add("Ines rows"))["id"] != (await rex.add("Ines rows"))["id"]


async def test_the_same_words_about_two_people_or_on_two_days_are_two_memories(tenant):
    room = Memories(tenant, group_id="room")
    for subject in ("ines", "tomas"):
        await room.add("I am vegan", subject=subject)
    for day in ("2026-03-01", "2026-03-08"):
        await room.add("The choir met", kind="event", valid_from=day)
    assert len(await room.texts()) == 4


async def test_nothing_crosses_a_space_or_a_tenant(installation, tenant, ines):
    memory = await ines.add("Ines is job hunting")
    namesake = Memories(await installation.new_tenant())

    for other in (namesake, Memories(tenant, user_id="tomas"), Memories(tenant, group_id="ines")):
        assert await other.texts() == []
        assert (await other.add("Ines is job hunting"))["id"] != memory["id"]
        for verb in ("get", "history", "archive", "forget"):
            with pytest.raises(NotFound):
                await other.do(verb, memory)
    assert await ines.status(memory) == "active"


async def test_secrets_are_masked_unless_the_space_says_otherwise(ines):
    card = "4111 1111 1111 1111"
    memory = await ines.add(f"My card is {card}", tags=[card], metadata={"cards": [card]})
    await ines.do("confirm", memory, reason=f"still {card}")
    assert card not in str([memory, await ines.do("history", memory)])
    await ines.set(mask_secrets=False)
    assert card in (await ines.add(f"My card is {card}"))["text"]


async def test_an_agents_guess_below_the_spaces_threshold_is_refused(ines, pip):
    await ines.set(min_confidence=0.5)
    with pytest.raises(InvalidRequest, match="less certain"):
        await pip.add("Ines may row", confidence=0.4)
    assert await ines.texts() == []


async def test_recalled_context_is_not_remembered_again(ines):
    with pytest.raises(InvalidRequest, match="recalled context"):
        await ines.add(f"{OPENING}\n- Ines rows\n{CLOSING}")


async def test_with_memory_off_nothing_is_stored_and_only_people_see_what_is_held(ines):
    pip = await ines.as_agent()
    memory = await ines.add("Ines rows on Sundays")
    await ines.set(memory_enabled=False)

    with pytest.raises(Conflict, match="memory is off"):
        await pip.add("Ines swims")
    with pytest.raises(NotFound):
        await pip.do("get", memory)
    assert (await pip.texts(), (await pip.call("activity.list"))["items"]) == ([], [])
    assert (await ines.do("forget", memory))["status"] == "forgotten"


async def test_memory_off_follows_a_person_into_a_group(tenant, ines):
    room, other_room = Memories(tenant, group_id="room"), Memories(tenant, group_id="other")
    await room.add("Ines is vegan", subject="ines")
    await room.add("Tomas is not", subject="tomas")
    await ines.set(memory_enabled=False)

    assert await (await room.as_agent()).texts() == ["Tomas is not"]
    with pytest.raises(Conflict, match="memory off"):
        await other_room.add("Ines rows", subject="ines")


async def test_the_same_words_with_other_metadata_are_never_merged(tenant, ines, pip):
    async def orders(user_id="ines"):
        await tenant.flush(user_id=user_id)
        page = await tenant.call("memories.list", user_id=user_id)
        return sorted(each["metadata"]["order"] for each in page["items"])

    for order in ("A-7", "B-2", "A-7"):
        await pip.add("Refund pending.", metadata={"order": order})
    assert await orders() == ["A-7", "B-2"]

    await ines.call("housekeeping")
    assert await orders() == ["A-7", "B-2"]

    exported = await listed(tenant, "export", user_id="ines")
    await tenant.call(
        "memories.import", user_id="noor", records=[one for one in exported if one["type"] == "memory"]
    )
    assert await orders("noor") == ["A-7", "B-2"]
