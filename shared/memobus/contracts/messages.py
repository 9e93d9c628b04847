"""Chat messages, as they are added and listed."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, model_validator
from pydantic_core import PydanticCustomError

from memobus.contracts import limits
from memobus.contracts.base import AgentRequest, Incoming, Paged, Reply
from memobus.contracts.fields import Id, Label, Metadata, Moment, Storable, Tags, storable
from memobus.contracts.message_formats import normalize_message
from memobus.contracts.parts import take_apart

DEFAULT_THREAD = "default"

MessageRole = Literal["user", "assistant", "system", "developer", "tool", "episode"]


def _content(value: Any) -> Any:
    """Validate here, so that a wrong value is reported once and not for each member of the union."""
    if isinstance(value, str) and len(value) > limits.MAX_MESSAGE_CHARS:
        raise PydanticCustomError("too_long", f"should have at most {limits.MAX_MESSAGE_CHARS} characters")
    is_parts = isinstance(value, list) and all(isinstance(part, str | dict) for part in value)
    if not (value is None or isinstance(value, str) or is_parts):
        raise ValueError("should be a string, a list of content parts or null")
    if is_parts and (parts := take_apart(value)).unknown and parts.is_empty:
        kind = storable(parts.unknown[0][:40])
        raise ValueError(f"a part of the type {kind!r} is not known, and the message has nothing else")
    return storable(value)


Content = Annotated[str | list[str | dict[str, Any]] | None, BeforeValidator(_content)]


class Speaker(BaseModel):
    id: Id | None = None
    name: Label | None = None


class NewMessage(Incoming):
    """A message of OpenAI, Anthropic, LangChain, the Agents SDK or the Vercel AI SDK fits as it is."""

    id: Id | None = Field(
        default=None,
        description="A known id with other content is a `conflict`, unless `edited_at` is later.",
    )
    role: MessageRole = Field(
        default="user", description="An `episode` is an agent's own note of work that it has done."
    )
    content: Content
    speaker: Speaker | None = None
    sent_at: Moment | None = Field(
        default=None, description="A thread is ordered by it, and then by arrival."
    )
    edited_at: Moment | None = None
    tags: Tags | None = None
    metadata: Metadata | None = None
    tool_calls: Annotated[list[dict[str, Any]], Storable] | None = None
    tool_call_id: Label | None = None
    extract: bool = Field(default=True, description="If false, it is stored and found, and yields no memory.")
    reply_to: Id | None = Field(
        default=None, description="The id of the message in its thread that it answers."
    )

    @model_validator(mode="before")
    @classmethod
    def _normalize(cls, body: Any) -> Any:
        return normalize_message(body) if isinstance(body, dict) else body


class AddMessages(AgentRequest):
    thread_id: Id = DEFAULT_THREAD
    messages: list[NewMessage] = Field(min_length=1, max_length=limits.MAX_BATCH)
    shared: bool = Field(default=False, description="Let every agent see these.")
    bulk: bool = Field(default=False, description="Marks an import, which yields to live chats.")
    thread_title: Label | None = Field(default=None, description="Names the thread, if it has no name yet.")
    regenerate: bool = Field(
        default=False,
        description="The last message is answered again, so a reply to it that ends the thread is discarded.",
    )


class MessagesAdded(Reply):
    stored: int = Field(description="The number of new or edited messages.")
    duplicates: int
    skipped: int = Field(
        default=0,
        description="Not stored, because they were deleted before, hold only reasoning, or memory is off.",
    )
    message_ids: list[str]


class ToolResult(Reply):
    tool_call_id: str | None = None
    content: str


class Message(Reply):
    id: str
    thread_id: str
    agent_id: str | None = None
    role: MessageRole
    content: str
    speaker: Speaker | None = None
    sent_at: datetime
    edited_at: datetime | None = None
    tags: list[str] = []
    metadata: dict[str, Any] = {}
    tool_calls: list[dict[str, Any]] = Field(default=[], description="The tool calls, in OpenAI's form.")
    tool_call_id: str | None = None
    tool_results: list[ToolResult] = Field(default=[], description="Anthropic's `tool_result` parts.")
    image_descriptions: list[str] = Field(default=[], description="What the vision model saw, if one is set.")
    extract: bool = True
    reply_to: str | None = None


class ListMessages(AgentRequest, Paged):
    thread_id: Id = DEFAULT_THREAD
    message_id: Id | None = Field(default=None, description="List only this message.")
    order: Literal["asc", "desc"] = "asc"
    redacted: bool = Field(
        default=False,
        description="List them as agents get them: forgotten facts are cut and outdated ones are marked.",
    )


class DeleteMessage(AgentRequest):
    thread_id: Id = DEFAULT_THREAD
    message_id: Id


class Flush(AgentRequest):
    timeout: float = Field(default=30, ge=0, le=3600)


class Flushed(Reply):
    pending: int = Field(description="The number of jobs and events still pending at the time-out.")
    failed: int = Field(description="The number of this space's entries in `failures.list`.")
