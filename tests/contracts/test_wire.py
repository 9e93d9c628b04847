import json
from uuid import uuid4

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
        (operations.MEMORIES_LIST, {"since": "last week"}, "since", "such as 2026-03-10T09:00:00Z"),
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
    ("operation", "body", "nulls"),
    [
        (operations.SEARCH, {"query": "Porto"}, ["limit", "types", "mode", "include_archived"]),
        (operations.MESSAGES_ADD, {"messages": [{"content": "Hello"}]}, ["thread_id", "shared"]),
        (operations.MEMORIES_ADD, {"text": "Sings alto"}, ["kind", "confidence", "tags", "metadata"]),
        (operations.MEMORIES_LIST, {}, ["limit", "status"]),
        (operations.TOKENS_CREATE, {}, ["role", "ttl"]),
        (operations.SETTINGS_UPDATE, {}, ["memory_enabled", "ranking_weights", "reset"]),
    ],
)
def test_a_null_counts_as_left_out(operation, body, nulls):
    request = wire.validate(operation.request, body | dict.fromkeys(nulls))
    assert request == wire.validate(operation.request, body)
    assert request.model_fields_set == set(body)


def test_a_null_counts_as_left_out_in_a_message_and_a_record():
    message = {"role": None, "content": None}
    record = {"type": "memory", "id": str(uuid4()), "text": "Sings alto", "tags": None, "status": None}

    (added,) = wire.validate(operations.MESSAGES_ADD.request, {"messages": [message]}).messages
    (imported,) = wire.validate(operations.MEMORIES_IMPORT.request, {"records": [record]}).records

    assert (added.role, added.content) == ("user", None)
    assert (imported.tags, imported.status) == ([], "active")


def test_a_null_that_means_something_is_kept():
    settings = wire.validate(operations.SETTINGS_UPDATE.request, {"message_retention_days": None})
    assert settings.changes() == {"message_retention_days": None}
    assert wire.validate(operations.THREADS_UPDATE.request, {"title": None}).model_fields_set == {"title"}


@pytest.mark.parametrize(
    ("operation", "field"),
    [(operations.SEARCH, "query"), (operations.SEARCH, "limt"), (operations.FAILURES_DELETE, "ids")],
)
def test_a_null_is_refused_where_it_is_required_or_unknown(operation, field):
    with pytest.raises(InvalidRequest, match=f"^{field}"):
        wire.validate(operation.request, {field: None})


@pytest.mark.parametrize(
    ("raw", "code"), [(b"{", "invalid_request"), (b" " * 950_000, "too_large")], ids=["bad", "big"]
)
async def test_a_nats_caller_gets_an_error_and_not_a_time_out(tenant, installation, raw, code):
    reply = await installation.stack.bus.client.request(subjects.api(tenant.name, "messages.add"), raw, 60)
    assert json.loads(reply.data)["error"]["code"] == code


@pytest.mark.parametrize("operation", [operations.SEARCH, operations.MEMORIES_LIST], ids=lambda row: row.name)
def test_a_limit_above_the_largest_page_is_too_large(operation):
    query = {"query": "Porto"} if operation is operations.SEARCH else {}
    with pytest.raises(TooLarge, match="limit"):
        wire.validate(operation.request, query | {"limit": 1001})
