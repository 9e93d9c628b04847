"""Fetches the text and the other details of the items that ranked best."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from functools import cache
from typing import Any, Literal, NamedTuple

from memobus.contracts.memories import Kind, Maturity, Permanence, Status
from memobus.contracts.messages import MessageRole
from memobus.memories.rows import sources_in, text_as_of
from memobus.memories.updates import Updates, updates_of
from memobus.query.search.filters import (
    MEMORY_IS_VISIBLE,
    MESSAGE_IS_VISIBLE,
    SUMMARY_IS_VISIBLE,
    UPDATE_IS_VISIBLE,
)
from memobus.query.search.ranking import Ranked
from memobus.query.search.retrieval.index import ItemKind
from memobus.query.search.retrieval.items import ItemId
from memobus.query.shown_memories import subject_name_of
from memobus.redaction.outdated import outdated_in_message, outdated_in_summary
from memobus.store.database import Transaction
from memobus.store.statements import Statement

_THREAD = "(SELECT external_id FROM threads WHERE space_id = :space AND id = t.thread_id)"

# The driver cannot read jsonb inside a record, so metadata comes as text.
_MESSAGES = f"""
    SELECT (p.id, t.id, t.external_id, p.text, t.sent_at, {_THREAD}, t.role, t.speaker_id, t.speaker_name,
            t.tags, t.metadata::text, {outdated_in_message("t.space_id", "t.id")})
    FROM unnest(:passage::bigint[]) AS wanted (id),
        LATERAL (SELECT * FROM passages WHERE space_id = :space AND id = wanted.id OFFSET 0) p,
        LATERAL (SELECT * FROM messages t
                 WHERE space_id = :space AND id = p.message_id AND {MESSAGE_IS_VISIBLE} OFFSET 0) t"""
_SUMMARIES = f"""
    SELECT (t.id, t.text, t.covers_to, {_THREAD}, {outdated_in_summary("t")})
    FROM unnest(:summary::uuid[]) AS wanted (id), LATERAL (
        SELECT * FROM summaries t
        WHERE space_id = :space AND id = wanted.id AND {SUMMARY_IS_VISIBLE} OFFSET 0) t"""


def _memories(text: str) -> str:
    return f"""
    SELECT (t.id, {text}, t.valid_from, t.subject, {subject_name_of("t")}, t.happens_from, t.happens_to,
            t.kind, t.maturity, t.status, t.confidence, t.permanence, t.confirmed_at, t.tags,
            t.metadata::text, {sources_in("t")}, {updates_of("t", UPDATE_IS_VISIBLE)})
    FROM unnest(:memory::uuid[]) AS wanted (id), LATERAL (
        SELECT * FROM memories t
        WHERE space_id = :space AND id = wanted.id AND {MEMORY_IS_VISIBLE} OFFSET 0) t"""


@cache
def _statement(kinds: tuple[ItemKind, ...], has_as_of: bool) -> Statement:
    """Postgres sets up every part of a statement each time, so this has only the parts that are needed.

    The filters apply once more, so that Postgres has the last word, whatever an index has said.
    """
    selects = _MESSAGES, _memories(text_as_of("t", ":as_of") if has_as_of else "t.text"), _SUMMARIES
    return Statement("SELECT " + ", ".join(f"ARRAY({selects[kind]})" for kind in kinds))


class MessageDetails(NamedTuple):
    row_id: int
    id: str
    text: str
    at: datetime
    thread: str
    role: MessageRole | Literal["document"]
    speaker_id: str | None
    speaker_name: str | None
    tags: list[str]
    metadata_json: str
    outdated: list[tuple[str, datetime]]


class MemoryDetails(NamedTuple):
    text: str
    at: datetime
    speaker_id: str | None
    speaker_name: str | None
    happens_from: date | None
    happens_to: date | None
    kind: Kind
    maturity: Maturity | None
    status: Status
    confidence: float
    permanence: Permanence
    confirmed_at: datetime
    tags: list[str]
    metadata_json: str
    sources: list[tuple[str, str]]
    updates: Updates


class SummaryDetails(NamedTuple):
    text: str
    at: datetime
    thread: str
    outdated: list[tuple[str, datetime]]


Details = MessageDetails | MemoryDetails | SummaryDetails


async def details_of(
    tx: Transaction, ranked: Sequence[Ranked], filters: Mapping[str, Any]
) -> dict[ItemId, Details]:
    """An item that has been deleted or hidden since it was retrieved is missing."""
    kinds = tuple(sorted({each.kind for each in ranked}))
    ids = {kind.name.lower(): [each.id for each in ranked if each.kind is kind] for kind in kinds}
    arrays = await _statement(kinds, bool(filters["as_of"])).fetch_one(tx.conn, {**filters, **ids})
    shapes: list[type[Details]] = [MessageDetails, MemoryDetails, SummaryDetails]
    return {
        row[0]: shapes[kind]._make(row[1:]) for kind, rows in zip(kinds, arrays, strict=True) for row in rows
    }
