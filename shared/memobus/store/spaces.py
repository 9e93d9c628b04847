"""A space is one person's or one group's memory. A transaction sees the space in its scope, and no other."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import asyncpg

from memobus.contracts.base import SpaceRequest
from memobus.contracts.errors import InvalidRequest, NotFound
from memobus.contracts.fields import in_zone
from memobus.contracts.settings import SpaceSettings
from memobus.store.connection import Connection

SpaceKind = Literal["user", "group"]

# The id of a space that has no row yet. Reads under it find nothing, as they should.
NO_SPACE = 0

_ENTER = "SELECT * FROM enter_space($1, $2, $3, NULL)"
_LOCK = "SELECT * FROM lock_space($1, $2, $3, $4, $5)"
_CREATE = "INSERT INTO spaces (tenant, kind, external_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"


class SpaceGone(NotFound):
    """The space was erased while work on it was under way."""


@dataclass(frozen=True)
class Space:
    id: int
    tenant: str
    kind: SpaceKind
    external_id: str
    settings: SpaceSettings
    # In a group: the speakers who have turned their memory off. Nothing of theirs is recalled.
    muted: frozenset[str] = frozenset()

    @property
    def exists(self) -> bool:
        return self.id != NO_SPACE

    @property
    def user_id(self) -> str | None:
        return self.external_id if self.kind == "user" else None

    @property
    def group_id(self) -> str | None:
        return self.external_id if self.kind == "group" else None

    def reader(self, agent_id: str | None) -> str | None:
        """The agent to filter a read by: `$n::text IS NULL OR agent_id IS NULL OR agent_id = $n`."""
        return None if self.settings.share_across_agents else agent_id

    def time(self, moment: datetime | None) -> datetime | None:
        """A request's time; one that names no zone is read in the space's."""
        return moment and in_zone(moment, self.settings.zone)


def named_in(request: SpaceRequest) -> tuple[SpaceKind, str]:
    if request.user_id is not None and request.group_id is None:
        return "user", request.user_id
    if request.group_id is not None and request.user_id is None:
        return "group", request.group_id
    raise InvalidRequest("name exactly one of user_id and group_id", field="user_id")


def no_such_tenant(tenant: str) -> NotFound:
    return NotFound(f"there is no tenant {tenant}; the operator adds one with tenants.create", field="tenant")


async def tenant_defaults(connection: Connection, tenant: str) -> SpaceSettings:
    """Raises `NotFound` for a tenant that does not exist."""
    defaults = await connection.fetchval("SELECT defaults FROM tenants WHERE tenant = $1", tenant)
    if defaults is None:
        raise no_such_tenant(tenant)
    return SpaceSettings.model_validate(defaults)


async def enter_by_name(connection: Connection, tenant: str, kind: SpaceKind, name: str) -> Space:
    """Brings the space into scope for reading. It takes no lock, so the space may be erased meanwhile."""
    row = await connection.fetchrow(_ENTER, tenant, kind, name)
    if row is None:
        raise no_such_tenant(tenant)
    return _space(row, tenant, kind, name)


async def lock_by_name(connection: Connection, tenant: str, request: SpaceRequest, *, create: bool) -> Space:
    """Brings the space into scope, and keeps it from being erased until the commit."""
    kind, name = named_in(request)
    row = await connection.fetchrow(_LOCK, tenant, kind, name, None, False)
    if row is None:
        raise no_such_tenant(tenant)
    if row["id"] is None and create:
        await connection.execute(_CREATE, tenant, kind, name)
        return await lock_by_name(connection, tenant, request, create=True)
    return _space(row, tenant, kind, name)


async def lock_by_id(connection: Connection, tenant: str, space_id: int, *, exclusive: bool) -> Space:
    row = await connection.fetchrow(_LOCK, tenant, None, None, space_id, exclusive)
    if row is None or row["id"] is None:
        raise SpaceGone("the space has been erased")
    return _space(row, tenant, row["kind"], row["external_id"])


def _space(row: asyncpg.Record, tenant: str, kind: SpaceKind, name: str) -> Space:
    settings = SpaceSettings.model_validate(row["settings"])
    return Space(row["id"] or NO_SPACE, tenant, kind, name, settings, frozenset(row["muted"]))
