"""Finding what was said and what is known."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from memobus.contracts import limits
from memobus.contracts.base import AgentRequest, Reply
from memobus.contracts.fields import Fraction, Id, Moment, NotBlank, Query, Tags
from memobus.contracts.memories import Category, Kind, Source, Status
from memobus.contracts.memories import Mode as Mode
from memobus.contracts.messages import MessageRole, Speaker

ResultType = Literal["memory", "message", "summary"]


class Search(AgentRequest):
    query: Annotated[Query, NotBlank]
    limit: int = Field(default=10, ge=1, le=limits.MAX_PAGE)
    types: list[ResultType] = Field(default=["memory", "message", "summary"], min_length=1)
    mode: Mode = "hybrid"
    thread_id: Id | None = None
    kinds: list[Kind] | None = None
    categories: list[Category] | None = None
    tags: Tags | None = None
    since: Moment | None = None
    until: Moment | None = None
    min_score: Fraction | None = None
    include_archived: bool = False
    now: Moment | None = Field(default=None, description='What "last week" is counted from.')
    as_of: Moment | None = Field(default=None, description="Only what had been said by then.")


class Result(Reply):
    type: ResultType
    id: str
    text: str
    score: float
    at: datetime
    thread_id: str | None = None
    role: MessageRole | None = Field(default=None, description="A message's.")
    speaker: Speaker | None = None
    sources: list[Source] = []
    kind: Kind | None = None
    status: Status | None = None
    confidence: float | None = None
    said_since: list[str] = Field(default=[], description="Later memories by which it may no longer hold.")
    outdated_since: datetime | None = Field(
        default=None, description="When something that this message or summary says stopped being true."
    )


class Results(Reply):
    results: list[Result]
    degraded: list[str] = []
