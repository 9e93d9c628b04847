"""What the LLM's operations do to the memories, through the running services."""

import pytest

from tests.support.scripted_answers import fact, operations, usual_relation, verdicts
from tests.support.scripted_model import Hang, Refuse, Say
from tests.support.stacks import eventually
from tests.support.telling import delete_message, held, said, source_ids, tell, texts

DAYS, NIGHTS = "I do the day shift.", "I do the night shift."
EVERY_NIGHT = "I do the night shift at Quillfeather."
ANA, BEN = ({"speaker": {"id": name.lower(), "name": name}} for name in ("Ana", "Ben"))
CHOIR = {"group_id": "choir"}


def relate(new, known):
    pair = {new, known}
    if pair == {NIGHTS, EVERY_NIGHT}:
        return "same"
    return "conflicts" if pair == {DAYS, NIGHTS} else usual_relation(new, known)


def knowing_shifts(request):
    answer = {"extraction": operations, "judgement": verdicts}.get(request.task)
    return answer and Say(answer(request, relate))


@pytest.fixture
def tenant(llm_tenant, model):
    model.script = knowing_shifts
    return llm_tenant


@pytest.fixture
def answered(tenant, model):
    """Sends a message, for which the model gives one operation on the memories that have these words."""

    async def send(message, op, sentence, *words, space=(), **fields):
        def script(request):
            if request.task != "extraction":
                return None
            targets = [each["id"] for each in request.data["known"] if any(w in each["text"] for w in words)]
            [new] = request.data["new"]
            return Say([fact(sentence, new, op=op, targets=targets, quote=new["text"], **fields)])

        model.script = script
        await tell(tenant, message, **dict(space))
        model.script = knowing_shifts

    return send


async def until_asked(model, task):
    async def asked():
        return model.asked(task)

    await eventually(asked)


async def everything_recalled(tenant, query):
    return str(await tenant.call("search", user_id="ines", query=query))


@pytest.mark.parametrize(
    ("batches", "judgements"),
    [([[1], [6]], 0), ([[6], [1]], 1), ([[1, 6]], 0)],
    ids=["in order", "reversed", "together"],
)
async def test_an_ending_supersedes_by_time_said_until_its_message_is_deleted(
    tenant, model, batches, judgements
):
    messages = {1: said(1, DAYS), 6: said(6, NIGHTS)}
    for batch in batches:
        await tell(tenant, *(messages[month] for month in batch))
    assert await texts(tenant) == [NIGHTS]
    assert len(model.asked("judgement")) == judgements

    await delete_message(tenant, "m6")

    assert await texts(tenant, "all") == [DAYS]


async def test_threads_that_are_read_at_once_are_compared_afterwards(tenant, model):
    model.script = lambda request: Hang(knowing_shifts(request)) if request.task == "extraction" else None
    for month, text in (1, "I live in Tartu."), (6, "I live in Porto."):
        await tenant.say(said(month, text), thread_id=f"t{month}")
    await tenant.call("flush", user_id="ines", timeout=0)

    async def both_are_being_read():
        return len(model.asked("extraction")) == 2

    await eventually(both_are_being_read)
    model.release()

    assert await texts(tenant) == ["I live in Porto."]


async def test_what_a_deleted_change_had_ended_is_ended_by_the_next(tenant):
    await tell(tenant, said(1, "I live in Tartu."), said(2, "I live in Porto."), said(3, "I live in Osaka."))
    await delete_message(tenant, "m2")

    assert await texts(tenant) == ["I live in Osaka."]


async def test_the_llm_is_not_overruled_and_is_named_in_the_history(tenant, answered):
    await tell(tenant, said(1, "My Leo is allergic to sesame."), said(2, "I live in Leeds."))
    await answered(said(3, "He has grown out of it."), "end", "Leo has outgrown his food allergy.", "sesame")
    await tell(tenant, said(4, "I've moved to Headingley."))

    (ended,) = await held(tenant, "superseded")
    history = await tenant.call("memories.history", user_id="ines", id=ended["id"])
    assert "sesame" in ended["text"]
    assert history["items"][-1]["reason"].startswith("The language model openai/scripted decided")


async def test_an_update_takes_the_place_of_its_target_and_goes_with_what_it_restates(tenant, answered):
    three = "Ines has three cats: Miso, Udon and Soba."
    await tell(tenant, said(1, "I have two cats, Miso and Udon."))
    await answered(said(2, "got a third cat. Soba."), "update", three, "Miso")

    assert await texts(tenant) == [three]

    await delete_message(tenant, "m1")

    assert "Miso" not in str(await held(tenant, "all"))


