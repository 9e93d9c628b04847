from uuid import uuid4

from memobus.query.search.naming import Entity, named_entities
from memobus.text.terms import terms

CHATTER = [f"I know that the number {n} bus is late again this week." for n in range(30)]


async def add_entity(tenant, texts, *, name, relation=None, aliases=(), agent_id=None):
    """An entity with exactly these memories, whatever would have been drawn from their words."""
    memories = [(await tenant.call("memories.add", user_id="ines", text=text))["id"] for text in texts]
    await tenant.flush()
    async with tenant.space() as tx:
        entity_id = await tx.conn.fetchval(
            "INSERT INTO entities (space_id, name, relation, aliases, agent_id)"
            " VALUES ($1, $2, $3, $4, $5) RETURNING id",
            *(tx.space.id, name, relation, aliases, agent_id),
        )
        link = "INSERT INTO memory_entities SELECT $1, $2, unnest($3::uuid[])"
        await tx.conn.execute(link, tx.space.id, entity_id, memories)
    return entity_id


async def test_naming_someone_brings_what_is_known_under_all_their_names(tenant, search, texts):
    said = ["Dan sold the old boat.", "Danno has a cold."]
    await tenant.say(*({"content": text, "extract": False} for text in (*CHATTER, *said)))
    known = ["Dan is a welder", "Is afraid of heights"]
    await add_entity(tenant, known, name="Dan", relation="brother", aliases=["Danno"])
    found = await search("What do I know about my brother?", types=["memory", "message"], limit=4)
    assert {each["text"] for each in found} == {*said, *known}
    assert min(each["score"] for each in found) > 0.37
    assert await texts("brother", mode="keyword") == []


async def test_an_entity_filters_and_names_only_for_the_agents_that_see_it(tenant, texts):
    await tenant.call("memories.add", user_id="ines", text="Likes rowing")
    entity_id = await add_entity(tenant, ["Likes sailing"], name="Quill", agent_id="pip")
    about = {"types": ["memory", "message"], "entity_id": entity_id}
    assert await texts("likes", agent_id="pip", **about) == ["Likes sailing"]
    assert await texts("likes", agent_id="max", **about) == []
    for agent_id, expected in (("pip", ["Likes sailing"]), ("max", [])):
        assert await texts("Quill", types=["memory"], agent_id=agent_id, min_score=0.5) == expected


async def test_a_question_about_a_period_brings_its_plans(tenant, search):
    said = {"sent_at": "2031-04-20", "extract": False}
    await tenant.say(*({"content": text} | said for text in (*CHATTER, "Next week will be busy.")))
    plans = {"Pick up Noor at the airport": "2031-05-13", "Dentist": "2031-05-16", "Choir trip": "2031-06-20"}
    for text, day in plans.items():
        await tenant.call("memories.add", user_id="ines", text=text, happens_from=day)
    await tenant.flush()
    for query in ("what's on next week?", "Do I have anything planned for next week?"):
        found = await search(query, types=["memory", "message"], now="2031-05-07T12:00:00", limit=2)
        assert {each["text"] for each in found} == {"Pick up Noor at the airport", "Dentist"}
        assert min(each["score"] for each in found) > 0.37


def test_a_name_means_only_those_whom_it_fits_best():
    dan, tom, okafor, sam = entities = [
        Entity(uuid4(), name, relation, aliases, False, relation is not None)
        for name, relation, aliases in (
            ("Dan", "brother", ["my brother"]),
            ("Tom", "brother", []),
            ("Sam Okafor", None, ["Sam"]),
            ("Sam", None, []),
        )
    ]

    def named(query):
        naming = named_entities(query, entities, dict.fromkeys(terms(query), 1.0), "en")
        return [each for each in entities if each.id in naming.terms_by_entity], naming.synonyms

    assert named("my brothers") == ([dan, tom], {"dan": "brother", "tom": "brother"})
    assert named("my brother Dan") == named("Dan's job") == ([dan], {})
    assert named("Sam Okafor") == ([okafor], {})
    assert named("Sam")[0] == [okafor, sam]
    assert named("dance tomorrow") == ([], {})
