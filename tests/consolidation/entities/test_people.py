import json
from datetime import UTC, datetime

import pytest

from memobus.contracts.errors import Conflict, InvalidRequest, NotFound
from memobus.memories.candidate import Candidate, NamedEntity
from memobus.memories.candidate_store import save_candidates
from tests.query.test_export import export, restore
from tests.support.memories import Memories
from tests.support.telling import said


async def people(space, **request):
    await space.settle()
    listed = (await space.call("entities.list", **request))["items"]
    return {each["name"] or each["relation"]: each for each in listed}


async def brief(space):
    return sorted(
        (name, each["relation"], each["memory_count"]) for name, each in (await people(space)).items()
    )


def by(name, month, content, **more):
    return said(month, content, speaker={"id": f"U{name}", "name": name}, **more)


@pytest.fixture
def club(tenant):
    return Memories(tenant, group_id="club")


async def test_a_brother_is_one_person_under_both_names_and_his_move_ends_his_home(ines):
    await ines.add("Dan is left-handed.")
    await ines.hear(said(1, "My brother Dan is allergic to nuts."), said(2, "My brother lives in Leeds."))
    await ines.hear(said(3, "Dan moved to York."), said(4, "I work at Google in London."))

    assert await brief(ines) == [("Dan", "brother", 3)]
    dan = (await people(ines, query="broth"))["Dan"]
    assert await ines.call("entities.get", id=dan["id"]) == dan
    (old,) = await ines.listed(entity_id=dan["id"], status="superseded")
    assert (old["text"], old["entity_ids"]) == ("My brother lives in Leeds.", [dan["id"]])


async def test_a_search_knows_a_relation_by_its_everyday_words(ines):
    await ines.add("My puppy is called Cooper.")
    await ines.add("Cooper is scared of fireworks.")
    await ines.settle()

    assert "Cooper is scared of fireworks." in await ines.found("Tell me about my dog", min_score=0.37)


async def test_what_an_llm_names_is_linked_in_any_language_and_goes_with_a_purge(installation, tenant, ines):
    await ines.hear(said(1, "Mi hermano Dani vive en Sevilla.", extract=False))
    async with tenant.space() as tx:
        found = Candidate(
            text="Su hermano Dani vive en Sevilla.",
            kind="fact",
            category="personal",
            permanence="stable",
            subject="ines",
            sources=(await tx.conn.fetchval("SELECT id FROM messages"),),
            said_at=datetime(2025, 1, 1, tzinfo=UTC),
            entities=(NamedEntity(name="Dani", relation="hermano"),),
        )
        await save_candidates(tx, [found])
    await ines.add("A Dani le gusta el ajedrez.")
    assert await brief(ines) == [("Dani", "hermano", 2)]

    await ines.call("memories.clear")

    async with tenant.space() as tx:
        assert "Dani" not in str(
            [await tx.conn.fetch(f"TABLE {each}") for each in ("candidates", "entities")]
        )


async def test_a_rename_and_a_merge_last_and_come_back_from_an_export(installation, tenant, ines, tmp_path):
    leeds = await ines.add("My brother Dan lives in Leeds.")
    await ines.add("Danny plays chess.")
    dan, danny = (await people(ines))["Dan"], (await people(ines))["Danny"]
    assert leeds["entity_ids"] == [dan["id"]]
    for wrong, error in [
        ({}, InvalidRequest),
        ({"merge_into": dan["id"]}, InvalidRequest),
        ({"merge_into": leeds["id"]}, NotFound),
    ]:
        with pytest.raises(error):
            await ines.call("entities.update", id=dan["id"], **wrong)

    await ines.call("entities.update", id=danny["id"], merge_into=dan["id"])
    await ines.call("entities.update", id=dan["id"], name="Daniel")
    await ines.do("update", leeds, text="My brother Dan lives in Hull.")
    await ines.add("Danny hates olives.")

    expected = dan | {"name": "Daniel", "aliases": ["Dan", "Danny"], "memory_count": 3}
    assert await people(ines) == {"Daniel": expected}
    records, elsewhere = await export(tenant), await installation.new_tenant()
    await restore(elsewhere, records, tmp_path)
    assert await export(elsewhere) == records
    await Memories(elsewhere).add("My brother keeps bees.")
    assert await people(Memories(elsewhere)) == {"Daniel": expected | {"memory_count": 4}}
    changed = await ines.call("entities.update", id=dan["id"], aliases=["Danny", "D"], relation="")
    assert (changed["aliases"], changed["relation"]) == (["Danny", "D"], None)


@pytest.mark.parametrize("purge", [False, True])
async def test_a_name_goes_with_the_memory_that_gave_it_and_an_entity_with_its_last(
    installation, ines, pip, purge
):
    naming, other = await ines.add("My brother is called Xerxes."), await ines.add("My brother keeps bees.")
    entity = (await people(ines))["Xerxes"]

    await ines.do("forget", naming, purge=purge)

    assert await pip.call("entities.get", id=entity["id"]) == entity | {"name": None, "memory_count": 1}
    await ines.settle()
    assert "Xerxes" not in str(await installation.sql("SELECT * FROM entities WHERE id = $1", entity["id"]))
    await ines.do("forget", other, purge=purge)
    assert await people(pip) == {}
    if purge:
        assert await installation.sql("SELECT FROM entities WHERE id = $1", entity["id"]) == []
    else:
        await ines.do("restore", naming)
        assert await people(pip) == {"Xerxes": entity | {"memory_count": 1}}


