"""Lists of memories, and the answer to "why do you think that?"."""

import pytest


@pytest.fixture
async def three(ines, pip):
    await ines.add("a", kind="event", category="work", importance=2, tags=["x"], valid_from="2026-01-05")
    await pip.add("b", kind="rule", importance=9, confidence=0.1, valid_from="2026-03-05")
    await ines.add("c", subject="wren", importance=5, permanence="permanent", valid_from="2026-02-05")


async def order_of(caller, **filters):
    return "".join(memory["text"] for memory in await caller.listed(**filters))


async def test_each_filter_and_order_takes_effect(ines, three):
    for filters, expected in [
        ({}, "bca"),
        ({"kind": "event"}, "a"),
        ({"category": "work"}, "a"),
        ({"origin": "agent"}, "b"),
        ({"subject": "wren"}, "c"),
        ({"tag": "x"}, "a"),
        ({"maturity": "candidate"}, "b"),
        ({"min_importance": 5}, "bc"),
        ({"agent_id": "rex"}, "ca"),
        ({"since": "2026-02-01", "until": "2026-03-01"}, "c"),
        ({"status": "archived"}, ""),
        ({"sort": "oldest"}, "acb"),
        ({"sort": "importance"}, "bca"),
        ({"sort": "confidence", "min_importance": 5}, "cb"),
        ({"sort": "updated"}, "cba"),
    ]:
        assert await order_of(ines, **filters) == expected, filters


async def test_pages_cover_the_list_once(ines, three):
    first = await ines.call("memories.list", limit=2)
    second = await ines.call("memories.list", limit=2, cursor=first["next_cursor"])
    assert [memory["text"] for memory in first["items"] + second["items"]] == ["b", "c", "a"]
    assert (first["total"], second["total"], second["next_cursor"]) == (3, 3, None)


async def test_a_memory_shows_its_sources_what_it_replaced_and_why(ines):
    await ines.hear({"id": "jan", "content": "I live in Tartu.", "sent_at": "2026-01-10"}, thread_id="t1")
    await ines.hear({"id": "jun", "content": "I've moved to Porto.", "sent_at": "2026-06-10"}, thread_id="t2")

    (porto,) = await ines.listed()
    (tartu,) = await ines.listed(superseded_by=porto["id"], status="all")
    ending = (await ines.do("history", tartu))["items"][-1]
    assert porto["sources"] == [{"thread_id": "t2", "message_id": "jun"}]
    assert (tartu["text"], tartu["valid_to"]) == ("I live in Tartu.", porto["valid_from"])
    assert (ending["change"], ending["actor"]) == ("superseded", "consolidation")
    assert ending["reason"]


async def test_activity_is_latest_first_and_keeps_agents_apart(ines, pip):
    private = await pip.add("Ines hums")
    await ines.add("Ines rows")
    await ines.do("archive", private)

    async def seen_by(caller):
        return [(each["change"], each["text"]) for each in (await caller.call("activity.list"))["items"]]

    assert await seen_by(ines) == [("archived", "Ines hums"), ("added", "Ines rows"), ("added", "Ines hums")]
    assert await seen_by(await ines.as_agent("rex")) == [("added", "Ines rows")]


async def test_a_query_keeps_only_matches_and_works_with_filters_and_orders(ines, pip):
    await ines.add("I have a dog called Biscuit.", importance=2)
    await ines.add("The dog sleeps in the kitchen.", importance=9)
    await pip.add("I saw The Who in Leeds.")
    await ines.do("forget", await ines.add("My first dog was Rex."))
    await ines.settle()

    async def found(caller=ines, **asked):
        return [memory["text"].split()[-1] for memory in await caller.listed(**asked)]

    assert await found(query="dogs", sort="importance") == ["kitchen.", "Biscuit."]
    assert await found(query="dogs", min_importance=5) == ["kitchen."]
    assert await found(query="dogs", status="forgotten") == ["Rex."]
    assert await found(pip, query="Rex", mode="keyword", status="all") == []
    assert await found(query="kitchen dog", mode="keyword") == ["kitchen."]
    assert (await found(query="What is my pet's name?"))[0] == "Biscuit."
    assert await found(query="the who", mode="keyword") == ["Leeds."]
    assert await found(query="the who", agent_id="rex") == []
    assert await found(query="xylophone") == []
