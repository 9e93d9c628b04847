"""When something was accepted. Events are worked on in any order, so order goes by this."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from uuid import uuid4

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Arrival:
    nanoseconds: int
    by_event: bool

    @classmethod
    def of_request(cls) -> "Arrival":
        return cls(time.time_ns(), by_event=False)

    @property
    def time(self) -> datetime:
        return _EPOCH + timedelta(microseconds=self.nanoseconds // 1000)

    def message_id(self, position: int) -> str:
        """An id for a message that has none. An event's is the same at each delivery."""
        return f"{self.nanoseconds}-{position}" if self.by_event else str(uuid4())
