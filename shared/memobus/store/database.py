"""Transactions. Each sees one tenant, or one space, and announces its work once it has committed."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from memobus.clock import Clock
from memobus.contracts.base import SpaceRequest
from memobus.contracts.events import Change
from memobus.contracts.subjects import ChangeTopic
from memobus.store import jobs, spaces
from memobus.store.connection import Connection, Pool, noticing_outages
from memobus.store.job_kinds import JobKind
from memobus.store.jobs import Announcement, Wanted
from memobus.store.spaces import Space
from memobus.tracing import current_trace

_ACQUIRE_SECONDS = 20

# A plan made for one space would take a new space for empty, and read all of it to find each row.
# A general plan is also made only once. It must never read a whole table, however small that was at first.
_BEGIN_RECALL = """
BEGIN READ ONLY; SET LOCAL plan_cache_mode = force_generic_plan;
SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off
"""


class Announcer(Protocol):
    async def announce(self, announcements: Sequence[Announcement]) -> None: ...

    async def notify(self, tenant: str, topic: ChangeTopic, change: Change) -> None: ...


@dataclass
class Transaction:
    """A transaction in one space."""

    conn: Connection
    space: Space
    now: datetime
    wanted: list[Wanted] = field(default_factory=list)
    changes: list[tuple[ChangeTopic, Change]] = field(default_factory=list)
    announces: bool = False

    def enqueue(
        self, kind: JobKind, key: int | str = "", *, bulk: bool = False, not_before: datetime | None = None
    ) -> None:
        """Ask for a job. It commits with this transaction, or not at all. `key` is one of our own ids."""
        self.wanted.append(Wanted(kind.name, str(key), bulk, not_before))
        self.announce()

    def announce(self) -> None:
        """Announce jobs that a trigger asked for at the commit, sooner than the sweeper would."""
        self.announces = True

    def notify(self, topic: ChangeTopic, object_id: object, change: str) -> None:
        """Tell the tenant's subscribers, once this has committed."""
        user_id, group_id = self.space.user_id, self.space.group_id
        notice = Change(user_id=user_id, group_id=group_id, id=str(object_id), change=change, at=self.now)
        self.changes.append((topic, notice))

    async def lock(self) -> None:
        """Take the space's lock until the commit. Whoever changes its memories takes it first."""
        await self.conn.execute("SELECT pg_advisory_xact_lock($1)", self.space.id)


class Database:
    def __init__(self, pool: Pool, clock: Clock, announcer: Announcer) -> None:
        self._pool = pool
        self._clock = clock
        self._announcer = announcer

    @asynccontextmanager
    async def tenant(self, tenant: str) -> AsyncIterator[Connection]:
        """Sees a tenant's own tables, but nothing inside a space. `SYSTEM` is the operator's scope."""
        async with self._transaction() as connection:
            await connection.execute("SELECT set_config('memobus.tenant', $1, true)", tenant)
            yield connection

    def space(
        self, tenant: str, request: SpaceRequest, *, create: bool = False
    ) -> AbstractAsyncContextManager[Transaction]:
        """The space that a request names. Unless it is created, one that does not exist is just empty."""
        return self._in_space(tenant, request, create)

    def space_by_id(self, tenant: str, space_id: int) -> AbstractAsyncContextManager[Transaction]:
        """Raises `SpaceGone` if it has been erased."""
        return self._in_space(tenant, space_id, False)

    def space_of(self, job: Announcement) -> AbstractAsyncContextManager[Transaction]:
        return self.space_by_id(job.tenant, job.space_id)

    @asynccontextmanager
    async def recall(self, tenant: str, request: SpaceRequest) -> AsyncIterator[Transaction]:
        """Like `space`, for reads that an agent waits for: each statement is planned only once."""
        with noticing_outages():
            async with self._pool.acquire(timeout=_ACQUIRE_SECONDS) as connection:
                try:
                    await connection.execute(_BEGIN_RECALL)
                    space = await spaces.enter_by_name(connection, tenant, request, create=False)
                    yield Transaction(connection, space, self._clock())
                finally:
                    await connection.execute("ROLLBACK")

    @asynccontextmanager
    async def _in_space(
        self, tenant: str, which: SpaceRequest | int, create: bool
    ) -> AsyncIterator[Transaction]:
        async with self._transaction() as connection:
            if isinstance(which, int):
                space = await spaces.enter_by_id(connection, tenant, which)
            else:
                space = await spaces.enter_by_name(connection, tenant, which, create=create)
            tx = Transaction(connection, space, self._clock())
            yield tx
            if tx.wanted:
                await jobs.enqueue(connection, space.id, tx.wanted, current_trace.get())
            due = await jobs.take_unannounced(connection, space.id, tx.now) if tx.announces else []
        await self._announcer.announce(due)
        for topic, change in tx.changes:
            await self._announcer.notify(tenant, topic, change)

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[Connection]:
        with noticing_outages():
            async with self._pool.acquire(timeout=_ACQUIRE_SECONDS) as connection, connection.transaction():
                yield connection
