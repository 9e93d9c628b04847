"""The pool."""

import json
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg
from pgvector.asyncpg import register_vector

from memobus.settings import SetupError
from memobus.store.addresses import connect_arguments
from memobus.store.hosts import DirectConnection, arguments_for_settings, inspect_host

if TYPE_CHECKING:
    Connection: TypeAlias = (
        asyncpg.Connection[asyncpg.Record] | asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
    )
    Pool: TypeAlias = asyncpg.Pool[asyncpg.Record]
else:
    Connection, Pool = asyncpg.Connection, asyncpg.Pool

CONNECT_SECONDS = 10
_PREPARED_STATEMENTS = 100


async def connect(url: str, setting: str) -> DirectConnection:
    """One connection for start-up, which names the `setting` to mend when it cannot be made."""
    try:
        connection: DirectConnection = await asyncpg.connect(
            **connect_arguments(url), timeout=CONNECT_SECONDS, statement_cache_size=0
        )
    except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise SetupError(f"cannot connect to Postgres ({error or 'no answer'}); check {setting}") from error
    return connection


async def open_pool(url: str, size: int, *, prepares: bool | None = None) -> Pool:
    """Unless `prepares` says otherwise, statements are kept prepared only where no pooler would lose them."""
    probe = await connect(url, "MEMOBUS_DATABASE_URL")
    try:
        host = await inspect_host(probe)
    finally:
        await probe.close()
    settings = {"application_name": "memobus", "jit": "off", "search_path": host.search_path}
    prepares = not host.is_pooled if prepares is None else prepares
    return await asyncpg.create_pool(
        **connect_arguments(url),
        **arguments_for_settings(host, settings),
        statement_cache_size=_PREPARED_STATEMENTS if prepares else 0,
        min_size=1,
        max_size=size,
        timeout=CONNECT_SECONDS,
        init=partial(_add_codecs, host.vector_schema),
        reset=_nothing_to_reset,
    )


async def _add_codecs(vector_schema: str, connection: Any) -> None:
    encode = partial(json.dumps, ensure_ascii=False)
    await connection.set_type_codec("jsonb", schema="pg_catalog", encoder=encode, decoder=json.loads)
    await register_vector(connection, schema=vector_schema)


async def _nothing_to_reset(_connection: Any) -> None:
    """Scopes and locks all end with their transaction, so the pool's own reset would be a wasted trip."""
