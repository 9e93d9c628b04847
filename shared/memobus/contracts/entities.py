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
    name: str | None = Field(
        default=None, description='Null if only a relation, like "my brother", is known.'
    )
    relation: str | None = Field(
        default=None, description="Its relation to the speaker, in the speaker's word."
    )
    aliases: list[str] = Field(default=[], description="Its other names.")
    memory_count: int = Field(description="The number of current memories about it.")
    subject: str | None = Field(
        default=None, description="In a group, the speaker to whom it has this relation."
    )
    speaker_id: str | None = Field(
        default=None, description="Its speaker id, if it is a member of the group."
    )


class ListEntities(AgentRequest, Paged):
    query: Label | None = Field(default=None, description="Part of a name, an alias or a relation.")


class UpdateEntity(ObjectRequest):
    name: Name | None = Field(default=None, description="The new name. The old one becomes an alias.")
    relation: Label | None = Field(default=None, description="An empty string removes the relation.")
    aliases: list[Name] | None = Field(
        default=None, max_length=MAX_ALIASES, description="Replaces all of its aliases."
    )
    merge_into: ObjectId | None = Field(
        default=None,
        description="Merge it into this entity, which takes over its memories and names and is returned.",
    )
