"""What the services that restore an export have in common."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, TypeVar
from uuid import UUID

from pydantic_core import to_jsonable_python

from memobus.contracts.records import Record
from memobus.contracts.transfer import Imported
from memobus.store.database import Transaction

RecordT = TypeVar("RecordT", bound=Record)

_LINK_EXPIRED = """
WITH arrived AS (
    DELETE FROM awaited_links WHERE space_id = $1 AND target_id = ANY (ARRAY(
        SELECT id FROM memories WHERE space_id = $1 AND id = ANY ($2)
        UNION ALL SELECT id FROM summaries WHERE space_id = $1 AND id = ANY ($2)))
    RETURNING *, EXISTS (SELECT FROM summaries WHERE (space_id, id) = ($1, target_id)) AS is_summary
), cited AS (
    INSERT INTO memory_sources SELECT $1, target_id, message_id FROM arrived WHERE NOT is_summary
    ON CONFLICT DO NOTHING)
UPDATE messages SET summary_id = target_id FROM arrived
WHERE (messages.space_id, id) = ($1, message_id) AND is_summary
"""


def of_type(kind: type[RecordT], records: Sequence[Record]) -> list[RecordT]:
    return [record for record in records if isinstance(record, kind)]


def fields_of(tx: Transaction, record: Record) -> dict[str, Any]:
    """The record's fields, with each time that has no zone read in the space's zone."""
    return {name: tx.space.time(value) if isinstance(value, datetime) else value for name, value in record}


async def link_expired(tx: Transaction, ids: Collection[UUID]) -> None:
    """Links those of these memories and summaries that exist to the expired messages that named them."""
    if ids:
        await tx.conn.execute(_LINK_EXPIRED, tx.space.id, list(ids))


async def restore_rows(tx: Transaction, query: str, records: Sequence[Record]) -> Imported:
    """`query` takes the space and the records as JSON, and counts those it stored and those it had."""
    if not records:
        return Imported()
    rows = to_jsonable_python([fields_of(tx, record) for record in records])
    ((stored, duplicates),) = await tx.conn.fetch(query, tx.space.id, rows)
    return Imported.of(len(records), stored=stored, duplicates=duplicates)
