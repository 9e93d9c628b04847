"""Tenants, keys, tokens, and who is calling."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from memobus.contracts.base import AgentRequest, Paged, Reply, Request, Role
from memobus.contracts.fields import Label, ObjectId, TenantName


class Caller(Reply):
    role: Role
    tenant: str = Field(description="`_system` for the operator.")
    user_id: str | None = None
    group_id: str | None = None
    agent_id: str | None = None
    expires_at: datetime | None = None


class CreateToken(AgentRequest):
    role: Literal["user", "agent"] = "user"
    ttl: int = Field(default=3600, ge=1, le=366 * 86_400, description="Seconds.")


class Token(Reply):
    token: str
    expires_at: datetime


class TenantRequest(Request):
    name: TenantName


class Tenant(Reply):
    name: str
    created_at: datetime


class NewTenant(Tenant):
    api_key: str = Field(description="Shown this once.")


class AboutTenant(Request):
    tenant: TenantName | None = Field(default=None, description="For the operator; a key implies its own.")


class ListForTenant(AboutTenant, Paged):
    pass


class CreateKey(AboutTenant):
    """An operator who names no tenant gets another admin key."""

    name: Label = ""


class RevokeKey(Request):
    id: ObjectId


class Key(Reply):
    id: UUID
    tenant: str
    role: Role
    name: str
    prefix: str = Field(description="The key's first characters, to tell it by.")
    created_at: datetime


class NewKey(Key):
    key: str = Field(description="Shown this once.")
