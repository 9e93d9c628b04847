"""A tenant's backend. Like any good one, it sends again whatever was not acknowledged."""

import asyncio
import itertools
import json
from contextlib import AsyncExitStack, asynccontextmanager

import nats

from memobus.client import AsyncMemobus, operations
from memobus.contracts import subjects
from memobus.contracts.errors import RateLimited, Unavailable
from memobus.launcher.prepare import DEFAULT_TENANT

_PATIENCE_SECONDS = 180
_REQUEST_SECONDS = 5


class Sender:
    def __init__(self, gateways, jetstream, prefix):
        self.prefix = prefix
        self.retries = 0
        self._gateways = itertools.cycle(gateways)
        self._jetstream = jetstream

    async def send(self, batch):
        place = {"user_id": self.prefix + batch.user, "thread_id": batch.thread}
        body = place | {"messages": batch.messages}
        if batch.as_event:
            await self._until_acknowledged(lambda: self._publish(body))
        else:
            await self.call(operations.MESSAGES_ADD, **body)
        if batch.deleted_id:
            await self.call(operations.MESSAGES_DELETE, **place, message_id=batch.deleted_id)

    async def call(self, operation, **body):
        return await self._until_acknowledged(lambda: next(self._gateways).call(operation, **body))

    async def _publish(self, body):
        subject = subjects.event(DEFAULT_TENANT, "messages")
        await self._jetstream.publish(subject, json.dumps(body).encode(), timeout=_REQUEST_SECONDS)

    async def _until_acknowledged(self, attempt):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while True:
                try:
                    return await attempt()
                except (RateLimited, Unavailable, nats.errors.Error, TimeoutError):
                    self.retries += 1
                    await asyncio.sleep(0.25)


@asynccontextmanager
async def connected_sender(deployment, prefix):
    """`prefix` goes before each user's id, so that two runs can share a deployment."""
    async with AsyncExitStack() as resources:
        gateways = [
            await resources.enter_async_context(AsyncMemobus(url, key=deployment.api_key, retries=0))
            for url in deployment.http_urls
        ]
        client = await patient_connection([node.url_for(DEFAULT_TENANT) for node in deployment.nats])
        await resources.enter_async_context(client)
        yield Sender(gateways, client.jetstream(), prefix)


async def patient_connection(urls):
    async def expected(_error):
        """Servers go away on purpose here."""

    return await nats.connect(urls, max_reconnect_attempts=-1, reconnect_time_wait=0.25, error_cb=expected)
