"""Tenants and their API keys. Only a key's hash is stored; it is random enough to need no salt."""

import hashlib
import secrets
from uuid import UUID

from memobus.contracts.access import Caller, Key, ListForTenant, Tenant
from memobus.contracts.base import Page, Paged
from memobus.contracts.subjects import SYSTEM
from memobus.store.connection import Connection
from memobus.store.paging import fetch_page

_SHOWN_CHARS = 8

_ADD_TENANT = (
    "INSERT INTO tenants (tenant, token_secret) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true"
)
_TENANTS = "SELECT tenant AS name, created_at FROM tenants"

_KEY = """
id, coalesce(tenant, '_system') AS tenant, CASE WHEN tenant IS NULL THEN 'admin' ELSE 'service' END AS role,
name, prefix, created_at
"""
# Adding a key that is there already changes nothing, and a revoked one stays revoked.
_ADD = f"""
INSERT INTO keys (tenant, name, prefix, hash) VALUES (nullif($1, '_system'), $2, $3, $4)
ON CONFLICT (hash) DO UPDATE SET name = keys.name RETURNING {_KEY}
"""
_REVOKE = f"UPDATE keys SET revoked_at = now() WHERE id = $1 AND revoked_at IS NULL RETURNING {_KEY}"
_KEYS = f"SELECT {_KEY} FROM keys WHERE revoked_at IS NULL AND ($1::text IS NULL OR tenant = $1)"
_FIND = "SELECT tenant FROM keys WHERE hash = $1 AND revoked_at IS NULL"


def new_key() -> str:
    return f"mb_{secrets.token_hex(24)}"


def new_token_secret() -> str:
    return secrets.token_hex(32)


def backend_caller(tenant: str) -> Caller:
    """The caller who holds a tenant's key, or who may publish on its subjects."""
    return Caller(role="admin" if tenant == SYSTEM else "service", tenant=tenant)


async def add_tenant(connection: Connection, tenant: str) -> bool:
    """Return whether it is new."""
    return bool(await connection.fetchval(_ADD_TENANT, tenant, new_token_secret()))


async def list_tenants(connection: Connection, request: Paged) -> Page[Tenant]:
    return await fetch_page(
        connection, request, _TENANTS, [], order="tenant", build=lambda row: Tenant(**row)
    )


async def add_key(connection: Connection, tenant: str, key: str, name: str) -> Key:
    (row,) = await connection.fetch(_ADD, tenant, name, key[:_SHOWN_CHARS], _hash(key))
    return Key(**row)


async def revoke(connection: Connection, key_id: UUID) -> Key | None:
    row = await connection.fetchrow(_REVOKE, key_id)
    return None if row is None else Key(**row)


async def list_keys(connection: Connection, request: ListForTenant) -> Page[Key]:
    return await fetch_page(
        connection, request, _KEYS, [request.tenant], order="created_at, id", build=lambda row: Key(**row)
    )


async def holder_of(connection: Connection, key: str) -> Caller | None:
    row = await connection.fetchrow(_FIND, _hash(key))
    return None if row is None else backend_caller(row["tenant"] or SYSTEM)


def _hash(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()
