"""The `context` and `prompt` operations, which fit memory into a token budget."""

from typing import Annotated, Any

from pydantic import Field

from memobus.contracts.access import Also
from memobus.contracts.base import AgentRequest, Reply
from memobus.contracts.fields import Fraction, Id, Label, Moment, Query, Storable, Tags, Where
from memobus.contracts.limits import MAX_EARLIER_TURNS
from memobus.contracts.messages import DEFAULT_THREAD
from memobus.contracts.search import Result, ResultType


class GetContext(AgentRequest):
    query: Query | None = Field(
        default=None, description="What the person just said. A stored message that equals it is left out."
    )
    max_tokens: int = Field(
        default=2000,
        ge=1,
        le=1_000_000,
        description="It is never exceeded. Under 100, the date and the note on how to use the block are "
        "left out.",
    )
    model: Label | None = Field(default=None, description="Count tokens as this model does.")
    now: Moment | None = Field(default=None, description="Sets today's date.")
    as_of: Moment | None = Field(default=None, description="Only what had been said, and was valid, by then.")
    speaker_id: Id | None = Field(default=None, description="In a group, the member who is asking.")
    thread_id: Id | None = Field(
        default=None,
        description="The current thread, whose last turns complete a short query. It never filters.",
    )
    earlier_turns: Annotated[list[Query], Field(max_length=MAX_EARLIER_TURNS)] | None = Field(
        default=None,
        description="The turns just before the query, used instead of the stored thread's last turns.",
    )
    min_score: Fraction | None = Field(
        default=None,
        description="The lowest score to include. The default keeps unrelated text out; 0 fills the budget.",
    )
    types: list[ResultType] = Field(default=["memory", "message", "summary"], min_length=1)
    tags: Tags | None = None
    where: Where | None = None
    also: Also = Field(default=[], description="Groups to recall from as well, in the same budget.")
    rule_ids: bool = Field(default=False, description="Show each rule's id, for feedback.")
    preview: bool = Field(default=False, description="If true, no memory is counted as used.")

    @property
    def has_query(self) -> bool:
        return bool(self.query and self.query.strip())


class Context(Reply):
    text: str = Field(description="It is empty when there is nothing to say.")
    tokens: int
    items: list[Result] = Field(
        description="One result for each quoted line. What the agent should always know has the score 0."
    )
    degraded: list[str] = []


class BuildPrompt(AgentRequest):
    thread_id: Id = DEFAULT_THREAD
    model: Label | None = Field(default=None, description="The model whose window and tokenizer apply.")
    context_window: int | None = Field(
        default=None,
        ge=1,
        le=100_000_000,
        description="The window in tokens. Defaults to the model's, or to 8,192 without a model.",
    )
    reply_tokens: int | None = Field(
        default=None,
        ge=0,
        description="Tokens to reserve for the reply. Defaults to an eighth of the window, up to 4,096.",
    )
    tools: Annotated[list[dict[str, Any]], Storable] = Field(
        default=[], description="The tool definitions that will be sent, so that room is reserved for them."
    )
    query: Query | None = Field(
        default=None,
        description="The person's new message. It ends the prompt, unless the thread ends with it.",
    )
    memory_tokens: int = Field(default=2000, ge=0, le=1_000_000, description="The token budget for memory.")
    where: Where | None = None
    also: Also = Field(default=[], description="Groups to recall from as well, in the same budget.")
    now: Moment | None = None
    speaker_id: Id | None = Field(default=None, description="In a group, the member who is asking.")
    rule_ids: bool = Field(default=False, description="Show each rule's id, for feedback.")


class Prompt(Reply):
    messages: list[dict[str, Any]] = Field(description="The messages in OpenAI's form, ready to send.")
    tokens: int
    budget: int = Field(description="The window, less the margin and the room for the reply and tools.")
    pressure: float = Field(
        description="The share of the budget that everything would take; 1 when it is full."
    )
    dropped_messages: int = Field(description="How many of the thread's older messages did not fit.")
    summarizing: bool = Field(description="Whether this call started extraction and a summary.")
    degraded: list[str] = []
