"""Edit, confirm, archive, restore, forget and purge, singly and in bulk."""

import json
from uuid import uuid4

import pytest

from memobus.contracts import subjects
from memobus.contracts.errors import Conflict, Forbidden, InvalidRequest, NotFound
from tests.support.memories import Memories

JANUARY = {"content": "I live in Tartu.", "sent_at": "2026-01-10T09:00:00Z"}
JUNE = {"content": "I've moved to Porto.", "sent_at": "2026-06-10T09:00:00Z"}


async def test_an_edit_is_indexed_and_embedded_again(ines):
    memory = await ines.add("Ines plays the violin", keywords=["violin", "plays"], confidence=0.5)
    await ines.add("Ines commutes by tram")
    await ines.settle()
    edited = await ines.do("update", memory, text="Ines plays with her labrador")
    await ines.settle()

    assert (edited["id"], edited["confidence"], edited["keywords"]) == (memory["id"], 1, ["plays"])
    assert await ines.found("violin", mode="keyword") == []
    assert await ines.found("labrador", mode="keyword") == [edited["text"]]
    (best, *_) = (await ines.call("search", query="pet dog", mode="semantic"))["results"]
    (music, *_) = (await ines.call("search", query="string instrument", mode="semantic"))["results"] or [{}]
    assert best["id"] == memory["id"]
    assert best["score"] > music.get("score", 0)


async def test_history_says_who_changed_what_when_and_why(tenant, ines):
    person = Memories(await tenant.with_token("user"))
    memory = await ines.add("Ines is 34")
    await person.do("update", memory, text="Ines is 43", reason="a typo")
    await person.do("forget", memory, reason="private")

    versions = (await ines.do("history", memory))["items"]
    assert [(v["change"], v["text"], v["status"], v["actor"], v["reason"]) for v in versions] == [
        ("added", "Ines is 34", "active", "service", None),
        ("edited", "Ines is 43", "active", "user", "a typo"),
        ("forgotten", "Ines is 43", "forgotten", "user", "private"),
    ]
    assert versions[0]["at"] == memory["created_at"]


async def test_each_action_is_audited_and_announced_without_its_text(installation, tenant, ines):
    notices = await installation.stack.bus.client.subscribe(subjects.changes(tenant.name, "memory"))
    memory = await ines.add("Ines collects zithers")
    await ines.do("update", memory, importance=9, reason="zithers matter")
    for verb in ("confirm", "archive", "restore", "forget"):
        await ines.do(verb, memory)
    await ines.do("forget", memory, purge=True)

    heard = [json.loads((await notices.next_msg(60)).data) for _ in range(7)]
    trail = (await tenant.call("audit.list"))["items"]
    verbs = [
        entry["action"].removeprefix("memories.") for entry in trail if entry["object_id"] == memory["id"]
    ]
    assert verbs[::-1] == ["add", "update", "confirm", "archive", "restore", "forget", "purge"]
    assert (
        " ".join(each["change"] for each in heard)
        == "added edited confirmed archived restored forgotten purged"
    )
    assert "zither" not in str([trail, heard])
    await notices.unsubscribe()


async def test_confidence_decays_until_it_is_confirmed(ines, pip, clock):
    memory = await ines.add("Ines is reading Saramago", confidence=0.9, permanence="standard")
    clock.advance(days=100)
    assert (await ines.do("get", memory))["confidence"] == pytest.approx(0.9 * 0.4493, abs=0.001)
    assert (await ines.do("update", memory, importance=6))["confidence"] < 0.5
    assert (await (await ines.as_agent()).do("confirm", memory))["confidence"] == 0.9


@pytest.mark.parametrize(("verb", "status"), [("archive", "archived"), ("forget", "forgotten")])
async def test_what_is_set_aside_is_not_recalled_until_it_is_restored(ines, verb, status):
    memory = await ines.add("Ines collects zithers")
    await ines.do(verb, memory)
    await ines.do(verb, memory)

    assert (await ines.texts(), await ines.found("zithers")) == ([], [])
    assert await ines.texts(status=status) == [memory["text"]]
    with pytest.raises(Conflict, match=status):
        await ines.do("confirm", memory)
    await ines.do("restore", memory)
    assert await ines.found("zithers") == [memory["text"]]
    assert await ines.changes(memory) == ["added", status, "restored"]


async def test_an_agent_finds_no_trace_of_a_forgotten_memory(ines, pip):
    memory = await pip.add("Ines collects zithers")
    await pip.do("update", memory, importance=9)
    await ines.do("forget", memory)

    with pytest.raises(NotFound):
        await pip.do("history", memory)
    seen = [await pip.listed(status="all"), await pip.call("activity.list"), await pip.call("proposals.list")]
    assert "zither" not in str(seen)


