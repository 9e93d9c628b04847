"""Sends a request and parses its reply. It adds message ids, splits batches, and retries where safe."""

import asyncio
import random
from dataclasses import dataclass, field
from functools import partial
from typing import Any, cast
from uuid import uuid4

from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticSerializationError, to_jsonable_python

from memobus.client._transport import NeverSent, Transport
from memobus.contracts import operations, sending
from memobus.contracts.errors import Internal, InvalidRequest, MemobusError, RateLimited, Unavailable
from memobus.contracts.operation import Operation, ReplyT

_FIRST_PAUSE_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 8
# Apart from GET and PUT, these operations are safe to send twice.
_IDEMPOTENT = (
    operations.MESSAGES_ADD,
    operations.FLUSH,
    operations.SEARCH,
    operations.CONTEXT,
    operations.PROMPT,
    operations.THREADS_UPDATE,
    operations.THREADS_CLOSE,
    operations.THREADS_SUMMARIZE,
    operations.MEMORIES_ADD,
    operations.SETTINGS_UPDATE,
    operations.DEFAULTS_UPDATE,
    operations.IMPORT,
    operations.SUMMARIES_IMPORT,
    operations.MEMORIES_IMPORT,
    operations.TOKENS_CREATE,
    operations.TOKENS_REVOKE,
)


@dataclass(frozen=True)
class Sender:
    transport: Transport
    key: str | None = field(repr=False)
    timeout: float
    retries: int

    async def call(self, operation: Operation[Any, ReplyT], fields: dict[str, Any]) -> ReplyT:
        body = _as_json(fields)
        try:
            if operation is operations.MESSAGES_ADD and isinstance(body.get("messages"), list):
                body["messages"] = [_with_id(message) for message in body["messages"]]
                return cast(ReplyT, await sending.add_in_parts(body, partial(self._send, operation)))
            return operation.reply.model_validate_json(await self._send(operation, sending.encode_json(body)))
        except ValidationError as error:
            raise Internal(f"the reply to {operation.name} is not one of memobus's; check the URL") from error

    async def _send(self, operation: Operation[Any, Any], body: bytes) -> bytes:
        timeout = self.timeout + sending.extra_seconds(operation, body)
        for attempt in range(self.retries):
            try:
                return await self.transport.request(operation, body, self.key, timeout)
            except MemobusError as error:
                retry_after = error.retry_after or 0
                # A Retry-After beyond the client's time-out is left to the caller.
                if not _safe_to_retry(operation, error) or retry_after > self.timeout:
                    raise
            pause = min(_FIRST_PAUSE_SECONDS * 2**attempt, _LONGEST_PAUSE_SECONDS)
            await asyncio.sleep(retry_after + pause * random.uniform(0.5, 1))
        return await self.transport.request(operation, body, self.key, timeout)


def _safe_to_retry(operation: Operation[Any, Any], error: MemobusError) -> bool:
    if isinstance(error, NeverSent | RateLimited):
        return True
    return isinstance(error, Unavailable) and (operation.method in ("GET", "PUT") or operation in _IDEMPOTENT)


def _with_id(message: Any) -> Any:
    """With an id, a message that is sent twice is stored once."""
    if isinstance(message, dict) and message.get("id") is None:
        return message | {"id": uuid4().hex}
    return message


def _as_json(value: Any) -> Any:
    """Convert a value to JSON types. A model, such as an OpenAI message, gives only its set fields."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", exclude_unset=True)
    if isinstance(value, dict):
        return {key: _as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_json(item) for item in value]
    try:
        return to_jsonable_python(value)
    except PydanticSerializationError as error:
        raise InvalidRequest(f"a {type(value).__name__} cannot be sent as JSON") from error
