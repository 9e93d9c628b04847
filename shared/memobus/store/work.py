"""What the running task uses the database for. That decides its share of connections and its time-outs."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum, auto


class Purpose(Enum):
    READ = auto()
    WRITE = auto()
    JOB = auto()
    # Checks of keys, leases, probes and timers: brief, and never to wait behind the rest.
    UPKEEP = auto()


@dataclass(frozen=True)
class Work:
    purpose: Purpose
    # When the caller gives up, by `time.monotonic`.
    deadline: float | None = None
    # Overrides the setting `database_lock_seconds`.
    lock_seconds: float | None = None


_UPKEEP = Work(Purpose.UPKEEP)
current_work: ContextVar[Work] = ContextVar("current_work", default=_UPKEEP)


@contextmanager
def working_as(work: Work) -> Iterator[None]:
    token = current_work.set(work)
    try:
        yield
    finally:
        current_work.reset(token)
