import pytest

pytestmark = pytest.mark.usefixtures("either_way")

EVERYTHING = ["memory", "message", "summary"]
MODES = pytest.mark.parametrize("mode", ["hybrid", "semantic", "keyword"])


@MODES
async def test_filters_narrow_messages_and_the_memories_drawn_from_them(tenant, texts, mode):
    tea, coffee = "I love green tea.", "I love black coffee."
    await tenant.say({"content": tea, "sent_at": "2025-01-10", "tags": ["a"]}, thread_id="one")
    await tenant.say({"content": coffee, "sent_at": "2025-06-10", "tags": ["b"]}, thread_id="two")
    await tenant.flush()
    for narrowing, expected in (
        ({"thread_id": "one"}, [tea, tea]),
        ({"thread_id": "none"}, []),
        ({"tags": ["b", "c"]}, [coffee, coffee]),
        ({"since": "2025-03-01"}, [coffee, coffee]),
        ({"until": "2025-03-01"}, [tea, tea]),
        ({"as_of": "2025-03-01"}, [tea, tea]),
    ):
        assert await texts("love", types=EVERYTHING, mode=mode, **narrowing) == expected, narrowing


async def test_a_filter_on_kind_or_category_gives_only_memories(tenant, texts):
    await tenant.say("Kayak talk.")
    for kind, category in (("fact", "work"), ("preference", "personal")):
        await tenant.call("memories.add", user_id="ines", text=f"kayak {kind}", kind=kind, category=category)
    assert await texts("kayak", types=EVERYTHING, kinds=["fact"]) == ["kayak fact"]
    assert await texts("kayak", types=EVERYTHING, categories=["personal"]) == ["kayak preference"]


@MODES
async def test_a_filter_that_hides_the_best_matches_still_fills_the_page(tenant, texts, mode, monkeypatch):
    monkeypatch.setattr("memobus.query.search.retrieval.quotas._SHORTLIST_FACTOR", 1)
    await tenant.say(*({"role": "tool", "content": f"kayak {n}"} for n in range(50)), agent_id="other")
    own = [f"There were {n} herons on the river, and far away somebody in a kayak." for n in range(12)]
    await tenant.say(*own, agent_id="pip", thread_id="own")
    await tenant.flush()
    found = await texts("kayak", agent_id="pip", mode=mode)
    assert len(found) == 10
    assert set(found) <= set(own)


async def test_passing_over_what_a_sample_rules_out_changes_no_result(tenant, search, monkeypatch):
    things = ["kayak", "violin", "garden", "bicycle", "soup", "tax return", "puppy", "roof"]
    await tenant.say(
        *({"role": "tool", "content": f"{thing} number {n}"} for thing in things for n in range(6))
    )
    await tenant.flush()
    monkeypatch.setattr("memobus.query.search.retrieval.quotas._SHORTLIST_FACTOR", 1)
    usual = await search("a small boat", mode="semantic", limit=6)
    monkeypatch.setattr("memobus.query.search.retrieval.from_postgres._HUGE_SPACE", 0)
    assert await search("a small boat", mode="semantic", limit=6) == usual
    assert usual[0]["text"].startswith("kayak")


async def test_an_agent_sees_its_own_and_what_is_shared(tenant, texts):
    for agent, said in (("pip", "I love my kayak."), ("max", "I love my canoe."), (None, "I love my raft.")):
        await tenant.say(said, agent_id=agent)
    await tenant.flush()
    assert set(await texts("love", types=EVERYTHING, agent_id="pip")) == {
        "I love my kayak.",
        "I love my raft.",
    }
    assert len(set(await texts("love"))) == 3
    await tenant.call("settings.update", user_id="ines", share_across_agents=True)
    assert len(set(await texts("love", agent_id="pip"))) == 3


async def test_as_of_gives_what_then_stood(tenant, search):
    await tenant.say(
        {"content": "I live in Tartu.", "sent_at": "2025-01-10"},
        {"content": "I've moved to Porto.", "sent_at": "2025-06-10"},
    )
    await tenant.flush()
    [then] = await search("Where do I live?", types=["memory"], as_of="2025-03-01")
    [now] = await search("Where do I live?", types=["memory"])
    assert ("Tartu" in then["text"], then["status"], "Porto" in now["text"]) == (True, "active", True)


async def test_an_archived_memory_is_found_only_on_request(tenant, search):
    memory = await tenant.call("memories.add", user_id="ines", text="Owns a kayak")
    await tenant.call("memories.archive", user_id="ines", id=memory["id"])
    assert await search("kayak", types=["memory"]) == []
    [found] = await search("kayak", types=["memory"], include_archived=True)
    assert found["status"] == "archived"


async def test_neither_a_forgotten_memory_nor_its_source_comes_back_until_it_is_restored(tenant, search):
    await tenant.say({"content": "I'm allergic to peanuts.", "sent_at": "2025-01-10"})
    await tenant.flush()
    [memory] = await search("peanuts", types=["memory"])
    await tenant.call("memories.forget", user_id="ines", id=memory["id"])
    for body in ({}, {"include_archived": True}, {"as_of": "2025-02-01"}):
        assert await search("peanuts", types=EVERYTHING, **body) == []
    await tenant.call("memories.restore", user_id="ines", id=memory["id"])
    assert len(await search("peanuts", types=EVERYTHING)) == 2


async def test_with_memory_off_nothing_of_a_person_is_recalled_even_in_a_group(tenant, texts):
    await tenant.say("I love my kayak.")
    said = [
        {"content": f"I love the kayak of {name}.", "speaker": {"id": name}} for name in ("ines", "tomas")
    ]
    await tenant.say(*said, group_id="club")
    await tenant.flush(group_id="club")
    await tenant.call("settings.update", user_id="ines", memory_enabled=False)
    assert await texts("kayak", types=EVERYTHING) == []
    found = await texts("kayak", types=EVERYTHING, group_id="club")
    assert found
    assert not any("ines" in text.lower() for text in found)


@MODES
async def test_a_threads_latest_summary_is_found(tenant, search, mode):
    await tenant.call("settings.update", user_id="ines", summary_threshold=4)
    for day in ("2025-01-10", "2025-06-10"):
        said = [f"The kayak trip number {n} will start from the old harbour." for n in range(4)]
        await tenant.say(*({"content": text, "sent_at": day} for text in said), thread_id="trip")
        await tenant.flush()
    [latest] = await search("kayak", types=["summary"], mode=mode)
    [earlier] = await search("kayak", types=["summary"], mode=mode, as_of="2025-03-01")
    assert (latest["thread_id"], latest["at"][:10], earlier["at"][:10]) == (
        "trip",
        "2025-06-10",
        "2025-01-10",
    )