@pytest.mark.parametrize("purge", [False, True])
async def test_forgetting_a_memory_forgets_only_a_successor_that_restates_it(tenant, answered, purge):
    await tell(tenant, said(1, "I have two cats, Miso and Udon."), said(2, DAYS))
    three = "Ines has three cats: Miso, Udon and Soba."
    await answered(said(3, "got a third cat. Soba."), "update", three, "Miso")
    await tell(tenant, said(4, NIGHTS))

    for old in await held(tenant, "superseded"):
        await tenant.call("memories.forget", user_id="ines", id=old["id"], purge=purge)

    assert await texts(tenant) == [NIGHTS]
    assert "Miso" not in await everything_recalled(tenant, "cats")


@pytest.mark.parametrize(("kind", "superseded"), [("fact", []), ("event", ["I am in Leeds."])])
async def test_an_announced_change_waits_for_its_day_and_a_moved_event_does_not(
    tenant, answered, kind, superseded
):
    await tell(tenant, "I am in Leeds.")
    await answered(
        "York from 2150", "end", "Leeds gives way to York.", "Leeds", kind=kind, happens_from="2150-09-01"
    )

    assert await texts(tenant, "superseded") == superseded


async def test_an_ending_marks_only_the_words_that_told_the_fact(tenant, model, answered):
    def both(request):
        [new] = request.data["new"]
        deaf = fact("The customer is deaf and wants email only.", new, quote="I'm deaf, email only")
        return Say([deaf, fact("The customer's router is a Hub 5.", new, quote="the box is a Hub 5")])

    model.script = both
    await tell(tenant, said(1, "I'm deaf, email only. Oh, and the box is a Hub 5."))
    await answered(said(2, "Swapped it for a Hub 6."), "end", "The customer's router is a Hub 6.", "Hub 5")

    [marked] = await tenant.installation.sql(
        "SELECT substr(content, start + 1, stop - start) FROM redactions"
        " JOIN messages m ON m.id = message_id JOIN spaces s ON s.id = m.space_id"
        " WHERE tenant = $1 AND content LIKE '%Hub 5%'",
        tenant.name,
    )
    assert "Hub 5" in marked[0]
    assert "deaf" not in marked[0]


@pytest.mark.parametrize("op", ["add", "update", "end", "forget"])
async def test_a_wild_operation_does_no_harm(tenant, answered, op):
    known = ["I have a dog.", "I row on Sundays.", "I work at Siemens."]
    await tell(tenant, said(1, " ".join(known)))
    await answered(said(2, "Today I bought a blue kettle."), op, "I bought a blue kettle.", "I ")
    await answered(said(3, "Today I bought a red toaster."), op, "I bought a red toaster.", "Siemens")

    assert (await texts(tenant))[:3] == known


async def test_a_persons_undoing_outranks_the_llm(tenant):
    await tell(tenant, said(1, DAYS), said(2, NIGHTS))
    (days,) = await held(tenant, "superseded")

    await tenant.call("memories.restore", user_id="ines", id=days["id"])
    await tell(tenant, said(3, NIGHTS))

    assert await texts(tenant) == [DAYS, NIGHTS]


async def test_other_words_for_the_same_reinforce_and_a_deleted_wording_leaves_no_trace(tenant):
    await tell(tenant, said(1, EVERY_NIGHT), said(2, NIGHTS))
    (merged,) = await held(tenant, "all")

    await delete_message(tenant, "m1")
    at_once = await tenant.call("memories.get", user_id="ines", id=merged["id"])
    await tenant.flush()
    history = await tenant.call("memories.history", user_id="ines", id=merged["id"])

    assert (merged["text"], source_ids(merged)) == (EVERY_NIGHT, ["m1", "m2"])
    assert (at_once["text"], source_ids(at_once)) == (NIGHTS, ["m2"])
    assert "Quillfeather" not in str(history) + await everything_recalled(tenant, "Quillfeather shift")


async def test_a_request_forgets_earlier_states_too_and_is_no_memory(tenant, answered):
    await tell(tenant, said(1, "I live in Tartu."), said(2, "I live in Porto. I keep bees."))
    request = said(3, "Olvida dónde vivo.")
    await answered(request, "forget", "Dónde vive Ines.", "live", keywords=["Tartu", "Porto"])

    assert await texts(tenant, "forgotten") == ["I live in Tartu.", "I live in Porto."]
    assert await texts(tenant) == ["I keep bees."]
    assert "Tartu" not in await everything_recalled(tenant, "live in Tartu")


@pytest.mark.parametrize("quote", ["我怀孕了，别记这个", "别记这个"])
async def test_a_fact_that_comes_with_its_request_is_neither_kept_nor_quoted(tenant, model, quote):
    def both(request):
        [new] = request.data["new"]
        return Say([fact("用户怀孕了", new), fact("用户怀孕了", new, op="forget", quote=quote)])

    model.script = both
    await tell(tenant, "我怀孕了，别记这个")

    assert await texts(tenant) == []
    assert "怀孕" not in await everything_recalled(tenant, "怀孕")


