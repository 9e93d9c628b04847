import json

import pytest

from memobus.contracts import operations, subjects, wire
from memobus.contracts.errors import InvalidRequest, TooLarge


@pytest.mark.parametrize("raw", [b"{", b"[]", b"null", b"\xff\xfe\xfd", b'{"a": NaN}', b'{"a": 1e999}'])
def test_a_body_must_be_a_json_object(raw):
    with pytest.raises(InvalidRequest):
        wire.decode_body(raw)


@pytest.mark.parametrize("depth", [32, 100_000])
def test_nesting_is_limited(depth):
    assert wire.decode_body(b'{"a":' + b"[" * 31 + b"]" * 31 + b"}")
    with pytest.raises(TooLarge, match="nested"):
        wire.decode_body(b'{"a":' + b"[" * depth + b"]" * depth + b"}")


@pytest.mark.parametrize(
    ("operation", "body", "field", "remedy"),
    [
        (operations.MEMORIES_FEEDBACK, {"verdict": "helpful"}, "verdict", "feedback"),
        (operations.SETTINGS_UPDATE, {"ranking_weights": {"age": 1}}, "ranking_weights.age", "recency"),
        (operations.MEMORIES_LIST, {"status": "any"}, "status", "'current' or 'all'"),
        (operations.PROPOSALS_LIST, {"status": "any"}, "status", "'all'"),
        (
            operations.MESSAGES_ADD,
            {"messages": [{"content": "Hello", "speaker": "Ines"}]},
            "messages.0.speaker",
            "an object with id, name",
        ),
    ],
)
def test_a_wrong_guess_is_told_the_right_name(operation, body, field, remedy):
    with pytest.raises(InvalidRequest, match=remedy) as refusal:
        wire.validate(operation.request, body)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("raw", "code"), [(b"{", "invalid_request"), (b" " * 950_000, "too_large")], ids=["bad", "big"]
)
async def test_a_nats_caller_gets_an_error_and_not_a_time_out(tenant, installation, raw, code):
    reply = await installation.stack.bus.client.request(subjects.api(tenant.name, "messages.add"), raw, 60)
    assert json.loads(reply.data)["error"]["code"] == code
