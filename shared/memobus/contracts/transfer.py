"""Exporting, importing and erasing a space."""

from typing import Annotated, Any, Literal

from pydantic import Field

from memobus.contracts import limits
from memobus.contracts.base import Reply, SpaceRequest
from memobus.contracts.records import ConversationPart, MemoryPart, SummaryRecord

ExportScope = Literal["all", "memories", "conversations"]


class Export(SpaceRequest):
    what: ExportScope = "all"
    limit: int | None = Field(
        default=None, ge=1, description="The most records on a page. Defaults to as many as fit."
    )
    cursor: str | None = Field(default=None, max_length=4_000)


class ExportPage(Reply):
    """Over HTTP the gateway follows the cursor and writes each item as one line."""

    items: list[dict[str, Any]]
    next_cursor: str | None = None


class Import(SpaceRequest):
    records: list[Annotated[ConversationPart, Field(discriminator="type")]] = Field(
        max_length=limits.MAX_BATCH
    )


class ImportSummaries(SpaceRequest):
    records: list[SummaryRecord] = Field(max_length=limits.MAX_BATCH)


class ImportMemories(SpaceRequest):
    records: list[Annotated[MemoryPart, Field(discriminator="type")]] = Field(max_length=limits.MAX_BATCH)


class Imported(Reply):
    stored: int = 0
    duplicates: int = 0
    skipped: int = Field(
        default=0,
        description="Not stored: they were deleted before, lack what they refer to, or memory is off.",
    )

    def __add__(self, other: "Imported") -> "Imported":
        return Imported(
            stored=self.stored + other.stored,
            duplicates=self.duplicates + other.duplicates,
            skipped=self.skipped + other.skipped,
        )

    @classmethod
    def of(cls, offered: int, *, stored: int, duplicates: int) -> "Imported":
        return cls(stored=stored, duplicates=duplicates, skipped=offered - stored - duplicates)


class Erased(Reply):
    counts: dict[str, int]
