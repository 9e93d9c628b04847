"""Reads and writes the candidates from which memories are worked out."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any
from uuid import UUID

from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.memories.candidate_store import wording_id
from memobus.memories.rows import StoredMemory
from memobus.memories.timing import announced_day
from memobus.store.database import Transaction

_TAKE_UNSETTLED = """
DELETE FROM unsettled_memories
WHERE space_id = $1 AND memory_id = ANY (ARRAY(
    SELECT memory_id FROM unsettled_memories WHERE space_id = $1 LIMIT $2))
RETURNING memory_id
"""

_TAKE_PENDING = """
UPDATE candidates SET state = 'settled'
WHERE space_id = $1 AND id = ANY (ARRAY(
    SELECT id FROM candidates WHERE space_id = $1 AND state = 'pending' AND (judging IS NULL OR $3)
    ORDER BY id LIMIT $2))
RETURNING id
"""

# Drops candidates that are too uncertain, or that repeat what was forgotten, purged or edited away without
# being said anew. The first two EXISTS spare most spaces a search that is planned badly while a space is new.
_DROP_UNWANTED = """
DELETE FROM candidates c
WHERE space_id = $1 AND id = ANY ($2) AND (confidence < $3 OR (
    SELECT EXISTS (SELECT FROM candidates WHERE space_id = $1 AND state = 'retired')
        OR EXISTS (SELECT FROM memories WHERE space_id = $1 AND status = 'forgotten')
) AND (
    EXISTS (
        SELECT FROM candidates past
        WHERE past.space_id = $1 AND past.statement = c.statement AND past.said_at >= c.said_at AND (
            past.state = 'retired' OR past.memory_id IN (
                SELECT id FROM memories WHERE space_id = $1 AND status = 'forgotten')))
    OR EXISTS (
        SELECT FROM candidate_sources cited
        WHERE cited.space_id = $1 AND cited.candidate_id = c.id AND EXISTS (
            SELECT FROM candidate_sources too
            JOIN candidates past ON (past.space_id, past.id) = ($1, too.candidate_id)
            WHERE too.space_id = $1 AND too.message_id = cited.message_id
              AND past.state = 'retired' AND past.stored_at < c.stored_at))))
"""

# Drops candidates from the sources of an imported memory that was superseded or edited. It has no extracted
# candidates of its own, so extracting its messages again would bring the old fact back.
_DROP_RESTORED = """
DELETE FROM candidates WHERE space_id = $1 AND id = ANY (ARRAY(
    SELECT cited.candidate_id FROM candidate_sources cited,
        LATERAL (SELECT memory_id FROM memory_sources
                 WHERE (space_id, message_id) = ($1, cited.message_id) OFFSET 0) source,
        LATERAL (SELECT * FROM memories WHERE (space_id, id) = ($1, source.memory_id) OFFSET 0) m
    WHERE cited.space_id = $1 AND cited.candidate_id = ANY ($2)
      AND (m.valid_to IS NOT NULL OR EXISTS (
          SELECT FROM memory_history WHERE (space_id, memory_id) = ($1, m.id) AND text <> m.text))
      AND NOT EXISTS (SELECT FROM candidates WHERE (space_id, memory_id) = ($1, m.id) AND NOT direct)))
"""

# Gives a candidate to each directly written or edited memory that has none.
# An edit counts as said when it was made.
_ADD_DIRECT = """
INSERT INTO candidates (
    space_id, state, direct, stored_at, memory_id, wording, statement, text, kind, category, permanence,
    subject, agent_id, predicate, keywords, importance, confidence, judging, change_likelihood,
    happens_from, happens_to, expires_at, takes_effect, said_at, position)
SELECT $1, 'settled', true, $4, m.id, given.wording, statement_of($1, given.wording), text, kind, category,
    permanence, subject, agent_id, predicate, keywords, importance, confidence,
    'waiting', greatest((NOT $5 AND origin IN ('manual', 'agent'))::int, past.change_likelihood),
    happens_from, happens_to, expires_at, given.takes_effect,
    CASE WHEN past.said_at IS NULL THEN valid_from ELSE greatest(past.said_at, updated_at) END,
    coalesce(past.position, 0)
FROM unnest($2::uuid[], $3::bigint[], $6::date[]) AS given (id, wording, takes_effect)
JOIN memories m ON (m.space_id, m.id) = ($1, given.id), LATERAL (
    SELECT max(said_at) AS said_at, max(position) AS position, bool_or(state = 'settled') AS stands,
        max(change_likelihood) AS change_likelihood
    FROM candidates WHERE space_id = $1 AND memory_id = m.id) past
