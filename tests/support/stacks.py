"""Running services on real servers, and a tenant's view of them."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta

import httpx

from memobus.access import keys
from memobus.clock import system_clock
from memobus.contracts import sending, subjects
from memobus.contracts.base import SpaceRequest
from memobus.launcher.prepare import prepare
from memobus.launcher.stack import SERVICES, Stack, run_services
from memobus.settings import Settings
from tests.support.databases import connected, drop_database, migrated_database
from tests.support.servers import private_nats

ADMIN_KEY = keys.new_key()
TEST_SETTINGS = {
    "port": 0,
    "admin_key": ADMIN_KEY,
    "retry_seconds": 0.02,
    "sweep_seconds": 0.3,
    "max_attempts": 5,
    "request_timeout_seconds": 90,
    "query_embedding_timeout_seconds": 30,
    "shutdown_seconds": 5,
}


class MovableClock:
    def __init__(self):
        self.offset = timedelta()

    def __call__(self):
        return system_clock() + self.offset

    def advance(self, **delta):
        self.offset += timedelta(**delta)


async def eventually(check, seconds=60):
    """Poll an async `check` until it gives something true, and return that."""
    async with asyncio.timeout(seconds):
        while not (result := await check()):  # noqa: ASYNC110
            await asyncio.sleep(0.03)
    return result


@asynccontextmanager
async def prepared(postgres_url, **overrides):
    """Settings for a migrated database and a NATS server of their own, with no service running yet."""
    owner_url, service_url = await migrated_database(postgres_url)
    async with prepared_on(owner_url, service_url, **overrides) as settings:
        yield settings
    await drop_database(postgres_url, owner_url)


@asynccontextmanager
async def prepared_on(owner_url, service_url, **overrides):
    """The same for a database that exists already, which gets the migrations that it lacks."""
    with private_nats() as nats_url:
        servers = {"migration_database_url": owner_url, "database_url": service_url, "nats_url": nats_url}
        settings = Settings(**TEST_SETTINGS | servers | overrides)
        await prepare(settings)
        yield settings


@asynccontextmanager
async def started(settings, services=SERVICES):
    clock = MovableClock()
    async with run_services(settings, services, clock) as stack:
        yield Installation(settings, stack, clock)


@dataclass
class Installation:
    settings: Settings
    stack: Stack
    clock: MovableClock

    @property
    def runtime(self):
        return self.stack.runtime

    @property
    def admin(self):
        return Tenant(self, subjects.SYSTEM, ADMIN_KEY)

    async def new_tenant(self):
        name, key = f"t{secrets.token_hex(5)}", keys.new_key()
        async with self.runtime.db.tenant(subjects.SYSTEM) as connection:
            await keys.add_tenant(connection, name)
            await keys.add_key(connection, name, key, "test")
        return Tenant(self, name, key)

    async def sql(self, query, *arguments):
        """As the superuser, who sees every row."""
        async with connected(self.settings.migration_database_url) as connection:
            return await connection.fetch(query, *arguments)


@dataclass
class Tenant:
    installation: Installation
    name: str
    key: str
    token: str | None = None

    async def call(self, operation, /, **body):
        """Request-reply over NATS. Returns the JSON reply, or raises the contract's error."""
        subject, raw = subjects.api(self.name, operation), json.dumps(body, default=str).encode()
        timeout = self.installation.settings.request_timeout_seconds + 30
        return json.loads(
            await self.installation.stack.bus.request(subject, raw, token=self.token, timeout=timeout)
        )

    async def publish(self, event, body):
        raw = body if isinstance(body, bytes) else json.dumps(body, default=str).encode()
        subject, headers = subjects.event(self.name, event), sending.headers_for(self.token, None)
        await self.installation.stack.bus.jetstream.publish(subject, raw, timeout=30, headers=headers or None)

    async def say(self, *messages, **body):
        """Add messages (texts or dicts) to Ines's space, unless another is named."""
        added = [{"content": each} if isinstance(each, str) else each for each in messages]
        return await self.call("messages.add", messages=added, **self._in_a_space(body))

    async def flush(self, **space):
        """Wait until the space's work is done, and insist that none of it failed."""
        assert await self.call("flush", timeout=80, **self._in_a_space(space)) == {"pending": 0, "failed": 0}

    async def with_token(self, role, **claims):
        minted = await self.call("tokens.create", role=role, **self._in_a_space(claims))
        return Tenant(self.installation, self.name, self.key, minted["token"])

    def http(self):
        headers = {"Authorization": f"Bearer {self.token or self.key}"}
        return httpx.AsyncClient(base_url=self.installation.stack.http_url, headers=headers, timeout=120)

    def space(self, **space):
        """A transaction in the space, as a service would open it."""
        request = SpaceRequest(**self._in_a_space(space))
        return self.installation.runtime.db.space(self.name, request, create=True)

    def _in_a_space(self, body):
        return body if self.token or "group_id" in body else {"user_id": "ines"} | body
