"""Finding what was said and what is known."""

from datetime import date, datetime
from typing import Annotated, Any, Literal

from pydantic import Field

from memobus.contracts import limits
from memobus.contracts.access import Also
from memobus.contracts.base import AgentRequest, Reply
from memobus.contracts.fields import Day, Fraction, Id, Moment, NotBlank, ObjectId, Query, Tags, Where
from memobus.contracts.memories import Category, Kind, Source, Status
from memobus.contracts.memories import Mode as Mode  # programs import it from here too
from memobus.contracts.messages import MessageRole, Speaker

ResultType = Literal["memory", "message", "summary"]


class Search(AgentRequest):
    query: Annotated[Query, NotBlank]
    limit: int = Field(default=10, ge=1, le=limits.MAX_PAGE)
    types: list[ResultType] = Field(default=["memory", "message", "summary"], min_length=1)
    mode: Mode = Field(
        default="hybrid",
        description="`keyword` gives only texts with a word of the query. The others fill the page with the"
        " nearest texts.",
    )
    thread_id: Id | None = Field(
        default=None,
        description="Only that thread's messages and summary, and the memories with a source in it.",
    )
    kinds: list[Kind] | None = Field(default=None, description="Only memories of any of these kinds.")
    categories: list[Category] | None = Field(
        default=None, description="Only memories in any of these categories."
    )
    tags: Tags | None = Field(
        default=None, description="Only what has any of these tags, which leaves out summaries."
    )
    where: Where | None = None
    also: Also = Field(default=[], description="Groups to search as well, in one ranking.")
    entity_id: ObjectId | None = Field(default=None, description="Find only memories about this entity.")
    since: Moment | None = Field(
        default=None,
        description="Only what was said then or later. The same bare date here and in `until` means that "
        "whole day.",
    )
    until: Moment | None = Field(default=None, description="Only what was said then or earlier.")
    happens_since: Day | None = Field(default=None, description="Plans and events on this day or later.")
    happens_until: Day | None = Field(default=None, description="Plans and events on this day or earlier.")
    min_score: Fraction | None = None
    include_archived: bool = False
    now: Moment | None = Field(
        default=None, description='What "last week" is counted from: by default `as_of`, or else the present.'
    )
    as_of: Moment | None = Field(
        default=None,
        description="Only what had been said, and was valid, by then. A message that was edited later is "
        "left out.",
    )


class Result(Reply):
    type: ResultType
    id: str
    text: str
    score: float
    at: datetime
    group_id: str | None = Field(default=None, description="The group that it comes from, if any.")
    thread_id: str | None = None
    role: MessageRole | None = Field(default=None, description="The role, if the result is a message.")
    document: str | None = Field(
        default=None, description="The document's name, if the result is a passage of one."
    )
    heading: str | None = Field(
        default=None, description="The passage's headings, with which its text begins."
    )
    speaker: Speaker | None = None
    sources: list[Source] = []
    tags: list[str] = []
    metadata: dict[str, Any] = {}
    happens_from: date | None = Field(default=None, description="The first day of a plan or an event.")
    happens_to: date | None = Field(default=None, description="The last day of that plan or event.")
    kind: Kind | None = None
    status: Status | None = None
    confidence: float | None = None
    said_since: list[str] = Field(
        default=[], description="Later memories that suggest it may no longer hold."
    )
    outdated_since: datetime | None = Field(
        default=None, description="When something that this message or summary says stopped being true."
    )


class Results(Reply):
    results: list[Result]
    degraded: list[str] = Field(
        default=[], description="What did not answer in time: `embedding` or `reranker`."
    )
