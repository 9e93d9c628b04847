"""Chooses the memories, entities and summary that the LLM is shown beside a batch of messages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from memobus.extraction.llm.background import MEMORY_TOKENS, Background, KnownEntity, KnownMemory
from memobus.extraction.transcript import mentioned_in
from memobus.extraction.turns import Turn
from memobus.store.database import Transaction
from memobus.store.messages import StoredMessage
from memobus.text.terms import terms
from memobus.text.tokens import count_tokens

MAX_KNOWN = 40
_KNOWN_TOKENS = 1_800
_TOKENS_AROUND_EACH = 25
_MAX_ENTITIES = 20
_MAX_SCANNED = 5_000
_MAX_PENDING = 200
_MAX_SOURCES = 20
_MAX_TERMS = 500
_MAX_PASSAGES = 30

# Takes the agent as $2, and the speakers whose memory is off as $3. A new fact may repeat a memory that was
# shown, so another agent's memories are left out even where agents share.
_MAY_BE_SHOWN = "(agent_id IS NULL OR agent_id = $2) AND (subject = ANY ($3)) IS NOT TRUE"

# Ranks each memory by its best place among four: shared words, meaning, importance and recency. Ended
# memories rank lower, and are shown only so that a request to forget can name them. Pending candidates count
# as the most recent memories, with their verdicts applied. A message with a retired candidate is not offered
# as a source, since a new fact that cited it would be dropped. $4 and $5 are the times of the batch's last
# and first messages.
_KNOWN = f"""
WITH pending AS MATERIALIZED (
    SELECT * FROM candidates WHERE space_id = $1 AND state = 'pending' ORDER BY id DESC LIMIT {_MAX_PENDING}
), doomed AS MATERIALIZED (
    SELECT statement_of($1, verdict.wording) AS statement, intent = 'forget' AS is_forgotten, said_at
    FROM pending, jsonb_to_recordset(verdicts -> 'effects') AS verdict (wording bigint, effect text)
    WHERE effect = 'ends'
), visible AS MATERIALIZED (
    SELECT id, text, importance, confirmed_at, valid_from, (valid_to <= $5) IS TRUE AS has_ended FROM memories
    WHERE space_id = $1 AND status <> 'forgotten' AND key IS NULL AND valid_from <= $4 AND {_MAY_BE_SHOWN}
    ORDER BY status IN ('superseded', 'archived'), importance DESC, confirmed_at DESC LIMIT {_MAX_SCANNED}
), vectors AS MATERIALIZED (
    SELECT id, has_ended, model, embedding FROM visible, LATERAL (
        SELECT model, embedding FROM memory_vectors WHERE (space_id, memory_id) = ($1, id) OFFSET 0) v
), asked AS MATERIALIZED (
    SELECT model, embedding FROM passages p, LATERAL (
        SELECT * FROM passage_vectors WHERE (space_id, passage_id) = ($1, p.id) OFFSET 0) v
    WHERE p.space_id = $1 AND message_id = ANY ($7) AND embedding IS NOT NULL
    ORDER BY position, p.id LIMIT {_MAX_PASSAGES}
), places AS (
    SELECT memory_id AS id, row_number() OVER (ORDER BY sum(rarity) DESC) AS place FROM (
        SELECT memory_id, 1.0 / count(*) OVER (PARTITION BY term) AS rarity FROM memory_terms
        WHERE space_id = $1 AND term = ANY ($6)) shared
    WHERE memory_id IN (SELECT id FROM visible) GROUP BY memory_id
    UNION ALL
    SELECT id, 3 * place FROM asked, LATERAL (
        SELECT id, row_number() OVER (ORDER BY has_ended, vectors.embedding <#> asked.embedding) AS place
        FROM vectors WHERE vectors.model = asked.model AND vectors.embedding IS NOT NULL
        ORDER BY place LIMIT 5) nearest
    UNION ALL
    SELECT id, 2 * least(row_number() OVER (ORDER BY has_ended, importance DESC, confirmed_at DESC),
        row_number() OVER (ORDER BY has_ended, confirmed_at DESC)) FROM visible
), chosen AS (
    SELECT id, text, valid_from, has_ended, min(place) * (1 + 3 * has_ended::int) AS place
    FROM places JOIN visible USING (id) GROUP BY id, text, valid_from, has_ended
    ORDER BY place, text LIMIT 2 * {MAX_KNOWN}
), found AS (
    SELECT c.id, chosen.text, valid_from AS said_at, has_ended, place FROM chosen, LATERAL (
        SELECT id FROM candidates WHERE (space_id, memory_id, state) = ($1, chosen.id, 'settled')
        ORDER BY said_at, position LIMIT 1) c
    UNION ALL
    SELECT id, text, said_at, false, row_number() OVER (ORDER BY id DESC) FROM pending
    WHERE intent = 'remember' AND said_at <= $4 AND {_MAY_BE_SHOWN})
SELECT c.id AS candidate_id, wording, found.text, found.said_at, kind, subject, agent_id, predicate, keywords,
    happens_from, has_ended OR c.statement IN (SELECT statement FROM doomed WHERE said_at <= $5) AS has_ended,
    array_remove(about || ARRAY(
        SELECT (SELECT speaker_id FROM entities WHERE (space_id, id) = ($1, entity_id)) FROM memory_entities
        WHERE (space_id, memory_id) = ($1, c.memory_id) AND is_topic), NULL) AS about,
    ARRAY(SELECT message_id FROM candidate_sources own WHERE (space_id, candidate_id) = ($1, c.id)
        AND NOT (SELECT expired FROM messages WHERE (space_id, id) = ($1, message_id))
        AND NOT EXISTS (SELECT FROM candidate_sources too WHERE (space_id, message_id) = ($1, own.message_id)
            AND (SELECT state FROM candidates WHERE (space_id, id) = ($1, too.candidate_id)) = 'retired'
            OFFSET 0)
        ORDER BY message_id LIMIT {_MAX_SOURCES}) AS sources
FROM found, LATERAL (SELECT * FROM candidates WHERE (space_id, id) = ($1, found.id) OFFSET 0) c
WHERE c.statement NOT IN (SELECT statement FROM doomed WHERE is_forgotten)
ORDER BY place, found.text
"""

_NEWEST_CANDIDATE = "SELECT coalesce(max(id), 0) FROM candidates WHERE space_id = $1"

# The entities of the memories that are shown.
_ENTITIES = f"""
SELECT DISTINCT name, relation, subject FROM entities
WHERE space_id = $1 AND speaker_id IS NULL AND coalesce(name, relation) IS NOT NULL AND {_MAY_BE_SHOWN}
  AND id = ANY (ARRAY(
    SELECT entity_id FROM memory_entities WHERE space_id = $1 AND memory_id = ANY (ARRAY(
        SELECT memory_id FROM candidates WHERE space_id = $1 AND id = ANY ($4)))))
ORDER BY name, relation, subject LIMIT {_MAX_ENTITIES}
"""

_MEMBERS = f"""
SELECT speaker_id, name FROM entities
WHERE space_id = $1 AND speaker_id = ANY ($4) AND speaker_id <> ALL ($3) AND {_MAY_BE_SHOWN}
"""

# The last version that ends before the batch, since a later one would tell the model how things turn out.
_SUMMARY = """
SELECT id, text FROM summaries
WHERE space_id = $1 AND thread_id = $4 AND agent_id IS NOT DISTINCT FROM $2 AND covers_to < $5
  AND NOT speakers && $3::text[]
ORDER BY version DESC LIMIT 1
"""

_IS_STILL_VALID = """
SELECT count(*) = cardinality($2::bigint[])
    AND ($3::uuid IS NULL OR EXISTS (SELECT FROM summaries WHERE (space_id, id) = ($1, $3)))
FROM candidates c WHERE space_id = $1 AND id = ANY ($2) AND state <> 'retired' AND NOT EXISTS (
    SELECT FROM memories WHERE (space_id, id, status) = ($1, c.memory_id, 'forgotten') OFFSET 0)
"""


async def background_of(tx: Transaction, first: StoredMessage, new: Sequence[Turn]) -> Background:
    settings = tx.space.settings
    background = Background(
        agent_id=first.agent_id,
        in_group=tx.space.group_id is not None,
        remember_agent=settings.remember_agent,
        instructions=(settings.extraction_instructions or "").strip() or None,
    )
    if not (sources := [turn for turn in new if background.is_source(turn.role)]):
        return background
    scope = tx.space.id, first.agent_id, list(tx.space.muted)
    # Read first, so that a candidate which is stored in between counts as not seen.
    seen_up_to = await tx.conn.fetchval(_NEWEST_CANDIDATE, tx.space.id)
    known = await _related(tx, first.agent_id, sources)
    entities = await tx.conn.fetch(_ENTITIES, *scope, [each.candidate_id for each in known])
    summary = await tx.conn.fetchrow(_SUMMARY, *scope, first.thread_id, first.sent_at)
    return replace(
        background,
        known=known,
        seen_up_to=seen_up_to,
        entities=[KnownEntity(*row) for row in entities],
        members=await _members(tx, first.agent_id, known, new) if background.in_group else {},
        summary=summary["text"] if summary else None,
        summary_id=summary["id"] if summary else None,
    )


async def is_still_valid(tx: Transaction, background: Background) -> bool:
    """Whether nothing in it has been forgotten, edited or deleted since. Call it under the space's lock."""
    ids = [each.candidate_id for each in background.known]
    return bool(await tx.conn.fetchval(_IS_STILL_VALID, tx.space.id, ids, background.summary_id))


async def _related(tx: Transaction, agent_id: str | None, turns: Sequence[Turn]) -> list[KnownMemory]:
    text = " ".join(turn.content[: 8 * _MAX_TERMS] for turn in turns)
    words = list(dict.fromkeys(terms(text, tx.space.settings.language)))[:_MAX_TERMS]
    scope = tx.space.id, agent_id, list(tx.space.muted)
    times = turns[-1].sent_at, turns[0].sent_at
    rows = await tx.conn.fetch(_KNOWN, *scope, *times, words, [turn.id for turn in turns])
    known = _within_budget(KnownMemory(**row) for row in rows if tx.space.muted.isdisjoint(row["about"]))
    return sorted(known, key=lambda each: (each.said_at, each.text))


def _within_budget(ranked: Iterable[KnownMemory]) -> Iterator[KnownMemory]:
    room, shown = _KNOWN_TOKENS, set[tuple[int, bool]]()
    for each in ranked:
        if (each.wording, each.has_ended) not in shown:
            room -= min(count_tokens(each.text), MEMORY_TOKENS) + _TOKENS_AROUND_EACH
            if room < 0 or len(shown) == MAX_KNOWN:
                return
            shown.add((each.wording, each.has_ended))
            yield each


async def _members(
    tx: Transaction, agent_id: str | None, known: Sequence[KnownMemory], new: Sequence[Turn]
) -> dict[str, str | None]:
    tellers = [each.subject for each in known if each.subject and each.subject.split(":")[0] != "agent"]
    mentioned = [each for turn in new for each in mentioned_in(turn)][:MAX_KNOWN]
    ids = [*tellers, *(member for each in known for member in each.about), *mentioned]
    rows = await tx.conn.fetch(_MEMBERS, tx.space.id, agent_id, list(tx.space.muted), ids)
    names = {row["speaker_id"]: row["name"] for row in rows}
    return {each: names.get(each) for each in ids if each in names or each in tellers}
