"""How much work each stage has left, for the tenant in scope or, for the operator, for all."""

from dataclasses import dataclass

from memobus.store.connection import Connection
from memobus.store.job_kinds import STAGES

_BACKLOG = """
SELECT stage, coalesce(pending, 0), coalesce(waiting, 0), coalesce(oldest_seconds, 0), coalesce(causes, '{}'),
       (SELECT count(*) FROM failures WHERE failures.stage = stages.stage)
FROM unnest($1::text[]) WITH ORDINALITY AS stages (stage, place) LEFT JOIN backlog() USING (stage)
ORDER BY place
"""


@dataclass(frozen=True)
class StageBacklog:
    pending: int
    waiting: int
    oldest_seconds: float
    causes: list[str]
    failed: int


async def read_backlog(connection: Connection) -> dict[str, StageBacklog]:
    return {stage: StageBacklog(*rest) for stage, *rest in await connection.fetch(_BACKLOG, STAGES)}
