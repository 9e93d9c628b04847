"""The lines of an export, in the order in which they stand. See docs/reference/export.md."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, field_validator

from memobus.contracts.base import Incoming
from memobus.contracts.documents import StoredDocumentName
from memobus.contracts.fields import (
    Day,
    Fraction,
    Id,
    Label,
    MemoryKey,
    Moment,
    NotBlank,
    ObjectId,
    Storable,
    Tags,
)
from memobus.contracts.memories import Category, Importance, Kind, Maturity, Origin, Permanence, Status
from memobus.contracts.messages import MessageRole, Speaker
from memobus.contracts.proposals import ProposalAction, ProposalStatus
from memobus.contracts.settings import SpaceSettings

FORMAT_VERSION = 1

# Whatever was stored must come back in, so only the size of a request bounds these.
Text = Annotated[str, Storable]
Json = Annotated[dict[str, Any], Storable]
Count = Annotated[int, Field(ge=0, lt=2**31)]


class Record(Incoming):
    """One line of an export. Unknown keys are ignored, so a key can be added without a new version."""

    model_config = ConfigDict(allow_inf_nan=False)


class MessageRef(Record):
    thread_id: Id
    message_id: Id


class ToolResultRecord(Record):
    tool_call_id: Text | None = None
    content: Text


class RedactionRecord(Record):
    """A span of a message that is never recalled."""

    cause: Literal["forgotten", "discarded"]
    memory_id: ObjectId | None = Field(default=None, description="Restoring this memory lifts the redaction.")
    part: Count | None = Field(default=None, description="0 is the content; null is the whole message.")
    start: Count = 0
    stop: Count = 0
    is_source: bool = False


class SettingsRecord(Record):
    type: Literal["settings"]
    values: Json = Field(description="Only what the space has chosen, without its tenant's defaults.")

    @field_validator("values")
    @classmethod
    def _are_settings(cls, values: dict[str, Any]) -> dict[str, Any]:
        return SpaceSettings.model_validate(values).model_dump(mode="json", include=set(values))


class MessageRecord(Record):
    type: Literal["message"]
    group_id: Id | None = Field(default=None, description="In a person's export, the group it was said in.")
    thread_id: Id
    id: Id
    agent_id: Id | None = None
    role: MessageRole
    speaker: Speaker | None = None
    content: Text
    sent_at: Moment
    edited_at: Moment | None = None
    tags: Tags = []
    metadata: Json = {}
    tool_calls: list[Json] = []
    tool_call_id: Text | None = None
    tool_results: list[ToolResultRecord] = []
    image_descriptions: list[Text] = []
    extract: bool = True
    reply_to: Id | None = None
    extracted: bool = Field(
        default=False, description="Whether what was extracted from it is in this export too."
    )
    consolidated_at: Moment | None = None
    forgotten: bool = Field(
        default=False, description="Whether extracting it would bring back a deleted memory."
    )
    redactions: list[RedactionRecord] = Field(
        default=[], description="If there are none, `forgotten` hides the whole message."
    )


class ThreadRecord(Record):
    type: Literal["thread"]
    id: Id
    agent_id: Id | None = None
    title: Text | None = None
    is_title_redacted: bool = Field(default=False, description="Whether `title` reveals something forgotten.")
    drawn_title: Text | None = None
    titled_from: Id | None = Field(default=None, description="The message that `drawn_title` quotes.")
    titled_by: Id | None = Field(default=None, description="The speaker of `titled_from`.")
    archived: bool = False
    closed_at: Moment | None = None


class ExpiredRecord(Record):
    """What the daily logs keep of a message that has expired."""

    type: Literal["expired_message"]
    thread_id: Id
    id: Id
    agent_id: Id | None = None
    speaker_id: Id | None = Field(default=None, description="It is set only in a group.")
    sent_at: Moment
    episode: Text | None = Field(default=None, description="An episode's first 300 characters.")
    summary_id: ObjectId | None = Field(default=None, description="The summary that first covered it.")
    memory_ids: list[ObjectId] = Field(default=[], description="The memories that were extracted from it.")


class PromptRecord(Record):
    """A thread's standing prompt. Only the tenant's key can read or write one, here as elsewhere."""

    type: Literal["prompt"]
    thread_id: Id
    name: Id
    text: Text
    priority: int = Field(default=0, ge=-1000, le=1000)
    enabled: bool = True
    updated_at: Moment


class DocumentRecord(Record):
    type: Literal["document"]
    name: StoredDocumentName
    agent_id: Id | None = None
    text: Text
    tags: Tags = []
    metadata: Json = {}
    updated_at: Moment


class SummaryRecord(Record):
    type: Literal["summary"]
    id: ObjectId
    thread_id: Id
    agent_id: Id | None = None
    version: Count
    previous_id: ObjectId | None = None
    text: Text
    topics: list[Text] = []
    decisions: list[Text] = []
    action_items: list[Text] = []
    covers_from: Moment
    covers_to: Moment
    message_count: Count
    covered_tokens: Count = 0
    speakers: list[Id] = []
    created_at: Moment


class EntityLinkRecord(Record):
    """An entity as one memory names it."""

    id: ObjectId
    name: Text | None = None
    relation: Text | None = None
    is_topic: bool = Field(
        default=False, description="Whether the memory is about the entity, and does not merely name it."
    )


class MemoryRecord(Record):
    """A memory. Without `created_at` it is new, and its missing fields are derived from its text."""

    type: Literal["memory"]
    id: ObjectId
    key: MemoryKey | None = None
    text: Annotated[Text, NotBlank]
    kind: Kind | None = None
    category: Category | None = None
    subject: Id | None = None
    predicate: Text | None = None
    importance: Importance | None = None
    confidence: Fraction = Field(default=1, description="The confidence at `confirmed_at`, before decay.")
    permanence: Permanence | None = None
    status: Status = "active"
    origin: Origin = "imported"
    agent_id: Id | None = None
    tags: list[Label] = []
    keywords: list[Text] = []
    metadata: Json = {}
    valid_from: Moment | None = None
    valid_to: Moment | None = None
    happens_from: Day | None = None
    happens_to: Day | None = None
    expires_at: Moment | None = None
    superseded_by: ObjectId | None = None
    sources: list[MessageRef] = []
    entity_ids: list[ObjectId] = Field(default=[], description="An import ignores this and reads `entities`.")
    entities: list[EntityLinkRecord] | None = Field(
        default=None, description="If null, an import finds the entities in the text."
    )
    access_count: Count = 0
    last_accessed_at: Moment | None = None
    maturity: Maturity | None = None
    helpful_count: Count | None = None
    harmful_count: Count | None = None
    confirmed_at: Moment | None = None
    retired_at: Moment | None = None
    created_at: Moment | None = None
    updated_at: Moment | None = None


class LabelRecord(Record):
    kind: Literal["name", "relation"]
    text: Text
    subject: Id | None = None
    agent_id: Id | None = None
    source: Literal["memory", "person", "platform"] = "person"
    is_dropped: bool = Field(default=False, description="Whether a person has removed this label.")


class EntityRecord(Record):
    """An entity. It comes after its memories, and an import reads only `labels` and `speaker_id`."""

    type: Literal["entity"]
    id: ObjectId
    name: Text | None = None
    relation: Text | None = None
    aliases: list[Text] = []
    speaker_id: Id | None = None
    labels: list[LabelRecord] = Field(default=[], description="Its names and relations, the preferred first.")


class GroupMemoryRecord(Record):
    """What others told a group about the person who is exported. It is the group's, so an import skips it."""

    type: Literal["group_memory"]
    group_id: Id
    id: ObjectId
    text: Text
    subject: Id | None = None
    agent_id: Id | None = None
    status: Status
    valid_from: Moment
    valid_to: Moment | None = None


