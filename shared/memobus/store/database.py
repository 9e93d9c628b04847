"""Transactions. Each sees one tenant, or one space, and announces its work once it has committed."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    AsyncExitStack,
    asynccontextmanager,
    suppress,
)
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Protocol

from memobus.clock import Clock
from memobus.contracts.base import SpaceRequest
from memobus.contracts.events import Change
from memobus.contracts.subjects import ChangeTopic
from memobus.logs import log
from memobus.settings import Settings
from memobus.store import jobs, spaces
from memobus.store.connection import CONNECT_SECONDS, Connection, Pool
from memobus.store.errors import DISK_FULL, DatabaseUnavailable, DiskFull, translate_postgres_errors
from memobus.store.fair_share import Claim, FairShare
from memobus.store.job_kinds import JobKind
from memobus.store.jobs import Announcement, JobRequest
from memobus.store.spaces import Space
from memobus.store.work import Purpose, current_work
from memobus.tracing import current_trace

# As long as a caller waits for an erasure, which is the longest statement.
_LONGEST_STATEMENT_SECONDS = 600
# Small writes can succeed on a full disk, so only time without the error shows that it is over.
_DISK_FULL_FOR = timedelta(minutes=1)
# A reader keeps its connection this long for a model, which is enough for one on the same machine.
_HOLD_SECONDS = 0.02

# Local to the transaction, since a pooler may give the connection to someone else afterwards.
_TIMEOUTS = """
SET LOCAL lock_timeout = '{lock:f}s'; SET LOCAL statement_timeout = '{statement:f}s';
SET LOCAL idle_in_transaction_session_timeout = '{idle:f}s'
"""

# A plan made for one space takes a space that Postgres has not analysed yet for empty, and reads all of it to
# find each row. A generic plan does not, and is also made only once. Whole-table scans are turned off, since
# the plan outlives the time when the table was small.
_BEGIN_READER = """
BEGIN READ ONLY; SET LOCAL plan_cache_mode = force_generic_plan;
SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off
"""

# Changes look up many rows by their keys, as do the cascades, and so need generic plans for the same reason.
_LOCK = """
SELECT pg_advisory_xact_lock($1), set_config('plan_cache_mode', 'force_generic_plan', true),
    set_config('enable_seqscan', 'off', true)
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
    requested_jobs: list[JobRequest] = field(default_factory=list)
    changes: list[tuple[ChangeTopic, Change]] = field(default_factory=list)
    announces: bool = False

    def enqueue(
        self, kind: JobKind, key: int | str = "", *, bulk: bool = False, not_before: datetime | None = None
    ) -> None:
        """Ask for a job. It commits with this transaction, or not at all. `key` is one of our own ids."""
        self.requested_jobs.append(JobRequest(kind.name, str(key), bulk, not_before))
        self.announce()

    def announce(self) -> None:
        """Have the commit announce the jobs that a trigger asked for, sooner than the sweeper would."""
        self.announces = True

    def notify(self, topic: ChangeTopic, object_id: object, change: str) -> None:
        """Tell the tenant's subscribers, once this has committed."""
        user_id, group_id = self.space.user_id, self.space.group_id
        notice = Change(user_id=user_id, group_id=group_id, id=str(object_id), change=change, at=self.now)
        self.changes.append((topic, notice))

    async def lock(self) -> None:
        """Take the space's lock until the commit. Whoever changes its memories takes it first."""
        await self.conn.execute(_LOCK, self.space.id)


class Reader:
    """Reads a tenant's spaces, one at a time, in one transaction. Never share one between tasks."""

    def __init__(
        self,
        tenant: str,
        begin: Callable[[], AbstractAsyncContextManager[Connection]],
        held: AsyncExitStack,
        clock: Clock,
    ) -> None:
        self.tenant = tenant
        self._begin = begin
        self._held = held
        self._clock = clock
        self._tx: Transaction | None = None

    async def enter(self, which: SpaceRequest | Space) -> Transaction:
        """Bring a space into scope, in place of the one before. That is free if it is in scope already."""
        named = (which.kind, which.external_id) if isinstance(which, Space) else spaces.named_in(which)
        if self._tx is None or (self._tx.space.kind, self._tx.space.external_id) != named:
            connection = self._tx.conn if self._tx else await self._held.enter_async_context(self._begin())
            space = await spaces.enter_by_name(connection, self.tenant, *named)
            self._tx = Transaction(connection, space, self._clock())
        return self._tx

    async def wait_for(self, task: asyncio.Task[Any]) -> None:
        """Wait for a model, and give the connection back if it is slow. Call `enter` again afterwards."""
        if not task.done():
            await asyncio.wait([task], timeout=_HOLD_SECONDS)
        if not task.done():
            await self.release()
            await task

    async def release(self) -> None:
        """End the transaction. The next `enter` begins another."""
        self._tx = None
        await self._held.aclose()


