"""Plans have their days, reminders lapse, and an announced change takes effect on its day."""

from datetime import timedelta

import pytest

from memobus.consolidation.judges.pair_model import PairModel
from memobus.contracts.errors import InvalidRequest
from tests.support.stacks import eventually
from tests.support.telling import delete_message, held, said, tell, texts

HOME, OFF = "I live in Leeds.", "The move to Porto is cancelled."


def move(day):
    return f"I'm moving to Porto on {day:%Y-%m-%d}."


@pytest.fixture
def judged(monkeypatch):
    def effect(_, earlier, later):
        ends = ("Leeds" in earlier and "moving" in later) or ("moving" in earlier and later == OFF)
        return "ends" if ends else "compatible"

    monkeypatch.setattr(PairModel, "effect", effect)
    monkeypatch.setattr("memobus.consolidation.judges.local._MIN_PRIORITY", 0)


async def test_an_announced_move_ends_the_address_on_its_day(tenant, ines, clock, judged):
    day = clock().date() + timedelta(days=3)
    await tell(tenant, HOME, move(day))
    assert await texts(tenant) == [HOME, move(day)]
    (found,) = (await ines.call("search", query="Leeds", types=["memory"], limit=1))["results"]
    assert found["said_since"] == [move(day)]

    clock.advance(days=4)

    (home,) = await eventually(lambda: ines.listed(status="superseded"))
    assert (home["text"], home["valid_to"]) == (HOME, f"{day}T00:00:00Z")


async def test_an_address_with_the_day_of_its_beginning_also_holds_until_the_move(tenant, ines, judged):
    await ines.hear(said(1, "I moved to Leeds last month."), said(2, "I'm moving to Porto on 2025-09-01."))

    (home,) = await held(tenant, "superseded")
    assert (home["happens_from"], home["valid_to"]) == ("2024-12-01", "2025-09-01T00:00:00Z")


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1)])
async def test_a_move_that_is_called_off_in_time_ends_nothing(tenant, judged, order):
    story = [said(1, HOME), said(2, "I'm moving to Porto on 2025-09-01."), said(3, OFF)]
    for index in order:
        await tell(tenant, story[index])
    assert await texts(tenant) == [HOME, OFF]

    await delete_message(tenant, "m3")

    (home,) = await held(tenant, "superseded")
    assert (home["text"], home["valid_to"]) == (HOME, "2025-09-01T00:00:00Z")


async def test_a_moved_appointment_is_listed_only_on_its_new_day(tenant, ines):
    await tell(tenant, said(1, "My dentist appointment is on 20 March."))
    await tell(tenant, said(2, "My dentist appointment was moved to 4 April."))

    assert await ines.texts(happens_since="2025-03-01", happens_until="2025-03-31") == []
    (moved,) = await ines.listed(happens_since="2025-04-04", happens_until="2025-04-04")
    assert (moved["happens_from"], moved["happens_to"]) == ("2025-04-04", "2025-04-04")


async def test_a_reminder_is_no_instruction_and_lapses_after_its_day(ines, clock):
    await ines.hear("Remind me to call the plumber tomorrow.")
    (reminder,) = await ines.listed()
    assert (reminder["kind"], reminder["happens_to"]) == ("context", str(clock().date() + timedelta(days=1)))

    clock.advance(days=2)

    assert await ines.listed() == []


async def test_days_are_given_or_read_from_the_text_and_follow_an_edit(ines):
    def days(memory):
        return memory["happens_from"], memory["happens_to"]

    given = await ines.add("Flight to Oslo.", happens_from="2031-05-03")
    read = await ines.add("Dentst tomorrow.", valid_from="2025-03-03T09:00:00Z")

    assert days(given) == ("2031-05-03", "2031-05-03")
    assert days(await ines.do("update", given, happens_to="2031-05-06")) == ("2031-05-03", "2031-05-06")
    assert days(await ines.do("update", given, happens_from=None)) == (None, None)
    assert days(await ines.do("update", read, text="Dentist tomorrow.")) == ("2025-03-04", "2025-03-04")
    assert days(await ines.do("update", read, text="Dentist on 9 May 2031.")) == ("2031-05-09", "2031-05-09")
    with pytest.raises(InvalidRequest, match="before happens_from"):
        await ines.do("update", read, happens_to="2031-05-01")
    with pytest.raises(InvalidRequest, match="a day such as"):
        await ines.listed(happens_since="soon")


async def test_a_trip_outlasts_an_unrelated_plan_for_a_later_day(tenant):
    await tell(tenant, said(1, "We're going to Seville from 7 to 10 March."))
    await tell(tenant, said(2, "I'm moving to Glasgow on 1 May."))

    assert len(await texts(tenant)) == 2


async def test_an_approved_new_date_moves_the_days_of_a_manual_plan(ines, monkeypatch):
    monkeypatch.setattr(PairModel, "effect", lambda *_: "ends")
    plan = await ines.add("I fly to Oslo on 3 March.", valid_from="2025-01-10")
    await ines.hear(said(2, "I now fly to Oslo on 10 March."))
    (proposal,) = (await ines.call("proposals.list"))["items"]

    await ines.call("proposals.approve", id=proposal["id"])

    moved = await ines.do("get", plan)
    assert "10 March" in moved["text"]
    assert (moved["happens_from"], moved["happens_to"]) == ("2025-03-10", "2025-03-10")
