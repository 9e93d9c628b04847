"""Stores what an extractor found, and hands it on to consolidation."""

from collections.abc import Sequence

from asyncpg import Record

from memobus.memories.candidate import Candidate
from memobus.memories.statements import digest, statement_key
from memobus.store.database import Transaction
from memobus.store.job_kinds import CONSOLIDATE, EMBED_CANDIDATES, SETTLE_UNJUDGED

# The cited messages that still exist. The lock keeps them until this transaction has committed.
# A sender's clock that is ahead must not make its message outlast what is said after it.
_SOURCES = """
SELECT id, agent_id, tags, arrival,
    CASE WHEN sent_at = stored_at THEN sent_at ELSE least(sent_at, to_timestamp(arrival / 1e9)) END AS said_at
FROM messages WHERE space_id = $1 AND id = ANY ($2) AND NOT expired ORDER BY id FOR KEY SHARE
"""

# Inserts the candidates that are not there yet, with their sources. The others are only judged again.
_INSERT = """
WITH given AS (
    SELECT DISTINCT ON (fingerprint) * FROM ROWS FROM (jsonb_to_recordset($2) AS (
        fingerprint bigint, wording bigint, intent text, change_likelihood float8, text text, quote text,
            kind text,
        category text, permanence text, subject text, agent_id text, predicate text, keywords text[],
        tags text[], importance smallint, confidence float8, said_at timestamptz, position bigint,
        sources bigint[])) WITH ORDINALITY AS given
    ORDER BY fingerprint, ordinality
), saved AS (
    INSERT INTO candidates (
        space_id, state, judging, stored_at, fingerprint, wording, intent, change_likelihood, text, quote,
            kind,
        category, permanence, subject, agent_id, predicate, keywords, tags, importance, confidence, said_at,
        position, statement)
    SELECT $1, 'pending', 'waiting', $3, fingerprint, wording, intent, change_likelihood, text, quote, kind,
        category, permanence, subject, agent_id, predicate, keywords, tags, importance, confidence, said_at,
        position, statement_of($1, wording)
    FROM given ORDER BY ordinality
    ON CONFLICT (space_id, fingerprint) DO UPDATE
    SET judging = 'waiting', change_likelihood = excluded.change_likelihood
    WHERE candidates.state = 'settled' AND excluded.intent IN ('remember', 'remark')
    RETURNING id, fingerprint, state
), cited AS (
    INSERT INTO candidate_sources
    SELECT DISTINCT $1::bigint, id, unnest(sources) FROM saved JOIN given USING (fingerprint)
    WHERE state = 'pending'
)
SELECT count(*) FILTER (WHERE state = 'pending'), count(*) FILTER (WHERE state = 'settled'),
    EXISTS (SELECT FROM jobs WHERE (space_id, kind) = ($1, $4) AND cause IS NOT NULL)
FROM saved
"""


async def save_candidates(tx: Transaction, candidates: Sequence[Candidate], *, bulk: bool = False) -> None:
    """They are embedded next, to find their neighbours. One whose message is gone is left out."""
    if not candidates:
        return
    cited = [source for candidate in candidates for source in candidate.sources]
    messages = {row["id"]: row for row in await tx.conn.fetch(_SOURCES, tx.space.id, cited)}
    rows = [
        _row(candidate, [messages[source] for source in candidate.sources])
        for candidate in candidates
        if messages.keys() >= set(candidate.sources)
    ]
    ((new, known, is_embedding_held_up),) = await tx.conn.fetch(
        _INSERT, tx.space.id, rows, tx.now, EMBED_CANDIDATES.name
    )
    if new:
        tx.enqueue(EMBED_CANDIDATES, bulk=bulk)
    if new and is_embedding_held_up:
        tx.enqueue(SETTLE_UNJUDGED, bulk=bulk)
    if known:
        tx.enqueue(CONSOLIDATE, bulk=bulk)


def wording_id(subject: str | None, agent_id: str | None, text: str) -> int:
    return digest(subject, agent_id, statement_key(text))


def _row(candidate: Candidate, sources: list[Record]) -> dict[str, object]:
    agent_id = next((source["agent_id"] for source in sources if source["agent_id"]), None)
    wording = wording_id(candidate.subject, agent_id, candidate.text)
    if candidate.intent.startswith("forget"):
        # A model words a request as the fact itself, and the two must not be one statement.
        wording = digest(wording, candidate.intent)
    return vars(candidate) | {
        "said_at": min(candidate.said_at, max(source["said_at"] for source in sources)).isoformat(),
        "agent_id": agent_id,
        "wording": wording,
        "fingerprint": digest(wording, *sorted(candidate.sources)),
        "tags": list(dict.fromkeys(tag for source in sources for tag in source["tags"])),
        "position": max(source["arrival"] for source in sources),
    }
