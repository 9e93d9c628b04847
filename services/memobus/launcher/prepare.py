"""Makes Postgres and NATS ready for the services. Safe to repeat, and to run twice at once."""

from urllib.parse import unquote, urlsplit

import asyncpg

from memobus.access import keys
from memobus.bus.connection import open_bus
from memobus.bus.runtime import provision_or_refuse
from memobus.contracts.subjects import SYSTEM
from memobus.settings import Settings, SetupError
from memobus.store.addresses import role_in
from memobus.store.connection import Connection, connect
from memobus.store.grants import add_login
from memobus.store.migrations import migrate

DEFAULT_TENANT = "default"

_WAS_ERASED = "SELECT true FROM erasures WHERE (tenant, marker) = ($1, erasure_marker('tenant', ''))"


async def prepare(settings: Settings) -> list[str]:
    """Migrate, add the services' login and the first keys, declare the streams. Return the new migrations."""
    owner_url = settings.migration_database_url or settings.database_url
    if not owner_url:
        raise SetupError("MEMOBUS_MIGRATION_DATABASE_URL is not set; name the database's owner there")
    connection = await connect(owner_url, "MEMOBUS_MIGRATION_DATABASE_URL")
    try:
        async with connection.transaction():
            applied = await migrate(connection)
            await _add_login(connection, settings.database_url or "", owner_url)
            await _add_first_keys(connection, settings)
    except asyncpg.PostgresError as error:
        remedy = "migrating needs pgvector, and a login that owns the database and may create roles"
        raise SetupError(f"cannot migrate ({str(error).splitlines()[0]}); {remedy}") from error
    finally:
        await connection.close()
    async with open_bus(settings) as bus:
        await provision_or_refuse(bus, settings, update=True)
    return applied


async def _add_login(connection: Connection, service_url: str, owner_url: str) -> None:
    owner_role = await connection.fetchval("SELECT session_user")
    if role := role_in(service_url, owner_url=owner_url, owner_role=owner_role):
        password = urlsplit(service_url).password
        await add_login(connection, role, password and unquote(password))


async def _add_first_keys(connection: Connection, settings: Settings) -> None:
    first_keys = {SYSTEM: settings.admin_key}
    if not await connection.fetchval(_WAS_ERASED, DEFAULT_TENANT):
        await keys.add_tenant(connection, DEFAULT_TENANT)
        first_keys[DEFAULT_TENANT] = settings.api_key
    for tenant, key in first_keys.items():
        if key is not None:
            await keys.add_key(connection, tenant, key.get_secret_value(), "first")
