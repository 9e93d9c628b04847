"""With an LLM as the judge."""

from threading import Event

import pytest

from memobus.models.provider import load_litellm
from tests.support.scripted_answers import verdicts
from tests.support.scripted_model import Refuse, Say, ScriptedModel
from tests.support.stacks import eventually, prepared, started
from tests.support.telling import delete_message, held, said, source_ids, tell, texts

DAYS, NIGHTS = "I do the day shift.", "I do the night shift."
AFTER_DARK = "My shift is after dark at Quillfeather."


def relate(new, known):
    pair = {new, known}
    return "same" if pair == {NIGHTS, AFTER_DARK} else "conflicts" if pair == {DAYS, NIGHTS} else "compatible"


def judging(request):
    return Say(verdicts(request, relate)) if request.task == "judgement" else None


@pytest.fixture(scope="module")
async def judged(servers):
    await load_litellm()
    with ScriptedModel() as model:
        models = {"llm_model": "openai/scripted", "llm_api_base": model.url}
        async with prepared(servers.postgres_url, **models) as settings, started(settings) as running:
            yield running, model


@pytest.fixture
def model(judged):
    judged[1].reset()
    judged[1].script = judging
    return judged[1]


@pytest.fixture
async def tenant(judged, model):
    return await judged[0].new_tenant()


@pytest.mark.parametrize(
    "batches", [[[1], [6]], [[6], [1]], [[1, 6]]], ids=["in order", "reversed", "together"]
)
async def test_a_judged_conflict_supersedes_by_time_said_until_its_message_is_deleted(tenant, batches):
    messages = {1: said(1, DAYS), 6: said(6, NIGHTS)}
    for batch in batches:
        await tell(tenant, *(messages[month] for month in batch))
    assert await texts(tenant) == [NIGHTS]

    await delete_message(tenant, "m6")

    assert await texts(tenant, "all") == [DAYS]


async def test_the_llm_is_not_overruled_and_is_named_in_the_history(tenant, model):
    allergy, outgrown = "My Leo is allergic to sesame.", "My son has grown out of it."
    leeds, bristol = "I live in Leeds.", "I've moved to Bristol."

    def contrary(new, known):
        return "conflicts" if (new, known) == (outgrown, allergy) else "compatible"

    model.script = lambda request: Say(verdicts(request, contrary)) if request.task == "judgement" else None
    await tell(
        tenant, *(said(n, text) for n, text in enumerate([allergy, leeds, outgrown, bristol], start=1))
    )

    (ended,) = await held(tenant, "superseded")
    history = await tenant.call("memories.history", user_id="ines", id=ended["id"])
    assert ended["text"] == allergy
    assert history["items"][-1]["reason"].startswith("The language model openai/scripted decided")


async def test_a_persons_undoing_outranks_the_llm(tenant):
    await tell(tenant, said(1, DAYS), said(2, NIGHTS))
    (days,) = await held(tenant, "superseded")

    await tenant.call("memories.restore", user_id="ines", id=days["id"])
    await tell(tenant, said(3, NIGHTS))

    assert await texts(tenant) == [DAYS, NIGHTS]


async def test_other_words_for_the_same_reinforce_and_a_deleted_wording_leaves_no_trace(tenant):
    await tell(tenant, said(1, AFTER_DARK), said(2, NIGHTS))
    (merged,) = await held(tenant, "all")

    await delete_message(tenant, "m1")
    at_once = await tenant.call("memories.get", user_id="ines", id=merged["id"])
    await tenant.flush()
    history = await tenant.call("memories.history", user_id="ines", id=merged["id"])
    found = await tenant.call("search", user_id="ines", query="Quillfeather", mode="keyword")

    assert (merged["text"], source_ids(merged)) == (AFTER_DARK, ["m1", "m2"])
    assert (at_once["text"], source_ids(at_once)) == (NIGHTS, ["m2"])
    assert "Quillfeather" not in str(history)
    assert found["results"] == []


async def test_a_judge_that_calls_unrelated_facts_the_same_merges_nothing(tenant, model):
    model.script = lambda request: (
        Say(verdicts(request, lambda *_: "same")) if request.task == "judgement" else None
    )
    await tell(tenant, said(1, "I am allergic to peanuts."), said(2, "I moved to Porto."))

    assert len(await held(tenant)) == 2


async def test_the_judge_sees_at_most_five_memories_and_none_forgotten_or_of_another(tenant, model):
    await tell(tenant, said(1, "I keep a secret shift diary."))
    (secret,) = await held(tenant)
    await tenant.call("memories.forget", user_id="ines", id=secret["id"])
    await tell(tenant, said(2, "I swap my shift with Bo."), agent_id="coach")
    await tell(tenant, *(f"I own {count} stamps." for count in range(7)), DAYS)
    await tell(tenant, NIGHTS)

    known = [each["text"] for each in model.asked("judgement")[-1].data["known"]]

    assert (len(known), known[0]) == (5, DAYS)
    assert all("stamps" in text for text in known[1:])


async def test_a_memory_purged_while_the_judge_thinks_gets_no_verdict(tenant, model):
    await tell(tenant, said(1, NIGHTS))
    (nights,) = await held(tenant)
    purged = Event()
    model.script = lambda request: (
        (request.task == "judgement" and purged.wait(60) and judging(request)) or None
    )
    await tenant.say(said(6, AFTER_DARK))
    await tenant.call("flush", user_id="ines", timeout=0)

    async def is_thinking():
        return model.asked("judgement")

    await eventually(is_thinking)
    await tenant.call("memories.forget", user_id="ines", id=nights["id"], purge=True)
    purged.set()

    assert await texts(tenant, "all") == [AFTER_DARK]


@pytest.mark.parametrize(
    "answer", [Refuse(401), Say({"verdicts": [{"id": 9, "reason": "", "relation": "conflicts"}]})]
)
async def test_a_failed_judgement_changes_nothing_is_listed_and_can_be_retried(tenant, model, answer):
    await tell(tenant, said(1, DAYS))
    model.script = lambda request: answer if request.task == "judgement" else None
    await tenant.say(said(6, NIGHTS))

    assert await tenant.call("flush", user_id="ines", timeout=80) == {"pending": 0, "failed": 1}
    assert [each["text"] for each in (await tenant.call("memories.list", user_id="ines"))["items"]] == [DAYS]

    model.script = judging
    await tenant.call("failures.retry")

    assert await texts(tenant) == [NIGHTS]
