"""Durable statements, and what can be done to them."""

from datetime import date, datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import Field, StringConstraints

from memobus.contracts import limits
from memobus.contracts.base import AgentRequest, ObjectRequest, Paged, Reply
from memobus.contracts.expected import Expected
from memobus.contracts.fields import (
    Day,
    Fraction,
    Id,
    KeyPrefix,
    Label,
    MemoryKey,
    Metadata,
    Moment,
    NotBlank,
    ObjectId,
    Query,
    Reason,
    Storable,
    Tags,
    Where,
)

Kind = Literal["fact", "preference", "instruction", "relationship", "context", "event", "rule"]
Category = Literal["work", "personal", "top_of_mind", "history", "background", "instructions"]
Permanence = Literal["permanent", "stable", "standard", "volatile", "ephemeral"]
Status = Literal["active", "stale", "superseded", "archived", "forgotten"]
Origin = Literal["extracted", "agent", "manual", "imported"]
Maturity = Literal["candidate", "established", "proven", "warning"]
Mode = Literal["hybrid", "semantic", "keyword"]
Sort = Literal["newest", "oldest", "importance", "confidence", "most_used", "updated", "soonest"]

MemoryText = Annotated[str, StringConstraints(max_length=limits.MAX_MEMORY_CHARS), Storable, NotBlank]
Importance = Annotated[int, Field(ge=1, le=10)]


class Source(Reply):
    thread_id: str
    message_id: str


class Memory(Reply):
    id: UUID
    key: str | None = None
    text: str
    kind: Kind
    category: Category
    subject: str | None = None
    predicate: str | None = None
    importance: int
    confidence: float = Field(description="The confidence now, after decay.")
    stated_confidence: float = Field(description="The confidence at `confirmed_at`, before decay.")
    permanence: Permanence
    status: Status
    origin: Origin
    agent_id: str | None = None
    tags: list[str] = []
    keywords: list[str] = []
    metadata: dict[str, Any] = {}
    entity_ids: list[UUID] = Field(default=[], description="The people and things that it is about.")
    valid_from: datetime
    valid_to: datetime | None = None
    happens_from: date | None = Field(default=None, description="The first day of a plan or an event.")
    happens_to: date | None = Field(default=None, description="The last day of that plan or event.")
    expires_at: datetime | None = None
    superseded_by: UUID | None = None
    sources: list[Source] = Field(
        default=[], description="The latest 200 messages that said it, oldest first."
    )
    access_count: int = 0
    last_accessed_at: datetime | None = None
    confirmed_at: datetime
    created_at: datetime
    updated_at: datetime
    maturity: Maturity | None = None
    helpful_count: int | None = None
    harmful_count: int | None = None
    warning_reasons: list[str] = Field(default=[], description="Why a rule has become a warning.")


class AddMemory(AgentRequest):
    text: MemoryText
    key: MemoryKey | None = Field(
        default=None,
        description="Your own key, unique in the space. Adding a known key replaces that memory.",
    )
    kind: Kind = "fact"
    category: Category | None = None
    subject: Id | None = Field(
        default=None, description="Who told it: by default the person, in a person's space."
    )
    predicate: Label | None = None
    importance: Importance | None = None
    confidence: Fraction = Field(
        default=1, description="An agent's memory below the space's `min_confidence` is refused."
    )
    permanence: Permanence | None = None
    tags: Tags = []
    keywords: Tags = []
    metadata: Metadata = {}
    valid_from: Moment | None = Field(
        default=None, description="When it was said, and so when its decay starts. By default, now."
    )
    happens_from: Day | None = Field(default=None, description="Defaults to the days that its text names.")
    happens_to: Day | None = Field(default=None, description="Defaults to `happens_from`.")
    expires_at: Moment | None = Field(default=None, description="When the memory is to be archived.")
    shared: bool = Field(default=False, description="Let every agent see it.")


class ListMemories(AgentRequest, Paged):
    query: Annotated[Query, NotBlank] | None = Field(
        default=None, description="Only memories that have all its words, or are close to it in meaning."
    )
    mode: Mode = Field(
        default="hybrid", description="Whether `query` matches by words, by meaning or by both."
    )
    status: Literal[Status, "current", "all"] = "current"
    key: MemoryKey | None = None
    key_prefix: KeyPrefix | None = None
    kind: Kind | None = None
    category: Category | None = None
    origin: Origin | None = None
    subject: Id | None = None
    tag: Label | None = None
    where: Where | None = None
    maturity: Maturity | None = None
    min_importance: Importance | None = None
    superseded_by: ObjectId | None = Field(
        default=None, description="Only the memories that this one replaced. Use it with `status=all`."
    )
    since: Moment | None = Field(default=None, description="Compared with `valid_from`, as `until` is.")
    until: Moment | None = None
    happens_since: Day | None = Field(default=None, description="Plans and events on this day or later.")
    happens_until: Day | None = Field(default=None, description="Plans and events on this day or earlier.")
    entity_id: ObjectId | None = None
    sort: Sort | None = Field(
        default=None, description="Defaults to `newest` or, with a `query`, to the best match first."
    )


class UpdateMemory(ObjectRequest):
    text: MemoryText | None = Field(
        default=None, description="New text has confidence 1, unless you name another."
    )
    kind: Kind | None = None
    category: Category | None = None
    importance: Importance | None = None
    confidence: Fraction | None = None
    permanence: Permanence | None = None
    tags: Tags | None = None
    metadata: Metadata | None = None
    happens_from: Day | None = Field(default=None, description="Null clears both days.")
    happens_to: Day | None = None
    expires_at: Moment | None = Field(default=None, description="Null clears the expiry.")
    expected: Expected = {}
    reason: Reason | None = None


class ChangeMemory(ObjectRequest):
    reason: Reason | None = None


class ForgetMemory(ChangeMemory):
    purge: bool = Field(default=False, description="Delete it for good.")


class GiveFeedback(ChangeMemory):
    feedback: Literal["helpful", "harmful"]


class MemoryHistory(ObjectRequest, Paged):
    pass


class Version(Reply):
    memory_id: UUID
    change: str = Field(description="Such as added, reinforced, edited, superseded or archived.")
    text: str
    status: Status
    importance: int
    confidence: float = Field(description="The confidence after decay, at the time of the change.")
    actor: str = Field(description="Who made the change: a caller's role, consolidation or housekeeping.")
    reason: str | None = None
    at: datetime


class BulkChange(AgentRequest):
    ids: list[ObjectId] = Field(min_length=1, max_length=limits.MAX_BATCH)
    action: Literal["update", "confirm", "archive", "restore", "forget", "purge"]
    importance: Importance | None = None
    category: Category | None = None
    tags: Tags | None = None
    undo: Moment | None = Field(
        default=None,
        description="With `restore`: take back exactly the change that was made at this time, which is "
        "a bulk change's `at` or an update's `updated_at`. A memory that has changed since stays unchanged.",
    )
    reason: Reason | None = None


class BulkChanged(Reply):
    changed: list[UUID]
    unchanged: list[UUID] = Field(
        default=[], description="Memories that needed no change, or whose status does not allow it."
    )
    not_found: list[UUID] = []
    at: datetime | None = Field(
        default=None, description="When the change was made, if any. Pass it as `undo`."
    )
