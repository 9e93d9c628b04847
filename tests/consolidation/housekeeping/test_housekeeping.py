"""Ageing, the cap, merging and retention."""

from contextlib import AsyncExitStack
from datetime import timedelta

from memobus.consolidation.housekeeping import store
from memobus.memories.writer import add_memories, new_memory
from tests.support.memories import Memories
from tests.support.stacks import eventually, started


async def chores(caller, **body):
    reply = await caller.call("housekeeping", **body)
    return [(chore["action"], chore["text"]) for chore in reply["chores"]]


async def plant(caller, *texts, **columns):
    """Memories as the pipeline would leave them, whatever it makes of their wording."""
    usual = {"kind": "fact", "category": "personal", "permanence": "stable", "origin": "imported"}
    async with caller.tenant.space() as tx:
        await tx.lock()
        memories = [new_memory(tx.now, text=text, subject="ines", **usual | columns) for text in texts]
        await add_memories(tx, memories, "service")
    await caller.settle()
    return [{"id": str(memory.id)} for memory in memories]


async def use(caller, query, memory):
    before = (await caller.do("get", memory))["access_count"]
    await caller.found(query, mode="keyword")

    async def counted():
        return (await caller.do("get", memory))["access_count"] > before

    await eventually(counted)


async def test_an_unused_memory_goes_stale_is_archived_and_then_purged(ines, clock):
    (memory,) = await plant(ines, "Ines rows")
    for days, action, status in [
        (90, "mark_stale", "stale"),
        (90, "archive", "archived"),
        (365, "purge", None),
    ]:
        clock.advance(days=days - 1)
        assert await chores(ines) == []
        clock.advance(days=1)
        assert await chores(ines) == [(action, "Ines rows")]
        assert [each["status"] for each in await ines.listed(status="all")] == ([status] if status else [])
        if status:
            assert (await ines.do("history", memory))["items"][-1]["actor"] == "housekeeping"


async def test_a_spaces_own_periods_and_threshold_take_effect(ines, clock):
    await plant(ines, "Ines rows")
    await plant(ines, "Ines may swim", confidence=0.4)
    await ines.set(stale_confidence=0.5, stale_after_days=2, archive_after_days=3, purge_after_days=1)

    assert await chores(ines) == [("mark_stale", "Ines may swim")]
    clock.advance(days=3)
    assert await chores(ines) == [("archive", "Ines may swim"), ("mark_stale", "Ines rows")]
    clock.advance(days=1)
    assert await chores(ines) == [("purge", "Ines may swim")]


async def test_a_stale_memory_is_still_found_and_using_it_refreshes_it(ines, clock):
    rows, swims = await plant(ines, "Ines rows a skiff", "Ines swims")
    clock.advance(days=100)
    await ines.call("housekeeping")
    await use(ines, "skiff", rows)

    assert (await ines.status(rows), await ines.status(swims)) == ("active", "stale")
    assert (await ines.do("get", swims))["access_count"] == 0


async def test_manual_important_and_recently_used_memories_are_never_archived(ines, clock):
    await ines.add("Ines rows", permanence="ephemeral")
    await plant(ines, "Ines has a twin", importance=7, permanence="ephemeral")
    used, _ = await plant(ines, "Ines owns a skiff", "Ines swims", permanence="ephemeral")
    clock.advance(days=400)
    await use(ines, "skiff", used)
    await ines.set(max_memories=1)
    await ines.call("housekeeping")

    assert await ines.texts(status="archived") == ["Ines swims"]
    assert len(await ines.texts(status="stale")) == 3


async def test_an_import_of_old_chats_is_not_swept_away(ines, clock):
    await plant(ines, "Ines rows", valid_from=clock() - timedelta(days=3000))
    assert await chores(ines) == [("mark_stale", "Ines rows")]
    clock.advance(days=89)
    assert await chores(ines) == []


async def test_a_restored_memory_starts_its_clocks_again(ines, clock):
    (memory,) = await plant(ines, "Ines rows")
    clock.advance(days=200)
    assert await chores(ines) == [("archive", "Ines rows")]
    await ines.do("restore", memory)
    assert await chores(ines) == []


async def test_purging_by_age_spares_what_a_person_archived_and_revives_nothing(ines, clock):
    await ines.hear("I live in Tartu.", "I've moved to Porto.")
    (porto,) = await ines.listed()
    await ines.do("update", porto, importance=3)
    await ines.do("archive", porto)
    await ines.do("archive", await ines.add("Ines rows"))
    await ines.do("forget", await ines.add("Ines swims"))
    clock.advance(days=366)
    await ines.call("housekeeping")
    await ines.settle()

    left = sorted((each["text"], each["status"]) for each in await ines.listed(status="all"))
    assert left == [("I live in Tartu.", "superseded"), ("Ines rows", "archived")]


async def test_nothing_ages_while_memory_is_off(ines, clock):
    await plant(ines, "Ines rows")
    await ines.set(memory_enabled=False)
    clock.advance(days=400)
    assert await chores(ines) == []


async def test_the_cap_archives_each_agents_weakest(ines):
    for importance in (3, 1, 2):
        await plant(ines, f"Shelf {importance} is Pip's", agent_id="pip", importance=importance)
    await plant(ines, "Shelf 8 is Rex's", "Shelf 9 is Rex's", agent_id="rex", importance=1)
    await ines.set(max_memories=2)
    assert await chores(ines) == [("archive", "Shelf 1 is Pip's")]


