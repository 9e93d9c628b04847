"""Builds the AsyncAPI document of the NATS API from the tables of operations and events."""

from functools import cache
from typing import Any, get_args

from memobus.contracts import operations, subjects
from memobus.contracts.errors import ErrorReply
from memobus.contracts.events import EVENT_BODIES, Change
from memobus.contracts.operation import Operation
from memobus.gateway.api.schemas import Json, Schemas

_TENANT = "{tenant}"
_TOKEN_HEADER = {
    "type": "object",
    "properties": {
        "Authorization": {"type": "string", "description": "`Bearer <token>` narrows the caller."}
    },
}


@cache
def asyncapi_document() -> Json:
    rows = operations.OPERATIONS.values()
    schemas = Schemas(
        sent=[*EVENT_BODIES.values(), *(row.request for row in rows)],
        received=[ErrorReply, Change, *(row.reply for row in rows)],
    )
    entries: dict[str, tuple[Json, Json]] = {}
    for event, body in EVENT_BODIES.items():
        name = f"events.{event}"
        channel = _channel(subjects.event(_TENANT, event), event={"payload": schemas.reference_to(body)})
        entries[name] = channel, _action("receive", name, "event", "Publish it through JetStream.")
    for topic in get_args(subjects.ChangeTopic):
        name = f"changes.{topic}"
        channel = _channel(subjects.changes(_TENANT, topic), change={"payload": schemas.reference_to(Change)})
        entries[name] = channel, _action("send", name, "change", f"A {topic} has changed.")
    entries |= {f"api.{row.name}": _request_reply(row, schemas) for row in rows}
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "memobus", "version": "1"},
        "defaultContentType": "application/json",
        "channels": {name: channel for name, (channel, _) in entries.items()},
        "operations": {name: action for name, (_, action) in entries.items()},
        "components": {
            "parameters": {
                "tenant": {"description": f"The tenant's name; the operator's is `{subjects.SYSTEM}`."}
            },
            "schemas": schemas.definitions,
        },
    }


def _request_reply(row: Operation[Any, Any], schemas: Schemas) -> tuple[Json, Json]:
    name = f"api.{row.name}"
    channel = _channel(
        subjects.api(_TENANT, row.name),
        request={"headers": _TOKEN_HEADER, "payload": schemas.reference_to(row.request)},
        reply={"payload": schemas.reference_to(row.reply)},
        error={"payload": schemas.reference_to(ErrorReply)},
    )
    action = _action("receive", name, "request", row.summary)
    return channel, action | {"reply": _on_channel(name, "reply", "error")}


def _channel(address: str, **messages: Json) -> Json:
    parameters = {"tenant": {"$ref": "#/components/parameters/tenant"}}
    return {"address": address, "parameters": parameters, "messages": messages}


def _action(action: str, channel: str, message: str, summary: str) -> Json:
    """`action` is `send` or `receive`, from the point of view of memobus."""
    return {"action": action, "summary": summary} | _on_channel(channel, message)


def _on_channel(channel: str, *messages: str) -> Json:
    return {
        "channel": {"$ref": f"#/channels/{channel}"},
        "messages": [{"$ref": f"#/channels/{channel}/messages/{message}"} for message in messages],
    }