WHERE past.stands IS NOT true
RETURNING id
"""

_CANDIDATES = """
SELECT c.id, c.statement, c.text, c.quote, c.said_at, c.position, c.intent, c.change_likelihood, c.subject,
    c.agent_id, c.memory_id, c.upheld_until, c.kind, c.category, c.permanence, c.predicate, c.keywords,
    c.tags, c.importance, c.confidence, c.happens_from, c.happens_to, c.expires_at, c.takes_effect,
    m.valid_to, CASE WHEN c.direct THEN coalesce(m.origin, 'manual') END AS direct_origin,
    c.state = 'settled' AND m.status IS DISTINCT FROM 'forgotten' AND CASE c.intent
        WHEN 'remark' THEN c.memory_id IS NOT NULL OR EXISTS (
            SELECT FROM decisions
            WHERE (space_id, later) = ($1, c.statement) AND effect IN ('ends', 'updates') OFFSET 0)
        ELSE c.intent = 'remember' END AS needs_memory,
    ARRAY(SELECT message_id FROM candidate_sources WHERE space_id = $1 AND candidate_id = c.id) AS sources
FROM candidates c LEFT JOIN LATERAL (
    SELECT origin, status, valid_to FROM memories WHERE space_id = $1 AND id = c.memory_id LIMIT 1) m ON true
WHERE c.space_id = $1 AND
"""
_BY_ID = _CANDIDATES + "c.id = ANY ($2)"
_BY_STATEMENT = _CANDIDATES + "c.statement = ANY ($2) AND c.state <> 'pending'"
_NOT_ENDED_BEFORE = _BY_STATEMENT + " AND (m.valid_to < $3) IS NOT true"

# The statements of some memories, those that new statements end, and the remarks that new ones make memories.
_AFFECTED = """
SELECT statement FROM candidates WHERE space_id = $1 AND memory_id = ANY ($2) AND state = 'settled'
UNION SELECT earlier FROM decisions WHERE space_id = $1 AND later = ANY ($3) AND effect IN ('ends', 'forgets')
UNION SELECT later FROM decisions WHERE space_id = $1 AND earlier = ANY ($3) AND effect IN ('ends', 'updates')
"""

_ENDED_BY = """
SELECT DISTINCT memory_id FROM decisions, LATERAL (
    SELECT memory_id FROM candidates WHERE (space_id, statement) = ($1, earlier) OFFSET 0) own
WHERE space_id = $1 AND later = ANY ($2) AND effect = 'ends' AND memory_id IS NOT NULL
"""

# Moves candidates to other memories, and with them their sources and their place as successor.
_MOVE = """
WITH moved AS (
    SELECT given.id, given.memory_id, c.memory_id AS old_memory_id
    FROM unnest($2::bigint[], $3::uuid[]) AS given (id, memory_id)
    JOIN candidates c ON (c.space_id, c.id) = ($1, given.id)
), cited AS (
    SELECT memory_id, old_memory_id, message_id
    FROM moved JOIN candidate_sources s ON (s.space_id, s.candidate_id) = ($1, moved.id)
), left_behind AS (
    DELETE FROM memory_sources s USING cited
    WHERE (s.space_id, s.memory_id, s.message_id) = ($1, cited.old_memory_id, cited.message_id)
), brought AS (
    INSERT INTO memory_sources SELECT DISTINCT $1::bigint, memory_id, message_id FROM cited
    ON CONFLICT DO NOTHING
), succeeded AS (
    UPDATE memories m SET superseded_by = moved.memory_id FROM moved
    WHERE m.space_id = $1 AND m.ended_by = moved.id
)
UPDATE candidates c SET memory_id = moved.memory_id FROM moved WHERE (c.space_id, c.id) = ($1, moved.id)
"""

# The metadata of each candidate's latest source message that has any.
_METADATA = """
SELECT DISTINCT ON (candidate_id) candidate_id, metadata FROM candidate_sources, LATERAL (
    SELECT metadata, sent_at, arrival FROM messages WHERE space_id = $1 AND id = message_id OFFSET 0) said
WHERE space_id = $1 AND candidate_id = ANY ($2) AND metadata <> '{}'
ORDER BY candidate_id, sent_at DESC, arrival DESC
"""

# Gives each new memory the vector of the candidate whose text it has, and deletes the candidates' vectors.
_HAND_OVER_VECTORS = """
WITH spare AS (
    DELETE FROM candidate_vectors WHERE space_id = $1 AND candidate_id = ANY ($4) RETURNING *)
