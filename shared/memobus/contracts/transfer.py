"""A person's data on its way out, back in, or gone."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from memobus.contracts import limits
from memobus.contracts.base import Reply, SpaceRequest
from memobus.contracts.fields import Id, Label, Metadata, Moment, ObjectId, Tags
from memobus.contracts.memories import Category, Kind, MemoryText

FORMAT_VERSION = 1


class Record(BaseModel):
    """One line of an export. Unknown keys are passed over, so that a key can be added within a version."""

    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class ConversationRecord(Record):
    pass


class MemoryRecord(Record):
    type: Literal["memory"]
    id: ObjectId
    text: MemoryText
    kind: Kind = "fact"
    category: Category | None = None
    agent_id: Id | None = None
    tags: Tags = []
    metadata: Metadata = {}
    valid_from: Moment | None = None


RECORD_TYPES: dict[str, type[Record]] = {"memory": MemoryRecord}


class Export(SpaceRequest):
    what: Literal["all", "memories", "conversations"] = "all"
    cursor: Label | None = None


class ExportPage(Reply):
    """Over HTTP the gateway follows the cursor and writes each item as one line."""

    items: list[dict[str, Any]]
    next_cursor: str | None = None


class Import(SpaceRequest):
    records: list[MemoryRecord] = Field(max_length=limits.MAX_BATCH)


class Imported(Reply):
    stored: int
    duplicates: int
    skipped: int = Field(default=0, description="Deleted before, or memory is off.")


class Erased(Reply):
    counts: dict[str, int]
