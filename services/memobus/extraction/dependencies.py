"""What the extraction service's handlers are given."""

from dataclasses import dataclass

from memobus.bus.outcomes import Lasting, Setback
from memobus.models.metering import ChatModels
from memobus.store.database import Database
from memobus.store.jobs import Job


@dataclass(frozen=True)
class Dependencies:
    db: Database
    models: ChatModels
    max_attempts: int

    def is_last_chance(self, job: Job, setback: Setback) -> bool:
        """Whether raising `setback` would make the job a failure."""
        return isinstance(setback, Lasting) or job.attempts >= self.max_attempts
