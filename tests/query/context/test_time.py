import pytest

from tests.support.memories import Memories

TUESDAY = "2026-03-10T09:00:00Z"
PLANS = {
    "Dentist appointment": ("2026-03-12", "2026-03-12"),
    "Picks up Mum at the airport": ("2026-03-20", "2026-03-20"),
    "Skiing in Andorra": ("2026-04-03", "2026-04-07"),
    "Saw the optician": ("2026-03-03", "2026-03-03"),
}


@pytest.fixture(scope="module")
async def planner(installation):
    planner = Memories(await installation.new_tenant())
    await planner.add("Answer briefly.", kind="instruction")
    for text, (first, last) in PLANS.items():
        await planner.add(text, kind="event", importance=5, happens_from=first, happens_to=last)
    await planner.settle()
    return planner


async def text_of(space, query, now=TUESDAY):
    return (await space.call("context", query=query, now=now))["text"]


async def test_the_date_and_what_is_coming_up_follow_the_part_that_is_cached(planner):
    text, later = await text_of(planner, "hi"), await text_of(planner, "hi", "2026-03-31")

    cached, _, rest = text.partition("# Today is Tuesday 2026-03-10\n")
    assert "Answer briefly" in cached and later.startswith(cached)
    assert rest == "# Coming up\n- on Thursday 2026-03-12: “Dentist appointment”\n</memobus_context>"
    assert "- between 2026-04-03 and 2026-04-07: “Skiing in Andorra”" in later


async def test_today_is_the_spaces_own(ines):
    await ines.set(time_zone="Pacific/Auckland")
    await ines.add("Answer briefly.", kind="instruction")

    assert "Today is Wednesday 2026-03-11" in await text_of(ines, "hi", "2026-03-10T20:00:00Z")


@pytest.mark.parametrize(
    ("query", "wanted"),
    [("what's on next week?", "airport"), ("Any plans in April?", "Andorra"), ("And last week?", "optician")],
)
async def test_a_question_about_a_period_brings_its_plans(planner, query, wanted):
    _, _, asked_about = (await text_of(planner, query)).partition("# On the days asked about\n")

    assert wanted in asked_about.splitlines()[0]


@pytest.mark.parametrize(
    "query", ["hi", "what's on next week?", "When was my trip to Rome going to be?", "the Rome trip"]
)
async def test_a_plan_is_never_shown_without_its_latest_change(cancelled, query):
    text = await text_of(cancelled, query, "2026-03-13")

    assert "March 18" not in text or "cancelled" in text
    assert "cancelled" in text or "Rome" not in query


@pytest.fixture(scope="module")
async def cancelled(installation):
    ines = Memories(await installation.new_tenant())
    reply = {"role": "assistant", "content": "Enjoy Rome on March 18!", "sent_at": "2026-03-02T09:01:00Z"}
    await ines.hear({"content": "I'm going to Rome on March 18.", "sent_at": "2026-03-02T09:00:00Z"}, reply)
    await ines.hear({"content": "The Rome trip is cancelled.", "sent_at": "2026-03-06"}, thread_id="later")
    return ines


async def test_a_plan_that_was_said_is_shown_once_and_with_its_days(ines):
    await ines.hear({"content": "My dentist appointment is on April 21.", "sent_at": "2026-03-02"})

    [line] = [
        each for each in (await text_of(ines, "When is the dentist?")).splitlines() if "dentist" in each
    ]

    assert line.startswith("- User, said 2026-03-02, on Tuesday 2026-04-21: “My dentist")


async def test_an_important_plan_is_pinned_only_until_its_day_has_passed(ines):
    plan = {"kind": "event", "importance": 10, "valid_from": "2025-03-01T09:00:00Z"}
    await ines.add("Interview at Fernhill.", happens_from="2025-04-20", **plan)
    await ines.add("Became a grandmother.", happens_from="2025-02-01", **plan)

    before, after = [
        await text_of(ines, "what is 412 divided by 7", f"2025-04-{day}T09:00:00Z") for day in ("01", "21")
    ]

    assert "Fernhill" in before
    assert "Fernhill" not in after
    assert "grandmother" in after
    assert "Fernhill" in await text_of(ines, "When was my interview?", "2025-04-21T09:00:00Z")
