"""The state of a space's memory as a whole: counts, activity and housekeeping."""

from datetime import date, datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from memobus.contracts.base import AgentRequest, Paged, Reply, SpaceRequest
from memobus.contracts.fields import Label
from memobus.contracts.memories import Memory

ChoreAction = Literal[
    "merge", "mark_stale", "refresh", "archive", "purge", "grade", "expire_messages", "expire_episodes"
]


class DayCount(Reply):
    day: date
    count: int


class AgentCount(Reply):
    agent_id: str | None = None
    count: int


class Stats(Reply):
    memories: int = Field(description="The number of current memories.")
    by_status: dict[str, int]
    by_kind: dict[str, int] = Field(
        description="It counts current memories, as `by_category` and `by_agent` do."
    )
    by_category: dict[str, int]
    by_agent: list[AgentCount]
    messages: int
    threads: int
    pending_proposals: int
    storage_bytes: int = Field(description="The size of the text of memories and messages.")
    most_recalled: list[Memory]
    timeline: list[DayCount] = Field(description="Memories by the day on which they were said.")


class ListActivity(AgentRequest, Paged):
    pass


class Housekeep(SpaceRequest):
    dry_run: bool = False
    cursor: Label | None = Field(default=None, description="Pages through a dry run's chores.")


class Chore(Reply):
    action: ChoreAction
    memory_id: UUID | None = None
    text: str | None = Field(default=None, description="The memory's first 200 characters.")
    merged_into: UUID | None = None
    count: int = Field(default=1, description="How many messages or episodes expire.")
    reason: str


class Housekept(Reply):
    dry_run: bool
    chores: list[Chore] = Field(description="As many of the chores as fit into one reply.")
    counts: dict[str, int] = Field(description="The number of all chores, by action.")
    next_cursor: str | None = None
    at: datetime
