"""Fetches the text and the other details of the items that ranked best."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Any, Literal, NamedTuple
from uuid import UUID

from memobus.contracts.memories import Kind, Maturity
from memobus.contracts.messages import MessageRole
from memobus.memories.rows import sources_in, text_as_of
from memobus.memories.updates import Updates, updates_of
from memobus.query.search.filters import UPDATE_IS_VISIBLE
from memobus.query.search.retrieved import Item, Memory, Passage, Summary
from memobus.query.shown_memories import subject_name_of
from memobus.redaction.outdated import outdated_in_message, outdated_in_summary
from memobus.store.database import Transaction
from memobus.store.statements import Statement

_THREAD = "(SELECT external_id FROM threads WHERE space_id = :space AND id = t.thread_id)"

# The driver cannot read jsonb inside a record, so metadata comes as text.
_DETAILS = Statement(f"""
SELECT
    ARRAY(SELECT (p.id, t.external_id, p.text, t.sent_at, {_THREAD}, t.role, t.speaker_id, t.speaker_name,
                  t.tags, t.metadata::text, {outdated_in_message("t.space_id", "t.id")})
          FROM unnest(:passages::bigint[]) AS wanted (id),
              LATERAL (SELECT * FROM passages WHERE space_id = :space AND id = wanted.id OFFSET 0) p,
              LATERAL (SELECT space_id, id, external_id, sent_at, thread_id, role, speaker_id, speaker_name,
                              tags, metadata
                       FROM messages WHERE space_id = :space AND id = p.message_id OFFSET 0) t),
    ARRAY(SELECT (t.id, {text_as_of("t", ":as_of")}, t.valid_from, t.subject, {subject_name_of("t")},
                  t.happens_from, t.happens_to, t.kind, t.maturity, t.tags, t.metadata::text,
                  {sources_in("t")}, {updates_of("t", UPDATE_IS_VISIBLE)})
          FROM unnest(:memories::uuid[]) AS wanted (id),
              LATERAL (SELECT * FROM memories WHERE space_id = :space AND id = wanted.id OFFSET 0) t),
    ARRAY(SELECT (t.id, t.text, t.covers_to, {_THREAD}, {outdated_in_summary("t")})
          FROM unnest(:summaries::uuid[]) AS wanted (id),
              LATERAL (SELECT * FROM summaries WHERE space_id = :space AND id = wanted.id OFFSET 0) t)
""")


class MessageDetails(NamedTuple):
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
    tags: list[str]
    metadata_json: str
    sources: list[tuple[str, str]]
    updates: Updates


class SummaryDetails(NamedTuple):
    text: str
    at: datetime
    thread: str
    outdated: list[tuple[str, datetime]]


class Details(NamedTuple):
    """Keyed by the item's id. An item that has been deleted since it was retrieved is missing."""

    messages: dict[int, MessageDetails]
    memories: dict[UUID, MemoryDetails]
    summaries: dict[UUID, SummaryDetails]


async def details_of(tx: Transaction, items: Sequence[Item], filters: Mapping[str, Any]) -> Details:
    values = {
        name: [each.id for each in items if isinstance(each, kind)]
        for name, kind in (("passages", Passage), ("memories", Memory), ("summaries", Summary))
    }
    messages, memories, summaries = await _DETAILS.fetch_one(tx.conn, {**filters, **values})
    return Details(
        {row[0]: MessageDetails._make(row[1:]) for row in messages},
        {row[0]: MemoryDetails._make(row[1:]) for row in memories},
        {row[0]: SummaryDetails._make(row[1:]) for row in summaries},
    )
