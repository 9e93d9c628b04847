"""How an import went: what was stored, what was skipped and why."""

from collections import Counter
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field, PrivateAttr, computed_field

from memobus.formats.batches import Batch
from memobus.formats.items import Skipped, Space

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


class SpaceCount(BaseModel):
    user_id: str | None = None
    group_id: str | None = None
    records: int

    def __str__(self) -> str:
        return str(Space.named(user_id=self.user_id, group_id=self.group_id))


class ImportReport(BaseModel):
    format: str
    dry_run: bool
    found: dict[str, int] = Field(default={}, description="Readable records, by kind.")
    stored: int = 0
    duplicates: int = Field(default=0, description="There already.")
    skipped: list[SkippedRecords] = []
    warnings: list[str] = []
    _by_space: Counter[Space] = PrivateAttr(default_factory=Counter)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def spaces(self) -> list[SpaceCount]:
        return [SpaceCount(**space.as_fields(), records=count) for space, count in self._by_space.items()]

    @property
    def total(self) -> int:
        return sum(self.found.values())

    @property
    def faulty(self) -> int:
        return sum(group.count for group in self.skipped if group.faulty)

    def count_found(self, batch: Batch) -> None:
        if batch.target.space:
            self._by_space[batch.target.space] += len(batch.entries)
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
