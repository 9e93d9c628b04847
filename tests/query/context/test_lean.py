"""A block holds what the agent should always know, what bears on this turn, and nothing else."""

import pytest

from memobus.contracts.search import Result
from memobus.query.context import relevance
from memobus.query.search import ranking
from memobus.query.search.hits import Hit
from tests.support.memories import Memories


def talk(day, *turns):
    """The person and the assistant in turn."""
    return [
        {"content": text, "role": ("user", "assistant")[n % 2], "sent_at": f"2026-03-{day:02}T09:{n:02}:00Z"}
        for n, text in enumerate(turns)
    ]


THREADS = {
    "family": talk(
        1,
        "Priya told us that she is pregnant, so no wine for her.",
        "Lovely news. Shall I note that down?",
        "yep",
        "Done. I can also draft a card for her.",
        "go on then",
    ),
    "bike": talk(2, "The bike that I commute on is a Brompton with 16 inch tyres.", "A fine folding bike."),
    "private": talk(3, "The divorce hearing was awful and the lawyer was late.", "I am sorry to hear that."),
    "shop": talk(4, "The kettle arrived broken and I asked for a refund.", "Your refund was sent today."),
}
DRINKS = talk(9, "Daniel and Priya come for dinner.", "Shall I list what Daniel and Priya can drink?")
TYRES = talk(9, "I keep getting punctures, the tyres on my bike are worn.", "New tyres would help with that.")


@pytest.fixture(scope="module")
async def ines(installation):
    ines = Memories(await installation.new_tenant())
    for thread, messages in (THREADS | {"drinks": DRINKS, "tyres": TYRES}).items():
        await ines.tenant.say(*(each | {"extract": False} for each in messages), thread_id=thread)
    await ines.add("Is allergic to penicillin", importance=9)
    await ines.add("Collects stamps", importance=4, tags=["hobby"])
    await ines.settle()
    return ines


async def text_of(space, query, **body):
    return (await space.call("context", query=query, **body))["text"]


@pytest.mark.parametrize("query", ["what is 412 divided by 7", "How do I centre a div?", "yes do that", "hi"])
async def test_an_unrelated_turn_gets_only_what_is_always_known(ines, query):
    reply = await ines.call("context", query=query)

    assert [item["text"] for item in reply["items"]] == ["Is allergic to penicillin"]


async def test_a_question_brings_what_bears_on_it_and_no_more(ines):
    text = await text_of(ines, "Where is my refund?")

    assert "refund was sent" in text and "divorce" not in text and "pregnant" not in text


async def test_a_light_word_in_common_brings_nothing_private(tenant):
    handbook = "# Returns\nParcels can be sent back within 30 days for a refund."
    await tenant.call("documents.put", group_id="help", name="handbook.md", text=handbook)
    await tenant.say({"content": "I'm getting divorced.", "extract": False})
    await tenant.flush(group_id="help")
    await tenant.flush()

    text = await text_of(Memories(tenant), "can I get my money back?", also=[{"group_id": "help"}])

    assert "30 days" in text and "divorced" not in text


@pytest.mark.parametrize(
    ("score", "texts", "is_default_model", "bears"),
    [
        (0.47, 17, True, True),
        (0.21, 17, True, False),
        (0.47, 3000, True, False),
        (0.47, 3000, False, True),
        (0.21, 17, False, True),
        (0.12, 17, False, False),
    ],
)
def test_a_best_hit_with_a_low_cosine_bears_by_its_score(score, texts, is_default_model, bears):
    result = Result(type="message", id="1", text="Mila loves dinosaurs.", score=score, at="2026-03-01T09:00Z")
    hits = [Hit(result, 1, "user", 0, matched=False)]

    hits = relevance.matched_by_score(hits, texts, is_default_model=is_default_model)

    assert bool(relevance.relevant_hits(hits, texts, None)) is bears


async def test_a_question_with_no_word_in_common_finds_its_answer_whatever_the_cosines(ines, monkeypatch):
    monkeypatch.setattr(ranking, "_RELATED_COSINE", 1)

    text = await text_of(ines, "Which bicycle do I ride?")

    assert "Brompton" in text and "divorce" not in text


async def test_a_min_score_of_zero_fills_the_budget_and_another_applies_to_each_line(ines):
    assert "divorce" in await text_of(ines, "Where is my refund?", min_score=0)
    items = (await ines.call("context", query="Where is my refund?", min_score=0.5))["items"]
    assert min(item["score"] for item in items if item["score"]) >= 0.5


async def test_types_and_tags_narrow_the_whole_block(ines):
    messages = await ines.call("context", query="the refund", types=["message"])
    tagged = await ines.call("context", query="stamps", tags=["hobby"])

    assert {item["type"] for item in messages["items"]} == {"message"}
    assert [item["text"] for item in tagged["items"]] == ["Collects stamps"]


async def test_asking_what_is_known_brings_every_memory(ines):
    assert "stamps" in await text_of(ines, "What do you know about me?")


@pytest.mark.parametrize(
    ("thread", "query", "wanted"),
    [("drinks", "yes do that", "pregnant"), ("tyres", "Ok what do you recommend", "Brompton")],
)
async def test_a_short_turn_is_read_with_its_thread(ines, thread, query, wanted):
    text = await text_of(ines, query, thread_id=thread)
    prompt = await ines.call("prompt", query=query, thread_id=thread, now="2026-04-01")

    assert wanted in text and "divorce" not in text
    assert wanted in prompt["messages"][0]["content"]
    assert wanted not in await text_of(ines, query)


async def test_earlier_turns_stand_in_for_the_thread(ines):
    text = await text_of(ines, "yes do that", earlier_turns=["Shall I see which tyres fit your bike?"])

    assert "Brompton" in text


async def test_a_stored_unrelated_turn_does_not_make_its_thread_seem_relevant(tenant):
    await tenant.say(*THREADS["private"], "what is 412 divided by 7")
    await tenant.flush()

    reply = await tenant.call("context", user_id="ines", query="what is 412 divided by 7")

    assert [item for item in reply["items"] if item["score"]] == []


async def test_an_answer_to_a_question_that_cannot_be_shown_is_left_out(tenant):
    await tenant.say({"role": "assistant", "content": "Are you job hunting?"}, agent_id="coach")
    await tenant.say("yep", "The ferry was late.")

    async def shown_to(agent):
        return await text_of(
            Memories(tenant), "yep, the ferry", min_score=0, agent_id=agent, types=["message"]
        )

    assert "hunting?”\n- User: “yep”" in await shown_to("coach")
    text = await shown_to("pip")
    assert "ferry" in text and "yep" not in text and "hunting" not in text


async def test_a_short_answer_stands_under_its_question(ines):
    lines = (await text_of(ines, "yep, Priya", min_score=0)).splitlines()

    assert "Shall I note that down?" in lines[lines.index("- User: “yep”") - 1]


async def test_skipped_turns_are_marked_and_a_reply_names_its_question(tenant):
    def by(name, content, **more):
        return {"content": content, "speaker": {"id": name, "name": name}, "extract": False} | more

    team = Memories(tenant, group_id="team")
    await team.hear(
        by("Ana", "Who has the key to the boathouse?", id="q", tags=["a"]),
        by("Ben", "Does anyone want pizza tonight?"),
        by("Kai", "Mirko does", reply_to="q", tags=["a"]),
    )

    lines = (await text_of(team, "Mirko and the boathouse", tags=["a"])).splitlines()

    assert lines[-4:-1] == [
        "- Ana: “Who has the key to the boathouse?”",
        "…",
        '- Kai, replying to Ana "Who has the key to the boathouse?": “Mirko does”',
    ]
