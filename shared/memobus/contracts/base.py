"""The shapes that requests and replies build on."""

from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from memobus.contracts import limits
from memobus.contracts.fields import Id, Label, ObjectId

Role = Literal["service", "user", "agent", "admin"]
Item = TypeVar("Item")


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


class Reply(BaseModel):
    """Unknown keys are passed over, so that an older client can read a newer server."""

    model_config = ConfigDict(defer_build=True)


class SpaceRequest(Request):
    """Names exactly one of the two. A token's requests may leave both out."""

    user_id: Id | None = None
    group_id: Id | None = None


class AgentRequest(SpaceRequest):
    agent_id: Id | None = Field(default=None, description="Act as this agent; a token may imply it.")


class ObjectRequest(AgentRequest):
    id: ObjectId


class Paged(Request):
    limit: int = Field(default=50, ge=1, le=limits.MAX_PAGE)
    cursor: Label | None = None


class Page(Reply, Generic[Item]):
    items: list[Item]
    next_cursor: str | None = None
    total: int


class Deleted(Reply):
    deleted: int


class Queued(Reply):
    """The work is accepted; `flush` waits for it."""

    queued: int
