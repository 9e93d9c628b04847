from dataclasses import replace
from datetime import date, datetime

import pytest
from prometheus_client import REGISTRY

from memobus.extraction.llm.background import Background
from memobus.extraction.llm.extractor import extract_with_model
from memobus.memories.candidate import NamedEntity
from memobus.models.answers import BadAnswer
from memobus.text.tokens import count_tokens
from tests.support.chats import chat_with, said
from tests.support.scripted_model import Say, ScriptedModel


@pytest.fixture
def server():
    with ScriptedModel() as server:
        yield server


async def extract(server, new, *facts, earlier=(), **background):
    if facts:
        server.queue(Say({"facts": facts}))
    return await extract_with_model(chat_with(server), earlier, new, Background(**background))


def fact(text, *sources, by="p1", **fields):
    return {"sentence": text, "sources": sources, "speaker": by, **fields}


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
    [found] = await extract(server, [said(content)], fact("Allergic to peanuts.", 1, op="forget"))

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
        fact("Sam is vegan.", 1, by="Sam"),
        fact("Sam is not vegan.", 1, 2, by="p2"),
        fact("Sam is vegan too.", 1, by="p2"),
        fact("Sam may be vegan.", 1, 2, by="Sam"),
    )

    assert [(each.text, each.subject) for each in found] == [
        ("Sam is vegan.", "sam-1"),
        ("Sam is not vegan.", "sam-2"),
    ]
    assert "sam-1" not in str(server.requests[0].body)


async def test_an_agents_promise_is_kept_only_when_asked_for_and_is_about_the_agent(server):
    turns = [said("Goodnight."), said("I promise to bring the map.", role="assistant")]
    promise = fact("The assistant promised to bring the map.", 2, by="assistant")

    assert await extract(server, turns, promise) == []
    [found] = await extract(server, turns, promise, remember_agent=True, agent_id="pip")
    assert found.subject == "agent:pip"


async def test_only_an_episode_yields_a_rule(server):
    turns = [said("Always run migrations first."), said("Deploy failed: migrations.", role="episode")]
    rules = [
        fact("Run migrations first.", 1, kind="rule"),
        fact("Run migrations before a deploy.", 2, by="episode", kind="rule"),
    ]
    found = await extract(server, turns, *rules)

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


async def test_the_schema_requires_every_field_and_caps_nothing_and_repeats_count_once(server):
    words = ["nurse", "vegan", "diabetic", "divorced", "twins", "Leeds"]
    found = await extract(server, [said(", ".join(words))], *[fact(f"Ines: {word}", 1) for word in words * 2])

    schema = server.requests[0].body["response_format"]["json_schema"]["schema"]
    assert "maxItems" not in str(schema)
    assert all(each["required"] == list(each["properties"]) for each in (schema, *schema["$defs"].values()))
    assert len(found) == len(words)


async def test_a_message_with_more_facts_than_an_answer_holds_is_read_in_halves(server):
    facts = [f"I own stamp {number}." for number in range(100, 140)]
    server.script = lambda request: (
        Say('{"facts": [', finish_reason="length") if request.data["new"][0]["text"].count(".") > 10 else None
    )

    assert [each.text for each in await extract(server, [said(" ".join(facts))])] == facts


async def test_a_model_that_never_stops_costs_few_calls(server):
    server.script = lambda request: Say('{"facts": [', finish_reason="length")
    with pytest.raises(BadAnswer, match="cut off"):
        await extract(server, [said("I keep bees. I row.") for _ in range(20)])

    assert len(server.requests) == 4


async def test_an_operation_that_cannot_be_read_is_not_taken_for_an_addition(server):
    with pytest.raises(BadAnswer, match="op"):
        await extract(server, [said("Drop my salary.")], fact("Ines has a salary.", 1, op="delete"))


