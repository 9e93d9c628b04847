from datetime import datetime

import pytest
from prometheus_client import REGISTRY

from memobus.extraction.llm.extractor import extract_with_model
from memobus.models.answers import BadAnswer
from memobus.text.tokens import count_tokens
from tests.support.chats import chat_with, said
from tests.support.scripted_model import Say, ScriptedModel


@pytest.fixture
def server():
    with ScriptedModel() as server:
        yield server


async def extract(server, new, *facts, earlier=(), subjects=None):
    if facts:
        server.queue(Say({"facts": facts}))
    return await extract_with_model(chat_with(server), earlier, new, subjects or {})


def fact(text, *sources, about="p1", **fields):
    return {"sentence": text, "sources": sources, "speaker": about, **fields}


def rejected(reason):
    return REGISTRY.get_sample_value("memobus_candidates_rejected_total", {"reason": reason}) or 0


async def test_a_fact_carries_its_speaker_source_time_and_labels(server):
    turn = said("I moved to Porto.")
    [found] = await extract(
        server,
        [turn],
        fact("Ines lives in\nPorto.", 1, predicate="Lives In", keywords=["Porto"], importance=7),
    )

    assert (found.text, found.predicate, found.importance) == ("Ines lives in Porto.", "lives_in", 7)
    assert (found.subject, found.sources, found.said_at) == ("ines", (turn.id,), turn.sent_at)


async def test_what_someone_asks_to_have_remembered_is_most_important(server):
    turn = said("I row. Remember that my locker is 14.")
    found = await extract(server, [turn], fact("Ines rows.", 1), fact("Her locker is 14.", 1, importance=3))

    assert [each.importance for each in found] == [5, 10]


@pytest.mark.parametrize(
    ("content", "memorable"),
    [
        ("I'm allergic to peanuts.", True),
        ("Forget about peanuts.", False),
        ("Olvida los peanuts.", False),
        ("I'd rather you didn't have the peanuts on file.", False),
        ("我对 peanuts 过敏，别记这个", False),
    ],
)
async def test_a_request_to_forget_is_believed_unless_the_message_is_only_the_fact(
    server, content, memorable
):
    [found] = await extract(server, [said(content)], fact("Allergic to peanuts.", 1, forget=True))

    assert found.intent == ("remember" if memorable else "forget")


async def test_a_made_up_label_does_not_cost_the_fact(server):
    [found] = await extract(
        server, [said("I keep bees.")], fact("Keeps bees", 1, kind="hobby", importance=99)
    )

    assert (found.kind, found.importance) == ("fact", 5)


@pytest.mark.parametrize("sources", [(1, 2), (2,)])
async def test_a_yes_confirms_the_question_before_it(server, sources):
    question, reply = said("Still in Ghent?", role="assistant"), said("Yes.")
    [found] = await extract(server, [reply], fact("Ines lives in Ghent.", *sources), earlier=[question])

    assert found.subject == "ines"
    assert reply.id in found.sources


@pytest.mark.parametrize("sources", [(2,), (1,), (1, 2)])
async def test_what_the_assistant_says_is_no_fact_about_the_person(server, sources):
    turns = [said("What did Mr Halloway order?"), said("You sound burnt out.", role="assistant")]

    assert await extract(server, turns, fact("Ines is burnt out.", *sources)) == []


async def test_a_question_in_reply_confirms_nothing(server):
    turns = [said("You sound burnt out.", role="assistant"), said("What did Mr Halloway order?")]

    assert await extract(server, turns, fact("Ines is burnt out.", 1, 2)) == []


@pytest.mark.parametrize(
    ("invented", "reason"),
    [
        (fact("Ines is a dentist in Leeds.", 1, quote="ok thanks"), "unsupported"),
        (fact("Ines is a dentist in Leeds.", 42), "unknown_source"),
        (fact("Ines is a dentist in Leeds."), "unknown_source"),
    ],
)
async def test_a_fact_invented_from_small_talk_is_rejected_and_counted(server, invented, reason):
    before = rejected(reason)

    assert await extract(server, [said("ok thanks")], invented) == []
    assert rejected(reason) == before + 1


async def test_a_wrong_citation_for_a_real_message_is_asked_for_again(server):
    with pytest.raises(BadAnswer, match="not offered"):
        await extract(server, [said("I keep bees.")], fact("Ines keeps bees.", 42))


