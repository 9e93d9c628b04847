import json
from uuid import uuid4

import jsonschema
import pytest

from memobus.client import anthropic_tools, openai_tools, operations
from tests.support.doors import client_of


@pytest.fixture
async def client(tenant):
    async with client_of(tenant, "nats") as connected:
        yield connected


@pytest.fixture
def ines(client):
    return client.user("ines", agent_id="concierge")


async def use(space, tool, **arguments):
    result = await space.run_tool(tool, json.dumps(arguments))
    assert not result.is_error, result.text
    return json.loads(result.text) if result.text.startswith("{") else result.text


def test_both_providers_get_the_same_plain_definitions_and_none_names_a_user():
    functions = [tool["function"] for tool in openai_tools()]

    assert [list(tool.values()) for tool in anthropic_tools()] == [list(each.values()) for each in functions]
    assert len(functions) == 13
    for function in functions:
        jsonschema.Draft202012Validator.check_schema(function["parameters"])
        assert function["description"]
        assert not {"user_id", "group_id", "agent_id"} & set(function["parameters"]["properties"])
        assert "anyOf" not in json.dumps(function) and "$ref" not in json.dumps(function)


async def test_a_fact_is_visible_at_once_and_a_duplicate_gets_the_memory_that_exists(ines):
    fact = await use(ines, "remember_fact", text="Ines works at Fernhill.", category="work", confidence=0.8)
    again = await use(ines, "remember_fact", text="Ines works at Fernhill.", category=None)

    assert again["id"] == fact["id"]
    assert [hit["id"] for hit in (await use(ines, "search_memory", query="Fernhill"))["results"]] == [
        fact["id"]
    ]
    assert (await use(ines, "get_memory", memory_id=fact["id"]))["origin"] == "agent"
    assert (await use(ines, "confirm_memory", id=fact["id"]))["id"] == fact["id"]
    assert (await use(ines, "memory_stats"))["memories"] == 1


@pytest.mark.parametrize("query", [None, "Fernhill"])
async def test_a_search_can_keep_to_one_category(ines, query):
    await use(ines, "remember_fact", text="Ines is a nurse at Fernhill.", category="work")
    await use(ines, "remember_fact", text="Ines loves the Fernhill choir.", category="personal")

    found = await use(ines, "search_memory", query=query, category="work")

    assert [hit["text"] for hit in found["results"]] == ["Ines is a nurse at Fernhill."]


async def test_a_search_tells_the_assistants_words_from_the_persons(tenant, ines):
    await tenant.say("Is Fernhill far?", {"role": "assistant", "content": "Fernhill is near."})

    found = await use(ines, "search_memory", query="Fernhill")

    said = {hit["text"]: hit["role"] for hit in found["results"] if hit["type"] == "message"}
    assert said == {"Is Fernhill far?": "user", "Fernhill is near.": "assistant"}


async def test_a_rule_shows_its_id_in_the_context_and_takes_feedback(ines):
    rule = await use(ines, "store_rule", text="Confirm a booking by e-mail.")

    assert rule["id"] in await use(ines, "memory_context", query="make a booking")
    await use(ines, "mark_helpful", rule_id=rule["id"])
    counted = await use(ines, "mark_harmful", rule_id=rule["id"], reason="She wanted a call.")
    assert (counted["helpful_count"], counted["harmful_count"]) == (1, 1)


async def test_an_episode_is_found_by_its_own_agent_alone(client, ines):
    planner = client.user("ines", agent_id="planner")
    await use(ines, "store_episode", text="Booked the ferry to Hiiumaa.")
    await use(planner, "store_episode", text="Compared three pension plans.")

    found = (await use(ines, "search_memory", query="Hiiumaa"))["results"]
    assert [hit["text"] for hit in found] == ["Booked the ferry to Hiiumaa."]
    assert "Hiiumaa" not in json.dumps(await use(planner, "search_memory", query="Hiiumaa"))


async def test_with_memory_off_no_tool_claims_to_have_stored_anything(ines):
    await ines.call(operations.SETTINGS_UPDATE, memory_enabled=False)

    for tool in ("remember_fact", "store_episode", "store_rule"):
        assert (await ines.run_tool(tool, {"text": "Ines sings."})).is_error


