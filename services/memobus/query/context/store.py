"""What context reads besides search's hits: the memories always worth knowing, and what is in doubt."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from memobus.contracts.messages import Speaker
from memobus.contracts.search import Result
from memobus.memories.rows import CURRENT, sources_of, text_as_of
from memobus.memories.sight import IN_SIGHT, Sight
from memobus.memories.updates import Updates, said_by, updates_of
from memobus.query.context.material import Standing
from memobus.query.remembered import Remembered, fetch_remembered
from memobus.store.database import Transaction

_STOOD_THEN = """valid_from <= $8 AND (valid_to IS NULL OR valid_to > $8)
    AND (status <> 'archived' OR retired_at > $8)"""

# The first $5 directives and critical memories; the first $6 by importance, about who asks ($7), and by time.
_STANDING = """space_id = $1 AND id = ANY (ARRAY(
    (SELECT id FROM memories WHERE {shown} AND kind IN ('instruction', 'rule')
     ORDER BY subject <> $7 IS TRUE,
              array_position(ARRAY['warning', 'proven', 'established', 'candidate'], maturity) NULLS FIRST,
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

# The later memories that put in doubt what these messages said.
_SAID_SINCE = f"""
SELECT message_id, {updates_of("drawn")} FROM memory_sources,
    LATERAL (SELECT * FROM memories WHERE (space_id, id) = ($1, memory_id) OFFSET 0) drawn
WHERE memory_sources.space_id = $1 AND message_id = ANY ($2::bigint[]) AND valid_to IS NULL
  AND status <> 'forgotten'
"""


def recall_sight(tx: Transaction, agent_id: str | None) -> Sight:
    return Sight(tx.space.id, tx.space.reader(agent_id), False, [*tx.space.muted])


async def standing_memories(
    tx: Transaction, sight: Sight, limits: tuple[int, int], speaker_id: str | None, as_of: datetime | None
) -> list[Remembered]:
    if as_of is None:
        return await fetch_remembered(tx, _STANDING_NOW, *sight, *limits, speaker_id, tx.now)
    return await fetch_remembered(
        tx, _STANDING_THEN, *sight, *limits, speaker_id, as_of, text=text_as_of("memories", "$8")
    )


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


async def said_since(
    tx: Transaction, messages: Collection[int], as_of: datetime | None
) -> dict[int | UUID, list[str]]:
    updates: dict[int, Updates] = defaultdict(list)
    for message_id, later in await tx.conn.fetch(_SAID_SINCE, tx.space.id, messages):
        updates[message_id] += later
    return {message_id: said_by(later, as_of) for message_id, later in updates.items() if later}