class Database:
    def __init__(
        self,
        pool: Pool,
        settings: Settings,
        clock: Clock,
        announcer: Announcer,
        around_transaction: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self._pool = pool
        self._settings = settings
        self._clock = clock
        self._announcer = announcer
        self._around_transaction = around_transaction
        self._fair_share = FairShare(pool.get_max_size())
        self._disk_full_at: datetime | None = None

    def problems(self) -> list[str]:
        """What recent transactions have met, and an operator must mend."""
        is_full = self._disk_full_at is not None and self._clock() - self._disk_full_at < _DISK_FULL_FOR
        return [DISK_FULL] if is_full else []

    @asynccontextmanager
    async def tenant(self, tenant: str) -> AsyncIterator[Connection]:
        """Sees a tenant's own tables, but nothing inside a space. `SYSTEM` is the operator's scope."""
        async with self._transaction(tenant) as connection:
            await connection.execute("SELECT set_config('memobus.tenant', $1, true)", tenant)
            yield connection

    def space(
        self, tenant: str, request: SpaceRequest, *, create: bool = False
    ) -> AbstractAsyncContextManager[Transaction]:
        """The space that a request names. Unless it is created, one that does not exist is just empty."""
        return self._in_space(tenant, request, create=create)

    def space_by_id(
        self, tenant: str, space_id: int, *, exclusive: bool = False
    ) -> AbstractAsyncContextManager[Transaction]:
        """Raises `SpaceGone` if it has been erased. With `exclusive`, all its other writers wait."""
        return self._in_space(tenant, space_id, exclusive=exclusive)

    def space_of(self, job: Announcement) -> AbstractAsyncContextManager[Transaction]:
        return self.space_by_id(job.tenant, job.space_id)

    @asynccontextmanager
    async def reader(self, tenant: str) -> AsyncIterator[Reader]:
        """For reads that an agent waits for. It takes no lock, and each statement is planned only once."""
        async with AsyncExitStack() as held:
            yield Reader(tenant, lambda: self._transaction(tenant, begin=_BEGIN_READER), held, self._clock)

    @asynccontextmanager
    async def _in_space(
        self, tenant: str, which: SpaceRequest | int, *, create: bool = False, exclusive: bool = False
    ) -> AsyncIterator[Transaction]:
        name = which if isinstance(which, int) else spaces.named_in(which)
        async with self._transaction(tenant, name) as connection:
            if isinstance(which, int):
                space = await spaces.lock_by_id(connection, tenant, which, exclusive=exclusive)
            else:
                space = await spaces.lock_by_name(connection, tenant, which, create=create)
            tx = Transaction(connection, space, self._clock())
            yield tx
            if tx.requested_jobs:
                await jobs.enqueue(connection, space.id, tx.requested_jobs, current_trace.get())
            due = await jobs.take_unannounced(connection, space.id, tx.now) if tx.announces else []
        await self._announcer.announce(due)
        for topic, change in tx.changes:
            await self._announcer.notify(tenant, topic, change)

    @asynccontextmanager
    async def _transaction(
        self, tenant: str, space: Hashable | None = None, *, begin: str = "BEGIN"
    ) -> AsyncIterator[Connection]:
        try:
            async with self._connection(tenant, space) as connection:
                try:
                    await connection.execute(f"{begin}; {self._timeouts()}")
                    yield connection
                except BaseException:
                    # A connection that has been lost has nothing to roll back.
                    with suppress(DatabaseUnavailable), translate_postgres_errors():
                        await connection.execute("ROLLBACK")
                    raise
                await connection.execute("COMMIT")
        except DiskFull:
            if not self.problems():
                log.error(DISK_FULL)
            self._disk_full_at = self._clock()
            raise

    @asynccontextmanager
    async def _connection(self, tenant: str, space: Hashable | None) -> AsyncIterator[Connection]:
        work = current_work.get()
        # Long enough to outlast those ahead who wait for a lock in vain.
        seconds = 2 * (work.lock_seconds or self._settings.database_lock_seconds)
        if work.deadline is not None:
            seconds = min(seconds, work.deadline - time.monotonic())
        async with self._fair_share.turn(Claim(work.purpose, tenant, space), seconds):
            with self._around_transaction(), translate_postgres_errors():
                async with self._pool.acquire(timeout=CONNECT_SECONDS) as connection:
                    yield connection

    def _timeouts(self) -> str:
        work, settings = current_work.get(), self._settings
        is_read = work.purpose is Purpose.READ
        return _TIMEOUTS.format(
            lock=work.lock_seconds or settings.database_lock_seconds,
            statement=settings.request_timeout_seconds if is_read else _LONGEST_STATEMENT_SECONDS,
            idle=settings.database_idle_seconds,
        )
