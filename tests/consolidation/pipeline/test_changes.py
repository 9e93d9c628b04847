"""Everyday changes with no LLM, through the running services and the pair model that ships."""

from datetime import UTC, datetime, timedelta

import pytest

from memobus.consolidation.judges.pair_model import PairModel
from tests.support.telling import delete_message, held, said, source_ids, tell, texts

TARTU, PORTO, GRAZ = "I live in Tartu.", "I've moved to Porto.", "I've moved to Graz."
DOG, DIED = "I have a dog called Biscuit.", "Biscuit died."


@pytest.mark.parametrize(
    ("fact", "change"),
    [
        ("I work at Google.", "I left Google and joined Microsoft."),
        ("My girlfriend is Anna.", "Anna and I broke up."),
        (DOG, "Biscuit died yesterday."),
        ("I take 50mcg of levothyroxine.", "I now take 75mcg"),
        ("I'm going to Rome on March 3.", "The Rome trip is cancelled."),
        ("I'm pregnant, due in March.", "I had a miscarriage last week."),
        ("Always use emojis.", "Never use emojis."),
        ("Always use emojis.", "Stop using emojis."),
        ("Call me Sam.", "Call me Samuel from now on."),
        ("Always answer in French.", "Stop answering in French."),
    ],
)
async def test_a_change_ends_the_old_fact_and_is_kept(tenant, fact, change):
    await tell(tenant, said(1, fact), said(2, change))

    old, new = await held(tenant, "all")

    assert (old["status"], old["superseded_by"]) == ("superseded", new["id"])
    assert (new["status"], source_ids(new)) == ("active", ["m2"])


@pytest.mark.parametrize(
    ("fact", "other"),
    [
        ("I live in Leeds.", "I moved to Vodafone"),
        ("I live in Leeds.", "I moved to QA last month"),
        ("I live in Leeds.", "I live in Headingley."),
        ("I work at Siemens.", "I'm working at Starbucks until my train comes"),
    ],
)
async def test_what_only_sounds_like_a_change_ends_nothing(tenant, fact, other):
    await tell(tenant, said(1, fact), said(2, other))

    assert fact in await texts(tenant)


async def test_a_remark_becomes_a_memory_only_once_it_ends_one_however_late_that_arrives(tenant):
    await tell(tenant, said(6, DIED))
    assert await texts(tenant, "all") == []

    await tell(tenant, said(1, DOG))

    assert (await texts(tenant, "superseded"), await texts(tenant)) == ([DOG], [DIED])


async def test_a_remark_that_became_no_memory_expires_with_its_message(tenant):
    await tell(tenant, said(6, DIED))
    await tenant.call("settings.update", user_id="ines", message_retention_days=1)

    async with tenant.space() as tx:
        assert await tx.conn.fetchval("SELECT text FROM candidates") == DIED
    await tenant.call("housekeeping", user_id="ines")

    async with tenant.space() as tx:
        assert await tx.conn.fetchval("SELECT count(*) FROM candidates") == 0


async def test_a_fact_whose_ending_is_deleted_meets_what_was_said_after_it(tenant):
    for message in said(1, TARTU), said(3, PORTO), said(6, GRAZ):
        await tell(tenant, message)

    await delete_message(tenant, "m3")

    tartu, graz = await held(tenant, "all")
    assert (tartu["superseded_by"], tartu["valid_to"]) == (graz["id"], graz["valid_from"])


async def test_a_fact_that_is_no_longer_forgotten_meets_what_was_said_meanwhile(tenant):
    await tell(tenant, said(1, TARTU))
    (tartu,) = await held(tenant)
    await tenant.call("memories.forget", user_id="ines", id=tartu["id"])
    await tell(tenant, said(3, PORTO))

    await tenant.call("memories.restore", user_id="ines", id=tartu["id"])

    assert await texts(tenant) == [PORTO]


async def test_ended_homes_never_crowd_the_current_one_out_of_the_neighbours(tenant, monkeypatch):
    monkeypatch.setattr(PairModel, "effect", lambda *_: "ends")
    towns = ["Madrid", "Valencia", "Alicante", "Oslo", "Riga", "Turin", "Lyon", "Ghent", "Cork", "Bern"]
    await tell(tenant, *(said(month, f"I've moved to {town}.") for month, town in enumerate(towns, start=1)))

    homes = await held(tenant, "all")

    assert [each["superseded_by"] for each in homes] == [*(each["id"] for each in homes[1:]), None]


@pytest.mark.parametrize("ahead", [timedelta(hours=10), timedelta(days=13_000)])
async def test_a_message_from_a_clock_that_is_ahead_counts_as_said_on_arrival(tenant, ahead):
    sent_at = datetime.now(UTC) + ahead
    await tell(tenant, {"content": TARTU, "sent_at": sent_at})
    await tell(tenant, PORTO)

    messages = (await tenant.call("messages.list", user_id="ines"))["items"]

    assert await texts(tenant) == [PORTO]
    assert max(datetime.fromisoformat(each["sent_at"]) for each in messages) == sent_at


async def test_other_words_for_the_same_reinforce(tenant):
    await tell(tenant, said(1, "I have a dog named Rex."), said(2, "I've got a dog called Rex."))

    assert [source_ids(each) for each in await held(tenant, "all")] == [["m1", "m2"]]


async def test_what_a_merged_memory_had_ended_stays_ended(ines):
    agent = await ines.as_agent()
    await agent.add("I keep bees.", valid_from="2025-01-01", shared=True)
    await agent.add("I no longer keep bees.", valid_from="2025-02-01", shared=True)
    await ines.settle()
    await ines.add("I don't keep bees anymore.", valid_from="2025-03-01")
    await ines.settle()

    merged = await ines.call("housekeeping")
    async with ines.tenant.space() as tx:
        await tx.conn.execute("SELECT unsettle($1, ARRAY(SELECT id FROM memories))", tx.space.id)
    await ines.settle()

    assert merged["counts"]["merge"] == 1
    assert await ines.texts() == ["I don't keep bees anymore."]


async def test_decisions_go_with_the_statements_that_they_name(tenant):
    await tell(tenant, said(1, TARTU), said(3, PORTO))
    async with tenant.space() as tx:
        (decision,) = await tx.conn.fetch("SELECT effect, decided_by, left(model, 5) FROM decisions")

    await delete_message(tenant, "m3")
    await tenant.flush()

    assert tuple(decision) == ("ends", "pair_model", "pair-")
    async with tenant.space() as tx:
        assert await tx.conn.fetchval("SELECT count(*) FROM decisions") == 0


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
async def test_what_replaces_a_home_is_always_known_in_its_turn(tenant, order):
    story = [
        said(1, "I live in Tartu."),
        said(2, "Finally unpacked, and Porto is starting to feel like home."),
    ]
    for index in order:
        await tell(tenant, story[index])

    assert "Porto" in (await tenant.call("context", user_id="ines", query="Any ideas for dinner?"))["text"]
