"""Databases of their own for tests, on a Postgres that they share."""

import secrets
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import asyncpg

from memobus.store.migrations import migrate

_TEMPLATE = "migrated_template"


@asynccontextmanager
async def connected(url):
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


async def execute(url, *statements):
    async with connected(url) as connection:
        for statement in statements:
            await connection.execute(statement)


async def new_database(postgres_url, template="template1"):
    """The superuser's and the services' URLs for a new database, empty unless a template is named."""
    name = f"test_{secrets.token_hex(6)}"
    await execute(postgres_url, f"CREATE DATABASE {name} TEMPLATE {template}")
    owner_url = _of_database(postgres_url, name)
    return owner_url, _as_login(owner_url, name, secrets.token_hex(8))


async def migrated_database(postgres_url):
    """The same for a copy of the server's one migrated template, which the first caller makes."""
    async with connected(postgres_url) as connection:
        await connection.execute("SELECT pg_advisory_lock(hashtext($1))", _TEMPLATE)
        if not await connection.fetchval("SELECT true FROM pg_database WHERE datname = $1", _TEMPLATE):
            draft_url, _ = await new_database(postgres_url)
            async with connected(draft_url) as draft:
                await migrate(draft)
            # Named only now, so that a migration that fails leaves no empty template behind.
            await connection.execute(f"ALTER DATABASE {_name_in(draft_url)} RENAME TO {_TEMPLATE}")
    return await new_database(postgres_url, _TEMPLATE)


async def drop_database(postgres_url, url):
    """Autovacuum visits every database every few seconds, so one that is left behind slows the whole run."""
    await execute(postgres_url, f"DROP DATABASE {_name_in(url)} WITH (FORCE)")


async def hand_to_an_ordinary_owner(superuser_url):
    """The URL of an empty database's new owner, who is no superuser, as on a managed Postgres."""
    database = _name_in(superuser_url)
    owner = f"owner_{database}"
    await execute(
        superuser_url,
        "CREATE EXTENSION vector",
        f"CREATE ROLE {owner} LOGIN CREATEROLE PASSWORD 'secret'",
        f"ALTER DATABASE {database} OWNER TO {owner}",
        # The roles exist in this cluster already; their creator would hold the same right.
        f"GRANT memobus_service, memobus_sweeper TO {owner} WITH ADMIN TRUE, INHERIT FALSE, SET FALSE",
    )
    return _as_login(superuser_url, owner, "secret")


def _name_in(url):
    return urlsplit(url).path.removeprefix("/")


def _of_database(url, name):
    return urlsplit(url)._replace(path=f"/{name}").geturl()


def _as_login(url, user, password):
    parts = urlsplit(url)
    return parts._replace(netloc=f"{user}:{password}@{parts.hostname}:{parts.port}").geturl()
