"""The people and things that memories are about."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from memobus.contracts.base import AgentRequest, ObjectRequest, Paged, Reply
from memobus.contracts.fields import Label, NotBlank, ObjectId

MAX_ALIASES = 20

Name = Annotated[Label, NotBlank]


class Entity(Reply):
    id: UUID
    name: str | None = Field(default=None, description='Null while only "my brother" has been said.')
    relation: str | None = Field(default=None, description="To the speaker, in their own word.")
    aliases: list[str] = Field(default=[], description="Its other names.")
    memory_count: int = Field(description="Its current memories.")
    subject: str | None = Field(
        default=None, description="In a group, the speaker to whom it has this relation."
    )
    speaker_id: str | None = Field(default=None, description="Set for a member of the group.")


class ListEntities(AgentRequest, Paged):
    query: Label | None = Field(default=None, description="Part of a name, an alias or a relation.")


class UpdateEntity(ObjectRequest):
    name: Name | None = Field(default=None, description="The name that memories gave it becomes an alias.")
    relation: Label | None = Field(default=None, description="An empty one takes the relation away.")
    aliases: list[Name] | None = Field(default=None, max_length=MAX_ALIASES, description="Replaces them all.")
    merge_into: ObjectId | None = Field(
        default=None, description="That entity takes over its memories and names, and is the reply."
    )
