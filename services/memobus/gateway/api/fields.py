"""Merges an HTTP request's path, query string and body into one JSON body."""

from typing import Any, get_args, get_origin
from urllib.parse import parse_qs

from starlette.requests import Request

from memobus.contracts import limits, operations, sending
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.operation import Operation
from memobus.gateway.bodies import MAX_BATCH_BYTES, parse_json_body, read_body


async def operation_body(operation: Operation[Any, Any], request: Request) -> bytes:
    is_batch = operation is operations.MESSAGES_ADD
    body = await read_body(request, MAX_BATCH_BYTES if is_batch else limits.MAX_BODY_BYTES)
    in_url = [*request.path_params.items(), *_in_query(operation, request.scope["query_string"]).items()]
    if not in_url:
        return body
    return await parse_json_body(body, lambda fields: sending.encode_json(merge_url_fields(fields, in_url)))


def merge_url_fields(fields: dict[str, Any], in_url: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(fields)
    for name, value in in_url:
        if fields.get(name) is not None and str(fields[name]) != str(value):
            label = name[: limits.MAX_LABEL_CHARS]
            raise InvalidRequest(f"{label}: it is given twice, with different values", field=label)
        fields[name] = value
    return fields


def query_values(query: bytes) -> dict[str, list[str]]:
    """Parse a query string. The values stay text, which the request models convert."""
    try:
        return parse_qs(query.decode(), keep_blank_values=True, errors="strict")
    except UnicodeDecodeError:
        # Replacing the invalid bytes could turn two people's ids into one.
        raise InvalidRequest("the query string is not UTF-8") from None


def _in_query(operation: Operation[Any, Any], query: bytes) -> dict[str, str | list[str]]:
    return {
        name: values if len(values) > 1 or _takes_list(operation, name) else values[0]
        for name, values in query_values(query).items()
    }


def _takes_list(operation: Operation[Any, Any], name: str) -> bool:
    field = operation.request.model_fields.get(name)
    return field is not None and _is_list(field.annotation)


def _is_list(annotation: Any) -> bool:
    return get_origin(annotation) is list or any(_is_list(member) for member in get_args(annotation))
