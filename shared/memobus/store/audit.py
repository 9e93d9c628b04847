"""The audit trail: who did what, in ids and counts."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from memobus.store.connection import Connection
from memobus.store.database import Transaction

_RECORD = """
INSERT INTO audit_trail (tenant, space_id, action, actor, counts, at, object_id)
SELECT $1, $2, $3, $4, $5, $6, unnest($7::text[])
"""


async def audit(
    tx: Transaction,
    action: str,
    actor: str,
    *,
    objects: Sequence[object] = (None,),
    counts: Mapping[str, int] | None = None,
) -> None:
    """One entry for each of `objects`, which are our own ids. `actor` is a role, or a stage's name."""
    ids = [None if each is None else str(each) for each in objects]
    await tx.conn.execute(_RECORD, tx.space.tenant, tx.space.id, action, actor, counts or {}, tx.now, ids)


async def audit_tenant(
    connection: Connection,
    tenant: str,
    action: str,
    actor: str,
    at: datetime,
    *,
    object_id: str | None = None,
    counts: Mapping[str, int] | None = None,
) -> None:
    """An entry that names no space, and so outlives any."""
    await connection.execute(_RECORD, tenant, None, action, actor, counts or {}, at, [object_id])
