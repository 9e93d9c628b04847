"""Stores what an extractor found, and hands it on to consolidation."""

from collections.abc import Sequence
from dataclasses import fields

from asyncpg import Record
from pydantic_core import to_jsonable_python

from memobus.memories.candidate import Candidate
from memobus.memories.statements import digest, statement_key
from memobus.store.database import Transaction
from memobus.store.job_kinds import CONSOLIDATE, EMBED_CANDIDATES, SETTLE_UNJUDGED

# The cited messages that still exist, locked until this transaction has committed. `said_at` is capped at the
# time of arrival, or a message from a fast clock would override what is said after it.
_SOURCES = """
SELECT id, agent_id, tags, arrival,
    CASE WHEN sent_at = stored_at THEN sent_at ELSE least(sent_at, to_timestamp(arrival / 1e9)) END AS said_at
FROM messages WHERE space_id = $1 AND id = ANY ($2) AND NOT expired ORDER BY id FOR KEY SHARE
"""

_GIVEN = [each.name for each in fields(Candidate) if each.name != "sources"]
_COLUMNS = ", ".join([*_GIVEN, "fingerprint", "wording", "agent_id", "tags", "position"])

# Inserts the candidates that are not there yet, with their sources. The others are only judged again.
_INSERT = f"""
WITH given AS (
    SELECT DISTINCT ON (fingerprint) fields.*, ordinality, element -> 'sources' AS sources
    FROM jsonb_array_elements($2) WITH ORDINALITY AS given (element),
        jsonb_populate_record(NULL::candidates, element) AS fields
    ORDER BY fingerprint, ordinality
), saved AS (
    INSERT INTO candidates (space_id, state, judging, stored_at, statement, {_COLUMNS})
    SELECT $1, 'pending', 'waiting', $3, statement_of($1, wording), {_COLUMNS}
    FROM given ORDER BY ordinality
    ON CONFLICT (space_id, fingerprint) DO UPDATE
    SET judging = 'waiting', change_likelihood = excluded.change_likelihood, verdicts = excluded.verdicts
    WHERE candidates.state = 'settled' AND excluded.intent IN ('remember', 'remark')
    RETURNING id, fingerprint, state
), cited AS (
    INSERT INTO candidate_sources
    SELECT DISTINCT $1::bigint, saved.id, jsonb_array_elements(sources)::bigint
    FROM saved JOIN given USING (fingerprint) WHERE saved.state = 'pending'
)
SELECT count(*) FILTER (WHERE state = 'pending'), count(*) FILTER (WHERE state = 'settled'),
    EXISTS (SELECT FROM jobs WHERE (space_id, kind) = ($1, $4) AND cause IS NOT NULL)
FROM saved
"""


async def save_candidates(tx: Transaction, candidates: Sequence[Candidate], *, bulk: bool = False) -> None:
    """Stores candidates and queues their embedding. One whose source message is gone is left out."""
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
        _INSERT, tx.space.id, to_jsonable_python(rows), tx.now, EMBED_CANDIDATES.name
    )
    if new:
        tx.enqueue(EMBED_CANDIDATES, bulk=bulk)
    if new and is_embedding_held_up:
        tx.enqueue(SETTLE_UNJUDGED, bulk=bulk)
    if known:
        tx.enqueue(CONSOLIDATE, bulk=bulk)


def wording_id(subject: str | None, agent_id: str | None, text: str) -> int:
    """Identifies a text for one speaker and agent. Several wordings may belong to one statement."""
    return digest(subject, agent_id, statement_key(text))


def _row(candidate: Candidate, sources: list[Record]) -> dict[str, object]:
    agent_id = next((source["agent_id"] for source in sources if source["agent_id"]), None)
    wording = wording_id(candidate.subject, agent_id, candidate.text)
    if candidate.intent.startswith("forget"):
        # A model words a request as the fact itself, and the two must not be one statement.
        wording = digest(wording, candidate.intent)
    return vars(candidate) | {
        "said_at": min(candidate.said_at, max(source["said_at"] for source in sources)),
        "agent_id": agent_id,
        "wording": wording,
        "fingerprint": digest(wording, *sorted(candidate.sources)),
        "tags": list(dict.fromkeys(tag for source in sources for tag in source["tags"])),
        "position": max(source["arrival"] for source in sources),
    }