@pytest.mark.parametrize(
    ("content", "sentence", "kept"),
    [
        ("Vivo en Madrid con mi perro.", "The user lives in Madrid.", "Vivo en Madrid con mi perro."),
        ("Vivo en Madrid con mi perro.", "Ines vive en Madrid.", "Ines vive en Madrid."),
        ("I live in Leeds.", "用户住在利兹，很开心", "I live in Leeds."),
        ("我住在上海", "用户住在上海，已经三年", "用户住在上海，已经三年"),
    ],
)
async def test_a_fact_in_another_language_gives_way_to_the_speakers_words(server, content, sentence, kept):
    [found] = await extract(server, [said(content)], fact(sentence, 1, quote=content))

    assert found.text == kept


async def test_a_reminder_has_its_days_and_expires_with_the_senders_day(server):
    turn = said("Remind me of the MOT on 19 November.", at=datetime.fromisoformat("2025-11-01T07:00+10:00"))
    days = {"happens_from": "2025-11-19", "expires_at": "2025-11-19", "permanence": "ephemeral"}
    [found] = await extract(server, [turn], fact("Ines has an MOT on 2025-11-19.", 1, **days))

    assert found.happens_from == found.happens_to == date(2025, 11, 19)
    assert found.expires_at == datetime.fromisoformat("2025-11-20T00:00+10:00")


@pytest.mark.parametrize(
    "days",
    [
        {"happens_from": "2026-05-02", "happens_to": "2026-05-01"},
        {"happens_from": "soon", "happens_to": 7, "expires_at": "9999-12-31"},
        {"expires_at": "2020-01-01"},
        {"expires_at": "2026-05-01", "permanence": "permanent"},
    ],
)
async def test_a_date_that_makes_no_sense_is_left_out(server, days):
    [found] = await extract(server, [said("I keep bees.")], fact("Ines keeps bees.", 1, **days))

    assert (found.happens_from, found.happens_to, found.expires_at) == (None, None, None)


async def test_a_fact_names_its_member_and_only_the_entities_in_its_sentence(server):
    turn = said("<@U7> is vegan, like my brother Dan.")
    entities = [{"name": "Dan", "relation": "brother"}, {"name": "Ines"}, {"name": "Zed"}]
    told = fact("Ben is vegan, like Ines's brother Dan.", 1, about="p2", entities=entities)
    [found] = await extract(server, [turn], told, in_group=True, members={"U7": "Ben"})

    assert (found.subject, found.about) == ("ines", "U7")
    assert found.entities == (NamedEntity(name="Dan", relation="brother"),)
    assert server.requests[0].data["new"][0]["mentions"] == {"U7": "p2"}
    assert {"speaker": "p2", "name": "Ben"} in server.requests[0].data["members"]


async def test_a_reply_is_read_with_its_question_however_old(server):
    question = replace(said("Who here is vegan?", by="bo", name="Bo"), external_id="q")
    between = [said(f"Chat {number}.", by="bo", name="Bo") for number in range(15)]
    reply = replace(said("Me!"), reply_to="q")
    [found] = await extract(
        server, [reply], fact("Ines is vegan.", 12, by="p2"), earlier=[question, *between]
    )

    assert found.subject == "ines"
    assert server.requests[0].data["new"][0]["reply_to"] == server.requests[0].data["earlier"][0]["id"] == 1


async def test_instructions_reach_the_model_and_let_it_keep_what_the_assistant_said(server):
    turns = [said("Your ticket is T-4471.", role="assistant")]
    ticket = fact("The ticket is T-4471.", 1, by="assistant", kind="instruction")
    [found] = await extract(server, turns, ticket, instructions="Keep tickets.")

    assert (found.subject, found.kind) == ("agent", "fact")
    assert '"Keep tickets."' in server.requests[0].body["messages"][0]["content"]


async def test_messages_that_can_yield_nothing_cost_no_call(server):
    assert await extract(server, [said("How can I help?", role="assistant")]) == []
    assert not server.requests


async def test_a_lone_source_need_not_be_in_a_list(server):
    turn = said("I keep bees.")
    [found] = await extract(server, [turn], fact("Ines keeps bees.") | {"sources": "1"})

    assert found.sources == (turn.id,)
