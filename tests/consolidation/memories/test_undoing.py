"""A change is taken back exactly, or not at all."""

import pytest

from memobus.contracts.errors import InvalidRequest


async def undo(ines, at, *memories):
    return await ines.call("memories.bulk", action="restore", ids=[each["id"] for each in memories], undo=at)


def lasting(memory):
    return {name: value for name, value in memory.items() if name not in ("updated_at", "confidence")}


async def test_each_bulk_change_leaves_a_faded_memory_as_it_was(ines):
    faded = await ines.add("Ines hums", valid_from="2020-01-01", tags=["song"])
    for change in (
        {"action": "forget"},
        {"action": "archive"},
        {"action": "confirm"},
        {"action": "update", "category": "top_of_mind", "tags": []},
    ):
        changed = await ines.call("memories.bulk", ids=[faded["id"]], **change)
        assert (await undo(ines, changed["at"], faded))["changed"] == [faded["id"]]
        assert lasting(await ines.do("get", faded)) == lasting(faded), change
    assert (await ines.changes(faded))[1:5] == ["forgotten", "restored", "archived", "restored"]


async def test_a_memory_that_has_changed_again_or_gone_is_left_alone(ines):
    kept, changed, purged = [await ines.add(f"Locker {number}") for number in range(3)]
    ids = [kept["id"], changed["id"], purged["id"]]
    at = (await ines.call("memories.bulk", action="archive", ids=ids))["at"]
    await ines.do("forget", changed)
    await ines.do("forget", purged, purge=True)
    reply = await undo(ines, at, kept, changed, purged)
    assert [reply[name] for name in ("changed", "unchanged", "not_found")] == [[each] for each in ids]
    assert (await undo(ines, at, kept))["changed"] == []
    with pytest.raises(InvalidRequest, match="only with the action restore"):
        await ines.call("memories.bulk", action="purge", ids=ids, undo=at)


async def test_an_undone_wording_rests_on_its_message_again(ines):
    await ines.hear({"id": "m", "content": "I work as a nurse."})
    (nurse,) = await ines.listed()
    edited = await ines.do("update", nurse, text="I work as a midwife.")
    await ines.settle()
    await undo(ines, edited["updated_at"], nurse)
    await ines.settle()
    assert lasting(await ines.do("get", nurse)) == lasting(nurse)
    await ines.hear("I work as a nurse.", thread_id="later")
    assert [len(each["sources"]) for each in await ines.listed()] == [2]


async def test_what_an_undone_wording_ended_is_current_again(ines):
    await ines.hear({"content": "I live in Tartu.", "sent_at": "2026-01-10"})
    hums = await ines.add("I hum.")
    await ines.settle()
    edited = await ines.do("update", hums, text="I've moved to Porto.")
    await ines.settle()
    assert await ines.texts() == ["I've moved to Porto."]
    await undo(ines, edited["updated_at"], hums)
    await ines.settle()
    assert await ines.texts() == ["I hum.", "I live in Tartu."]


async def test_an_undo_never_brings_back_the_words_of_a_deleted_message(installation, ines):
    await ines.hear({"id": "m", "content": "I work as a falconer."})
    (memory,) = await ines.listed()
    await ines.add("I work as a falconer.")
    edited = await ines.do("update", memory, text="I work as a midwife.")
    await ines.call("messages.delete", message_id="m")
    await ines.settle()
    assert (await undo(ines, edited["updated_at"], memory))["changed"] == []
    assert await installation.sql("SELECT FROM memory_undo WHERE replaced::text LIKE '%falconer%'") == []
