"""The facts that memories stand for, as far as they are forgotten or outdated."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any
from uuid import UUID

from asyncpg import Record

from memobus.redaction.facts import ANSWER_JOINT, ANSWER_OPENING, Fact
from memobus.redaction.matching import MatcherIndex
from memobus.redaction.store import like_any
from memobus.store.database import Transaction

DELETED = "[deleted]"
"""Stands in a memory's history for a text that was deleted with its message."""

_MAX_WORDINGS = 20
_MAX_RECENT = 20
_LONGEST_SOURCE = 500

# Each memory with its wordings and sources. Consolidation's own edits are no corrections, since they keep the
# meaning. A keyed memory is a program's data, and never makes a message outdated.
_MEMORIES = f"""
SELECT m.id, m.text, m.status, m.subject, m.agent_id, CASE WHEN key IS NULL THEN valid_to END AS valid_to,
    past.first_text, past.texts, CASE WHEN key IS NULL THEN corrected_at END AS corrected_at,
    ARRAY(SELECT DISTINCT (text, quote, state = 'retired') FROM candidates
          WHERE (space_id, memory_id) = ($1, m.id) AND text <> '' LIMIT {_MAX_WORDINGS}) AS said,
    ARRAY(SELECT (message_id, (SELECT stored_at FROM messages WHERE (space_id, id) = ($1, message_id)))
          FROM memory_sources WHERE (space_id, memory_id) = ($1, m.id)) AS sources
FROM unnest($2::uuid[]) AS wanted (id),
    LATERAL (SELECT * FROM memories WHERE (space_id, id) = ($1, wanted.id) OFFSET 0) m,
    LATERAL (
        SELECT (array_agg(text ORDER BY id))[1],
            (array_agg(DISTINCT text) FILTER (WHERE text NOT IN (m.text, '{DELETED}')))[:{_MAX_WORDINGS}],
            max(at) FILTER (WHERE change = 'edited' AND actor <> 'consolidation' AND text <> before)
        FROM (SELECT *, lag(text) OVER (ORDER BY id) AS before FROM memory_history
              WHERE (space_id, memory_id) = ($1, m.id)) versions) AS past (first_text, texts, corrected_at)
WHERE $3 OR m.status = 'forgotten' OR valid_to IS NOT NULL OR corrected_at IS NOT NULL
   OR EXISTS (SELECT FROM redactions WHERE (memory_id, space_id) = (m.id, $1) OFFSET 0)
"""

# The latest forgotten facts of a thread and of the whole space. A purged one is read from its source.
_LATELY_FORGOTTEN = f"""
SELECT DISTINCT memory_id, said.agent_id, CASE WHEN part = 0 THEN substr(content, start + 1, stop - start)
    ELSE left(content, {_LONGEST_SOURCE}) END AS text
FROM ((SELECT * FROM redactions WHERE (thread_id, space_id, cause) = ($2, $1, 'forgotten') AND is_source
       ORDER BY message_id DESC LIMIT {_MAX_RECENT})
      UNION (SELECT * FROM redactions WHERE space_id = $1 AND cause = 'forgotten' AND is_source
             ORDER BY since DESC NULLS LAST LIMIT {_MAX_RECENT})) r,
    LATERAL (SELECT * FROM messages WHERE (space_id, id) = ($1, r.message_id) OFFSET 0) said
UNION (SELECT id, agent_id, text FROM memories WHERE space_id = $1 AND status = 'forgotten'
       ORDER BY retired_at DESC LIMIT {_MAX_RECENT})
"""

_PROPOSALS = """
SELECT id, message_id = ANY ($2), concat_ws(E'\\n', after, reason) FROM proposals
WHERE space_id = $1 AND (message_id = ANY ($2) OR concat(after, ' ', reason) ILIKE ANY ($3))
  AND NOT EXISTS (SELECT FROM memories WHERE (space_id, id, status) = ($1, memory_id, 'forgotten') OFFSET 0)
"""
_DELETE_PROPOSALS = "DELETE FROM proposals WHERE space_id = $1 AND id = ANY ($2)"

_ANSWERS = f"""
SELECT id, split_part(text, '{ANSWER_JOINT}', 1) FROM memories
WHERE space_id = $1 AND status <> 'forgotten' AND starts_with(text, '{ANSWER_OPENING}')
  AND id = ANY (ARRAY(SELECT memory_id FROM memory_terms WHERE space_id = $1 AND term = ANY ($2)))
"""


async def memories_to_redact(
    tx: Transaction, memory_ids: Collection[UUID], *, all_of_them: bool = False
) -> list[Record]:
    """Loads those of the memories that have redactions or need them, or else `all_of_them`."""
    return await tx.conn.fetch(_MEMORIES, tx.space.id, list(memory_ids), all_of_them) if memory_ids else []


def as_forgotten(memory: Record, now: datetime) -> Fact:
    return Fact(cause="forgotten", since=now, **_in_every_wording(memory))


def facts_of(memory: Record, now: datetime) -> Iterator[Fact]:
    if memory["status"] == "forgotten":
        yield as_forgotten(memory, now)
    elif memory["valid_to"]:
        yield Fact(cause="outdated", since=memory["valid_to"], **_in_every_wording(memory))
    elif (since := memory["corrected_at"]) and memory["text"] != memory["first_text"]:
        retired = [(text, quote) for text, quote, is_retired in memory["said"] if is_retired]
        old: dict[str, Any] = {
            "texts": list({*(memory["texts"] or ()), *(text for text, _ in retired)} - {memory["text"]}),
            "quotes": [quote for _, quote in retired if quote],
            "sources": [source for source, stored_at in memory["sources"] if stored_at <= since],
        }
        yield Fact(cause="outdated", since=since, **_in_every_wording(memory) | old)


async def withdraw_proposals(tx: Transaction, forgotten: MatcherIndex, message_ids: Collection[int]) -> None:
    """Deletes proposals that repeat a forgotten fact. One about a forgotten memory is only hidden."""
    rows = await tx.conn.fetch(
        _PROPOSALS, tx.space.id, list(message_ids), like_any(forgotten.lookup_terms.values())
    )
    language = tx.space.settings.language
    if gone := [one for one, is_drawn, text in rows if is_drawn or forgotten.echoed_by(text, language)]:
        await tx.conn.execute(_DELETE_PROPOSALS, tx.space.id, gone)


async def answers_to_echoes(tx: Transaction, forgotten: MatcherIndex) -> list[UUID]:
    """Returns the memories that quote a question in which the assistant repeated a forgotten fact."""
    rows = await tx.conn.fetch(_ANSWERS, tx.space.id, list(forgotten.lookup_terms))
    return [one for one, question in rows if forgotten.echoed_by(question, tx.space.settings.language)]


async def lately_forgotten(tx: Transaction, thread_id: int) -> list[Fact]:
    rows = await tx.conn.fetch(_LATELY_FORGOTTEN, tx.space.id, thread_id)
    return [
        Fact(cause="forgotten", since=tx.now, memory_id=memory_id, agent_id=agent_id, texts=[text])
        for memory_id, agent_id, text in rows
        if text
    ]


def _in_every_wording(memory: Record) -> dict[str, Any]:
    texts = [memory["text"], *(memory["texts"] or ()), *(text for text, *_ in memory["said"])]
    return {
        "memory_id": memory["id"],
        "texts": list(dict.fromkeys(texts)),
        "quotes": [quote for _, quote, _ in memory["said"] if quote],
        "sources": [source for source, _ in memory["sources"]],
        "subject": memory["subject"],
        "agent_id": memory["agent_id"],
    }
