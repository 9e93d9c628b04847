"""Where a fact is found, and what is left once it is cut."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobus.redaction.cutting import cut, redacted, texts_of
from memobus.redaction.facts import Fact
from memobus.redaction.matching import FactMatcher
from memobus.redaction.mentions import SplitText, Wording
from memobus.redaction.outdated import Outdated, within, without_outdated
from memobus.store.messages import StoredMessage
from memobus.text.passages import Span
from memobus.text.reasoning import without_reasoning
from memobus.text.terms import terms

NOW = datetime(2026, 1, 1, tzinfo=UTC)
MESSAGE = StoredMessage(1, 1, "m", None, "user", None, None, "", NOW, None, None, 0, [], {}, [], None, [])


def matcher(text, cause="forgotten", known="", quotes=()):
    fact = Fact(cause=cause, since=NOW, memory_id=None, texts=[text], quotes=quotes)
    return FactMatcher(fact, [Wording.of(text, "en", {"user"}).in_space(set(terms(known)), set())])


def left_of(message, find):
    found = list(find(message, [SplitText(text, "en") for text in texts_of(message)]))
    return replace(message, **redacted(message, found) or {})


def left_of_reply(fact, text, *, is_reply):
    message = replace(MESSAGE, role="assistant", content=text)
    return left_of(message, lambda *found: fact.echoes_in(*found, is_reply=is_reply)).content


@pytest.mark.parametrize(
    ("fact", "said", "left"),
    [
        ("I have asthma.", "I keep bees. I have asthma. I row.", "I keep bees. […] I row."),
        ("I left yesterday (2025-12-31).", "Hello. I left yesterday.", "Hello. […]"),
        ("The user has asthma.", "I keep bees, I have asthma, and I row.", "I keep bees, […] and I row."),
        ("I have asthma.", "I have asthma. Is tea good for asthma? I row.", "[…] I row."),
        ("The user is pregnant.", "We're expecting a baby! It's a secret.", "[…]"),
        ("用户怀孕了", "我住在北京，我怀孕了。", "[…]"),
    ],
)
def test_a_source_loses_the_fact_or_else_everything(fact, said, left):
    assert left_of(replace(MESSAGE, content=said), matcher(fact).in_source).content == left


def test_a_quote_finds_a_fact_that_was_put_in_other_words():
    fact = matcher("The user is pregnant.", quotes=["expecting a baby"])
    message = replace(MESSAGE, content="We're expecting a baby! I row.")
    assert left_of(message, fact.in_source).content == "[…] I row."


@pytest.mark.parametrize(
    ("fact", "said", "left"),
    [
        ("I was diagnosed with HIV in 2019.", "Take your HIV pills. Sleep well.", "[…] Sleep well."),
        ("My phone number is 555-0142.", "I'll ring 555 0142. Charge your phone.", "[…] Charge your phone."),
        ("I'm pregnant.", "As you are pregnant, rest. Eat well.", "[…] Eat well."),
        ("I live in Leeds.", "Leeds is wet. I love live music.", "[…] I love live music."),
        ("I was diagnosed with HIV in 2019.", "It came out in 2019.", "It came out in 2019."),
    ],
)
def test_an_echo_elsewhere_needs_a_telling_word(fact, said, left):
    assert left_of_reply(matcher(fact), said, is_reply=False) == left


def test_in_the_reply_any_word_of_the_fact_is_enough():
    fact, reply = matcher("I lost my job at Fernhill."), "Losing a job is hard. Shall we plan dinner?"
    assert left_of_reply(fact, reply, is_reply=True) == "[…] Shall we plan dinner?"


def test_a_word_that_another_memory_has_gives_nothing_away():
    fact = matcher("My sister Hana has leukaemia.", known="My sister is called Hana.")
    said = "Your sister Hana is visiting. Her leukaemia is treatable."
    assert left_of_reply(fact, said, is_reply=False) == "Your sister Hana is visiting. […]"


def test_a_name_alone_does_not_make_a_later_sentence_outdated():
    fact, said = matcher("I live in Berlin.", "outdated"), "Berlin has fine museums. You live in Berlin."
    assert left_of_reply(fact, said, is_reply=False) == "Berlin has fine museums. […]"


def test_a_tool_call_loses_its_arguments_and_keeps_its_place():
    call = {
        "id": "c1",
        "type": "function",
        "function": {"name": "find", "arguments": '{"q": "Z\\u00fcrich"}'},
    }
    message = replace(MESSAGE, role="assistant", tool_calls=[call])
    left = left_of(message, lambda *found: matcher("I live in Zürich.").echoes_in(*found, is_reply=False))
    assert left.tool_calls == [call | {"function": {"name": "find", "arguments": "{}"}}]


@given(st.lists(st.tuples(st.integers(0, 25), st.integers(1, 9)), max_size=6))
def test_cutting_leaves_exactly_the_other_letters(places):
    text, spans = "abcdefghijklmnopqrstuvwxyz", [Span(start, start + length) for start, length in places]
    others = [letter for at, letter in enumerate(text) if not any(start <= at < end for start, end in spans)]
    assert cut(text, spans, "") == "".join(others)


def test_what_is_outdated_is_cut_where_it_is_found_and_else_marked():
    router = Outdated("my router is a Fritz.", NOW)
    assert without_outdated("I'm deaf, my router is a Fritz.", [router]) == ("I'm deaf, …", None)
    assert without_outdated("They own a Fritz.", [router]) == ("They own a Fritz.", NOW)
    assert within("I'm deaf, email only.", [router]) == []


@pytest.mark.parametrize(
    ("written", "reply"),
    [
        ("<think>She is probably divorced</think>Try pottery.", "Try pottery."),
        ("\n<Thinking>a\nb</Thinking>\n\n<think>c</think> Yes.", "Yes."),
        ("<think>cut off", ""),
        ("Cut at:\n```\n</think>\n```", "Cut at:\n```\n</think>\n```"),
        ("She seems sad.\n</think>\n\nTry pottery.", "Try pottery."),
        ("Models write <think> and </think> tags.", "Models write <think> and </think> tags."),
    ],
)
def test_reasoning_is_no_part_of_a_reply(written, reply):
    assert without_reasoning(written) == reply


def test_an_outdated_fact_from_several_messages_marks_only_its_part_of_each():
    cats = matcher("Has three cats: Miso, Udon and Soba.", "outdated")
    cats = replace(cats, fact=replace(cats.fact, sources=[1, 2]))
    message = replace(MESSAGE, content="I'm deaf. We got Soba today.")

    (found,) = cats.in_source(message, [SplitText(message.content, "en")])

    assert message.content[found.start : found.stop] == "We got Soba today."
