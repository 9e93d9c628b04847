"""Reads and parses request bodies within the size limits."""

import asyncio
import re
from collections.abc import Callable
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request

from memobus.contracts import limits, wire
from memobus.contracts.errors import InvalidRequest, TooLarge

# Messages are split to fit NATS, so a body that holds them may be larger than any other.
MAX_BATCH_BYTES = 16_000_000

# A JSON value takes at least two bytes, so a message with more values could never be stored.
_MAX_VALUES = limits.MAX_BODY_BYTES // 2
_MESSAGES_DEPTH = 2
# Matches a string, a bracket, or a bounded run of the text between those.
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]|(?P<between>[^"\[\]{}]{1,65536})', re.DOTALL)
_NESTING = {ord("{"): 1, ord("["): 1, ord("}"): -1, ord("]"): -1}

Result = TypeVar("Result")


async def read_body(request: Request, max_bytes: int) -> bytes:
    """Raises `TooLarge` as soon as the limit is passed, without reading the rest."""
    refusal = TooLarge(f"the body is larger than the limit of {max_bytes} bytes")
    if int(request.headers.get("content-length", 0)) > max_bytes:
        raise refusal
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > max_bytes:
                raise refusal
    except ClientDisconnect:
        raise InvalidRequest("the connection closed before the body was complete") from None
    return bytes(body)


async def parse_json_body(raw: bytes, use: Callable[[dict[str, Any]], Result]) -> Result:
    """Parse a JSON body and pass it to `use`. For a large body, both run in a worker thread."""
    if len(raw) <= limits.MAX_BODY_BYTES:
        return use(wire.decode_body(raw))

    def work() -> Result:
        _check_values_per_message(raw)
        # The parser lets other threads run only when it calls a function.
        return use(wire.decode_body(raw, object_hook=lambda value: value))

    return await asyncio.to_thread(work)


def _check_values_per_message(raw: bytes) -> None:
    """This check comes before parsing, which could take thirty times the body's size in memory."""
    depth = values = 0
    for token in _TOKEN.finditer(raw):
        values += (token["between"] or b"").count(b",")
        if values > _MAX_VALUES:
            raise TooLarge(f"a message holds more than {_MAX_VALUES} values", field="messages")
        step = _NESTING.get(raw[token.start()], 0)
        depth += step
        if step < 0 and depth == _MESSAGES_DEPTH:
            values = 0
