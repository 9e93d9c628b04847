"""What every service with a database is given."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import nats.errors

from memobus.bus import streams
from memobus.bus.connection import Bus
from memobus.bus.precedence import Precedence
from memobus.clock import Clock
from memobus.settings import Settings, SetupError
from memobus.store.connection import connect, open_pool
from memobus.store.database import Database
from memobus.store.migrations import check_login_and_schema


@dataclass(frozen=True)
class Runtime:
    settings: Settings
    clock: Clock
    db: Database
    bus: Bus
    precedence: Precedence


@asynccontextmanager
async def open_runtime(settings: Settings, bus: Bus, clock: Clock) -> AsyncIterator[Runtime]:
    if not settings.database_url:
        raise SetupError("MEMOBUS_DATABASE_URL is not set; set it, or let `memobus up` run its own servers")
    connection = await connect(settings.database_url, "MEMOBUS_DATABASE_URL")
    try:
        await check_login_and_schema(connection)
    finally:
        await connection.close()
    await provision_or_refuse(bus, settings)
    pool = await open_pool(
        settings.database_url, settings.database_pool_size, prepares=settings.database_prepared_statements
    )
    precedence = Precedence()
    db = Database(pool, settings, clock, bus, precedence.transaction)
    try:
        yield Runtime(settings, clock, db, bus, precedence)
    finally:
        # The services have finished their work by now, and a polite close would hang if Postgres is away.
        pool.terminate()


async def provision_or_refuse(bus: Bus, settings: Settings, *, update: bool = False) -> None:
    try:
        await streams.provision(bus.jetstream, settings, update=update)
    except (nats.errors.Error, TimeoutError) as error:
        remedy = "check that JetStream is on, and MEMOBUS_STREAM_REPLICAS"
        raise SetupError(f"cannot set up the NATS streams ({error}); {remedy}") from error