async def test_a_merge_keeps_every_source_and_the_merged_wording_reinforces_it(ines):
    await ines.hear({"id": "m1", "content": "I have a dog named Rex."})
    await ines.hear({"id": "m2", "content": "I have a dog named Rex."})
    await (await ines.as_agent()).add("I have a dog called Rex.", shared=True)
    await ines.settle()
    assert await chores(ines) == [("merge", "I have a dog named Rex.")]
    await ines.hear({"id": "m3", "content": "I have a dog named Rex."})

    (memory,) = await ines.listed(status="all")
    assert [source["message_id"] for source in memory["sources"]] == ["m1", "m2", "m3"]
    assert await ines.changes(memory) == ["added", "merged", "reinforced"]


async def test_a_merge_keeps_the_manual_wording_and_never_crosses_agents(ines):
    await plant(ines, "I like green tea", importance=6, tags=["food"])
    await plant(ines, "I enjoy green tea", agent_id="pip")
    await plant(ines, "Locker 14 has my skis", "Locker 15 has my tent")
    manual = await ines.add("Ines likes green tea")
    await ines.settle()

    assert await chores(ines) == [("merge", "I like green tea")]
    merged = await ines.do("get", manual)
    assert (merged["text"], merged["importance"], merged["tags"]) == (manual["text"], 6, ["food"])


async def test_a_dry_run_changes_nothing_and_lists_exactly_what_the_real_run_does(tenant, ines, clock):
    await ines.hear("Hello there, how is the weather?")
    await plant(
        ines, "I like green tea", "Ines likes green tea", "I enjoy green tea", "Ines swims", importance=7
    )
    await plant(ines, "Ines is tired", permanence="ephemeral")
    await ines.do("forget", await ines.add("Ines rows"))
    await ines.set(message_retention_days=30, purge_after_days=30)
    bystander = Memories(tenant, user_id="tomas")
    await bystander.add("Tomas is tired", permanence="ephemeral")
    clock.advance(days=120)

    before = await ines.call("activity.list"), await ines.call("messages.list")
    preview = await ines.call("housekeeping", dry_run=True)
    assert (await ines.call("activity.list"), await ines.call("messages.list")) == before
    done = await ines.call("housekeeping")
    assert done["chores"] == preview["chores"]
    assert done["counts"] == {"expire_messages": 1, "merge": 2, "archive": 1, "mark_stale": 2, "purge": 1}
    assert (await chores(ines), await bystander.texts(status="active")) == ([], ["Tomas is tired"])


async def test_a_dry_run_too_long_for_one_reply_comes_in_pages(ines):
    async with ines.tenant.space() as tx:
        # Spares the pipeline a thousand memories that only need to be there.
        await tx.conn.execute(
            """INSERT INTO memories (space_id, text, statement, kind, category, importance, confidence,
                   permanence, origin, confirmed_at, valid_from, created_at, updated_at)
               SELECT $1, n || repeat('🎻', 200), n, 'fact', 'personal', 5, 0.1, 'stable', 'extracted',
                   $2, $2, $2, $2
               FROM generate_series(1, 1000) n""",
            tx.space.id,
            tx.now,
        )
        await tx.conn.execute("DELETE FROM jobs")
    first = await ines.call("housekeeping", dry_run=True)
    rest = await ines.call("housekeeping", dry_run=True, cursor=first["next_cursor"])

    assert (first["counts"], rest["next_cursor"]) == ({"mark_stale": 1000}, None)
    assert len({chore["memory_id"] for chore in first["chores"] + rest["chores"]}) == 1000
    assert len(first["chores"]) + len(rest["chores"]) == 1000
    await ines.call("erase")


async def test_expired_messages_go_and_what_was_learnt_stays(ines, clock, monkeypatch):
    monkeypatch.setattr(store, "EXPIRED_AT_ONCE", 2)
    await ines.hear("I live in Tartu.", "ok", "thanks")
    clock.advance(days=1000)
    await ines.hear("Good morning")
    assert "expire_messages" not in (await ines.call("housekeeping"))["counts"]

    await ines.set(message_retention_days=30)
    assert (await ines.call("housekeeping"))["counts"] == {"expire_messages": 3}
    await ines.settle()
    assert [message["content"] for message in (await ines.call("messages.list"))["items"]] == ["Good morning"]
    assert await ines.texts() == ["I live in Tartu."]


async def test_an_episode_expires_only_after_an_llm_has_consolidated_it(tenant, ines, clock):
    await ines.hear(*({"id": name, "role": "episode", "content": f"Booked table {name}"} for name in "ab"))
    async with tenant.space() as tx:
        await tx.conn.execute("UPDATE messages SET consolidated_at = $1 WHERE external_id = 'a'", tx.now)
    clock.advance(days=6)
    assert await chores(ines) == []
    clock.advance(days=1)
    assert await chores(ines) == [("expire_episodes", None)]
    assert [message["id"] for message in (await ines.call("messages.list"))["items"]] == ["b"]


async def test_replicas_keep_house_by_themselves_once_and_leave_manual_memories_unmerged(install):
    first = await install(["ingest", "consolidation", "query"], housekeeping_hours=0.3 / 3600)
    async with AsyncExitStack() as replicas:
        await replicas.enter_async_context(started(first.settings, ["consolidation"]))
        ines = Memories(await first.new_tenant())
        await ines.add("I like green tea")
        await ines.add("Ines likes green tea")
        memory = await ines.add("Ines is tired", permanence="ephemeral", valid_from="2020-01-01")

        await eventually(lambda: ines.texts(status="stale"))
        assert await ines.changes(memory) == ["added", "stale"]
        assert len(await ines.texts(status="active")) == 2
