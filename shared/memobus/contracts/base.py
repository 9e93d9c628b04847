"""The base classes of requests and replies."""

from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from memobus.contracts import limits
from memobus.contracts.fields import Id, Label, ObjectId

Role = Literal["service", "user", "agent", "admin"]
Item = TypeVar("Item")


class Incoming(BaseModel):
    """A model that callers send. Null gives a field's default, as many languages send null for "not set"."""

    model_config = ConfigDict(defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_not_given(cls, body: Any) -> Any:
        if not isinstance(body, dict) or None not in body.values():
            return body
        return {name: value for name, value in body.items() if value is not None or cls._keeps_null(name)}

    @classmethod
    def _keeps_null(cls, name: str) -> bool:
        """Null is kept where it is the default, so that an update can tell "set to null" from "unchanged"."""
        field = cls.model_fields.get(name)
        return field is None or field.is_required() or field.default is None


class Request(Incoming):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Reply(BaseModel):
    """A model that callers receive. Unknown keys are ignored, so an older client can read a newer server."""

    model_config = ConfigDict(defer_build=True)


class SpaceRequest(Request):
    """A request about one space: give either `user_id` or `group_id`. With a token, both may be left out."""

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
