"""Standing prompts, and the Markdown documents that are drawn from the store."""

from datetime import datetime

from pydantic import Field

from memobus.contracts.base import AgentRequest, Paged, Reply, SpaceRequest
from memobus.contracts.fields import DocumentText, Id, Label


class GetDocument(AgentRequest):
    name: Label = Field(description="`SOUL.md`, `MEMORY.md` or a day's log, such as `2026-03-10.md`.")


class ListDocuments(AgentRequest, Paged):
    pass


class DocumentName(Reply):
    name: str


class Document(DocumentName):
    text: str


class PromptRequest(SpaceRequest):
    """With a space and `thread_id` it is about that thread's prompt; without, about the tenant's."""

    thread_id: Id | None = None


class ListPrompts(PromptRequest, Paged):
    pass


class DeletePrompt(PromptRequest):
    name: Id


class SetPrompt(DeletePrompt):
    text: DocumentText
    priority: int = Field(default=0, ge=-1000, le=1000)
    enabled: bool = True


class StandingPrompt(Reply):
    name: str
    text: str
    priority: int
    enabled: bool
    thread_id: str | None = None
    updated_at: datetime
