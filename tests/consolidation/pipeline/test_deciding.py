"""Decisions that meet: the pair model answers from a table, so that each test chooses what it finds."""

import asyncio
import threading

import pytest

from memobus.consolidation.judges import local
from memobus.consolidation.judges.pair_model import PairModel
from tests.support.telling import delete_message, held, said, tell, texts

TARTU, PORTO, GRAZ = HOMES = "I live in Tartu.", "I've moved to Porto.", "I've moved to Graz."
EACH_ENDS_THE_OTHERS = {(one, other): "ends" for one in HOMES for other in HOMES if one != other}


@pytest.fixture
def answers(monkeypatch):
    table = {}
    monkeypatch.setattr(PairModel, "effect", lambda _, *pair: table.get(pair, "compatible"))
    monkeypatch.setattr(local, "_MIN_PRIORITY", -9)
    return table


async def test_a_late_restatement_does_not_weaken_an_ending(tenant, answers):
    settled = "I'm settled in Porto these days."
    answers |= {(TARTU, PORTO): "ends", (settled, PORTO): "same", (TARTU, settled): "updates"}
    await tell(tenant, said(1, TARTU), said(5, PORTO))
    await tell(tenant, said(3, settled))
    await tenant.call("memories.reextract", user_id="ines")
    assert await texts(tenant, "superseded") == [TARTU]


async def test_a_merge_does_not_weaken_an_ending(ines, answers):
    city = "I've moved to the city of Porto."
    answers |= {(TARTU, PORTO): "updates", (PORTO, city): "same", (TARTU, city): "ends"}
    await ines.hear(said(1, TARTU), said(3, PORTO))
    await ines.add(city, valid_from="2025-05-01")
    await ines.settle()
    await ines.call("housekeeping")
    await ines.call("memories.reextract")
    assert await texts(ines.tenant, "superseded") == [TARTU]


async def delete_while_judging(tenant, monkeypatch, message_id, *new):
    judging, go_on = threading.Event(), threading.Event()

    def effect(_, *pair):
        judging.set()
        go_on.wait(20)
        return EACH_ENDS_THE_OTHERS.get(pair, "compatible")

    monkeypatch.setattr(PairModel, "effect", effect)
    await tenant.say(*new)
    flushed = asyncio.create_task(tenant.flush())
    await asyncio.to_thread(judging.wait, 20)
    await delete_message(tenant, message_id)
    go_on.set()
    await flushed


async def test_a_change_that_is_deleted_while_it_is_judged_gives_way_to_the_next(tenant, monkeypatch):
    await tell(tenant, said(1, TARTU))
    await delete_while_judging(tenant, monkeypatch, "m3", said(3, PORTO), said(6, GRAZ))
    assert await texts(tenant) == [GRAZ]


async def test_a_change_still_parts_a_memory_when_the_telling_that_it_met_is_deleted(tenant, monkeypatch):
    await tell(tenant, said(1, TARTU), said(3, TARTU), said(9, TARTU))
    await delete_while_judging(tenant, monkeypatch, "m3", said(6, PORTO))
    assert await texts(tenant, "all") == [TARTU, PORTO, TARTU]


async def test_deleting_a_change_between_two_tellings_lets_the_next_change_part_them(tenant, answers):
    answers |= EACH_ENDS_THE_OTHERS
    for message in said(1, TARTU), said(3, PORTO), said(6, GRAZ), said(9, TARTU):
        await tell(tenant, message)
    await delete_message(tenant, "m3")
    memories = await held(tenant, "all")
    months = [(each["text"], each["valid_from"][5:7], (each["valid_to"] or "")[5:7]) for each in memories]
    assert months == [(TARTU, "01", "06"), (GRAZ, "06", "09"), (TARTU, "09", "")]


async def test_a_doubt_is_in_documents_and_outlives_what_raised_it(ines, answers):
    answers |= {(TARTU, PORTO): "updates", (PORTO, GRAZ): "ends"}
    await ines.hear(said(1, TARTU), said(3, PORTO))
    await ines.hear(said(6, GRAZ))
    found = (await ines.call("search", query="Tartu", types=["memory"]))["results"][0]
    assert (found["text"], found["said_since"]) == (TARTU, [PORTO])
    lines = (await ines.call("documents.get", name="MEMORY.md"))["text"].splitlines()
    assert [PORTO in line for line in lines if TARTU in line] == [True]


async def test_a_change_that_was_edited_still_ends_a_late_arrival(ines, answers):
    edited = "I've moved to Porto, Portugal."
    answers[TARTU, edited] = "ends"
    await ines.hear(said(3, PORTO))
    await ines.do("update", (await ines.listed())[0], text=edited)
    await ines.settle()
    await ines.hear(said(1, TARTU))
    assert await ines.texts() == [edited]


async def test_a_memory_that_returns_from_the_archive_meets_what_was_said_meanwhile(ines, answers):
    await ines.hear(said(1, TARTU))
    (memory,) = await ines.listed()
    await ines.do("archive", memory)
    await ines.do("restore", memory)
    await ines.settle()
    async with ines.tenant.space() as tx:
        assert await tx.conn.fetchval("SELECT count(*) FROM candidates WHERE judging IS NOT NULL") == 0
