"""Stores what an extractor found, and hands it on to consolidation."""

from collections.abc import Sequence

from asyncpg import Record

from memobus.memories.candidate import Candidate
from memobus.memories.statements import digest, statement_key
from memobus.store.database import Transaction
from memobus.store.job_kinds import CONSOLIDATE, EMBED_CANDIDATES

# The cited messages that still exist. The lock keeps them until this transaction has committed.
_SOURCES = """
SELECT id, agent_id, tags, arrival FROM messages
WHERE space_id = $1 AND id = ANY ($2) ORDER BY id FOR KEY SHARE
"""

# Inserts the candidates that are not there yet, with their sources.
_INSERT = """
WITH given AS (
    SELECT * FROM jsonb_to_recordset($3) AS given (
        fingerprint bigint, wording bigint, memorable boolean, text text, kind text, category text,
        permanence text, subject text, agent_id text, predicate text, keywords text[], tags text[],
        importance smallint, confidence float8, said_at timestamptz, position bigint, sources bigint[])
), added AS (
    INSERT INTO candidates (
        space_id, state, stored_at, fingerprint, wording, memorable, text, kind, category, permanence,
        subject, agent_id, predicate, keywords, tags, importance, confidence, said_at, position, statement)
    SELECT $1, $2, $4, fingerprint, wording, memorable, text, kind, category, permanence, subject,
        agent_id, predicate, keywords, tags, importance, confidence, said_at, position,
        statement_of($1, wording)
    FROM given
    ON CONFLICT (space_id, fingerprint) DO NOTHING
    RETURNING id, fingerprint
), cited AS (
    INSERT INTO candidate_sources
    SELECT DISTINCT $1::bigint, id, unnest(sources) FROM added JOIN given USING (fingerprint)
)
SELECT count(*) FROM added
"""


async def save_candidates(
    tx: Transaction, candidates: Sequence[Candidate], *, to_be_judged: bool = False, bulk: bool = False
) -> int:
    """Return how many were new. One whose message has been deleted meanwhile is left out.

    Those `to_be_judged` by the LLM are embedded first, so that their nearest memories can be found.
    """
    if not candidates:
        return 0
    cited = [source for candidate in candidates for source in candidate.sources]
    messages = {row["id"]: row for row in await tx.conn.fetch(_SOURCES, tx.space.id, cited)}
    rows = [
        _row(candidate, [messages[source] for source in candidate.sources])
        for candidate in candidates
        if candidate.intent != "remark" and messages.keys() >= set(candidate.sources)
    ]
    state = "unjudged" if to_be_judged else "pending"
    added: int = await tx.conn.fetchval(_INSERT, tx.space.id, state, rows, tx.now)
    if added:
        tx.enqueue(EMBED_CANDIDATES if to_be_judged else CONSOLIDATE, bulk=bulk)
    return added


def wording_id(subject: str | None, agent_id: str | None, text: str) -> int:
    return digest(subject, agent_id, statement_key(text))


def _row(candidate: Candidate, sources: list[Record]) -> dict[str, object]:
    agent_id = next((source["agent_id"] for source in sources if source["agent_id"]), None)
    wording = wording_id(candidate.subject, agent_id, candidate.text)
    return vars(candidate) | {
        "said_at": candidate.said_at.isoformat(),
        "memorable": candidate.intent != "forget",
        "agent_id": agent_id,
        "wording": wording,
        "fingerprint": digest(wording, *sorted(candidate.sources)),
        "tags": list(dict.fromkeys(tag for source in sources for tag in source["tags"])),
        "position": max(source["arrival"] for source in sources),
    }
