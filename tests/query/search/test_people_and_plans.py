from uuid import uuid4

from memobus.query.search.entities import Entity, named_entities
from memobus.text.terms import terms

CHATTER = [f"I know that the number {n} bus is late again this week." for n in range(30)]


async def test_naming_someone_brings_what_is_known_under_all_their_names(tenant, search, texts):
    await tenant.say(*({"content": text, "extract": False} for text in (*CHATTER, "Dan sold the old boat.")))
    known = [
        "My brother Dan is allergic to nuts.",
        "Dan works as a welder.",
        "My brother is afraid of heights.",
    ]
    for text in (*known, "My sister works as a nurse."):
        await tenant.call("memories.add", user_id="ines", text=text)
    await tenant.flush()
    for query in ("What do I know about my brother?", "Tell me about Dan"):
        found = await search(query, types=["memory", "message"], limit=4)
        assert {each["text"] for each in found} == {"Dan sold the old boat.", *known}
        assert min(each["score"] for each in found) > 0.37
    assert await texts("brother", mode="keyword") == []


async def test_what_one_member_says_about_another_answers_a_question_about_that_one(tenant, texts):
    said = {"kai": "I play the oboe.", "ana": "<@kai> is our treasurer.", "bo": "I am a dentist."}
    await tenant.say(
        *({"content": text, "speaker": {"id": who, "name": who.title()}} for who, text in said.items()),
        group_id="club",
    )
    await tenant.flush(group_id="club")
    found = await texts("What do we know about Kai?", types=["memory"], group_id="club", limit=2)
    assert all("oboe" in text or "treasurer" in text for text in found)
    assert len(found) == 2


async def test_an_entity_filters_and_names_only_for_the_agents_that_see_it(tenant, texts):
    await tenant.call("memories.add", user_id="ines", text="My brother Dan likes sailing.", agent_id="pip")
    await tenant.call("memories.add", user_id="ines", text="Likes rowing")
    await tenant.say({"content": "Dan sold the old boat.", "extract": False})
    await tenant.flush()
    [dan] = (await tenant.call("entities.list", user_id="ines"))["items"]
    about = {"types": ["memory", "message"], "entity_id": dan["id"]}
    assert await texts("likes", agent_id="pip", **about) == ["My brother Dan likes sailing."]
    assert await texts("likes", agent_id="max", **about) == []
    for agent_id, expected in (("pip", ["Dan sold the old boat."]), ("max", [])):
        assert await texts("brother", agent_id=agent_id, min_score=0.6) == expected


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


async def test_a_memory_has_the_name_under_which_its_subject_last_said_it(tenant, search):
    for name in ("Kai", "Kai Lindqvist"):
        said = {"content": "I play the oboe.", "speaker": {"id": "u7", "name": name}}
        await tenant.say(said, group_id="club")
        await tenant.flush(group_id="club")
    [found] = await search("oboe", types=["memory"], group_id="club")
    assert len(found["sources"]) == 2
    assert found["speaker"] == {"id": "u7", "name": "Kai Lindqvist"}
