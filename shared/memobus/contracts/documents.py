"""Standing prompts, and the Markdown documents that are drawn from the store."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from memobus.contracts.base import AgentRequest, Paged, Reply, SpaceRequest
from memobus.contracts.fields import DocumentText, Id, Label, NotBlank
from memobus.contracts.messages import DEFAULT_THREAD


class GetDocument(AgentRequest):
    name: Label = Field(description="`SOUL.md`, `MEMORY.md` or a day's log, such as `2026-03-10.md`.")


class ListDocuments(AgentRequest, Paged):
    pass


class DocumentName(Reply):
    name: str


class Document(DocumentName):
    text: str


class PromptRequest(SpaceRequest):
    """With a space it is about the prompts of one of its threads; without, about the tenant's."""

    thread_id: Id | None = None

    @property
    def thread(self) -> str | None:
        """None stands for the tenant as a whole."""
        in_a_space = self.user_id or self.group_id
        return self.thread_id or (DEFAULT_THREAD if in_a_space else None)


class ListPrompts(PromptRequest, Paged):
    pass


class DeletePrompt(PromptRequest):
    name: Id = "default"


class SetPrompt(DeletePrompt):
    text: Annotated[DocumentText, NotBlank]
    priority: int = Field(default=0, ge=-1000, le=1000, description="Higher comes first.")
    enabled: bool = True


class StandingPrompt(Reply):
    name: str
    text: str
    priority: int
    enabled: bool
    thread_id: str | None = None
    updated_at: datetime
