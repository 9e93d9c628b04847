"""The four tables of vectors. Triggers give each text a row, whose `model` is NULL until it is embedded."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from pgvector import HalfVector

from memobus.models.embedding.embedder import Vector
from memobus.store.connection import Connection
from memobus.store.database import Transaction


@dataclass(frozen=True)
class Table:
    name: str
    key: str
    owner: str
    words: str = "text"


PASSAGES = Table("passage_vectors", "passage_id", "passages")
CANDIDATES = Table("candidate_vectors", "candidate_id", "candidates")
MEMORIES = Table("memory_vectors", "memory_id", "memories", "CASE WHEN status <> 'forgotten' THEN text END")
SUMMARIES = Table("summary_vectors", "summary_id", "summaries")
# A backfill goes in this order: memories are few and matter most.
TABLES = (MEMORIES, CANDIDATES, SUMMARIES, PASSAGES)


@dataclass(frozen=True)
class StoredText:
    id: int | UUID
    revision: int
    text: str


@dataclass(frozen=True)
class Embedded:
    of: StoredText
    model: str
    vector: Vector | None


# A batch of one table's rows, each with its owner's text.
_TEXTS = """
SELECT {table.key}, revision,
       (SELECT coalesce({table.words}, '') FROM {table.owner}
           WHERE space_id = $1 AND id = vectors.{table.key})
FROM {table.name} AS vectors WHERE space_id = $1 AND {condition} LIMIT $2
"""

# A text that was changed meanwhile has a new revision, and stays to be embedded.
_SAVE = """
UPDATE {table.name} SET model = $4, embedding = $5 WHERE space_id = $1 AND {table.key} = $2 AND revision = $3
"""


async def waiting(
    tx: Transaction, table: Table, limit: int, thread_id: int | None = None
) -> list[StoredText]:
    """Returns the texts that have no vector yet, oldest first. Passages are taken by thread."""
    if thread_id is None:
        return await _texts(tx, table, f"model IS NULL ORDER BY {table.key}", limit)
    return await _texts(tx, table, f"model IS NULL AND thread_id = $3 ORDER BY {table.key}", limit, thread_id)


async def stored_under(tx: Transaction, table: Table, limit: int, model: str) -> list[StoredText]:
    return await _texts(tx, table, "model = $3", limit, model)


async def save(tx: Transaction, table: Table, batch: Sequence[Embedded]) -> None:
    rows = [
        (tx.space.id, each.of.id, each.of.revision, each.model, _halved(each.vector))
        for each in sorted(batch, key=lambda each: str(each.of.id))
    ]
    await tx.conn.executemany(_SAVE.format(table=table), rows)


async def enqueue_backfills(connection: Connection, models_to_keep: Sequence[str]) -> int:
    """Asks for a backfill in every space with another model's vectors. Returns how many jobs are new."""
    count: int = await connection.fetchval("SELECT enqueue_backfills($1)", models_to_keep)
    return count


async def _texts(tx: Transaction, table: Table, condition: str, *arguments: object) -> list[StoredText]:
    rows = await tx.conn.fetch(_TEXTS.format(table=table, condition=condition), tx.space.id, *arguments)
    return [StoredText(*row) for row in rows]


def _halved(vector: Vector | None) -> HalfVector | None:
    return None if vector is None else HalfVector(vector)
