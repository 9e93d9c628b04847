"""What an operator sees: counts, causes and ids, never anyone's text."""

from datetime import date, datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from memobus.contracts.access import AboutTenant, ListForTenant
from memobus.contracts.base import Reply
from memobus.contracts.fields import Label, ObjectId


class Backlog(Reply):
    stage: str
    pending: int
    waiting: int = Field(
        description="How many of the pending jobs wait for a model, a rate limit or a budget."
    )
    oldest_seconds: float
    causes: list[str]
    failed: int
    healthy: bool = Field(description="Whether a replica of the service answers, and reports no problem.")


class Status(Reply):
    version: str
    stages: list[Backlog]
    pending: int
    failed: int
    problems: list[str] = Field(default=[], description="What an operator must mend, such as a full disk.")


class ListSpaces(ListForTenant):
    prefix: Label | None = Field(default=None, description="List only the ids that start with this.")


class SpaceUsage(Reply):
    tenant: str
    user_id: str | None = None
    group_id: str | None = None
    messages: int
    memories: int
    created_at: datetime


class GetUsage(AboutTenant):
    days: int = Field(default=30, ge=1, le=3660)


class ModelUsage(Reply):
    tenant: str
    day: date
    purpose: str
    model: str
    calls: int
    input_tokens: int
    output_tokens: int
    cost_usd: float


class TenantUsage(Reply):
    tenant: str
    spaces: int
    messages: int
    memories: int
    tokens: int
    cost_usd: float


class Usage(Reply):
    tenants: list[TenantUsage]
    models: list[ModelUsage]


class Failure(Reply):
    id: UUID
    tenant: str
    user_id: str | None = None
    group_id: str | None = None
    stage: str
    kind: str
    cause: str
    attempts: int
    retryable: bool
    failed_at: datetime


class ChooseFailures(AboutTenant):
    ids: list[ObjectId] | Literal["all"] = "all"


class DeleteFailures(AboutTenant):
    ids: list[ObjectId] | Literal["all"] = Field(
        description="It has no default, since a refused event's messages are deleted too."
    )


class AuditEntry(Reply):
    tenant: str
    user_id: str | None = None
    group_id: str | None = None
    action: str
    actor: str
    object_id: str | None = None
    counts: dict[str, int] = {}
    at: datetime