async def test_an_agent_learns_nothing_of_a_person_from_another_agents_memories(ines, pip):
    quill = await ines.as_agent("quill")
    await pip.add("My brother Dan lives in Leeds.")
    await pip.add("My sister Hana skis.")
    hana = (await people(pip))["Hana"]
    await ines.add("Dan likes tea.")
    await quill.add("My brother keeps bees.")

    assert await brief(pip) == [("Dan", "brother", 2), ("Hana", "sister", 1)]
    assert await brief(quill) == [("Dan", None, 1), ("brother", "brother", 1)]
    dan = (await people(quill))["Dan"]
    assert await quill.found("drinks", entity_id=dan["id"]) == ["Dan likes tea."]
    assert await quill.found("skis", entity_id=hana["id"]) == []
    with pytest.raises(NotFound):
        await quill.call("entities.get", id=hana["id"])
    assert "Hana" not in json.dumps(await export(await ines.tenant.with_token("user", agent_id="quill")))


@pytest.mark.parametrize("order", [(0, 1), (1, 0)], ids=["in order", "late"])
async def test_a_members_own_word_ends_what_another_said_of_them(club, order):
    told = [by("Ana", 1, "Ben's vegan"), by("Ben", 2, "I'm vegetarian these days, not vegan")]
    for place in order:
        await club.hear(told[place])

    everything = await club.listed(entity_id=(await people(club))["Ben"]["id"], status="all")
    assert sorted((each["subject"], each["status"]) for each in everything) == [
        ("UAna", "superseded"),
        ("UBen", "active"),
    ]


async def test_a_member_neither_ends_nor_forgets_anothers_own_fact_but_may_forget_what_is_said_of_them(club):
    await club.hear(by("Ben", 1, "I live in Leeds."), by("Ana", 2, "Ben is allergic to sesame."))
    await club.hear(by("Cy", 3, "Ben moved to York."))
    await club.hear(
        by("Cy", 4, "Forget that Ben lives in Leeds."), by("Cy", 5, "Forget that Ben is allergic to sesame.")
    )
    assert {"I live in Leeds.", "Ben is allergic to sesame."} <= set(await club.texts())

    await club.hear(by("Ben", 6, "Please forget that I am allergic to sesame."))

    assert "Ben is allergic to sesame." not in await club.texts()


async def test_what_is_said_of_a_member_is_in_their_export_and_goes_with_their_erasure(
    installation, tenant, club, tmp_path
):
    await club.hear(
        by("Kai", 1, "hello"), by("Ana", 2, "<@UKai> is our treasurer"), by("Ana", 3, "I keep bees.")
    )
    kai, ana = (await people(club))["Kai"], (await people(club))["Ana"]
    assert (kai["speaker_id"], await club.texts(entity_id=kai["id"])) == ("UKai", ["Kai is our treasurer"])
    with pytest.raises(Conflict):
        await club.call("entities.update", id=kai["id"], merge_into=ana["id"])
    own = await export(tenant, user_id="UKai", limit=1)
    assert [(each["type"], each.get("text")) for each in own[1:-1]] == [
        ("message", None),
        ("group_memory", "Kai is our treasurer"),
    ]
    records, elsewhere = await export(tenant, group_id="club"), await installation.new_tenant()
    await restore(elsewhere, records, tmp_path)
    assert await export(elsewhere, group_id="club") == records

    for each in tenant, elsewhere:
        assert (await each.call("erase", user_id="UKai"))["counts"]["group_memories"] == 1
        group = Memories(each, group_id="club")
        await group.call("memories.reextract")
        assert list(await people(group)) == ["Ana"]
        assert await group.texts(status="all") == ["I keep bees."]
        assert "treasurer" not in (await group.call("context", query="Who is the treasurer?"))["text"]


async def test_an_answer_is_read_with_the_question_that_it_replies_to(club):
    await club.hear(by("Ana", 1, "Are you allergic to anything?"), by("Cy", 2, "brb"), by("Cy", 3, "back"))
    await club.hear(by("Ben", 4, "yes, penicillin", reply_to="m1"))

    (memory,) = await club.listed()
    assert (memory["subject"], memory["text"]) == (
        "UBen",
        'Asked "Are you allergic to anything?", I said: yes, penicillin',
    )


async def test_what_others_said_of_a_member_is_not_recalled_while_their_memory_is_off(tenant, club):
    await club.hear(by("Ben", 1, "hello"), by("Ana", 2, "Ben is allergic to sesame."))
    await club.hear(by("Ana", 3, "I keep bees."))
    agent = await tenant.with_token("agent", group_id="club", agent_id="pip")

    async def recalled():
        asked = [await agent.call(each, query="Is Ben allergic?") for each in ("search", "context")]
        return [*map(str, asked), str(await agent.call("memories.list"))]

    await tenant.call("settings.update", user_id="UBen", memory_enabled=False)
    assert "sesame" not in str(hidden := await recalled())
    assert "bees" in hidden[-1]

    await tenant.call("settings.update", user_id="UBen", memory_enabled=True)
    assert all("sesame" in each for each in await recalled())


async def test_a_dotless_i_is_not_taken_for_the_speakers_i(club):
    await club.hear(by("Ana", 1, "hello"), by("Hasan", 2, "hello"))
    await club.add("Hasan'ım, artık Bursa'da oturuyorum.", subject="UHasan", valid_from="2025-04-01")
    await club.settle()

    await club.hear(by("Ana", 3, "Hasan moved to York."))

    assert len(await club.texts()) == 2
