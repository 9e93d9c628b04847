"""Erasure markers: whatever was accepted or signed before one is void, however late it turns up."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from memobus.store.connection import Connection

MarkerKind = Literal["user", "group", "tenant"]

_TENANT_LOCK = "hashtext('memobus erasure'), hashtext(current_tenant())"
# One for each person, and with an empty name one for all groups, since a person may speak in any of them.
_SPACE_LOCK = "hashtext('memobus erasure in ' || current_tenant()), hashtext($1)"

_BLOCK = f"""
SELECT pg_advisory_xact_lock_shared({_TENANT_LOCK}), pg_advisory_xact_lock_shared({_SPACE_LOCK})
"""

_MARK = """
INSERT INTO erasures VALUES (current_tenant(), erasure_marker($1, $2), $3)
ON CONFLICT (tenant, marker) DO UPDATE SET erased_at = greatest(erasures.erased_at, excluded.erased_at)
"""

_ERASED_SINCE = """
SELECT name FROM unnest($2::text[]) AS name
WHERE EXISTS (
    SELECT FROM erasures
    WHERE tenant = current_tenant() AND erased_at >= $3
      AND marker IN (erasure_marker($1, name), erasure_marker('tenant', '')))
"""


async def mark_erased(connection: Connection, kind: MarkerKind, name: str, at: datetime) -> None:
    """Waits for the writers that have not seen the marker, and holds up new ones: commit it soon.

    `at` is the system's time, since JetStream's stamps are compared with it. A tenant's `name` is empty.
    """
    if kind == "tenant":
        await connection.execute(f"SELECT pg_advisory_xact_lock({_TENANT_LOCK})")
    else:
        for key in [name, ""] if kind == "user" else [""]:
            await connection.execute(f"SELECT pg_advisory_xact_lock({_SPACE_LOCK})", key)
    await connection.execute(_MARK, kind, name, at)


async def block_erasure(connection: Connection, kind: MarkerKind, name: str) -> None:
    """A writer calls this before `erased_since`, so that the answer stays true until the commit."""
    await connection.execute(_BLOCK, name if kind == "user" else "")


async def erased_since(
    connection: Connection, kind: MarkerKind, names: Iterable[str], at: datetime
) -> set[str]:
    """Those of `names` that have been erased, by themselves or with their tenant, since `at`."""
    return {row["name"] for row in await connection.fetch(_ERASED_SINCE, kind, list(names), at)}


async def marker_of(connection: Connection, kind: MarkerKind, name: str) -> str:
    """The hash by which the audit trail names a space that may no longer exist."""
    marker: bytes = await connection.fetchval("SELECT erasure_marker($1, $2)", kind, name)
    return marker.hex()
