"""The SQL that lists memories and their versions."""

from uuid import UUID

import asyncpg

from memobus.contracts.base import Page, Paged
from memobus.contracts.fields import time_range
from memobus.contracts.memories import ListMemories, Memory, Version
from memobus.memories.rows import CURRENT, MEMORY_COLUMNS, StoredMemory, published
from memobus.memories.visibility import VISIBLE, Visibility
from memobus.store.connection import Connection
from memobus.store.database import Transaction
from memobus.store.paging import fetch_page, offset_of, page_of
from memobus.store.statements import Statement

_STATUSES = {"current": ["active", "stale"], "all": None}

# The ids of one page, in order, and how many there are in all. Only narrow rows are sorted.
# :ranks maps each match of a query to its rank. Unlike a join, looking it up is quick whatever the plan.
_MATCHING = f"""
WITH matching AS MATERIALIZED (
    SELECT id, valid_from, created_at, updated_at, importance, access_count, happens_from,
           confidence, permanence, confirmed_at, :now::timestamptz AS now
    FROM memories
    WHERE {VISIBLE}
      AND (:ranks::jsonb IS NULL OR :ranks ? id::text)
      AND (:statuses::text[] IS NULL
           OR CASE WHEN {CURRENT} AND expires_at <= :now THEN 'archived' ELSE status END = ANY (:statuses))
      AND {{keyed}}
      AND (:kind::text IS NULL OR kind = :kind)
      AND (:category::text IS NULL OR category = :category)
      AND (:origin::text IS NULL OR origin = :origin)
      AND (:subject::text IS NULL OR subject = :subject)
      AND (:tag::text IS NULL OR :tag = ANY (tags))
      AND (:maturity::text IS NULL OR maturity = :maturity)
      AND (:min_importance::integer IS NULL OR importance >= :min_importance)
      AND (:superseded_by::uuid IS NULL OR superseded_by = :superseded_by)
      AND (:since::timestamptz IS NULL OR valid_from >= :since)
      AND (:until::timestamptz IS NULL OR valid_from <= :until)
      AND (:happens_since::date IS NULL OR happens_to >= :happens_since)
      AND (:happens_until::date IS NULL OR happens_from <= :happens_until)
      AND (:entity_id::uuid IS NULL
           OR id IN (SELECT memory_id FROM memory_entities WHERE (space_id, entity_id) = ($1, :entity_id)))
      AND (:where::jsonb IS NULL OR metadata_matches(metadata, :where)))
SELECT ARRAY(SELECT id FROM matching ORDER BY {{order}}, id LIMIT :limit OFFSET :offset), count(*)
FROM matching
"""

# Separate conditions, so that a known key is looked up in its index whatever the plan.
_BY_KEY = "key = :key AND starts_with(key, coalesce(:key_prefix, ''))"
_BY_PREFIX = ":key::text IS NULL AND (:key_prefix::text IS NULL OR starts_with(key, :key_prefix))"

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
_BEST_MATCH = "(:ranks ->> id::text)::integer"

_IN_ORDER = f"""
SELECT {MEMORY_COLUMNS} FROM unnest($2::uuid[]) WITH ORDINALITY AS page (id, position)
JOIN memories ON memories.space_id = $1 AND memories.id = page.id ORDER BY position
"""

_VERSIONS = f"SELECT {', '.join(Version.model_fields)} FROM memory_history WHERE space_id = $1"
_HISTORY = f"{_VERSIONS} AND memory_id = $2"

# Few memories are hidden, and a hashed list of them is quick whatever the planner knows of the space.
_ACTIVITY = (
    f"{_VERSIONS} AND memory_id NOT IN (SELECT id FROM memories WHERE space_id = $1 AND NOT ({VISIBLE}))"
)


async def list_memories(
    tx: Transaction, visibility: Visibility, request: ListMemories, among: list[UUID] | None
) -> Page[Memory]:
    """`among` holds the matches of the request's query, best first."""
    order = _ORDERS[request.sort] if request.sort else _BEST_MATCH if among else _NEWEST
    statement = Statement(_MATCHING.format(order=order, keyed=_BY_KEY if request.key else _BY_PREFIX))
    since, until = time_range(request.since, request.until, tx.space.settings.zone)
    values = dict(request) | {
        "statuses": _STATUSES.get(request.status, [request.status]),
        "since": since,
        "until": until,
        "now": tx.now,
        "offset": offset_of(request),
        "ranks": None if among is None else {str(memory_id): rank for rank, memory_id in enumerate(among)},
        "where": request.where or None,
    }
    ids, total = await statement.fetch_one(tx.conn, values, *visibility)
    memories = [StoredMemory(*row) for row in await tx.conn.fetch(_IN_ORDER, tx.space.id, ids)]
    return page_of(await published(tx, memories), request, total)


async def history_of(tx: Transaction, memory_id: UUID, request: Paged) -> Page[Version]:
    return await fetch_page(tx.conn, request, _HISTORY, (tx.space.id, memory_id), order="id", build=_version)


async def activity(tx: Transaction, visibility: Visibility, request: Paged) -> Page[Version]:
    return await fetch_page(tx.conn, request, _ACTIVITY, visibility, order="id DESC", build=_version)


async def people_holding(connection: Connection, memory_id: UUID) -> list[str]:
    return [user_id for (user_id,) in await connection.fetch("SELECT people_holding_memory($1)", memory_id)]


def _version(row: asyncpg.Record) -> Version:
    return Version(**row)
