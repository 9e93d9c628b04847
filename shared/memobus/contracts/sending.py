"""What the gateway and the client share about sending: splitting a batch, headers and time-outs."""

import json
import math
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from typing import Any

from memobus.contracts import limits, operations, wire
from memobus.contracts.errors import InvalidRequest, MemobusError, TooLarge
from memobus.contracts.messages import AddMessages, Flush, MessagesAdded
from memobus.contracts.operation import Operation

# It holds a duration in seconds, not a deadline, so that the clocks need not agree.
TIMEOUT_HEADER = "X-Memobus-Timeout"

_LONG_WORK_SECONDS = 600
_LONG_WORK = (
    operations.ERASE,
    operations.TENANTS_ERASE,
    operations.HOUSEKEEPING,
    operations.MEMORIES_CLEAR,
    operations.MEMORIES_REEXTRACT,
    operations.THREADS_DELETE,
)
_MESSAGE_INDEX = re.compile(r"^messages\.(\d+)")


def encode_json(value: Any) -> bytes:
    """Half a surrogate pair has no UTF-8, so it stays a JSON escape."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def headers_for(credential: str | None, timeout: float | None) -> dict[str, str]:
    headers = {"Authorization": f"Bearer {credential}"} if credential else {}
    return headers | ({TIMEOUT_HEADER: f"{timeout:g}"} if timeout and math.isfinite(timeout) else {})


def read_timeout(header: str | None) -> float | None:
    """Parse the header in which a caller says how long it will wait."""
    if header is None:
        return None
    with suppress(ValueError):
        if 0 < float(header) < math.inf:
            return float(header)
    raise InvalidRequest(f"{TIMEOUT_HEADER}: should be a positive number of seconds", field=TIMEOUT_HEADER)


def extra_seconds(operation: Operation[Any, Any], body: bytes) -> float:
    """Return how much longer than an ordinary request this one may take."""
    if operation is operations.FLUSH:
        return wire.validate(Flush, wire.decode_body(body)).timeout
    return _LONG_WORK_SECONDS if operation in _LONG_WORK else 0


async def add_in_parts(body: dict[str, Any], send: Callable[[bytes], Awaitable[bytes]]) -> MessagesAdded:
    """Send any number of messages, in order, and sum the replies."""
    parts = list(parts_of(body))
    # A bad message in a later part is refused before the first part is stored.
    for start, part in parts[1:]:
        try:
            wire.validate(AddMessages, wire.decode_body(part))
        except MemobusError as error:
            raise _renumbered_error(error, start) from None
    return await send_parts(parts, send)


async def send_parts(
    parts: list[tuple[int, bytes]], send: Callable[[bytes], Awaitable[bytes]]
) -> MessagesAdded:
    total = MessagesAdded(stored=0, duplicates=0, message_ids=[])
    for start, part in parts:
        try:
            added = MessagesAdded.model_validate_json(await send(part))
        except MemobusError as error:
            if start == 0:
                raise
            raise _renumbered_error(error, start, f" (the first {start} messages were stored)") from error
        total.stored += added.stored
        total.duplicates += added.duplicates
        total.skipped += added.skipped
        total.message_ids += added.message_ids
    return total


def parts_of(body: dict[str, Any]) -> Iterator[tuple[int, bytes]]:
    """Split a batch into bodies that each fit one request, each with the index of its first message."""
    messages = body["messages"]
    room = limits.MAX_BODY_BYTES - len(encode_json(body | {"messages": []}))
    start = used = 0
    for index, message in enumerate(messages):
        size = len(encode_json(message)) + 1
        if size > room:
            field = f"messages.{index}"
            raise TooLarge(f"{field}: it has {size} bytes, and the limit is {room}", field=field)
        if used + size > room or index - start == limits.MAX_BATCH:
            yield start, encode_json(body | {"messages": messages[start:index]})
            start, used = index, 0
        used += size
    yield start, encode_json(body | {"messages": messages[start:]})


def _renumbered_error(error: MemobusError, start: int, note: str = "") -> MemobusError:
    def renumbered(text: str) -> str:
        return _MESSAGE_INDEX.sub(lambda found: f"messages.{int(found[1]) + start}", text)

    field = error.field and renumbered(error.field)
    return type(error)(renumbered(error.message) + note, field=field, retry_after=error.retry_after)
