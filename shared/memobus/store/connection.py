"""The pool."""

import json
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg
from pgvector.asyncpg import register_vector

from memobus.settings import SetupError

if TYPE_CHECKING:
    Connection: TypeAlias = (
        asyncpg.Connection[asyncpg.Record] | asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
    )
    Pool: TypeAlias = asyncpg.Pool[asyncpg.Record]
else:
    Connection, Pool = asyncpg.Connection, asyncpg.Pool

CONNECT_SECONDS = 10


async def connect(url: str, setting: str) -> "asyncpg.Connection[asyncpg.Record]":
    """One connection for start-up, which names the `setting` to mend when it cannot be made."""
    try:
        return await asyncpg.connect(url, timeout=CONNECT_SECONDS)
    except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise SetupError(f"cannot connect to Postgres ({error or 'no answer'}); check {setting}") from error


async def open_pool(url: str, size: int) -> Pool:
    return await asyncpg.create_pool(
        url,
        min_size=1,
        max_size=size,
        timeout=CONNECT_SECONDS,
        init=_add_codecs,
        reset=_nothing_to_reset,
        server_settings={"application_name": "memobus", "jit": "off"},
    )


async def _add_codecs(connection: Any) -> None:
    encode = partial(json.dumps, ensure_ascii=False)
    await connection.set_type_codec("jsonb", schema="pg_catalog", encoder=encode, decoder=json.loads)
    await register_vector(connection)


async def _nothing_to_reset(_connection: Any) -> None:
    """Scopes and locks all end with their transaction, so the pool's own reset would be a wasted trip."""
