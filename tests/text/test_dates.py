from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memobus.text.dates import find_dates, guess_dates

THURSDAY = datetime(2022, 3, 10, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "words", "label"),
    [
        ("I broke my wrist yesterday.", "yesterday", "2022-03-09"),
        ("It was the day before yesterday", "the day before yesterday", "2022-03-08"),
        ("I moved last week.", "last week", "2022-02-28 to 2022-03-06"),
        ("We hiked last weekend", "last weekend", "2022-03-05 to 2022-03-06"),
        ("Next month I start", "Next month", "2022-04"),
        ("I graduated last year", "last year", "2021"),
        ("What happened in March 2024?", "March 2024", "2024-03"),
        ("We met in June", "June", "2021-06"),
        ("We will marry in June", "June", "2022-06"),
        ("It was in May last year", "May last year", "2021-05"),
        ("Born on 8 May, 1990.", "8 May, 1990", "1990-05-08"),
        ("Due Oct. 3rd, 2023", "Oct. 3rd, 2023", "2023-10-03"),
        ("Seen on February 14th", "February 14th", "2022-02-14"),
        ("Logged 2021-12-31T10:00:00Z", "2021-12-31T10:00:00Z", "2021-12-31"),
        ("在2021年5月3日", "2021年5月3", "2021-05-03"),
        ("I left in 2019.", "2019", "2019"),
        ("I ran last Thursday", "last Thursday", "2022-03-03"),
        ("I ran on Monday", "Monday", "2022-03-07"),
        ("I'll run on Monday", "Monday", "2022-03-14"),
        ("Dentist on Friday.", "Friday", "2022-03-11"),
        ("See you Tuesday next week", "Tuesday next week", "2022-03-15"),
        ("It came three days ago", "three days ago", "2022-03-07"),
        ("It came a few days ago", "a few days ago", "2022-03-05 to 2022-03-08"),
        ("We leave in 2 months", "in 2 months", "2022-05"),
        ("Spent over the past two weeks", "the past two weeks", "2022-02-24 to 2022-03-10"),
        ("We sailed last summer", "last summer", "2021-06-01 to 2021-08-31"),
    ],
)
def test_a_named_date_is_resolved_with_its_words(text, words, label):
    [mention] = find_dates(text, THURSDAY)
    assert (text[mention.start : mention.end], mention.period.label) == (words, label)


@pytest.mark.parametrize(
    "text",
    [
        "You may march on; this may help",
        "April and June are my sisters",
        "Locker 2019 has my skis",
        "I swim every Monday and on Fridays",
        "I finished it in two days",
        "31 February 2022",
    ],
)
def test_what_only_looks_like_a_date_is_passed_over(text):
    assert find_dates(text, THURSDAY) == []


def test_days_are_counted_in_the_zone_of_the_reference():
    [mention] = find_dates("Dentist tomorrow.", datetime.fromisoformat("2025-07-01T07:00+10:00"))
    assert mention.period.label == "2025-07-02"


def test_only_a_date_without_its_year_is_relative():
    mentions = find_dates("Yesterday, unlike 3 May 2020", THURSDAY)
    assert [mention.relative for mention in mentions] == [True, False]


def everyday_sentences():
    sent = None
    for line in Path(__file__).with_name("dates.txt").read_text(encoding="utf-8").splitlines():
        text, bar, labels = line.partition(" |")
        if bar:
            yield sent, text, labels.strip()
        elif line and not line.startswith("#"):
            sent = datetime.fromisoformat(f"{line}T09:00Z")


@pytest.mark.parametrize(("sent", "text", "labels"), list(everyday_sentences()))
def test_a_date_is_right_or_left_out(sent, text, labels):
    assert ", ".join(mention.period.label for mention in find_dates(text, sent)) == labels


def test_a_weekday_and_its_date_are_one_mention():
    text = "Hello. I've rebooked the engineer for Tuesday 15 March."
    [mention] = find_dates(text, THURSDAY)
    assert (text[mention.start : mention.end], mention.relative) == ("Tuesday 15 March", True)


def test_search_still_gets_a_guess_at_a_date_in_doubt():
    [mention] = guess_dates("Great game on Sunday!", THURSDAY)
    assert (mention.period.label, mention.certain) == ("2022-03-06", False)


def test_in_a_long_list_only_what_needs_no_tense_is_certain():
    text = "3 May, " * 40 + "yesterday"
    assert len(guess_dates(text, THURSDAY)) == 41
    assert [mention.period.label for mention in find_dates(text, THURSDAY)] == ["2022-03-09"]


WORDS = "29 31 3rd February May June Monday Sun to and - , . last this next week year 2020 in was moved since"


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=10).map(" ".join))
def test_mentions_never_overlap_and_periods_never_run_backwards(text):
    position = 0
    for mention in guess_dates(text, THURSDAY):
        assert position <= mention.start < mention.end
        assert mention.period.first <= mention.period.last
        position = mention.end
