"""The SQL of retention. Each deletes one batch, in the operator's scope, and returns its size.

Markers of deletions and erasures are never trimmed, since they keep a late copy or an import from bringing
back what was deleted. Nor are the audit trail's entries for erasures, which say whom to erase again after a
backup has been restored.
"""

from datetime import datetime

from memobus.store.connection import Connection

BATCH = 5_000

_TRIM_AUDIT_TRAIL = f"""
WITH gone AS (
    DELETE FROM audit_trail WHERE (tenant, id) IN (
        SELECT tenant, id FROM audit_trail WHERE at < $1 AND action NOT IN ('erase', 'tenants.erase')
        LIMIT {BATCH} FOR UPDATE SKIP LOCKED)
    RETURNING id)
SELECT count(*) FROM gone
"""

_TRIM_REVOCATIONS = f"""
WITH gone AS (
    DELETE FROM token_revocations WHERE (tenant, marker) IN (
        SELECT tenant, marker FROM token_revocations WHERE revoked_at < $1
        LIMIT {BATCH} FOR UPDATE SKIP LOCKED)
    RETURNING marker)
SELECT count(*) FROM gone
"""


async def trim_audit_trail(connection: Connection, horizon: datetime) -> int:
    return int(await connection.fetchval(_TRIM_AUDIT_TRAIL, horizon))


async def trim_history(connection: Connection, horizon: datetime) -> int:
    return int(await connection.fetchval("SELECT trim_history($1, $2)", horizon, BATCH))


async def trim_item_changes(connection: Connection, horizon: datetime) -> int:
    return int(await connection.fetchval("SELECT trim_item_changes($1, $2)", horizon, BATCH))


async def trim_revocations(connection: Connection, horizon: datetime) -> int:
    return int(await connection.fetchval(_TRIM_REVOCATIONS, horizon))
