"""Conversations and their summaries."""

from datetime import datetime
from uuid import UUID

from pydantic import Field

from memobus.contracts.base import AgentRequest, Paged, Reply
from memobus.contracts.expected import Expected
from memobus.contracts.fields import Id, Label
from memobus.contracts.messages import DEFAULT_THREAD


class Summary(Reply):
    id: UUID
    version: int
    text: str
    topics: list[str] = []
    decisions: list[str] = []
    action_items: list[str] = []
    covers_from: datetime
    covers_to: datetime
    message_count: int
    previous_id: UUID | None = None
    created_at: datetime
    outdated_since: datetime | None = Field(default=None, description="When a part of it stopped being true.")


class Thread(Reply):
    id: str
    title: str | None = None
    agent_id: str | None = None
    message_count: int
    first_message_at: datetime | None = None
    last_message_at: datetime | None = None
    archived: bool = False
    closed_at: datetime | None = None


class ThreadDetail(Thread):
    summary: Summary | None = None
    previous_summary: Summary | None = None


class ThreadRequest(AgentRequest):
    thread_id: Id = DEFAULT_THREAD


class UpdateThread(ThreadRequest):
    title: Label | None = None
    archived: bool | None = None
    expected: Expected = {}


class ListThreads(AgentRequest, Paged):
    archived: bool = Field(default=False, description="List the archived ones instead.")
