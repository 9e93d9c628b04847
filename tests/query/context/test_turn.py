from datetime import UTC, date, datetime

import pytest

from memobus.query.context import turn


@pytest.mark.parametrize(
    "text", ["thanks!", "yes do that", "Go on then", "ok, let's do it", "tell me more", "DO IT", "👍"]
)
def test_assent_and_filler_name_nothing_to_look_for(text):
    assert turn.is_filler(text)


@pytest.mark.parametrize("text", ["The Who", "what about IT?", "and the US?"])
def test_a_name_made_of_stop_words_is_something_to_look_for(text):
    assert not turn.is_filler(text)


@pytest.mark.parametrize(
    "text",
    [
        "yes do that",
        "Ok what do you recommend",
        "And for dinner?",
        "would that be safe for her to drink too?",
        "¿y qué me recomiendas?",
        "那你推荐什么？",
    ],
)
def test_a_short_turn_leans_on_its_thread(text):
    assert turn.needs_earlier_turns(text)


@pytest.mark.parametrize(
    "text", ["what is 412 divided by 7", "When did Caroline join the support group?", "it " * 50]
)
def test_a_turn_with_a_subject_of_its_own_does_not(text):
    assert not turn.needs_earlier_turns(text)


def test_a_pleasantry_is_read_with_its_thread_only_as_an_answer():
    assert turn.with_earlier_turns("thanks", ["Here is the list."]) is None
    assert turn.with_earlier_turns("yes", ["hi", "Shall I book it?"]) == "Shall I book it?"


def test_only_a_turn_that_names_something_adds_its_words_to_the_threads():
    assert turn.with_earlier_turns("sure, go for it", ["Shall I book it?"]) == "Shall I book it?"
    assert turn.with_earlier_turns("for Friday", ["Shall I book it?"]) == "Shall I book it?\nfor Friday"


@pytest.mark.parametrize(
    ("query", "day"),
    [("what's on next week?", date(2026, 3, 18)), ("Anything on Friday?", date(2026, 3, 13))],
)
def test_the_days_that_a_question_names(query, day):
    periods = turn.periods_asked_about(query, datetime(2026, 3, 10, tzinfo=UTC))

    assert any(period.first <= day <= period.last for period in periods)
