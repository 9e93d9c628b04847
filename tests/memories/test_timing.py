from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from memobus.memories.timing import timing_of

WEDNESDAY = datetime(2026, 7, 22, 10, tzinfo=ZoneInfo("Europe/Oslo"))


def days(text, **more):
    timing = timing_of(text, WEDNESDAY, **more)
    return " ".join(f"{day:%m-%d}" for day in (timing.happens_from, timing.happens_to) if day)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dentist on Friday at 3pm.", "07-24 07-24"),
        ("I have a job interview next week.", "07-27 08-02"),
        ("I fly to Oslo on 3 August and come back on 10 August.", "08-03 08-10"),
        ("I fly to Oslo on 3 August, and I'll see Lima on 10 December.", "08-03 08-03"),
        ("The dentist was moved from 3 August to 10 August.", "08-10 08-10"),
        ("Yesterday I bought a tent, and I'm going camping on 8 August.", "08-08 08-08"),
        ("I'm away until Friday.", "07-22 07-24"),
        ("The launch is postponed until 3 August.", "08-03 08-03"),
        ("Priya can't make Thursday, so lunch is on Friday.", "07-24 07-24"),
        ("The party is on 8 August instead of 1 August.", "08-08 08-08"),
        ("I can't make Friday.", "07-24 07-24"),
        ("I'm in Lima for the next two weeks.", "07-22 08-05"),
        ("I slept for the next two days.", ""),
        ("I ran a marathon last Sunday.", "07-19 07-19"),
        ("Dentist tomorrow (2026-03-04).", "03-04 03-04"),
        ("I've lived in Leeds since March 2019.", ""),
        ("I swim every Friday.", ""),
        ("My birthday is on 3 August.", ""),
        ("I live in Leeds.", ""),
    ],
)
def test_a_sentence_is_about_the_days_that_it_names(text, expected):
    assert days(text) == expected


@pytest.mark.parametrize(
    ("text", "was_asked_for", "expires"),
    [
        ("Remind me to call the plumber on Friday.", False, True),
        ("Could you remind me on Friday to pay the rent?", False, True),
        ("Remember to send the report by Friday.", False, True),
        ("I have to pick up Dan on Friday.", True, True),
        ("I have to pick up Dan on Friday.", False, False),
        ("I start at Fernhill on Friday.", True, False),
        ("I'm vegan from Friday.", True, False),
        ("I was diagnosed with asthma today.", True, False),
        ("I'm vegan from next week.", True, False),
        ("My conference is from 23 to 24 July.", True, True),
        ("Don't let me forget to pay the rent on Friday.", False, True),
        ("Remind me what I said on Friday.", False, False),
        ("Remind me to stretch every Friday.", False, False),
    ],
)
def test_a_reminder_lapses_when_its_day_ends_for_the_speaker(text, was_asked_for, expires):
    expected = datetime.fromisoformat("2026-07-25T00:00+02:00") if expires else None
    assert timing_of(text, WEDNESDAY, was_asked_for=was_asked_for).expires_at == expected
