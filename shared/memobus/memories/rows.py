"""A row of `memories`, as every service reads it."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields
from datetime import date, datetime
from typing import Any
from uuid import UUID

from memobus.contracts.memories import Category, Kind, Maturity, Memory, Origin, Permanence, Source, Status
from memobus.memories.decay import decayed
from memobus.redaction.memories import DELETED
from memobus.store.database import Transaction

CURRENT = "memories.status IN ('active', 'stale')"

# A fact that is repeated every day has more sources than fit into a reply.
_MAX_SOURCES = 200
_MAX_HARM_REASONS = 3


@dataclass(frozen=True)
class StoredMemory:
    """Build one with `StoredMemory(*row)` from a query that selects `MEMORY_COLUMNS`."""

    id: UUID
    text: str
    statement: str
    kind: Kind
    category: Category
    permanence: Permanence
    origin: Origin
    valid_from: datetime
    confirmed_at: datetime
    created_at: datetime
    updated_at: datetime
    status: Status = "active"
    importance: int = 5
    # The confidence at `confirmed_at`, before decay.
    confidence: float = 1
    subject: str | None = None
    predicate: str | None = None
    agent_id: str | None = None
    tags: list[str] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    metadata: dict[str, Any] = field(default_factory=dict)
    valid_to: datetime | None = None
    superseded_by: UUID | None = None
    # The candidate that ended it.
    ended_by: int | None = None
    # When it was archived or forgotten.
    retired_at: datetime | None = None
    access_count: int = 0
    last_accessed_at: datetime | None = None
    maturity: Maturity | None = None
    helpful_count: int | None = None
    harmful_count: int | None = None
    key: str | None = None
    expires_at: datetime | None = None
    happens_from: date | None = None
    happens_to: date | None = None
    # When a change that has been announced will end it.
    ends_at: datetime | None = None

    @property
    def is_current(self) -> bool:
        return self.status in ("active", "stale")

    @property
    def own_metadata(self) -> str:
        """The metadata that a caller wrote, which keeps "Refund pending." for two orders apart."""
        return json.dumps(self.metadata if self.origin in ("manual", "agent") else {}, sort_keys=True)

    def has_expired(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now

    def confidence_at(self, now: datetime) -> float:
        return decayed(self.confidence, self.permanence, self.confirmed_at, now)

    def public(
        self,
        now: datetime,
        sources: Sequence[Source] = (),
        reasons: Sequence[str] = (),
        entity_ids: Sequence[UUID] = (),
    ) -> Memory:
        derived = {
            "status": "archived" if self.is_current and self.has_expired(now) else self.status,
            "confidence": round(self.confidence_at(now), 4),
            "stated_confidence": self.confidence,
            "sources": sources,
            "warning_reasons": reasons,
            "entity_ids": entity_ids,
        }
        return Memory.model_validate(vars(self) | derived)


MEMORY_FIELDS = tuple(column.name for column in fields(StoredMemory))
MEMORY_COLUMNS = ", ".join(f"memories.{name}" for name in MEMORY_FIELDS)

_BY_ID = f"SELECT {MEMORY_COLUMNS} FROM memories WHERE space_id = $1 AND id = ANY($2::uuid[])"


def sources_in(memory: str) -> str:
    """Returns SQL for the (thread, message) ids of a memory's latest sources, oldest first."""
    return f"""ARRAY(
    SELECT ((SELECT external_id FROM threads WHERE (space_id, id) = ({memory}.space_id, latest.thread_id)),
            external_id)
    FROM (
        SELECT said.* FROM memory_sources source, LATERAL (
            SELECT thread_id, external_id, sent_at, arrival FROM messages
            WHERE (space_id, id) = (source.space_id, source.message_id) AND NOT expired OFFSET 0) said
        WHERE (source.space_id, source.memory_id) = ({memory}.space_id, {memory}.id)
        ORDER BY sent_at DESC, arrival DESC LIMIT {_MAX_SOURCES}) latest
    ORDER BY sent_at, arrival)"""


_SOURCES = (
    f"SELECT id, {sources_in('wanted')} FROM (SELECT $1::bigint AS space_id, unnest($2::uuid[]) AS id) wanted"
)

_ENTITIES = """
SELECT memory_id, array_agg(entity_id ORDER BY entity_id) FROM memory_entities
WHERE space_id = $1 AND memory_id = ANY ($2) GROUP BY memory_id
"""

# The latest distinct reasons given with harmful feedback.
_HARM_REASONS = f"""
SELECT memory_id, (array_agg(reason ORDER BY latest DESC))[1:{_MAX_HARM_REASONS}] AS reasons
FROM (SELECT memory_id, reason, max(id) AS latest FROM memory_history
      WHERE space_id = $1 AND memory_id = ANY($2::uuid[]) AND change = 'harmful' AND reason <> ''
      GROUP BY memory_id, reason) given
GROUP BY memory_id
"""


def text_as_of(memory: str, moment: str) -> str:
    """Returns SQL for a memory's text at `moment`, which is the text before its next correction."""
    return f"""coalesce((
    SELECT before FROM (
        SELECT *, lag(text) OVER (ORDER BY id) AS before FROM memory_history
        WHERE {moment}::timestamptz IS NOT NULL
          AND (space_id, memory_id) = ({memory}.space_id, {memory}.id)) versions
    WHERE at > {moment} AND change = 'edited' AND actor <> 'consolidation'
      AND before NOT IN (text, '{DELETED}')
    ORDER BY id LIMIT 1), {memory}.text)"""


async def memories_by_id(tx: Transaction, ids: Collection[UUID]) -> dict[UUID, StoredMemory]:
    """Loads memories of any agent and status. An id that the space does not have is left out."""
    rows = await tx.conn.fetch(_BY_ID, tx.space.id, list(ids)) if ids else []
    return {row["id"]: StoredMemory(*row) for row in rows}


async def sources_of(tx: Transaction, ids: Collection[UUID]) -> dict[UUID, list[Source]]:
    """Returns each memory's sources. A memory without any maps to an empty list."""
    found: dict[UUID, list[Source]] = defaultdict(list)
    for memory_id, sources in await tx.conn.fetch(_SOURCES, tx.space.id, list(set(ids))):
        found[memory_id] = [Source(thread_id=thread, message_id=message) for thread, message in sources]
    return found


async def harm_reasons(tx: Transaction, ids: Collection[UUID]) -> dict[UUID, list[str]]:
    """Returns the reasons why these rules became warnings. A rule without any maps to an empty list."""
    rows = await tx.conn.fetch(_HARM_REASONS, tx.space.id, list(ids)) if ids else []
    return defaultdict(list, {row["memory_id"]: row["reasons"] for row in rows})


async def published(tx: Transaction, memories: Sequence[StoredMemory]) -> list[Memory]:
    """Returns the memories as callers see them: with sources, entities and their decayed confidence."""
    ids = [memory.id for memory in memories]
    sources = await sources_of(tx, ids)
    entities = {row[0]: row[1] for row in await tx.conn.fetch(_ENTITIES, tx.space.id, ids)}
    reasons = await harm_reasons(tx, [memory.id for memory in memories if memory.maturity == "warning"])
    return [
        each.public(tx.now, sources[each.id], reasons[each.id], entities.get(each.id, ()))
        for each in memories
    ]
