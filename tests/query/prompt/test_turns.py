from datetime import UTC, date, datetime

from hypothesis import given
from hypothesis import strategies as st

from memobus.contracts.context import BuildPrompt, GetContext
from memobus.contracts.errors import TooLarge
from memobus.contracts.messages import Message, ToolResult
from memobus.contracts.settings import SpaceSettings
from memobus.query.context.inputs import ContextInputs
from memobus.query.prompt.fitting import fit
from memobus.query.prompt.store import PromptInputs
from memobus.query.prompt.turns import turns_of
from memobus.store.spaces import Space

INPUTS = ContextInputs(GetContext(), Space(1, "default", "user", "ines", SpaceSettings()), date(2026, 3, 10))


def message(role, content="", **rest):
    at = datetime(2026, 3, 10, tzinfo=UTC)
    return Message(id="m", thread_id="t", role=role, content=content, sent_at=at, **rest)


def calling(*ids):
    calls = [{"id": each, "type": "function", "function": {"name": "f", "arguments": "{}"}} for each in ids]
    return message("assistant", tool_calls=calls)


def sent(*thread):
    turns = turns_of(thread, None, name_speakers=False)
    return [[each.get("tool_call_id") or each["role"] for each in turn.messages] for turn in turns]


def test_a_message_may_hold_both_a_call_and_its_result():
    both = calling("a").model_copy(update={"tool_results": [ToolResult(tool_call_id="a", content="1")]})

    assert sent(both) == [["assistant", "a"]]


def test_a_call_and_its_results_are_one_turn_whatever_was_said_between():
    thread = (
        calling("a", "b"),
        message("tool", "1", tool_call_id="a"),
        message("user", "Hurry"),
        message("tool", "2", tool_call_id="b"),
    )

    assert sent(*thread) == [["assistant", "a", "b"], ["user"]]


def test_anthropic_results_become_tool_messages():
    results = message("user", tool_results=[{"tool_call_id": "a", "content": "1"}])

    assert sent(calling("a"), results) == [["assistant", "a"]]


def test_a_result_without_its_call_and_a_call_never_answered_are_left_out():
    assert sent(message("tool", "1", tool_call_id="z"), calling("a"), message("user", "Hello?")) == [["user"]]


def test_a_call_whose_id_is_no_string_is_one_never_answered():
    assert sent(calling(["a"]), message("user", "Hello?")) == [["user"]]


@given(st.lists(st.tuples(st.booleans(), st.integers(1, 120)), min_size=1, max_size=8), st.integers(1, 600))
def test_any_thread_fits_any_budget_with_calls_and_results_together(shape, budget):
    thread = []
    for number, (is_call, words) in enumerate(shape):
        result = message("tool", "团子 " * words, tool_call_id=str(number))
        thread += [calling(str(number)), result] if is_call else [message("user", "word " * words)]
    turns = turns_of(thread, None, name_speakers=False)

    try:
        fitted = fit(BuildPrompt(), budget, PromptInputs(["Be kind."], messages=thread), turns, INPUTS)
    except TooLarge:
        assert budget < 70
        return

    assert fitted.tokens <= budget
    assert fitted.messages[-1]["role"] == thread[-1].role
    called = [call["id"] for each in fitted.messages for call in each.get("tool_calls", [])]
    assert called == [each["tool_call_id"] for each in fitted.messages if each["role"] == "tool"]
