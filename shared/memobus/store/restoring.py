"""What the services that restore an export have in common."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, TypeVar

from pydantic_core import to_jsonable_python

from memobus.contracts.records import Record
from memobus.contracts.transfer import Imported
from memobus.store.database import Transaction

RecordT = TypeVar("RecordT", bound=Record)


def of_type(kind: type[RecordT], records: Sequence[Record]) -> list[RecordT]:
    return [record for record in records if isinstance(record, kind)]


def fields_of(tx: Transaction, record: Record) -> dict[str, Any]:
    """With every time that names no zone read in the space's."""
    return {name: tx.space.time(value) if isinstance(value, datetime) else value for name, value in record}


async def restore_rows(tx: Transaction, query: str, records: Sequence[Record]) -> Imported:
    """`query` takes the space and the records as JSON, and counts those it stored and those it had."""
    if not records:
        return Imported()
    rows = to_jsonable_python([fields_of(tx, record) for record in records])
    ((stored, duplicates),) = await tx.conn.fetch(query, tx.space.id, rows)
    return Imported.of(len(records), stored=stored, duplicates=duplicates)
