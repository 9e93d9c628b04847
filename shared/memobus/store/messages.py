"""A row of `messages`, as every service reads it."""

from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta, timezone, tzinfo
from typing import Any

from memobus.contracts.messages import Message, MessageRole, Speaker, ToolResult

DOCUMENT_ROLE: str = "document"
"""Marks a row as a part of a document, which only search and context give out."""


@dataclass(frozen=True)
class StoredMessage:
    """Build one with `StoredMessage(*row)` from a query that selects `MESSAGE_COLUMNS`."""

    id: int
    thread_id: int
    external_id: str
    agent_id: str | None
    role: MessageRole
    speaker_id: str | None
    speaker_name: str | None
    content: str
    sent_at: datetime
    utc_offset: int | None
    edited_at: datetime | None
    arrival: int
    tags: list[str]
    metadata: dict[str, Any]
    tool_calls: list[dict[str, Any]]
    tool_call_id: str | None
    tool_results: list[dict[str, Any]]
    image_descriptions: list[str] = field(default_factory=list)
    extract: bool = True
    # The `external_id` of the message in its thread that it answers, which need not be there.
    reply_to: str | None = None

    @property
    def speaker(self) -> Speaker | None:
        is_named = self.speaker_id is not None or self.speaker_name is not None
        return Speaker(id=self.speaker_id, name=self.speaker_name) if is_named else None

    def local_time(self, space_zone: tzinfo) -> datetime:
        """When it was sent, on the sender's own clock: what "tomorrow" in it is counted from."""
        zone = space_zone if self.utc_offset is None else timezone(timedelta(seconds=self.utc_offset))
        return self.sent_at.astimezone(zone)

    def public(self, thread: str) -> Message:
        """The message as callers see it. `thread` is the caller's id of its thread."""
        return Message(
            id=self.external_id,
            thread_id=thread,
            agent_id=self.agent_id,
            role=self.role,
            content=self.content,
            speaker=self.speaker,
            sent_at=self.sent_at,
            edited_at=self.edited_at,
            tags=self.tags,
            metadata=self.metadata,
            tool_calls=self.tool_calls,
            tool_call_id=self.tool_call_id,
            tool_results=[ToolResult(**result) for result in self.tool_results],
            image_descriptions=self.image_descriptions,
            extract=self.extract,
            reply_to=self.reply_to,
        )


MESSAGE_COLUMNS = ", ".join(f"messages.{column.name}" for column in fields(StoredMessage))

RECALLABLE = "recallable_messages messages"
"""In SQL, the messages as an agent or a model may be given them: without what is forgotten or discarded."""
