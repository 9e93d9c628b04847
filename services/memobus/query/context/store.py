"""What context reads besides search's hits: the memories always worth knowing, and what is outdated."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from memobus.contracts.messages import Speaker
from memobus.contracts.search import Result
from memobus.memories.rows import CURRENT, sources_of
from memobus.memories.sight import IN_SIGHT, Sight
from memobus.memories.updates import said_by, updates_of
from memobus.query.context.material import Outdated, Standing
from memobus.query.remembered import Remembered, fetch_remembered
from memobus.store.database import Transaction

_STOOD_THEN = """valid_from <= $8 AND (valid_to IS NULL OR valid_to > $8)
    AND (status <> 'archived' OR retired_at > $8)"""

# The first $5 directives and critical memories; the first $6 by importance, about who asks ($7), and by time.
_STANDING = """space_id = $1 AND id = ANY (ARRAY(
    (SELECT id FROM memories WHERE {shown} AND kind IN ('instruction', 'rule')
     ORDER BY array_position(ARRAY['warning', 'proven', 'established', 'candidate'], maturity) NULLS FIRST,
              importance DESC, confirmed_at DESC, statement LIMIT $5)
    UNION (SELECT id FROM memories WHERE {shown}
             AND (importance >= 9 OR importance >= 7 AND permanence = 'permanent')
           ORDER BY subject <> $7 IS TRUE, permanence <> 'permanent', importance DESC, confirmed_at DESC,
                    statement LIMIT $5)
    UNION (SELECT id FROM memories WHERE {shown}
           ORDER BY importance DESC, confirmed_at DESC, statement LIMIT $6)
    UNION (SELECT id FROM memories WHERE {shown} AND $7::text IS NOT NULL AND subject = $7
           ORDER BY importance DESC, confirmed_at DESC, statement LIMIT $6)
    UNION (SELECT id FROM memories WHERE {shown} ORDER BY confirmed_at DESC, statement LIMIT $6)))"""
_UNEXPIRED = "(expires_at IS NULL OR expires_at > $8)"
_STANDING_NOW = _STANDING.format(shown=f"{IN_SIGHT} AND {_UNEXPIRED} AND {CURRENT}")
_STANDING_THEN = _STANDING.format(shown=f"{IN_SIGHT} AND {_UNEXPIRED} AND {_STOOD_THEN}")

# What these messages said that had been superseded by $3, is in doubt, or has been corrected since.
_OUTDATED_IN_MESSAGES = f"""
WITH drawn AS MATERIALIZED (
    SELECT message_id, memories.* FROM memory_sources
    JOIN memories ON (memories.space_id, memories.id) = ($1, memory_id)
    WHERE memory_sources.space_id = $1 AND message_id = ANY ($2::bigint[]))
SELECT message_id, text, valid_to, NULL FROM drawn WHERE valid_to <= coalesce($3::timestamptz, 'infinity')
UNION ALL
SELECT message_id, drawn.text, said_at, later.text FROM drawn, LATERAL (
    SELECT text, said_at FROM unnest({updates_of("drawn")}) AS each (text text, said_at timestamptz)) later
WHERE valid_to IS NULL AND said_at <= coalesce($3::timestamptz, 'infinity')
UNION ALL
SELECT message_id, first.text, first.corrected_at, NULL FROM drawn, LATERAL (
    SELECT (array_agg(text ORDER BY id))[1] AS text, max(at) FILTER (WHERE change = 'edited') AS corrected_at
    FROM memory_history WHERE space_id = $1 AND memory_id = drawn.id) AS first
WHERE drawn.updated_at > drawn.created_at AND first.text <> drawn.text
  AND first.corrected_at >= (SELECT stored_at FROM messages WHERE (space_id, id) = ($1, message_id))
"""

# The same for the stretch of a thread that a summary covers; superseding only, and the latest hundred.
_OUTDATED_IN_SUMMARIES = """
SELECT summaries.id, ended.text, ended.valid_to FROM summaries, LATERAL (
    SELECT text, valid_to FROM memories
    WHERE space_id = $1 AND valid_to <= coalesce($3::timestamptz, 'infinity')
      AND valid_from BETWEEN covers_from AND covers_to AND EXISTS (
        SELECT FROM memory_sources JOIN messages ON (messages.space_id, messages.id) = ($1, message_id)
        WHERE memory_sources.space_id = $1 AND memory_id = memories.id AND thread_id = summaries.thread_id)
    ORDER BY valid_from DESC LIMIT 100) AS ended
WHERE space_id = $1 AND id = ANY ($2::uuid[])
"""


def recall_sight(tx: Transaction, agent_id: str | None) -> Sight:
    return Sight(tx.space.id, tx.space.reader(agent_id), False, [*tx.space.muted])


async def standing_memories(
    tx: Transaction, sight: Sight, limits: tuple[int, int], speaker_id: str | None, as_of: datetime | None
) -> list[Remembered]:
    if as_of is None:
        return await fetch_remembered(tx, _STANDING_NOW, *sight, *limits, speaker_id, tx.now)
    return await fetch_remembered(tx, _STANDING_THEN, *sight, *limits, speaker_id, as_of)


async def with_results(
    tx: Transaction, memories: Collection[Remembered], now: datetime, as_of: datetime | None
) -> list[Standing]:
    """Each with the search result that stands for it in a reply. No query was matched, so its score is 0."""
    sources = await sources_of(tx, [each.memory.id for each in memories]) if memories else {}
    standing = []
    for each in memories:
        memory, said_in = each.memory, sources[each.memory.id]
        result = Result(
            type="memory",
            id=str(memory.id),
            text=each.text,
            score=0,
            at=memory.valid_from,
            thread_id=said_in[-1].thread_id if said_in else None,
            speaker=Speaker(id=memory.subject, name=each.subject_name) if memory.subject else None,
            sources=said_in,
            kind=memory.kind,
            status=memory.status if memory.is_current else "active",  # as it stood at `as_of`
            confidence=round(memory.confidence_at(now), 4),
            said_since=said_by(each.updates, as_of),
        )
        standing.append(Standing(memory, result))
    return standing


async def outdated_in(
    tx: Transaction, messages: Collection[int], summaries: Collection[UUID], as_of: datetime | None
) -> dict[int | UUID, list[Outdated]]:
    found = defaultdict(list)
    for query, ids in ((_OUTDATED_IN_MESSAGES, messages), (_OUTDATED_IN_SUMMARIES, summaries)):
        for row_id, *outdated in await tx.conn.fetch(query, tx.space.id, ids, as_of) if ids else ():
            found[row_id].append(Outdated(*outdated))
    return dict(found)
