import pytest

from memobus.contracts.errors import Conflict, InvalidRequest, NotFound
from tests.support.memories import Memories

TEXT = "# About\nI live in Tartu.\n\n# Returns\nParcels can be returned within 30 days.\n"


async def found(space, query, **body):
    return (await space.call("search", query=query, mode="keyword", **body))["results"]


async def exported(space):
    return (await space.call("export"))["items"]


async def test_a_document_is_read_back_listed_and_found_with_its_heading(ines):
    put = await ines.call("documents.put", name="help.md", text=TEXT, metadata={"desk": "uk"})

    assert await ines.call("documents.get", name="help.md") == put and put["text"] == TEXT
    names = [each["name"] for each in (await ines.call("documents.list"))["items"]]
    assert names == ["help.md", "SOUL.md", "MEMORY.md"]
    [result] = await found(ines, "parcels", where={"desk": "uk"})
    assert (result["document"], result["heading"]) == ("help.md", "Returns")
    assert (result["type"], result["role"], result["thread_id"]) == ("message", None, None)


async def test_it_is_replaced_as_a_whole_and_deleted(ines):
    first = await ines.call("documents.put", name="help.md", text=TEXT)
    assert await ines.call("documents.put", name="help.md", text=TEXT) == first

    await ines.call("documents.put", name="help.md", text="# Returns\nParcels have 14 days.")

    assert [each["text"] for each in await found(ines, "parcels Tartu")] == ["Returns\nParcels have 14 days."]
    assert await ines.call("documents.delete", name="help.md") == {"deleted": 1}
    assert await found(ines, "parcels") == []
    with pytest.raises(NotFound):
        await ines.call("documents.get", name="help.md")


async def test_it_is_no_conversation_yields_no_memory_and_never_expires(ines, clock):
    await ines.set(message_retention_days=1)
    await ines.call("documents.put", name="help.md", text=TEXT)
    await ines.call("memories.reextract")
    clock.advance(days=3)
    await ines.call("housekeeping")
    await ines.settle()

    stats = await ines.call("stats")
    assert (stats["memories"], stats["messages"], stats["threads"]) == (0, 0, 0)
    assert (await ines.call("threads.list"))["items"] == []
    assert len(await found(ines, "parcels")) == 1


async def test_it_is_exported_restored_and_erased(tenant, ines):
    put = await ines.call("documents.put", name="help.md", text=TEXT, tags=["shop"])
    records = [each for each in await exported(ines) if each["type"] not in ("export", "end")]
    copy = Memories(tenant, user_id="copy")

    assert [each["type"] for each in records] == ["document"]
    assert (await copy.call("import", records=records))["stored"] == 1
    assert (await copy.call("import", records=records))["duplicates"] == 1
    assert await copy.call("documents.get", name="help.md") == put
    assert len(await found(copy, "parcels")) == 1
    assert (await ines.call("erase"))["counts"]["documents"] == 1
    assert await found(ines, "parcels") == []


async def test_one_agents_document_is_hidden_from_another(ines):
    await ines.call("documents.put", name="help.md", text=TEXT, agent_id="pip")

    assert len(await found(ines, "parcels", agent_id="pip")) == 1
    assert await found(ines, "parcels", agent_id="coach") == []
    with pytest.raises(NotFound):
        await ines.call("documents.get", name="help.md", agent_id="coach")


async def test_what_a_person_forgets_is_cut_from_their_document_but_not_from_a_groups(tenant, ines):
    fact, team = "I was diagnosed with xeroderma in 2019.", Memories(tenant, group_id="team")
    for space in (ines, team):
        await space.call("documents.put", name="notes.md", text=f"# Health\n{fact} Bees are fine.")
        await space.do("forget", await space.add(fact, subject="ines"))

    assert "xeroderma" not in str(
        [await found(ines, "bees"), await ines.call("documents.get", name="notes.md")]
    )
    assert "Bees are fine" in (await ines.call("documents.get", name="notes.md"))["text"]
    assert "xeroderma" in str(await found(team, "bees"))


@pytest.mark.parametrize("name", ["MEMORY.md", "soul.md", "2026-03-10.md", "a/b.md", "..", "a\nb"])
async def test_a_reserved_or_unusable_name_is_refused(ines, name):
    with pytest.raises(InvalidRequest, match="name"):
        await ines.call("documents.put", name=name, text=TEXT)


async def test_nothing_is_put_while_memory_is_off(ines):
    await ines.set(memory_enabled=False)

    with pytest.raises(Conflict, match="memory is off"):
        await ines.call("documents.put", name="help.md", text=TEXT)
