"""The SQL that finds and removes failures."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from memobus.contracts.operator import ChooseFailures, DeleteFailures
from memobus.store.connection import Connection
from memobus.store.database import Transaction

_CHOSEN = "($1::text IS NULL OR tenant = $1) AND ($2::uuid[] IS NULL OR id = ANY ($2))"
_RETRYABLE = f"""
SELECT id, tenant, kind, space_id, key, arrival FROM failures
WHERE {_CHOSEN} AND (space_id IS NOT NULL OR body IS NOT NULL) ORDER BY failed_at LIMIT $3
"""
_DELETE = f"WITH gone AS (DELETE FROM failures WHERE {_CHOSEN} RETURNING 1) SELECT count(*) FROM gone"
_COUNT = "SELECT count(*) FROM failures WHERE tenant = current_tenant() AND (user_id = $1 OR group_id = $2)"


@dataclass(frozen=True)
class Retryable:
    """A job has a `space_id` and a `key`; an event has an `arrival`."""

    id: UUID
    tenant: str
    kind: str
    space_id: int | None
    key: str
    arrival: int


async def retryable(connection: Connection, choice: ChooseFailures, at_most: int) -> list[Retryable]:
    return [Retryable(*row) for row in await connection.fetch(_RETRYABLE, *_arguments(choice), at_most)]


async def body_of(connection: Connection, failure: UUID) -> str | None:
    body: str | None = await connection.fetchval("SELECT body FROM failures WHERE id = $1", failure)
    return body


async def delete(connection: Connection, choice: DeleteFailures) -> int:
    count: int = await connection.fetchval(_DELETE, *_arguments(choice))
    return count


async def count_in_space(tx: Transaction) -> int:
    count: int = await tx.conn.fetchval(_COUNT, tx.space.user_id, tx.space.group_id)
    return count


def _arguments(choice: ChooseFailures | DeleteFailures) -> tuple[str | None, Sequence[UUID] | None]:
    return choice.tenant, None if choice.ids == "all" else choice.ids
