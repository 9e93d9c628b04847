"""Writes the `failures` table: work that gave up, kept until someone retries or erases it."""

from dataclasses import astuple, dataclass, field

from memobus.store.connection import Connection
from memobus.store.database import Transaction
from memobus.store.jobs import Job

_MAX_CAUSE_CHARS = 1_000

_RECORD_JOB = """
INSERT INTO failures (tenant, user_id, group_id, space_id, stage, kind, key, cause, attempts)
VALUES ($1, $2, $3, $4, split_part($5, '.', 1), $5, $6, $7, $8)
ON CONFLICT (space_id, kind, key)
DO UPDATE SET cause = excluded.cause, attempts = failures.attempts + excluded.attempts, failed_at = now()
"""

# An event that is delivered twice has the same arrival, and so fails once.
_RECORD_EVENT = """
INSERT INTO failures (
    tenant, kind, arrival, cause, user_id, group_id, thread_id, message_ids, speaker_ids, body,
    stage, attempts)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 'ingest', 1)
ON CONFLICT (tenant, arrival)
DO UPDATE SET cause = excluded.cause, attempts = failures.attempts + 1, failed_at = now()
"""


@dataclass(frozen=True)
class FailedEvent:
    tenant: str
    kind: str
    arrival: int
    cause: str
    user_id: str | None = None
    group_id: str | None = None
    thread_id: str | None = None
    message_ids: list[str] = field(default_factory=list)
    speaker_ids: list[str] = field(default_factory=list)
    body: str | None = None


async def record_failed_job(tx: Transaction, job: Job, cause: str) -> None:
    space = tx.space
    where = space.tenant, space.user_id, space.group_id, space.id
    await tx.conn.execute(_RECORD_JOB, *where, job.kind, job.key, cause[:_MAX_CAUSE_CHARS], job.attempts)


async def clear_failed_job(tx: Transaction, job: Job) -> None:
    await tx.conn.execute(
        "DELETE FROM failures WHERE (space_id, kind, key) = ($1, $2, $3)", job.space_id, job.kind, job.key
    )


async def record_failed_event(connection: Connection, event: FailedEvent) -> None:
    await connection.execute(_RECORD_EVENT, *astuple(event))
