"""Shares a process's connections, so that no kind of work, tenant or space can take them all."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from typing import NamedTuple

from memobus.store.errors import DatabaseBusy
from memobus.store.work import Purpose

# If two tenants have both read within this time, each is held to its share, to keep room for the other.
_CONTENTION_SECONDS = 1


class Claim(NamedTuple):
    purpose: Purpose
    tenant: str
    space: Hashable | None = None


class FairShare:
    def __init__(self, connections: int) -> None:
        self._connections = connections
        self._share = max(2, connections // 4)
        self._held: list[Claim] = []
        # The dictionary is a round-robin queue: a claim that is served moves to its end.
        self._waiting: dict[Claim, list[asyncio.Future[None]]] = {}
        self._latest_reader = ""
        self._readers_changed_at = -float("inf")

    @asynccontextmanager
    async def turn(self, claim: Claim, seconds: float) -> AsyncIterator[None]:
        """Raises `DatabaseBusy` if the turn does not come within `seconds`."""
        self._track_readers(claim)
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
        """Hands out the free connections, first to the tenant that holds the fewest."""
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
            if own >= self._share and time.monotonic() - self._readers_changed_at < _CONTENTION_SECONDS:
                return False
            if own and self._has_backlog(claim.tenant) and self._has_reader_without_backlog():
                return False
        elif claim.purpose is not Purpose.UPKEEP and claim.space and self._held.count(claim) >= self._share:
            # One space's writers may all be waiting for the same lock, so they get only a share.
            return False
        # One connection is kept free for each purpose that has none, and one for the next tenant.
        unserved = set(Purpose) - {claim.purpose, *(held.purpose for held in self._held)}
        kept = min(len(unserved) + (own > 0), self._connections // 2 - 1)
        return self._connections - len(self._held) > kept

    def _has_backlog(self, tenant: str) -> bool:
        queues = (queue for claim, queue in self._waiting.items() if claim[:2] == (Purpose.READ, tenant))
        return sum(map(len, queues)) > self._share

    def _has_reader_without_backlog(self) -> bool:
        return any(held.purpose is Purpose.READ and not self._has_backlog(held.tenant) for held in self._held)

    def _track_readers(self, claim: Claim) -> None:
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
