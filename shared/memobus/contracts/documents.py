"""Standing prompts, and Markdown documents: those that callers store, and those that memobus generates."""

import re
from datetime import datetime
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from memobus.contracts.base import AgentRequest, Paged, Reply, SpaceRequest
from memobus.contracts.fields import DocumentText, Id, Label, Metadata, NotBlank, Tags
from memobus.contracts.messages import DEFAULT_THREAD

_GENERATED_NAME = re.compile(r"(?:SOUL|MEMORY|\d{4}-\d\d-\d\d)\.md", re.IGNORECASE)


def _check_name(name: str) -> str:
    """A name is a segment of a URL's path, and may become a file's name."""
    if _GENERATED_NAME.fullmatch(name):
        raise ValueError("SOUL.md, MEMORY.md and the days' logs are reserved; choose another name")
    if name != name.strip() or name.startswith(".") or not name.isprintable() or re.search(r"[/\\]", name):
        raise ValueError("cannot hold a slash or a control character, begin with a dot, or be padded")
    return name


StoredDocumentName = Annotated[Id, AfterValidator(_check_name)]


class GetDocument(AgentRequest):
    name: Label = Field(
        description="A stored document, `SOUL.md`, `MEMORY.md`, or a day's log such as `2026-03-10.md`."
    )


class DeleteDocument(AgentRequest):
    name: StoredDocumentName


class PutDocument(DeleteDocument):
    text: Annotated[DocumentText, NotBlank] = Field(description="Markdown, which is split at its headings.")
    tags: Tags = []
    metadata: Metadata = {}


class ListDocuments(AgentRequest, Paged):
    drawn: bool | None = Field(
        default=None,
        description="True lists only generated documents, such as `MEMORY.md`, and false only stored ones.",
    )


class DocumentName(Reply):
    name: str


class Document(DocumentName):
    text: str
    tags: list[str] = []
    metadata: dict[str, Any] = {}
    agent_id: str | None = Field(default=None, description="The agent that it was stored for, if any.")
    updated_at: datetime | None = Field(
        default=None, description="When it was stored; null if it is generated."
    )


class PromptRequest(SpaceRequest):
    """With a space, the request is about one thread's prompts. Without one, it is about the tenant's."""

    thread_id: Id | None = None

    @property
    def thread(self) -> str | None:
        """The thread's id, or None for the tenant as a whole."""
        in_a_space = self.user_id or self.group_id
        return self.thread_id or (DEFAULT_THREAD if in_a_space else None)


class ListPrompts(PromptRequest, Paged):
    pass


class DeletePrompt(PromptRequest):
    name: Id = "default"


class SetPrompt(DeletePrompt):
    text: Annotated[DocumentText, NotBlank]
    priority: int = Field(default=0, ge=-1000, le=1000, description="A higher priority comes first.")
    enabled: bool = True


class StandingPrompt(Reply):
    name: str
    text: str
    priority: int
    enabled: bool
    thread_id: str | None = None
    updated_at: datetime
