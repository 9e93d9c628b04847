"""Tenants, keys, tokens, and who is calling."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from memobus.contracts.base import AgentRequest, Paged, Reply, Request, Role, SpaceRequest
from memobus.contracts.fields import Id, Label, ObjectId, TenantName
from memobus.contracts.limits import MAX_ALSO, MAX_TOKEN_SECONDS


class AlsoGroup(Request):
    """Another group to recall from. A person's space cannot be named, so it never reaches another space."""

    group_id: Id
    speaker_id: Id | None = Field(default=None, description="Recall only what this member said there.")


# `access.permission.confine` checks every request's field `also` against the caller's token.
Also = Annotated[list[AlsoGroup], Field(max_length=MAX_ALSO)]


class Caller(Reply):
    role: Role
    tenant: str = Field(description="The caller's tenant; `_system` for the operator.")
    user_id: str | None = None
    group_id: str | None = None
    agent_id: str | None = None
    also: list[AlsoGroup] | None = Field(
        default=None, description="The groups that a token may name in `also`."
    )
    expires_at: datetime | None = None


class CreateToken(AgentRequest):
    role: Literal["user", "agent"] = "user"
    ttl: int = Field(default=3600, ge=1, le=MAX_TOKEN_SECONDS, description="Its lifetime in seconds.")
    also: Also | None = Field(default=None, description="The groups that its holder may recall from as well.")


class Token(Reply):
    token: str
    expires_at: datetime


class RevokeTokens(SpaceRequest):
    all: bool = Field(default=False, description="Revoke the tokens of every space. Name no space with it.")


class TokensRevoked(Reply):
    revoked_at: datetime = Field(description="Tokens that are minted after this work as usual.")


class TenantRequest(Request):
    name: TenantName


class Tenant(Reply):
    name: str
    created_at: datetime


class NewTenant(Tenant):
    api_key: str = Field(description="The key itself, which is shown only this once.")


class AboutTenant(Request):
    tenant: TenantName | None = Field(
        default=None, description="The operator names one; a key implies its own."
    )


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
    prefix: str = Field(description="The key's first characters, by which to recognise it.")
    created_at: datetime


class NewKey(Key):
    key: str = Field(description="The key itself, which is shown only this once.")
