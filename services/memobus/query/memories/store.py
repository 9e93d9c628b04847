"""The SQL that lists memories and their versions."""

from uuid import UUID

import asyncpg

from memobus.contracts.base import Page, Paged
from memobus.contracts.fields import time_range
from memobus.contracts.memories import ListMemories, Memory, Version
from memobus.memories.rows import CURRENT, MEMORY_COLUMNS, StoredMemory, published
from memobus.memories.sight import IN_SIGHT, Sight
from memobus.store.connection import Connection
from memobus.store.database import Transaction
from memobus.store.paging import fetch_page, offset_of, page_of

_STATUSES = {"current": ["active", "stale"], "all": None}

# The ids of one page, in order, and how many there are in all. Only narrow rows are sorted.
# $21 gives each match of a query its rank. Unlike a join, looking it up is quick whatever the plan.
_MATCHING = f"""
WITH matching AS MATERIALIZED (
    SELECT id, valid_from, created_at, updated_at, importance, access_count, happens_from,
           confidence, permanence, confirmed_at, $16::timestamptz AS now
    FROM memories
    WHERE {IN_SIGHT}
      AND ($21::jsonb IS NULL OR $21 ? id::text)
      AND ($5::text[] IS NULL
           OR CASE WHEN {CURRENT} AND expires_at <= $16 THEN 'archived' ELSE status END = ANY ($5))
      AND {{keyed}}
      AND ($6::text IS NULL OR kind = $6)
      AND ($7::text IS NULL OR category = $7)
      AND ($8::text IS NULL OR origin = $8)
      AND ($9::text IS NULL OR subject = $9)
      AND ($10::text IS NULL OR $10 = ANY (tags))
      AND ($11::text IS NULL OR maturity = $11)
      AND ($12::integer IS NULL OR importance >= $12)
      AND ($13::uuid IS NULL OR superseded_by = $13)
      AND ($14::timestamptz IS NULL OR valid_from >= $14)
      AND ($15::timestamptz IS NULL OR valid_from <= $15)
      AND ($22::date IS NULL OR happens_to >= $22)
      AND ($23::date IS NULL OR happens_from <= $23)
      AND ($24::uuid IS NULL
           OR id IN (SELECT memory_id FROM memory_entities WHERE (space_id, entity_id) = ($1, $24)))
      AND ($25::jsonb IS NULL OR metadata_matches(metadata, $25)))
SELECT ARRAY(SELECT id FROM matching ORDER BY {{order}}, id LIMIT $17 OFFSET $18), count(*) FROM matching
"""

# Takes the key as $19 and the prefix as $20. A known key is looked up in its index, whatever the plan.
_BY_KEY = "key = $19 AND starts_with(key, coalesce($20, ''))"
_BY_PREFIX = "$19::text IS NULL AND ($20::text IS NULL OR starts_with(key, $20))"

_NEWEST = "valid_from DESC, created_at DESC"
_ORDERS = {
    "newest": _NEWEST,
    "oldest": "valid_from, created_at",
    "importance": f"importance DESC, {_NEWEST}",
    "confidence": f"decayed_confidence(confidence, permanence, confirmed_at, now) DESC, {_NEWEST}",
    "most_used": f"access_count DESC, {_NEWEST}",
    "updated": "updated_at DESC",
    "soonest": f"happens_from, {_NEWEST}",
}
_BEST_MATCH = "($21 ->> id::text)::integer"

_IN_ORDER = f"""
SELECT {MEMORY_COLUMNS} FROM unnest($2::uuid[]) WITH ORDINALITY AS page (id, position)
JOIN memories ON memories.space_id = $1 AND memories.id = page.id ORDER BY position
"""

_VERSIONS = f"SELECT {', '.join(Version.model_fields)} FROM memory_history WHERE space_id = $1"
_HISTORY = f"{_VERSIONS} AND memory_id = $2"

# Few memories are out of sight, and a hashed list of them is quick whatever the planner knows of the space.
_ACTIVITY = (
    f"{_VERSIONS} AND memory_id NOT IN (SELECT id FROM memories WHERE space_id = $1 AND NOT ({IN_SIGHT}))"
)


async def list_memories(
    tx: Transaction, sight: Sight, request: ListMemories, among: list[UUID] | None
) -> Page[Memory]:
    """`among` holds the matches of the request's query, best first."""
    order = _ORDERS[request.sort] if request.sort else _BEST_MATCH if among else _NEWEST
    ((ids, total),) = await tx.conn.fetch(
        _MATCHING.format(order=order, keyed=_BY_KEY if request.key else _BY_PREFIX),
        *sight,
        _STATUSES.get(request.status, [request.status]),
        request.kind,
        request.category,
        request.origin,
        request.subject,
        request.tag,
        request.maturity,
        request.min_importance,
        request.superseded_by,
        *time_range(request.since, request.until, tx.space.settings.zone),
        tx.now,
        request.limit,
        offset_of(request),
        request.key,
        request.key_prefix,
        None if among is None else {str(memory_id): rank for rank, memory_id in enumerate(among)},
        request.happens_since,
        request.happens_until,
        request.entity_id,
        request.where or None,
    )
    memories = [StoredMemory(*row) for row in await tx.conn.fetch(_IN_ORDER, tx.space.id, ids)]
    return page_of(await published(tx, memories), request, total)


async def history_of(tx: Transaction, memory_id: UUID, request: Paged) -> Page[Version]:
    return await fetch_page(tx.conn, request, _HISTORY, (tx.space.id, memory_id), order="id", build=_version)


async def activity(tx: Transaction, sight: Sight, request: Paged) -> Page[Version]:
    return await fetch_page(tx.conn, request, _ACTIVITY, sight, order="id DESC", build=_version)


async def people_holding(connection: Connection, memory_id: UUID) -> list[str]:
    return [user_id for (user_id,) in await connection.fetch("SELECT people_holding_memory($1)", memory_id)]


def _version(row: asyncpg.Record) -> Version:
    return Version(**row)
