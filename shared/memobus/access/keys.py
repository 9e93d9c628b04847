"""API keys. Only their hash is stored; they are random enough that it needs no salt."""

import hashlib
import secrets

from memobus.contracts.access import Caller
from memobus.contracts.subjects import SYSTEM
from memobus.store.connection import Connection

_SHOWN_CHARS = 8

_ADD = "INSERT INTO keys (tenant, name, prefix, hash) VALUES ($1, $2, $3, $4) ON CONFLICT (hash) DO NOTHING"
_ADD_TENANT = (
    "INSERT INTO tenants (tenant, token_secret) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true"
)
_FIND = "SELECT tenant FROM keys WHERE hash = $1 AND revoked_at IS NULL"


def new_key() -> str:
    return f"mb_{secrets.token_hex(24)}"


def hash_of(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()


async def add_tenant(connection: Connection, tenant: str) -> bool:
    """Return whether it is new."""
    return bool(await connection.fetchval(_ADD_TENANT, tenant, secrets.token_hex(32)))


async def add_key(connection: Connection, tenant: str, key: str, name: str) -> None:
    await connection.execute(
        _ADD, None if tenant == SYSTEM else tenant, name, key[:_SHOWN_CHARS], hash_of(key)
    )


async def holder_of(connection: Connection, key: str) -> Caller | None:
    row = await connection.fetchrow(_FIND, hash_of(key))
    return None if row is None else backend_of(row["tenant"] or SYSTEM)


def backend_of(tenant: str) -> Caller:
    """Who holds a tenant's key, or may publish on its subjects."""
    return Caller(role="admin" if tenant == SYSTEM else "service", tenant=tenant)
