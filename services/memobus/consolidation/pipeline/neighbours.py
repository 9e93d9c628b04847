"""The candidates that wait for the LLM's judgement, and the few statements to compare each with."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from memobus.store.database import Transaction

_MOST_NEIGHBOURS = 5

# The oldest ones whose vector is there, or will never be.
_READY = """
SELECT c.id, c.text, c.said_at, c.importance, c.predicate FROM candidates c
JOIN candidate_vectors v ON (v.space_id, v.candidate_id) = ($1, c.id)
WHERE c.space_id = $1 AND c.state = 'unjudged' AND v.model IS NOT NULL
ORDER BY c.id LIMIT $2
"""

# The nearest other statements of the same subject and agent. Those drawn earlier from the same message come
# first, and one that had already ended counts as further away. Without vectors, shared keywords decide.
_NEAREST = f"""
WITH new AS (
    SELECT c.*, v.model, v.embedding FROM candidates c
    JOIN candidate_vectors v ON (v.space_id, v.candidate_id) = ($1, c.id) WHERE c.space_id = $1 AND c.id = $2
), same_message AS (
    SELECT memory_id FROM candidate_sources cited JOIN memory_sources USING (space_id, message_id)
    WHERE space_id = $1 AND candidate_id = $2
), known AS (
    SELECT DISTINCT ON (c.statement) c.id, c.text, c.said_at, c.importance, c.predicate,
        coalesce(m.id IN (SELECT * FROM same_message) AND m.created_at < new.stored_at, false) AS is_reread,
        (coalesce(own.embedding, kept.embedding) <=> new.embedding)
            + CASE WHEN m.valid_to <= new.said_at THEN 0.1 ELSE 0 END AS distance,
        (SELECT count(*) FROM unnest(c.keywords || c.predicate) word
         WHERE word = ANY (new.keywords || new.predicate)) AS shared
    FROM new JOIN candidates c ON c.space_id = $1 AND c.statement <> new.statement AND c.memorable
        AND (c.subject, c.agent_id) IS NOT DISTINCT FROM (new.subject, new.agent_id)
        AND (c.state IN ('settled', 'pending') OR c.state = 'unjudged' AND c.id < new.id)
    LEFT JOIN memories m ON (m.space_id, m.id) = ($1, c.memory_id)
    LEFT JOIN candidate_vectors own ON (own.space_id, own.candidate_id, own.model) = ($1, c.id, new.model)
    LEFT JOIN memory_vectors kept ON (kept.space_id, kept.memory_id, kept.model) = ($1, m.id, new.model)
    WHERE m.status IS DISTINCT FROM 'forgotten'
    ORDER BY c.statement, c.said_at DESC
)
SELECT id, text, said_at, importance, predicate, is_reread FROM known
ORDER BY is_reread DESC, distance NULLS LAST, shared DESC, said_at DESC LIMIT {_MOST_NEIGHBOURS}
"""

# Those that have not been deleted, edited away or purged since they were read.
_STATEMENTS = """
SELECT id, statement FROM candidates WHERE space_id = $1 AND id = ANY ($2) AND state <> 'retired'
"""

# A wording that already has a memory keeps its statement; only a new one can join another's.
_PASS_ON = """
UPDATE candidates c SET state = 'pending', statement = coalesce(
    (SELECT statement FROM candidates
     WHERE space_id = $1 AND wording = c.wording AND state NOT IN ('unjudged', 'failed') LIMIT 1),
    $3, statement)
WHERE space_id = $1 AND id = $2 AND state = 'unjudged'
RETURNING statement
"""

_SET_ASIDE = "UPDATE candidates SET state = 'failed' WHERE space_id = $1 AND id = ANY ($2)"
_TAKE_UP_AGAIN = "UPDATE candidates SET state = 'unjudged' WHERE space_id = $1 AND state = 'failed'"


@dataclass(frozen=True)
class Said:
    id: int
    text: str
    said_at: datetime
    importance: int
    predicate: str | None
    is_reread: bool = False
    """It was drawn from the new candidate's own message, by an earlier extraction."""


async def ready(tx: Transaction, limit: int) -> list[Said]:
    return [Said(*row) for row in await tx.conn.fetch(_READY, tx.space.id, limit)]


async def nearest_to(tx: Transaction, candidate: Said) -> list[Said]:
    return [Said(*row) for row in await tx.conn.fetch(_NEAREST, tx.space.id, candidate.id)]


async def statements_of(tx: Transaction, candidates: Sequence[Said]) -> dict[int, int]:
    rows = await tx.conn.fetch(_STATEMENTS, tx.space.id, [candidate.id for candidate in candidates])
    return {row["id"]: row["statement"] for row in rows}


async def pass_on(tx: Transaction, candidate: Said, same_as: int | None) -> int | None:
    """Make it pending, and return its statement; None if it has gone."""
    statement: int | None = await tx.conn.fetchval(_PASS_ON, tx.space.id, candidate.id, same_as)
    return statement


async def set_aside(tx: Transaction, candidates: Sequence[Said]) -> None:
    await tx.conn.execute(_SET_ASIDE, tx.space.id, [candidate.id for candidate in candidates])


async def take_up_again(tx: Transaction) -> None:
    await tx.conn.execute(_TAKE_UP_AGAIN, tx.space.id)
