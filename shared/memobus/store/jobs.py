"""The `jobs` table: asking for work, leasing it, and noting how it went."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from memobus.store.connection import Connection
from memobus.tracing import Trace

_ENQUEUE = """
SELECT enqueue_job($1, kind, key, bulk, coalesce(due, '-infinity'), $6, $7)
FROM unnest($2::text[], $3::text[], $4::boolean[], $5::timestamptz[]) AS wanted (kind, key, bulk, due)
"""

# Marks a space's due jobs as announced, those that its triggers asked for included.
_TAKE_UNANNOUNCED = """
UPDATE jobs SET announced_at = now()
WHERE space_id = $1 AND (kind, key) IN (
    SELECT kind, key FROM jobs
    WHERE space_id = $1 AND announced_at IS NULL AND lease IS NULL AND not_before <= $2
    FOR UPDATE SKIP LOCKED)
RETURNING current_tenant() AS tenant, space_id, kind, key, bulk
"""

# Leases the job and clears its request, so that the row can collect a new request while the job runs.
_CLAIM = """
WITH asked AS (
    SELECT * FROM jobs
    WHERE (space_id, kind, key) = ($1, $2, $3)
      AND (lease IS NULL AND not_before <= $4 OR leased_until < now())
    FOR UPDATE)
UPDATE jobs SET lease = gen_random_uuid(), leased_until = now() + make_interval(secs => $5),
    attempts = jobs.attempts + 1, not_before = NULL, announced_at = NULL, traces = '{}', accepted_at = NULL
FROM asked WHERE (jobs.space_id, jobs.kind, jobs.key) = ($1, $2, $3)
RETURNING jobs.lease, jobs.attempts, asked.bulk, asked.retrying, asked.traces, asked.accepted_at
"""

_MARK_RETRYING = "UPDATE jobs SET retrying = true WHERE (space_id, kind, key) = ($1, $2, $3)"

# A job that has a `cause` for waiting keeps waiting, since running it early would only spend its attempts.
_HURRY = """
WITH hurried AS (
    UPDATE jobs SET not_before = '-infinity'
    WHERE space_id = $1 AND (kind, key) IN (
        SELECT kind, key FROM jobs WHERE space_id = $1 AND cause IS NULL AND not_before > $2
        FOR UPDATE SKIP LOCKED))
SELECT count(*) FROM jobs WHERE space_id = $1
"""

_IS_LEASED = "(space_id, kind, key, lease) = ($1, $2, $3, $4)"
_RENEW = f"UPDATE jobs SET leased_until = now() + make_interval(secs => $5) WHERE {_IS_LEASED}"
_DELETE_UNLESS_ASKED_AGAIN = f"DELETE FROM jobs WHERE {_IS_LEASED} AND not_before IS NULL RETURNING true"
_RESET = f"""
UPDATE jobs SET lease = NULL, leased_until = NULL, announced_at = NULL, attempts = 0, cause = NULL,
    retrying = retrying AND NOT $5, waiting_since = now()
WHERE {_IS_LEASED}
"""
_PUT_BACK = f"""
UPDATE jobs SET lease = NULL, leased_until = NULL, announced_at = NULL, not_before = $5, cause = $6,
    attempts = $7, traces = (traces || $8)[1:20], accepted_at = least(accepted_at, $9)
WHERE {_IS_LEASED}
"""


@dataclass(frozen=True)
class JobRequest:
    kind: str
    key: str
    bulk: bool
    not_before: datetime | None


@dataclass(frozen=True)
class Announcement:
    """What NATS carries: only where the job is to be found."""

    tenant: str
    space_id: int
    kind: str
    key: str
    bulk: bool


@dataclass(frozen=True)
class Job(Announcement):
    lease: UUID
    attempts: int
    # An operator asked for a retry, so rows that were set aside are to be taken too.
    retrying: bool
    trace: Trace

    @property
    def lease_key(self) -> tuple[int, str, str, UUID]:
        return self.space_id, self.kind, self.key, self.lease


async def enqueue(connection: Connection, space_id: int, wanted: Iterable[JobRequest], trace: Trace) -> None:
    # One order for everyone, so that two transactions cannot deadlock over these rows.
    in_order = sorted(wanted, key=lambda job: (job.kind, job.key))
    columns = zip(*((job.kind, job.key, job.bulk, job.not_before) for job in in_order), strict=True)
    await connection.execute(_ENQUEUE, space_id, *columns, trace.ids, trace.accepted_at)


async def retry(connection: Connection, space_id: int, kind: str, key: str, trace: Trace) -> None:
    """Ask for a job that gave up, and for the rows that it set aside."""
    await enqueue(connection, space_id, [JobRequest(kind, key, bulk=False, not_before=None)], trace)
    await connection.execute(_MARK_RETRYING, space_id, kind, key)


async def hurry(connection: Connection, space_id: int, now: datetime) -> int:
    """End the space's idle delays, and return how many jobs it has left."""
    remaining: int = await connection.fetchval(_HURRY, space_id, now)
    return remaining


async def take_unannounced(connection: Connection, space_id: int, now: datetime) -> list[Announcement]:
    return [Announcement(*row) for row in await connection.fetch(_TAKE_UNANNOUNCED, space_id, now)]


async def sweep(
    connection: Connection, stage: str, bulk: bool, now: datetime, horizon: datetime
) -> list[Announcement]:
    rows = await connection.fetch("SELECT * FROM sweep_jobs($1, $2, $3, $4)", stage, bulk, now, horizon)
    return [Announcement(*row) for row in rows]


async def claim(connection: Connection, at: Announcement, now: datetime, seconds: float) -> Job | None:
    """Announcements may repeat, so this is None if the job is done, not yet due or leased already."""
    row = await connection.fetchrow(_CLAIM, at.space_id, at.kind, at.key, now, seconds)
    if row is None:
        return None
    lease, attempts, bulk, retrying, traces, accepted_at = row
    trace = Trace(tuple(traces), accepted_at)
    return Job(at.tenant, at.space_id, at.kind, at.key, bulk, lease, attempts, retrying, trace)


async def renew(connection: Connection, job: Job, seconds: float) -> None:
    await connection.execute(_RENEW, *job.lease_key, seconds)


async def finish(connection: Connection, job: Job) -> bool:
    """Return whether the job is gone. If it was asked for again while it ran, it stays."""
    if await connection.fetchval(_DELETE_UNLESS_ASKED_AGAIN, *job.lease_key):
        return True
    await connection.execute(_RESET, *job.lease_key, job.retrying)
    return False


async def put_back(
    connection: Connection, job: Job, *, not_before: datetime, cause: str | None, attempts: int
) -> None:
    await connection.execute(
        _PUT_BACK, *job.lease_key, not_before, cause, attempts, job.trace.ids, job.trace.accepted_at
    )