async def test_a_member_corrects_and_forgets_what_is_about_them_and_nothing_else(tenant, answered):
    await tell(tenant, said(1, "I sing tenor.", **BEN), **CHOIR)
    await answered(said(2, "Ben's vegan", **ANA), "add", "Ben is vegan.", about="p1", space=CHOIR)
    await answered(said(3, "Ben is diabetic", **ANA), "add", "Ben is diabetic.", about="p1", space=CHOIR)
    await answered(
        said(4, "vegetarian now", **BEN), "end", "Ben is vegetarian, not vegan.", "vegan", space=CHOIR
    )
    await answered(said(5, "wipe my diabetes", **BEN), "forget", "Ben is diabetic.", "diabetic", space=CHOIR)
    await answered(said(6, "wipe his voice", **ANA), "forget", "Ben sings tenor.", "tenor", space=CHOIR)

    assert await texts(tenant, **CHOIR) == ["I sing tenor.", "Ben is vegetarian, not vegan."]


async def test_the_model_sees_the_summary_and_nothing_forgotten_or_of_another_agent(tenant, model):
    await tell(tenant, said(1, "I keep a secret shift diary."), thread_id="diary")
    (secret,) = await held(tenant)
    await tenant.call("memories.forget", user_id="ines", id=secret["id"])
    await tell(tenant, said(2, "I swap my shift with Bo."), agent_id="coach", thread_id="coaching")
    await tenant.say(said(3, DAYS))
    await tenant.call("threads.summarize", user_id="ines")
    await tenant.flush()
    await tell(tenant, said(4, NIGHTS))

    shown = model.asked("extraction")[-1].data
    assert [each["text"] for each in shown["known"]] == [DAYS]
    assert DAYS in shown["summary"]


async def test_an_answer_drawn_from_a_memory_that_was_purged_meanwhile_is_asked_for_again(tenant, model):
    def carrying_over(request):
        names = " ".join(each["text"] for each in request.data["known"])
        return Say([fact(f"Ines has a cat called Soba. {names}", *request.data["new"])])

    await tell(tenant, said(1, "My cat is called Miso."), thread_id="before")
    (miso,) = await held(tenant)
    model.reset()
    model.script = lambda request: (
        Hang(carrying_over(request)) if request.data["known"] else carrying_over(request)
    )
    await tenant.say(said(2, "Another cat: Soba."))
    await tenant.call("flush", user_id="ines", timeout=0)
    await until_asked(model, "extraction")
    await tenant.call("memories.forget", user_id="ines", id=miso["id"], purge=True)
    model.release()

    assert await texts(tenant, "all") == ["Ines has a cat called Soba."]


async def test_a_memory_purged_while_the_judge_thinks_gets_no_verdict(tenant, model):
    await tell(tenant, said(6, NIGHTS))
    (nights,) = await held(tenant)
    model.queue(Hang(Say([{"new": 1, "known": 2, "relation": "conflicts"}])), task="judgement")
    await tenant.say(said(1, DAYS))
    await tenant.call("flush", user_id="ines", timeout=0)
    await until_asked(model, "judgement")
    await tenant.call("memories.forget", user_id="ines", id=nights["id"], purge=True)
    model.release()

    assert await texts(tenant) == [DAYS]


@pytest.mark.parametrize("answer", [Refuse(401), Say([{"new": 1, "known": 9, "relation": "conflicts"}])])
async def test_a_failed_judgement_changes_nothing_is_listed_and_can_be_retried(tenant, model, answer):
    await tell(tenant, said(6, NIGHTS))
    model.script = lambda request: answer if request.task == "judgement" else None
    await tenant.say(said(1, DAYS))

    assert await tenant.call("flush", user_id="ines", timeout=80) == {"pending": 0, "failed": 1}
    assert (await tenant.call("memories.list", user_id="ines", status="all"))["total"] == 1

    model.script = knowing_shifts
    await tenant.call("failures.retry")

    assert await texts(tenant, "superseded") == [DAYS]


async def test_a_spaces_instructions_take_the_place_of_the_tenants(tenant, model):
    await tenant.call("defaults.update", extraction_instructions="Keep tickets.")
    await tenant.call("settings.update", user_id="bo", extraction_instructions="Keep decisions.")
    for user in "ines", "bo":
        await tell(tenant, "I row.", user_id=user)

    prompts = [request.body["messages"][0]["content"] for request in model.asked("extraction")]
    assert [("Keep tickets." in each, "Keep decisions." in each) for each in prompts] == [
        (True, False),
        (False, True),
    ]
