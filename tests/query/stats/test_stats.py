"""A space in figures."""

from tests.support.stacks import eventually


async def test_a_space_that_does_not_exist_counts_nothing(ines):
    stats = await ines.call("stats")
    assert (stats["memories"], stats["messages"], stats["storage_bytes"], stats["timeline"]) == (0, 0, 0, [])


async def test_stats_count_what_the_caller_can_see(ines, pip):
    await pip.hear("ok")
    await pip.do("forget", await pip.add("Ines hums", kind="preference"))
    await ines.add("Ines rows")
    await ines.do("archive", await ines.add("Ines swims"))

    stats = await ines.call("stats")
    assert [stats[name] for name in ("memories", "messages", "threads", "pending_proposals")] == [2, 1, 1, 1]
    assert stats["by_status"] == {"active": 2, "stale": 0, "superseded": 0, "archived": 1, "forgotten": 0}
    assert stats["by_kind"] == {"fact": 1, "preference": 1}
    assert {each["agent_id"]: each["count"] for each in stats["by_agent"]} == {"pip": 1, None: 1}
    assert stats["storage_bytes"] == len("okInes humsInes rowsInes swims")
    others = await (await ines.as_agent("rex")).call("stats")
    assert [others[name] for name in ("memories", "messages", "threads", "pending_proposals")] == [1, 0, 0, 0]


async def test_the_timeline_counts_days_in_the_spaces_zone(ines):
    await ines.set(time_zone="Asia/Kathmandu")
    await ines.add("Ines rows", valid_from="2026-03-01T18:14:00Z")
    await ines.add("Ines swims", valid_from="2026-03-01T18:15:00Z")
    timeline = (await ines.call("stats"))["timeline"]
    assert timeline == [{"day": "2026-03-01", "count": 1}, {"day": "2026-03-02", "count": 1}]


async def test_the_most_recalled_are_those_that_matched_queries(ines):
    await ines.add("Ines swims")
    skiff = await ines.add("Ines rows a skiff")
    for _ in range(3):
        await ines.found("skiff", mode="keyword")

    async def counted_thrice():
        return (await ines.do("get", skiff))["access_count"] == 3

    await eventually(counted_thrice)
    assert [memory["id"] for memory in (await ines.call("stats"))["most_recalled"]] == [skiff["id"]]
    assert (await ines.listed(sort="most_used"))[0]["id"] == skiff["id"]