UPDATE memory_vectors v SET model = spare.model, embedding = spare.embedding
FROM unnest($2::uuid[], $3::bigint[]) AS pair (memory_id, candidate_id) JOIN spare USING (candidate_id)
WHERE v.space_id = $1 AND v.memory_id = ANY ($2) AND v.memory_id = pair.memory_id AND spare.model IS NOT NULL
RETURNING v.memory_id
"""


async def take_unsettled(tx: Transaction, limit: int) -> list[UUID]:
    return [row[0] for row in await tx.conn.fetch(_TAKE_UNSETTLED, tx.space.id, limit)]


async def take_pending(tx: Transaction, limit: int, *, unjudged_too: bool) -> list[int]:
    """Marks a batch as settled. The ids include those that were dropped, so a full batch can be told."""
    ids = [row[0] for row in await tx.conn.fetch(_TAKE_PENDING, tx.space.id, limit, unjudged_too)]
    if ids:
        await tx.conn.execute(_DROP_UNWANTED, tx.space.id, ids, tx.space.settings.min_confidence)
        await tx.conn.execute(_DROP_RESTORED, tx.space.id, ids)
    return ids


async def add_direct_candidates(
    tx: Transaction, memories: Sequence[StoredMemory], *, imported: bool = False
) -> list[int]:
    # A keyed memory gets no candidate, so that it is never compared, merged or superseded.
    if not (memories := [memory for memory in memories if memory.key is None]):
        return []
    ids = [memory.id for memory in memories]
    wordings = [wording_id(memory.subject, memory.agent_id, memory.text) for memory in memories]
    days = [announced_day(each.text, each.happens_from, each.valid_from.date()) for each in memories]
    rows = await tx.conn.fetch(_ADD_DIRECT, tx.space.id, ids, wordings, tx.now, imported, days)
    return [row[0] for row in rows]


async def candidates_by_id(tx: Transaction, ids: Collection[int]) -> list[StoredCandidate]:
    return await _fetch(tx, _BY_ID, ids)


async def candidates_with_statements(tx: Transaction, statements: Collection[int]) -> list[StoredCandidate]:
    return await _fetch(tx, _BY_STATEMENT, statements)


async def affected_by(
    tx: Transaction, new: Sequence[StoredCandidate], memory_ids: Sequence[UUID]
) -> list[StoredCandidate]:
    """Returns the candidates of every interval that the new candidates or these memories may change.

    Intervals that ended before the new candidates are skipped, unless one of those asks to forget.
    """
    reaches_back = memory_ids or any(each.is_forget_request for each in new)
    horizon = None if reaches_back else min((candidate.said_at for candidate in new), default=None)
    statements = {candidate.statement for candidate in new}
    rows = await tx.conn.fetch(_AFFECTED, tx.space.id, memory_ids, list(statements))
    return await _fetch(tx, _NOT_ENDED_BEFORE, statements | {row[0] for row in rows}, horizon)


async def memories_ended_by(tx: Transaction, announcements: Collection[int]) -> list[UUID]:
    """Returns the memories that these statements have ended, or will end on their announced day."""
    rows = await tx.conn.fetch(_ENDED_BY, tx.space.id, list(announcements)) if announcements else []
    return [row[0] for row in rows]


async def metadata_of(tx: Transaction, candidate_ids: Collection[int]) -> dict[int, dict[str, Any]]:
    rows = await tx.conn.fetch(_METADATA, tx.space.id, list(candidate_ids)) if candidate_ids else []
    return {row["candidate_id"]: row["metadata"] for row in rows}


async def move_candidates(tx: Transaction, moved: Mapping[int, UUID]) -> None:
    if moved:
        await tx.conn.execute(_MOVE, tx.space.id, list(moved), list(moved.values()))


async def hand_over_vectors(tx: Transaction, text_sources: Mapping[UUID, int], spare: Collection[int]) -> int:
    """`text_sources` maps each new memory to its text's candidate. Returns how many got a vector."""
    if not spare:
        return 0
    return len(
        await tx.conn.fetch(
            _HAND_OVER_VECTORS, tx.space.id, [*text_sources], [*text_sources.values()], [*spare]
        )
    )


async def _fetch(tx: Transaction, query: str, keys: Collection[int], *more: object) -> list[StoredCandidate]:
    rows = await tx.conn.fetch(query, tx.space.id, list(keys), *more) if keys else []
    return [StoredCandidate(**row) for row in rows]
