"""Memory that fits a token budget."""

from typing import Any

from pydantic import Field

from memobus.contracts.base import AgentRequest, Reply
from memobus.contracts.fields import Id, Label, Moment, Query
from memobus.contracts.search import Result


class GetContext(AgentRequest):
    query: Query | None = None
    max_tokens: int = Field(default=2000, ge=1, le=1_000_000)
    model: Label | None = Field(default=None, description="Whose way of counting tokens applies.")
    now: Moment | None = None
    as_of: Moment | None = None
    speaker_id: Id | None = Field(default=None, description="Who asks, in a group.")
    thread_id: Id | None = Field(default=None, description="The current thread. It never filters.")
    rule_ids: bool = Field(default=False, description="Show each rule's id, for feedback.")


class Context(Reply):
    text: str
    tokens: int
    items: list[Result]
    degraded: list[str] = []


class BuildPrompt(AgentRequest):
    thread_id: Id | None = None
    model: Label | None = None


class Prompt(Reply):
    messages: list[dict[str, Any]]
    tokens: int
    pressure: float
