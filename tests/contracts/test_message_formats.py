import json

import pytest

from memobus.contracts import wire
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.messages import NewMessage
from memobus.contracts.parts import take_apart

CALL = {"id": "c1", "type": "function", "function": {"name": "weather", "arguments": '{"city": "Oslo"}'}}
RESULT = {"tool_call_id": "c1", "content": '{"sky": "grey"}'}
OSLO, GREY = {"city": "Oslo"}, {"sky": "grey"}


def understood(body):
    """As the server reads it once a client has checked it."""
    sent = json.loads(wire.encode_request(wire.validate(NewMessage, body)))
    message = wire.validate(NewMessage, sent)
    assert json.loads(wire.encode_request(message)) == sent
    return message


@pytest.mark.parametrize(
    ("body", "role"),
    [
        ({"content": "Hi"}, "user"),
        ({"type": "text", "content": "Hi"}, "user"),
        ({"type": "sms", "content": "Hi", "speaker": {"id": "ines"}}, "user"),
        ({"role": "user", "type": "ai", "content": "Hi"}, "user"),
        ({"type": "human", "content": "Hi", "id": None, "name": None}, "user"),
        ({"type": "ai", "content": "Hi", "tool_calls": []}, "assistant"),
        ({"type": "AIMessageChunk", "content": "Hi"}, "assistant"),
        ({"type": "system", "content": "Hi"}, "system"),
        ({"type": "function", "name": "greet", "content": "Hi"}, "tool"),
        ({"type": "chat", "role": "ai", "content": "Hi"}, "assistant"),
        ({"type": "ai", "data": {"content": "Hi", "type": "ai"}}, "assistant"),
        (
            {"lc": 1, "type": "constructor", "id": ["x", "AIMessage"], "kwargs": {"content": "Hi"}},
            "assistant",
        ),
        (
            {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Hi"}]},
            "assistant",
        ),
        ({"id": "", "role": "user", "parts": [{"type": "text", "text": "Hi"}]}, "user"),
        ({"role": "model", "parts": [{"text": "Hm", "thought": True}, {"text": "Hi"}]}, "assistant"),
        ({"isCreatedByUser": False, "content": "Hi"}, "assistant"),
        ({"author": {"name": "Pip", "isBot": True}, "content": "Hi"}, "assistant"),
        ({"sender": "Bot", "content": "Hi"}, "assistant"),
    ],
)
def test_each_shape_gives_its_words_to_whoever_said_them(body, role):
    message = understood(body)

    assert (message.role, take_apart(message.content).text) == (role, "Hi")


@pytest.mark.parametrize(
    "body",
    [
        {"type": "ai", "content": "", "tool_calls": [{"id": "c1", "name": "weather", "args": OSLO}]},
        {
            "type": "ai",
            "content": "",
            "invalid_tool_calls": [{"id": "c1", "name": "weather", "args": '{"city": "Oslo"}'}],
        },
        {"type": "function_call", "call_id": "c1", "name": "weather", "arguments": '{"city": "Oslo"}'},
        {
            "role": "assistant",
            "content": [{"type": "tool-call", "toolCallId": "c1", "toolName": "weather", "input": OSLO}],
        },
    ],
)
def test_a_tool_call_of_any_library_is_kept_in_openais_form(body):
    message = understood(body)

    assert (message.role, message.tool_calls or take_apart(message.content).tool_calls) == (
        "assistant",
        [CALL],
    )


def test_a_tools_output_is_never_the_users_speech():
    item = understood({"type": "function_call_output", "call_id": "c1", "output": GREY})
    part = {"type": "tool-result", "toolCallId": "c1", "output": {"type": "json", "value": GREY}}

    assert item.model_dump(exclude_unset=True) == {"role": "tool", **RESULT}
    assert (take_apart([part]).tool_results, take_apart([part]).text) == ([RESULT], "")


@pytest.mark.parametrize(
    "use",
    [
        {"type": "tool-weather", "toolCallId": "c1", "input": OSLO, "output": GREY},
        {"type": "dynamic-tool", "toolName": "weather", "toolCallId": "c1", "input": OSLO, "output": GREY},
        {
            "type": "tool-invocation",
            "toolInvocation": {"toolName": "weather", "toolCallId": "c1", "args": OSLO, "result": GREY},
        },
    ],
)
def test_the_parts_of_a_chat_interface_are_told_apart(use):
    parts = take_apart(
        [
            {"type": "step-start"},
            {"type": "reasoning", "text": "I live in Oslo, let us say"},
            use,
            {"type": "data-card", "data": {}},
            {"type": "file", "mediaType": "image/png", "url": "data:image/png;base64,aGk="},
            {"type": "text", "text": "Grey."},
        ]
    )

    assert (parts.text, parts.tool_calls, parts.tool_results) == ("[image]\nGrey.", [CALL], [RESULT])
    assert (parts.images[0].data, parts.unknown) == (b"hi", [])


def test_a_placeholder_is_no_id():
    assert understood({"id": "__fake_id__", "role": "assistant", "content": "Hi"}).id is None


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"type": "oracle", "content": "Hi"}, "'oracle' is not known; say whose it is with `role`"),
        ({"type": "remove", "id": "m1", "content": ""}, "'remove' is not known"),
        ({"role": "user", "parts": [{"type": "hologram", "words": "Hi"}]}, "'hologram' is not known"),
        ({"role": "user", "words": "Hi"}, "content"),
    ],
)
def test_an_unknown_shape_is_refused_by_name(body, cause):
    with pytest.raises(InvalidRequest, match=cause):
        wire.validate(NewMessage, body)
