"""What all routes share: authentication, rate limits, and calling an operation as the caller."""

import math
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from limits import RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter
from pydantic_core import to_jsonable_python

from memobus.bus.admission import admission_for
from memobus.bus.connection import Bus
from memobus.contracts import limits, operations, sending, subjects, wire
from memobus.contracts.access import Caller
from memobus.contracts.errors import RateLimited, Unauthorized
from memobus.contracts.operation import Operation, ReplyT
from memobus.contracts.transfer import ExportPage
from memobus.gateway.bodies import parse_json_body
from memobus.gateway.credentials import Credentials, fingerprint
from memobus.settings import Settings

_REVOKING = (operations.KEYS_REVOKE, operations.TOKENS_REVOKE, operations.TENANTS_ERASE)


class Gateway:
    def __init__(self, settings: Settings, bus: Bus) -> None:
        self.settings = settings
        self.bus = bus
        self.credentials = Credentials(bus)
        self._rate_limit = RateLimitItemPerMinute(settings.requests_per_minute)
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        # Each service has its own admission control. This copy refuses a certain overload more cheaply.
        self.admissions = {
            row.name: admission_for(settings, is_light=row is operations.FLUSH)
            for row in operations.OPERATIONS.values()
        }

    async def admit(self, credential: str | None) -> "Access":
        """Check a key or token, and count one request against it."""
        if not credential:
            raise Unauthorized("send a key or token, as `Authorization: Bearer ...`")
        caller = await self.credentials.authenticate(credential)
        await self.count_request(credential)
        return Access(self, caller, token=credential if caller.role in ("user", "agent") else None)

    async def count_request(self, credential: str) -> None:
        name = fingerprint(credential)
        if not await self._limiter.hit(self._rate_limit, name):
            window = await self._limiter.get_window_stats(self._rate_limit, name)
            raise RateLimited(
                f"a key or token may make {self._rate_limit.amount} requests a minute; try again shortly",
                retry_after=max(1, math.ceil(window.reset_time - time.time())),
            )


@dataclass(frozen=True)
class Access:
    """Calls operations as an authenticated caller. The services check permissions, as they do over NATS."""

    gateway: Gateway
    caller: Caller
    token: str | None = field(repr=False)
    # How long the caller says that it will wait for each reply.
    timeout: float | None = None

    def as_backend(self) -> "Access":
        """Return access with the rights of the tenant's key, for a step that the gateway takes by itself."""
        return Access(self.gateway, Caller(role="service", tenant=self.caller.tenant), token=None)

    async def call(self, operation: Operation[Any, ReplyT], /, **fields: Any) -> ReplyT:
        reply = await self.send(operation, sending.encode_json(to_jsonable_python(fields)))
        return operation.reply.model_validate_json(reply)

    async def send(self, operation: Operation[Any, Any], body: bytes) -> bytes:
        """Send a JSON body and return the JSON reply. An error reply is raised."""
        if operation is operations.MESSAGES_ADD and len(body) > limits.MAX_BODY_BYTES:
            added = await sending.send_parts(
                await parse_json_body(body, _valid_parts), partial(self._request, operation)
            )
            return added.model_dump_json().encode()
        reply = await self._request(operation, body)
        if operation in _REVOKING:
            self.gateway.credentials.clear_cache()
        return reply

    async def export_pages(self, fields: dict[str, Any]) -> AsyncIterator[ExportPage]:
        while True:
            reply = await self.send(operations.EXPORT, sending.encode_json(fields))
            page = ExportPage.model_validate_json(reply)
            yield page
            if page.next_cursor is None:
                return
            fields = fields | {"cursor": page.next_cursor}

    async def _request(self, operation: Operation[Any, Any], body: bytes) -> bytes:
        seconds = self.gateway.settings.request_timeout_seconds + sending.extra_seconds(operation, body)
        seconds = min(seconds, self.timeout or seconds)
        subject = subjects.api(self.caller.tenant, operation.name)
        async with self.gateway.admissions[operation.name].turn(self.caller.tenant, seconds):
            return await self.gateway.bus.request(subject, body, token=self.token, timeout=seconds)


def _valid_parts(batch: dict[str, Any]) -> list[tuple[int, bytes]]:
    wire.validate(operations.MESSAGES_ADD.request, batch)
    return list(sending.parts_of(batch))