async def test_changes_are_only_proposed_even_when_the_client_holds_the_tenants_key(ines):
    fact = await use(ines, "remember_fact", text="Ines is 34.", confidence=0.5)

    update = await use(ines, "update_memory", memory_id=fact["id"], text="Ines is 43.", reason="A typo.")
    forget = await use(ines, "forget_memory", memory_id=fact["id"], reason="Private.")

    shown = [update["proposal"][name] for name in ("before", "after", "reason")]
    assert (shown, forget["proposal"]["status"]) == (["Ines is 34.", "Ines is 43.", "A typo."], "pending")
    assert [memory.text async for memory in ines.memories()] == ["Ines is 34."]
    await ines.call(operations.PROPOSALS_APPROVE, id=update["proposal"]["id"])
    assert [(memory.text, memory.confidence) async for memory in ines.memories()] == [
        ("Ines is 43.", pytest.approx(1, abs=0.001))
    ]


async def test_a_persona_change_adds_to_it_or_replaces_a_passage(client, ines):
    await client.call(operations.PERSONAS_SET_BASE, agent_id="concierge", text="Be warm.\n\nBe formal.")

    added = await use(ines, "propose_persona_change", text="No emoji.", reason="She asked.")
    changed = await use(
        ines, "propose_persona_change", text="Be casual.", replaces="Be formal.", reason="Too."
    )
    missed = await ines.run_tool(
        "propose_persona_change", {"text": "x", "replaces": "Be rude.", "reason": "r"}
    )

    assert added["proposal"]["after"] == "Be warm.\n\nBe formal.\n\nNo emoji."
    assert changed["proposal"]["after"] == "Be warm.\n\nBe casual."
    assert missed.is_error


async def test_a_manual_memory_is_beyond_an_agents_reach(ines):
    manual = await ines.remember("Ines is allergic to peanuts.")

    result = await ines.run_tool("forget_memory", {"memory_id": str(manual.id), "reason": "Tidying."})

    assert result.is_error
    assert "forbidden" in result.text


@pytest.mark.parametrize(
    ("name", "arguments", "clue"),
    [
        ("recall", {}, "search_memory"),
        ("search_memory", '{"query": "cut', "not valid JSON"),
        ("search_memory", "[1]", "JSON object"),
        ("search_memory", {"query": "x", "user_id": "tomas"}, "user_id: unknown field"),
        ("remember_fact", {"text": "x", "category": "food"}, "'personal'"),
        ("remember_fact", "", "text: Field required"),
        ("get_memory", {"memory_id": "7"}, "Use search_memory"),
        ("get_memory", {"memory_id": str(uuid4())}, "Use search_memory"),
    ],
    ids=range(8),
)
async def test_a_failure_is_a_short_text_that_says_what_to_do(ines, name, arguments, clue):
    result = await ines.run_tool(name, arguments)

    assert result.is_error
    assert clue in result.text
    assert len(result.text) < 400


async def test_tools_go_on_working_after_their_token_has_expired(ines, clock):
    await use(ines, "memory_stats")
    clock.advance(hours=2)

    assert (await use(ines, "memory_stats"))["memories"] == 0


async def test_tools_run_with_an_agents_token_but_never_with_a_persons(client, ines):
    as_agent = client.with_token(await ines.token("agent")).own_space()
    as_person = client.with_token(await ines.token("user")).own_space()

    assert not (await as_agent.run_tool("memory_stats")).is_error
    assert "forbidden" in (await as_person.run_tool("memory_stats")).text


async def test_tools_filter_by_metadata_and_recall_from_the_groups_that_the_program_names(client, ines):
    also, query = [{"group_id": "help"}], {"query": "parcels"}
    await client.group("help").put_document("a.md", "# Returns\nParcels have 30 days.")
    await ines.remember("Two parcels are late.", metadata={"order": "A-7"})
    holder = client.with_token(await ines.token("agent", also=also)).own_space()

    named = await ines.run_tool("search_memory", query, also=also)

    assert '"type":"document","group_id":"help","document":"a.md"' in named.text
    assert "30 days" in await use(holder, "memory_context", **query)
    assert "30 days" not in await use(ines, "memory_context", **query)
    assert (await use(ines, "search_memory", where={"order": "B-2"}, **query))["results"] == []
