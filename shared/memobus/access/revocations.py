"""Ends tokens before they expire. All of it works on the tenant in scope."""

from datetime import datetime

from memobus.access.keys import new_token_secret
from memobus.store.connection import Connection
from memobus.store.spaces import SpaceKind

_REVOKE = """
INSERT INTO token_revocations AS old VALUES (current_tenant(), erasure_marker($1, $2), $3)
ON CONFLICT (tenant, marker) DO UPDATE SET revoked_at = greatest(old.revoked_at, excluded.revoked_at)
"""
_REPLACE_SECRET = "UPDATE tenants SET token_secret = $1 WHERE tenant = current_tenant()"
_REVOKED_SINCE = """
SELECT true FROM token_revocations
WHERE (tenant, marker) = (current_tenant(), erasure_marker($1, $2)) AND revoked_at >= $3
"""


async def revoke_for_space(connection: Connection, kind: SpaceKind, name: str, at: datetime) -> None:
    """`at` is the system's time, as a token's time of issue is."""
    await connection.execute(_REVOKE, kind, name, at)


async def revoke_all(connection: Connection) -> None:
    """A new secret also ends tokens that were forged with the old one."""
    await connection.execute(_REPLACE_SECRET, new_token_secret())


async def revoked_since(connection: Connection, kind: SpaceKind, name: str, at: datetime) -> bool:
    return bool(await connection.fetchval(_REVOKED_SINCE, kind, name, at))
