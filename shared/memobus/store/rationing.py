"""Shares a process's connections, so that no kind of work, tenant or space can take them all."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from memobus.store.errors import DatabaseBusy

# A tenant that read this recently will probably read again, so room is kept for it.
_COMPANY_SECONDS = 1


class Purpose(Enum):
    READ = auto()
    WRITE = auto()
    JOB = auto()
    # Checks of keys, leases, probes and timers: brief, and never to wait behind the rest.
    UPKEEP = auto()


@dataclass(frozen=True)
class Work:
    """What the running task uses the database for, and how long it can wait."""

    purpose: Purpose
    # When the caller gives up, by `time.monotonic`.
    deadline: float | None = None
    # In place of the installation's setting.
    lock_seconds: float | None = None


_UPKEEP = Work(Purpose.UPKEEP)
current_work: ContextVar[Work] = ContextVar("current_work", default=_UPKEEP)


@contextmanager
def doing(work: Work) -> Iterator[None]:
    token = current_work.set(work)
    try:
        yield
    finally:
        current_work.reset(token)


class Claim(NamedTuple):
    purpose: Purpose
    tenant: str
    space: Hashable | None = None


class Rationing:
    def __init__(self, connections: int) -> None:
        self._connections = connections
        self._share = max(2, connections // 4)
        self._held: list[Claim] = []
        # In the order of their turns.
        self._waiting: dict[Claim, list[asyncio.Future[None]]] = {}
        self._latest_reader = ""
        self._readers_changed_at = -float("inf")

    @asynccontextmanager
    async def turn(self, claim: Claim, seconds: float) -> AsyncIterator[None]:
        """Raises `DatabaseBusy` if the turn does not come within `seconds`."""
        self._note_reader(claim)
        granted = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(claim, []).append(granted)
        self._grant()
        try:
            await _wait(granted, seconds)
            yield
        finally:
            if granted.done():
                self._held.remove(claim)
            else:
                self._leave_queue(claim, granted)
            self._grant()

    def _grant(self) -> None:
        """The tenant that holds the fewest goes first."""
        while self._waiting and len(self._held) < self._connections:
            by_tenant = Counter(held.tenant for held in self._held)
            in_turn = sorted(self._waiting, key=lambda claim: by_tenant[claim.tenant])
            if (claim := next(filter(self._has_room, in_turn), None)) is None:
                return
            granted = self._waiting[claim][0]
            self._leave_queue(claim, granted)
            self._held.append(claim)
            granted.set_result(None)

    def _leave_queue(self, claim: Claim, place: asyncio.Future[None]) -> None:
        queue = self._waiting.pop(claim)
        queue.remove(place)
        if queue:
            self._waiting[claim] = queue

    def _has_room(self, claim: Claim) -> bool:
        own = sum((held.purpose, held.tenant) == (claim.purpose, claim.tenant) for held in self._held)
        if claim.purpose is Purpose.READ:
            # Reads share one core, so each one that runs slows those of the other tenants.
            if own >= self._share and time.monotonic() - self._readers_changed_at < _COMPANY_SECONDS:
                return False
            if own and self._has_backlog(claim.tenant) and self._has_calm_reader():
                return False
        elif claim.purpose is not Purpose.UPKEEP and claim.space and self._held.count(claim) >= self._share:
            # They may all be waiting for the same lock.
            return False
        # One is kept for each purpose that has none, and one for the next tenant.
        unserved = set(Purpose) - {claim.purpose, *(held.purpose for held in self._held)}
        kept = min(len(unserved) + (own > 0), self._connections // 2 - 1)
        return self._connections - len(self._held) > kept

    def _has_backlog(self, tenant: str) -> bool:
        queues = (queue for claim, queue in self._waiting.items() if claim[:2] == (Purpose.READ, tenant))
        return sum(map(len, queues)) > self._share

    def _has_calm_reader(self) -> bool:
        return any(held.purpose is Purpose.READ and not self._has_backlog(held.tenant) for held in self._held)

    def _note_reader(self, claim: Claim) -> None:
        if claim.purpose is Purpose.READ and claim.tenant != self._latest_reader:
            if self._latest_reader:
                self._readers_changed_at = time.monotonic()
            self._latest_reader = claim.tenant


async def _wait(granted: asyncio.Future[None], seconds: float) -> None:
    if not granted.done():
        # Unlike a plain await, this never cancels the future, so being done means being granted.
        await asyncio.wait([granted], timeout=max(seconds, 0))
    if not granted.done():
        raise DatabaseBusy("no connection to Postgres came free in time; try again shortly")
