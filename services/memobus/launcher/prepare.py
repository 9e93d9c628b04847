"""Makes Postgres and NATS ready for the services. Safe to repeat, and to run twice at once."""

from urllib.parse import unquote, urlsplit

import asyncpg

from memobus.access import keys
from memobus.bus.connection import open_bus
from memobus.bus.runtime import provision_or_refuse
from memobus.contracts.subjects import SYSTEM
from memobus.settings import Settings, SetupError
from memobus.store.connection import Connection, connect
from memobus.store.migrations import migrate

DEFAULT_TENANT = "default"

# Postgres itself quotes the name and the password, since these statements take no parameters.
_LOGIN_STATEMENTS = """
SELECT format('CREATE ROLE %I LOGIN PASSWORD %L', $1::text, $2::text)
WHERE NOT EXISTS (SELECT FROM pg_roles WHERE rolname = $1)
UNION ALL
SELECT format('GRANT memobus_service TO %I', $1::text)
WHERE NOT EXISTS (SELECT FROM pg_roles WHERE rolname = $1 AND pg_has_role(oid, 'memobus_service', 'USAGE'))
"""


async def prepare(settings: Settings) -> list[str]:
    """Migrate, add the services' login and the first keys, declare the streams. Return the new migrations."""
    owner_url = settings.migration_database_url or settings.database_url
    if not owner_url:
        raise SetupError("MEMOBUS_MIGRATION_DATABASE_URL is not set; name the database's owner there")
    connection = await connect(owner_url, "MEMOBUS_MIGRATION_DATABASE_URL")
    try:
        async with connection.transaction():
            applied = await migrate(connection)
            await _add_login(connection, settings.database_url)
            await _add_first_keys(connection, settings)
    except asyncpg.PostgresError as error:
        remedy = "migrating needs pgvector, and a login that owns the database and may create roles"
        raise SetupError(f"cannot migrate ({str(error).splitlines()[0]}); {remedy}") from error
    finally:
        await connection.close()
    async with open_bus(settings) as bus:
        await provision_or_refuse(bus, settings, update=True)
    return applied


async def _add_login(connection: Connection, service_url: str | None) -> None:
    url = urlsplit(service_url or "")
    if url.username:
        password = url.password and unquote(url.password)
        for (statement,) in await connection.fetch(_LOGIN_STATEMENTS, unquote(url.username), password):
            await connection.execute(statement)


async def _add_first_keys(connection: Connection, settings: Settings) -> None:
    await keys.add_tenant(connection, DEFAULT_TENANT)
    for tenant, key in ((SYSTEM, settings.admin_key), (DEFAULT_TENANT, settings.api_key)):
        if key is not None:
            await keys.add_key(connection, tenant, key.get_secret_value(), "first")
