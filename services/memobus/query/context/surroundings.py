"""What context reads after it has searched: what each message that it may quote needs beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from memobus.contracts.messages import Speaker
from memobus.contracts.search import Result
from memobus.memories.updates import said_by, updates_of
from memobus.query.context.inputs import Surroundings
from memobus.query.context.turn import is_short_answer
from memobus.query.search.filters import MEMORY_IS_PERMITTED, MESSAGE_IS_VISIBLE, UPDATE_IS_VISIBLE
from memobus.query.search.hits import Hit
from memobus.redaction.outdated import earliest, outdated_by, outdated_in_message, within
from memobus.store.database import Transaction
from memobus.store.statements import Statement
from memobus.text.passages import MAX_PASSAGE_LENGTH

_MAX_CHANGES = 20

_PREVIOUS = """(
    SELECT id FROM messages
    WHERE space_id = :space AND thread_id = own.thread_id AND (sent_at, arrival) < (own.sent_at, own.arrival)
      AND role IN ('user', 'assistant', 'episode') AND (content <> '' OR expired)
    ORDER BY sent_at DESC, arrival DESC LIMIT 1)"""

# Unlike `MEMORY_IS_VISIBLE`, this lets through a memory that has ended.
_MAY_BE_SEEN = f"t.status <> 'forgotten' AND {MEMORY_IS_PERMITTED}"

_QUESTION = f"""
    SELECT id, external_id, right(content, {MAX_PASSAGE_LENGTH}), sent_at, role, speaker_id, speaker_name,
        tags, metadata, {outdated_in_message("t.space_id", "t.id")}
    FROM recallable_messages t
    WHERE wanted.is_short AND space_id = :space AND is_spoken AND {MESSAGE_IS_VISIBLE}
      AND id = CASE WHEN own.reply_to IS NULL THEN previous.id ELSE (
          SELECT id FROM messages
          WHERE (space_id, thread_id, external_id) = (:space, own.thread_id, own.reply_to)) END"""


def _updates(message_id: str, condition: str) -> str:
    return f"""ARRAY(
    SELECT unnest({updates_of("t", UPDATE_IS_VISIBLE)}) FROM memory_sources,
        LATERAL (SELECT * FROM memories WHERE (space_id, id) = (:space, memory_id) OFFSET 0) t
    WHERE memory_sources.space_id = :space AND message_id = {message_id} AND valid_to IS NULL
      AND {_MAY_BE_SEEN} AND {condition})"""


# Follows each outdated plan that the message tells of to the last memory that replaced it.
_PLAN_CHANGES = f"""ARRAY(
    SELECT DISTINCT latest.text FROM redactions r, LATERAL (
        WITH RECURSIVE versions AS (
            SELECT 0 AS step, text, superseded_by FROM memories
            WHERE (space_id, id) = (:space, r.memory_id) AND happens_from IS NOT NULL
            UNION ALL
            SELECT step + 1, t.text, t.superseded_by FROM versions, LATERAL (
                SELECT * FROM memories WHERE (space_id, id) = (:space, versions.superseded_by) OFFSET 0) t
            WHERE step < {_MAX_CHANGES} AND {_MAY_BE_SEEN}
              AND (:as_of::timestamptz IS NULL OR t.valid_from <= :as_of))
        SELECT text FROM versions WHERE step > 0 ORDER BY step DESC LIMIT 1) latest
    WHERE (r.space_id, r.message_id, r.cause) = (:space, wanted.id, 'outdated'))"""


@cache
def _statement(has_short: bool, has_outdated: bool, has_assistants: bool) -> Statement:
    """Postgres sets up every part of a statement each time, so this has only the parts that are needed."""
    # An assistant tends to repeat the plan that it has just been told, so it shares that plan's updates.
    echoed = _updates("previous.id", "happens_from IS NOT NULL") if has_assistants else "NULL"
    return Statement(f"""
    SELECT wanted.id, previous.id, own.reply_to IS NOT NULL, {_updates("wanted.id", "true")},
        CASE WHEN own.role = 'assistant' THEN {echoed} END,
        CASE WHEN wanted.is_outdated THEN {_PLAN_CHANGES if has_outdated else "NULL"} END,
        question.*
    FROM unnest(:ids::bigint[], :short::boolean[], :outdated::boolean[])
            AS wanted (id, is_short, is_outdated),
        LATERAL (SELECT thread_id, sent_at, arrival, role, reply_to FROM messages
                 WHERE space_id = :space AND id = wanted.id OFFSET 0) own,
        LATERAL (SELECT {_PREVIOUS} AS id OFFSET 0) previous
        LEFT JOIN LATERAL ({_QUESTION if has_short else "SELECT NULL"} OFFSET 0) question ON true""")


async def surroundings_of(
    tx: Transaction, filters: Mapping[str, Any], hits: Sequence[Hit]
) -> dict[object, Surroundings]:
    """The surroundings of these messages, which are of the space in scope, by their `row_id`."""
    by_id = {hit.row_id: hit for hit in hits}
    wanted: dict[str, list[Any]] = {
        "ids": list(by_id),
        "short": [is_short_answer(hit.result.text) for hit in by_id.values()],
        "outdated": [bool(hit.outdated) for hit in by_id.values()],
    }
    found: dict[object, Surroundings] = {}
    statement = _statement(
        any(wanted["short"]), any(wanted["outdated"]), any(hit.role == "assistant" for hit in hits)
    )
    for row in await statement.fetch(tx.conn, {**filters, **wanted, "excluded_texts": None}):
        row_id, previous_id, is_named_reply, updates, echoed, plan_changes = row[:6]
        found[row_id] = Surroundings(
            previous_id,
            _question(by_id[row_id], row[6:], filters) if row[6] else None,
            is_named_reply,
            said_by([*updates, *(echoed or ())], filters["as_of"]),
            plan_changes or [],
        )
    return found


def _question(answer: Hit, row: Sequence[Any], filters: Mapping[str, Any]) -> Hit:
    """A hit for the question, with its answer's score, since it is quoted only for the answer's sake."""
    row_id, name, text, at, role, speaker_id, speaker_name, tags, metadata, old = row
    outdated = within(text, outdated_by(old, filters["as_of"]))
    result = Result(
        type="message",
        id=name,
        text=text.strip(),
        score=answer.result.score,
        at=at,
        group_id=answer.result.group_id,
        thread_id=answer.result.thread_id,
        role=role,
        speaker=Speaker(id=speaker_id, name=speaker_name) if speaker_id or speaker_name else None,
        tags=tags,
        metadata=metadata,
        outdated_since=earliest(outdated),
    )
    return replace(answer, result=result, row_id=row_id, role=role, outdated=outdated)