async def test_a_purge_leaves_the_words_in_no_table(installation, ines, pip):
    memory = await pip.add("Ines collects ocarinas", keywords=["ocarinas"])
    await ines.settle()
    await pip.do("update", memory, text="Ines makes ocarinas", reason="ocarinas")
    await ines.do("forget", memory, purge=True, reason="ocarinas")
    await ines.settle()

    with pytest.raises(NotFound):
        await ines.do("restore", memory)
    tables = await installation.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    holding = (f"SELECT '{name}' FROM {name} AS row WHERE row::text ILIKE '%ocarina%'" for (name,) in tables)
    assert await installation.sql(" UNION ".join(holding)) == []


async def test_restoring_a_superseded_memory_keeps_both_for_good(ines):
    await ines.hear(JANUARY, JUNE)
    (tartu,) = await ines.listed(status="superseded")
    restored = await ines.do("restore", tartu, reason="I have two homes")
    await ines.hear(JUNE | {"sent_at": "2026-07-01T09:00:00Z"})

    assert (restored["valid_to"], restored["superseded_by"]) == (None, None)
    assert await ines.texts() == [JANUARY["content"], JUNE["content"]]


async def test_undoing_a_forget_does_not_make_an_outdated_memory_current(ines):
    await ines.hear(JANUARY, JUNE)
    (tartu,) = await ines.listed(status="superseded")
    await ines.do("forget", tartu)
    assert (await ines.do("restore", tartu))["status"] == "superseded"
    await ines.settle()
    assert await ines.texts() == [JUNE["content"]]


async def test_a_memory_that_a_person_also_wrote_outlives_its_message(ines):
    await ines.hear(JANUARY | {"id": "m1"})
    memory = await ines.add(JANUARY["content"])
    assert (memory["origin"], memory["sources"]) == ("manual", [{"thread_id": "default", "message_id": "m1"}])

    await ines.call("messages.delete", message_id="m1")
    await ines.settle()
    assert await ines.texts() == [JANUARY["content"]]


async def test_a_deleted_message_leaves_the_history_of_a_memory_that_survives(ines):
    await ines.hear(
        JANUARY | {"id": "m1", "content": "Honestly, I live in Tartu."}, JUNE | {"content": "I live in tartu"}
    )
    (memory,) = await ines.listed()
    await ines.call("messages.delete", message_id="m1")
    await ines.settle()

    assert await ines.texts() == ["I live in tartu"]
    assert memory["text"] not in str(await ines.do("history", memory))


async def test_a_bulk_change_says_what_became_of_each_id(ines):
    ids = [(await ines.add(f"Locker {number} is mine"))["id"] for number in range(3)]
    unknown = str(uuid4())
    await ines.call("memories.forget", id=ids[0])

    reply = await ines.call("memories.bulk", action="archive", ids=[*ids, ids[1], unknown], reason="tidying")
    at = (await ines.do("get", {"id": ids[1]}))["updated_at"]
    assert reply == {"changed": ids[1:], "unchanged": ids[:1], "not_found": [unknown], "at": at}
    await ines.call("memories.bulk", action="restore", ids=ids)
    await ines.call("memories.bulk", action="update", ids=ids, importance=2, tags=["gym"])
    await ines.call("memories.bulk", action="purge", ids=ids[:1])
    assert [(each["importance"], each["tags"]) for each in await ines.listed(status="all")] == [
        (2, ["gym"])
    ] * 2
    assert await ines.changes({"id": ids[1]}) == ["added", "archived", "restored", "edited"]


async def test_a_change_that_names_nothing_or_the_wrong_thing_is_refused(ines):
    memory = await ines.add("Ines rows")
    with pytest.raises(InvalidRequest, match="name at least one"):
        await ines.do("update", memory, reason="no fields")
    with pytest.raises(InvalidRequest, match="importance"):
        await ines.call("memories.bulk", action="archive", ids=[memory["id"]], importance=3)


async def test_clearing_one_agents_memories_leaves_the_others_and_the_messages(ines, pip):
    await ines.hear(JANUARY)
    await pip.add("Ines rows")

    with pytest.raises(Forbidden):
        await pip.call("memories.clear")
    assert await ines.call("memories.clear", agent_id="pip") == {"deleted": 1}
    assert await ines.call("memories.clear") == {"deleted": 1}
    await ines.settle()
    assert (await ines.texts(status="all"), (await ines.call("messages.list"))["total"]) == ([], 1)


async def test_a_time_with_an_offset_that_no_zone_has_is_still_stored(ines):
    changed = await ines.do("update", await ines.add("Ines rows"), expires_at="3000-01-01T00:00:00-17:00")
    assert changed["expires_at"] == "3000-01-01T17:00:00Z"
