from datetime import UTC, datetime

import pytest

from memobus.text.dates import find_dates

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
