"""The state of a space's memory as a whole: counts, activity and housekeeping."""

from datetime import date, datetime
from uuid import UUID

from pydantic import Field

from memobus.contracts.base import AgentRequest, Paged, Reply, SpaceRequest
from memobus.contracts.memories import Memory


class DayCount(Reply):
    day: date
    count: int


class AgentCount(Reply):
    agent_id: str | None = None
    count: int


class Stats(Reply):
    memories: int = Field(description="Current ones.")
    by_status: dict[str, int]
    by_kind: dict[str, int]
    by_category: dict[str, int]
    by_agent: list[AgentCount]
    messages: int
    threads: int
    pending_proposals: int
    storage_bytes: int
    most_recalled: list[Memory]
    timeline: list[DayCount] = Field(description="Memories by the day on which they were said.")


class ListActivity(AgentRequest, Paged):
    pass


class Housekeep(SpaceRequest):
    dry_run: bool = False


class Chore(Reply):
    action: str
    memory_id: UUID | None = None
    text: str | None = None
    count: int = 1
    reason: str


class Housekept(Reply):
    dry_run: bool
    chores: list[Chore]
    at: datetime
