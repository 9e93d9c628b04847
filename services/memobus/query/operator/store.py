"""The SQL behind the operator's lists. Row-level security confines a tenant's key to its own rows."""

from datetime import date

from memobus.contracts.access import ListForTenant
from memobus.contracts.base import Page
from memobus.contracts.operator import (
    AuditEntry,
    Failure,
    ListSpaces,
    ModelUsage,
    SpaceUsage,
    TenantUsage,
    Usage,
)
from memobus.store.connection import Connection
from memobus.store.paging import fetch_page

_OF_TENANT = "($1::text IS NULL OR tenant = $1)"
_WHOSE = """
CASE kind WHEN 'user' THEN external_id END AS user_id, CASE kind WHEN 'group' THEN external_id END AS group_id
"""

# Sizes are in the select list, so that only the page's own spaces are counted.
_SPACES = f"""
SELECT tenant, {_WHOSE}, created_at, space_size(id) AS size FROM spaces
WHERE {_OF_TENANT} AND starts_with(external_id, coalesce($2, ''))
"""

_FAILURES = f"""
SELECT id, tenant, user_id, group_id, stage, kind, cause, attempts, failed_at,
       space_id IS NOT NULL OR body IS NOT NULL AS retryable
FROM failures WHERE {_OF_TENANT}
"""

_AUDIT = f"""
SELECT tenant, {_WHOSE}, action, actor, object_id, counts, at
FROM audit_trail LEFT JOIN (SELECT id AS space_id, kind, external_id FROM spaces) AS named USING (space_id)
WHERE {_OF_TENANT}
"""

_MODEL_USAGE = (
    f"SELECT * FROM model_usage WHERE {_OF_TENANT} AND day >= $2 ORDER BY day DESC, tenant, purpose, model"
)

_TENANT_USAGE = f"""
SELECT tenant, stored.*, spent.* FROM tenants,
LATERAL (
    SELECT count(*) AS spaces, coalesce(sum(messages), 0) AS messages, coalesce(sum(memories), 0) AS memories
    FROM spaces, space_size(spaces.id) WHERE spaces.tenant = tenants.tenant) AS stored,
LATERAL (
    SELECT coalesce(sum(input_tokens + output_tokens), 0) AS tokens, coalesce(sum(cost_usd), 0) AS cost_usd
    FROM model_usage WHERE model_usage.tenant = tenants.tenant AND day >= $2) AS spent
WHERE {_OF_TENANT} ORDER BY tenant
"""


async def list_spaces(connection: Connection, request: ListSpaces) -> Page[SpaceUsage]:
    return await fetch_page(
        connection,
        request,
        _SPACES,
        [request.tenant, request.prefix],
        order="tenant, kind DESC, external_id",
        build=lambda row: SpaceUsage(**row, messages=row["size"][0], memories=row["size"][1]),
    )


async def list_failures(connection: Connection, request: ListForTenant) -> Page[Failure]:
    return await fetch_page(
        connection,
        request,
        _FAILURES,
        [request.tenant],
        order="failed_at DESC, id",
        build=lambda row: Failure(**row),
    )


async def list_audit(connection: Connection, request: ListForTenant) -> Page[AuditEntry]:
    return await fetch_page(
        connection, request, _AUDIT, [request.tenant], order="id DESC", build=lambda row: AuditEntry(**row)
    )


async def usage(connection: Connection, tenant: str | None, since: date) -> Usage:
    return Usage(
        tenants=[TenantUsage(**row) for row in await connection.fetch(_TENANT_USAGE, tenant, since)],
        models=[ModelUsage(**row) for row in await connection.fetch(_MODEL_USAGE, tenant, since)],
    )
