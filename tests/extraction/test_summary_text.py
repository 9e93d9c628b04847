import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memobus.extraction.summaries.key_sentences import opening_title, summarize_locally
from memobus.extraction.summaries.llm import summarize_with_model
from memobus.extraction.summaries.summary import Summary, TokenBudget, fit
from memobus.models.answers import BadAnswer
from memobus.text.tokens import count_tokens
from tests.support.chats import chat_with, said
from tests.support.scripted_model import Say, ScriptedModel

ROOMY = TokenBudget.for_thread(3000)
WEDDING = [
    said("Hi there!"),
    said("Hello! What is on your mind today?", role="assistant"),
    said("My sister's wedding in Lisbon needs a caterer. Thanks!"),
    said("Two caterers in Lisbon do weddings: Sal and Figo.", role="assistant"),
    said("We decided on Figo for the wedding. I need to send Figo the deposit by Friday."),
]


def test_a_local_summary_is_made_of_the_threads_own_sentences():
    summary = summarize_locally(None, WEDDING, earlier_share=0, budget=ROOMY)

    assert "Ines: My sister's wedding in Lisbon needs a caterer." in summary.text.splitlines()
    assert "Hi there" not in summary.text
    assert {"wedding", "Figo"} <= set(summary.topics)
    assert summary.decisions == ["Ines: We decided on Figo for the wedding."]
    assert summary.action_items == ["Ines: I need to send Figo the deposit by Friday."]


def test_a_rolled_summary_covers_the_old_and_the_new():
    first = summarize_locally(None, WEDDING, earlier_share=0, budget=ROOMY)
    later = [said("The florist quoted 900 euros for peonies.")]
    second = summarize_locally(first, later, earlier_share=0.8, budget=ROOMY)

    assert "caterer" in second.text
    assert "peonies" in second.text
    assert second.decisions == first.decisions


@pytest.mark.parametrize("content", ["ok", "我的猫叫团子，今年三岁。", "unbroken " * 5000], ids=len)
def test_any_thread_has_a_summary(content):
    assert summarize_locally(None, [said(content)], earlier_share=0, budget=ROOMY).text


def test_a_title_is_the_first_thing_of_substance_that_a_person_said():
    assert opening_title(WEDDING) == ("My sister's wedding in Lisbon needs a caterer", WEDDING[2])
    assert len(opening_title([said("Planning the garden " * 30)])[0]) <= 60
    assert opening_title([said("hi")])[0] == "hi"


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(400, 20_000), st.text(), st.lists(st.text(), max_size=9), st.integers(1, 200))
def test_a_summary_is_at_most_a_tenth_of_a_long_thread(thread_tokens, text, items, repeats):
    wordy = Summary(text=text * repeats, topics=items, decisions=[item * repeats for item in items])
    summary = fit(wordy, TokenBudget.for_thread(thread_tokens))

    assert count_tokens(summary.text) <= thread_tokens / 10
    whole = sum(map(count_tokens, [summary.text, *summary.topics, *summary.decisions]))
    assert whole <= max(thread_tokens, 1200) / 10


async def test_the_model_gets_a_bounded_prompt_and_its_summary_is_cut_to_size():
    turns = [said("A short one."), *(said("a long one " * 9000) for _ in range(3))]
    with ScriptedModel() as server:
        server.queue(Say({"title": '"Long\nones."', "text": "wordy " * 2000}))
        summary = await summarize_with_model(chat_with(server), None, turns, ROOMY)

    assert server.requests[0].data["messages"][0]["text"] == "A short one."
    assert count_tokens(server.requests[0].body["messages"][1]["content"]) < 3500
    assert summary.title == "Long ones"
    assert count_tokens(summary.text) <= ROOMY.text


async def test_a_blank_summary_from_the_model_is_a_bad_answer():
    with ScriptedModel() as server, pytest.raises(BadAnswer):
        server.queue(Say({"text": " "}))
        await summarize_with_model(chat_with(server), None, WEDDING, ROOMY)


async def test_a_models_lists_may_be_null_and_call_speakers_by_name():
    with ScriptedModel() as server:
        server.queue(Say({"text": "A wedding.", "decisions": None, "action_items": ["p1 pays Figo."]}))
        summary = await summarize_with_model(chat_with(server), None, WEDDING, ROOMY)

    assert (summary.decisions, summary.action_items) == ([], ["Ines pays Figo."])


def test_a_decision_needs_no_apostrophe():
    turns = [said("lets go with the alfama hotel")]

    assert summarize_locally(None, turns, earlier_share=0, budget=ROOMY).decisions