class VersionRecord(Record):
    type: Literal["memory_version"]
    memory_id: ObjectId
    change: Label
    text: Text
    status: Status
    importance: Importance
    confidence: Fraction
    actor: Label
    reason: Text | None = None
    at: Moment


class ProposalRecord(Record):
    type: Literal["proposal"]
    id: ObjectId
    action: ProposalAction
    memory_id: ObjectId | None = None
    agent_id: Id | None = None
    source: MessageRef | None = None
    before: Text
    after: Text | None = None
    fields: dict[Label, Json] = {}
    reason: Text | None = None
    status: ProposalStatus
    decision_reason: Text | None = None
    created_at: Moment
    decided_at: Moment | None = None


class PersonaRecord(Record):
    type: Literal["persona"]
    agent_id: Id | None = None
    version: Count
    text: Text
    actor: Label
    reason: Text | None = None
    at: Moment


# Ingest restores the first group and consolidation the second. Extraction restores the summaries.
ConversationPart = (
    SettingsRecord | MessageRecord | ThreadRecord | ExpiredRecord | PromptRecord | DocumentRecord
)
MemoryPart = MemoryRecord | EntityRecord | GroupMemoryRecord | VersionRecord | ProposalRecord | PersonaRecord

RECORD_TYPES: dict[str, type[Record]] = {
    "settings": SettingsRecord,
    "message": MessageRecord,
    "thread": ThreadRecord,
    "expired_message": ExpiredRecord,
    "prompt": PromptRecord,
    "document": DocumentRecord,
    "summary": SummaryRecord,
    "memory": MemoryRecord,
    "entity": EntityRecord,
    "group_memory": GroupMemoryRecord,
    "memory_version": VersionRecord,
    "proposal": ProposalRecord,
    "persona": PersonaRecord,
}
