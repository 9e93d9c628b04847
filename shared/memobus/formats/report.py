"""How an import went: what was stored, what was skipped and why."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from memobus.formats.batches import Batch
from memobus.formats.items import Skipped

MAX_PLACES = 100
MAX_REASONS = 100


class Progress(NamedTuple):
    """A file is checked to its end before anything is stored; until then its `total` is unknown."""

    phase: Literal["checking", "storing"]
    done: int
    total: int | None


class SkippedRecords(BaseModel):
    reason: str
    faulty: bool = Field(description="Damaged or refused, and not left out on purpose.")
    count: int = 0
    places: list[str] = Field(default=[], description=f"The first {MAX_PLACES}.")


class ImportReport(BaseModel):
    format: str
    dry_run: bool
    found: dict[str, int] = Field(default={}, description="Readable records, by kind.")
    spaces: dict[str, int] = Field(default={}, description="The same, by space, such as `user ines`.")
    stored: int = 0
    duplicates: int = Field(default=0, description="There already.")
    skipped: list[SkippedRecords] = []
    warnings: list[str] = []

    @property
    def total(self) -> int:
        return sum(self.found.values())

    @property
    def faulty(self) -> int:
        return sum(group.count for group in self.skipped if group.faulty)

    def count_found(self, batch: Batch) -> None:
        space = str(batch.target.space)
        self.spaces[space] = self.spaces.get(space, 0) + len(batch.entries)
        for entry in batch.entries:
            self.found[entry.kind] = self.found.get(entry.kind, 0) + 1

    def count_skipped(self, skipped: Skipped) -> None:
        group = self._group(skipped.reason, skipped.faulty)
        group.count += skipped.count
        if len(group.places) < MAX_PLACES:
            group.places.append(skipped.place)

    def _group(self, reason: str, faulty: bool) -> SkippedRecords:
        groups = {group.reason: group for group in self.skipped}
        # A server's reasons may each name another id.
        if reason not in groups and len(groups) >= MAX_REASONS:
            reason, faulty = "other reasons", True
        if reason in groups:
            return groups[reason]
        self.skipped.append(SkippedRecords(reason=reason, faulty=faulty))
        return self.skipped[-1]