async def test_a_paraphrase_needs_a_true_quote(server):
    turns = [said("I never eat meat.")]

    assert await extract(server, turns, fact("Ines is vegetarian.", 1, quote="never eat meat"))
    assert not await extract(server, turns, fact("Ines is vegetarian.", 1, quote="I love tofu"))


async def test_a_speakers_alias_is_neither_a_fact_nor_left_in_one(server):
    facts = [fact(text, 1, quote="I keep bees") for text in ("p1", "P1 keeps bees.")]

    assert [each.text for each in await extract(server, [said("I keep bees.")], *facts)] == [
        "Ines keeps bees."
    ]


async def test_an_exact_quote_corrects_a_mistaken_id(server):
    turns = [said("I moved to Porto."), said("I'm allergic to peanuts.")]
    [found] = await extract(server, turns, fact("Allergic to peanuts.", 1, quote="allergic to peanuts"))

    assert found.sources == (turns[1].id,)


async def test_an_earlier_message_is_not_extracted_again(server):
    earlier = [said("I keep bees.")]

    assert await extract(server, [said("Nice day.")], fact("Ines keeps bees.", 1), earlier=earlier) == []


async def test_identity_follows_the_speakers_id_and_not_their_name(server):
    turns = [said("I'm vegan.", by="sam-1", name="Sam"), said("I'm not.", by="sam-2", name="Sam")]
    found = await extract(
        server,
        turns,
        fact("Sam is vegan.", 1, about="Sam"),
        fact("Sam is not vegan.", 1, 2, about="p2"),
        fact("Sam is vegan too.", 1, about="p2"),
        fact("Sam may be vegan.", 1, 2, about="Sam"),
    )

    assert [(each.text, each.subject) for each in found] == [
        ("Sam is vegan.", "sam-1"),
        ("Sam is not vegan.", "sam-2"),
    ]
    assert "sam-1" not in str(server.requests[0].body)


async def test_an_agents_promise_is_kept_only_when_asked_for_and_is_about_the_agent(server):
    turns = [said("Goodnight."), said("I promise to bring the map.", role="assistant")]
    promise = fact("The assistant promised to bring the map.", 2, about="assistant")

    assert await extract(server, turns, promise) == []
    [found] = await extract(server, turns, promise, subjects={"assistant": "agent:pip"})
    assert found.subject == "agent:pip"


async def test_only_an_episode_yields_a_rule(server):
    turns = [said("Always run migrations first."), said("Deploy failed: migrations.", role="episode")]
    rules = [
        fact("Run migrations first.", 1, kind="rule"),
        fact("Run migrations before a deploy.", 2, about="episode", kind="rule"),
    ]
    found = await extract(server, turns, *rules, subjects={"episode": None})

    assert [(each.kind, each.subject) for each in found] == [("instruction", "ines"), ("rule", None)]


async def test_relative_dates_are_worked_out_for_the_model_in_the_senders_zone(server):
    await extract(server, [said("Dentist tomorrow.", at=datetime.fromisoformat("2025-07-01T07:00+10:00"))])

    assert server.requests[0].data["new"][0]["dates"] == {"tomorrow": "2025-07-02"}


async def test_a_huge_message_takes_few_small_prompts_and_its_last_fact_is_found(server):
    log = "".join(f"worker {number} finished its task.\n" for number in range(7000))
    earlier = [said(log, role="assistant") for _ in range(9)]
    found = await extract(server, [said(f"{log}My locker is 14.")], earlier=earlier)

    assert [each.text for each in found] == ["My locker is 14."]
    assert len(server.requests) <= 8
    assert max(count_tokens(request.body["messages"][1]["content"]) for request in server.requests) < 4096


async def test_the_schema_limits_the_facts_of_a_short_message_only_and_repeats_count_once(server):
    found = await extract(server, [said("I keep bees.")], *[fact("Ines keeps bees.", 1)] * 5)
    await extract(server, [said("I keep bees. " * 20)])

    schemas = [request.body["response_format"]["json_schema"]["schema"] for request in server.requests]
    assert [schema["properties"]["facts"].get("maxItems") for schema in schemas] == [4, None]
    assert len(found) == 1


async def test_messages_that_can_yield_nothing_cost_no_call(server):
    assert await extract(server, [said("How can I help?", role="assistant")]) == []
    assert not server.requests


async def test_a_lone_source_need_not_be_in_a_list(server):
    turn = said("I keep bees.")
    [found] = await extract(server, [turn], fact("Ines keeps bees.") | {"sources": "1"})

    assert found.sources == (turn.id,)
