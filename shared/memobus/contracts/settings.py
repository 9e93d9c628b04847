"""What a space can choose, over its tenant's defaults."""

from typing import Annotated, Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, BaseModel, Field, StringConstraints, field_validator

from memobus.contracts.base import Request, SpaceRequest
from memobus.contracts.expected import Expected
from memobus.contracts.fields import Fraction, Label, Storable
from memobus.contracts.limits import MAX_INSTRUCTIONS_CHARS

Days = Annotated[int, Field(ge=1, le=36_500)]
Instructions = Annotated[str, StringConstraints(max_length=MAX_INSTRUCTIONS_CHARS), Storable]


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError("should be an IANA time zone, such as Europe/Lisbon") from None
    return name


class RankingWeights(Request):
    relevance: float = Field(default=0.4, gt=0, le=1)
    importance: Fraction = 0.3
    recency: Fraction = 0.2
    confidence: Fraction = 0.1


class SpaceSettings(BaseModel):
    memory_enabled: bool = Field(default=True, description="When it is off, nothing is stored or recalled.")
    share_across_agents: bool = Field(default=False, description="Every agent sees what any agent was told.")
    mask_secrets: bool = Field(
        default=True, description="Keys, passwords, PINs and card numbers are masked before they are stored."
    )
    remember_agent: bool = Field(
        default=False, description="With an LLM, agents also remember what they promised and did."
    )
    extraction_instructions: Instructions | None = Field(
        default=None, description="Tells the LLM what else to keep, and what to leave out."
    )
    time_zone: Annotated[Label, AfterValidator(_known_zone)] = Field(
        default="UTC", description="The zone of dates, daily logs and times that name none."
    )
    language: str = Field(
        default="en",
        pattern=r"^[a-z]{2}$",
        description="The ISO 639-1 code of the language in which keywords are stemmed.",
    )
    message_retention_days: Days | None = Field(
        default=None, description="Messages expire after this many days. Null keeps them."
    )
    episode_retention_days: Days = Field(
        default=7, description="An episode expires this long after an LLM has learnt from it."
    )
    stale_after_days: Days = Field(
        default=90, description="A memory that is neither used nor confirmed for this long is stale."
    )
    archive_after_days: Days = Field(
        default=90, description="A memory that is stale for this long is archived."
    )
    purge_after_days: Days = Field(
        default=365, description="A memory that is archived or forgotten for this long is purged."
    )
    max_memories: int = Field(
        default=1000,
        ge=1,
        le=1_000_000,
        description="Current memories for each agent. The weakest beyond it are archived.",
    )
    auto_summarize: bool = Field(default=True, description="Threads are summarised without being asked.")
    summary_threshold: int = Field(default=20, ge=2, le=10_000, description="New messages between summaries.")
    ranking_weights: RankingWeights = Field(
        default=RankingWeights(), description="What orders the memories that bear on a query."
    )
    min_confidence: Fraction = Field(default=0, description="A less certain candidate is not remembered.")
    stale_confidence: Fraction = Field(default=0.2, description="A memory that decays below this is stale.")
    pressure_threshold: Fraction = Field(
        default=0.7, description="A prompt that fills more of its budget than this starts a summary."
    )

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class UpdateDefaults(Request, SpaceSettings):
    """Only the settings that are named change."""

    reset: list[Label] = Field(default=[], description="Settings that go back to their default.")

    @field_validator("reset")
    @classmethod
    def _are_settings(cls, names: list[str]) -> list[str]:
        if not set(names) <= set(SpaceSettings.model_fields):
            raise ValueError(f"should be among {', '.join(SpaceSettings.model_fields)}")
        return names

    def changes(self) -> dict[str, Any]:
        return self.model_dump(mode="json", include=self.model_fields_set & set(SpaceSettings.model_fields))


class UpdateSettings(SpaceRequest, UpdateDefaults):
    expected: Expected = {}
