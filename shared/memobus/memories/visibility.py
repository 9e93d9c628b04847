"""Which memories a caller can see when they list them or name one by id."""

from collections.abc import Collection
from typing import NamedTuple
from uuid import UUID

from memobus.contracts.access import Caller
from memobus.contracts.base import AgentRequest
from memobus.contracts.errors import NotFound
from memobus.memories.rows import MEMORY_COLUMNS, StoredMemory
from memobus.store.database import Transaction
from memobus.store.spaces import NO_SPACE

# Takes a `Visibility` as $1 to $4.
VISIBLE = """memories.space_id = $1
    AND ($2::text IS NULL OR memories.agent_id IS NULL OR memories.agent_id = $2)
    AND ($3 OR memories.status <> 'forgotten')
    AND (memories.subject IS NULL OR memories.subject <> ALL ($4::text[]))
    AND (cardinality($4) = 0 OR NOT is_about_any($1, memories.id, $4))"""

_BY_ID = f"SELECT {MEMORY_COLUMNS} FROM memories WHERE {VISIBLE} AND id = ANY ($5::uuid[])"


class Visibility(NamedTuple):
    space_id: int
    reader: str | None
    sees_forgotten: bool
    hidden_subjects: list[str]


def visibility_of(tx: Transaction, caller: Caller, request: AgentRequest) -> Visibility:
    """A person sees everything, in order to manage it. An agent sees only what may be recalled."""
    reader = tx.space.reader(request.agent_id)
    if caller.role != "agent":
        return Visibility(tx.space.id, reader, True, [])
    return Visibility(
        tx.space.id if tx.space.settings.memory_enabled else NO_SPACE, reader, False, [*tx.space.muted]
    )


async def visible_memories(
    tx: Transaction, visibility: Visibility, ids: Collection[UUID]
) -> list[StoredMemory]:
    return [StoredMemory(*row) for row in await tx.conn.fetch(_BY_ID, *visibility, list(ids))]


async def visible_memory(tx: Transaction, visibility: Visibility, memory_id: UUID) -> StoredMemory:
    found = await visible_memories(tx, visibility, [memory_id])
    if not found:
        raise NotFound("there is no memory with this id", field="id")
    return found[0]
