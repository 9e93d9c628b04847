"""The transport for NATS."""

import asyncio
from contextlib import suppress
from typing import Any

import nats.errors
from nats.aio.client import Client

from memobus.client._transport import NeverSent
from memobus.contracts import sending, subjects, wire
from memobus.contracts.errors import Unauthorized, Unavailable
from memobus.contracts.operation import Operation


class NatsTransport:
    def __init__(self, url: str, tenant: str) -> None:
        self._servers = [server.strip() for server in url.split(",")]
        self._host = self._servers[0].rpartition("@")[2]
        self._tenant = tenant if tenant == subjects.SYSTEM else subjects.check_tenant(tenant)
        self._client: Client | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._connecting = asyncio.Lock()

    async def request(
        self, operation: Operation[Any, Any], body: bytes, key: str | None, timeout: float
    ) -> bytes:
        subject = subjects.api(self._tenant, operation.name)
        headers = sending.headers_for(key, timeout)
        client = await self._connection()
        try:
            reply = await client.request(subject, wire.check_size(body), timeout, headers=headers)
        except nats.errors.NoRespondersError as error:
            raise NeverSent(f"no service that answers {operation.name} is running") from error
        except TimeoutError as error:
            raise Unavailable(f"{operation.name} got no answer within {timeout:g} s") from error
        except nats.errors.Error as error:
            raise Unavailable(f"the connection to NATS at {self._host} broke") from error
        return wire.raise_if_error(reply.data)

    async def close(self) -> None:
        client, self._client = self._client, None
        if client is not None and self._loop is asyncio.get_running_loop():
            with suppress(nats.errors.Error, OSError):
                await client.close()

    async def _connection(self) -> Client:
        # A connection belongs to one event loop, and a client outlives it after `asyncio.run` or a fork.
        if self._loop is not asyncio.get_running_loop():
            self._client, self._loop, self._connecting = None, asyncio.get_running_loop(), asyncio.Lock()
        async with self._connecting:
            if self._client is None or self._client.is_closed:
                self._client = await self._connect()
            return self._client

    async def _connect(self) -> Client:
        problems: list[Exception] = []

        async def note(problem: Exception) -> None:
            problems[:] = [problem]

        client = Client()
        try:
            # The next request reconnects. The library would hold requests back, and send them unasked later.
            await client.connect(
                self._servers,
                error_cb=note,
                allow_reconnect=False,
                max_reconnect_attempts=1,
                reconnect_time_wait=0,
            )
        except (nats.errors.Error, OSError) as error:
            if "authorization" in f"{error} {problems}".lower():
                raise Unauthorized(f"NATS at {self._host} refused the credentials in the URL") from error
            raise NeverSent(f"cannot connect to NATS at {self._host}; is it running?") from error
        return client
