"""Chooses the neighbours with which each waiting candidate is compared."""

from memobus.consolidation.entities.members import sync_members
from memobus.consolidation.entities.pairs import prepare_for_judge, shared_entities
from memobus.consolidation.judges.case import Case, Pair
from memobus.consolidation.pipeline.judging_queue import JOIN_VECTOR, Origins, ready
from memobus.consolidation.pipeline.store import candidates_by_id
from memobus.store.database import Transaction

# So many are taken from before the candidate, and as many from after it. A judge may stop sooner.
_NEIGHBOURS = 10
# Bounds the exact scan in a space far beyond the usual cap on memories.
_MAX_SCANNED = 5_000
_SHARED_PREDICATE, _SHARED_KEYWORD, _SHARED_ENTITY = 0.3, 0.2, 0.2


# What was forgotten is shown to no judge.
_NOT_FORGOTTEN = """(c.memory_id IS NULL
    OR c.memory_id NOT IN (SELECT id FROM memories WHERE space_id = $1 AND status = 'forgotten'))"""


def _entities(key: str) -> str:
    """Reads the two halves of a `SharedEntities`, which are $4 and $5."""
    return f"($4::jsonb ->> {key}::text)::int[] AS named, ($5::jsonb ->> {key}::text)::int[] AS topics"


def _nearest(condition: str) -> str:
    return f"""
    SELECT known.memory_id, known.candidate_id, similarity,
        coalesce(similarity, {_SHARED_KEYWORD} * (known.keywords && new.keywords)::int)
            + {_SHARED_PREDICATE} * ((known.predicate = new.predicate) IS TRUE)::int
            + {_SHARED_ENTITY} * ((known.named && new.named) IS TRUE)::int AS closeness
    FROM known, LATERAL (
        SELECT CASE WHEN known.model = new.model THEN -(known.embedding <#> new.embedding) END
        OFFSET 0) AS vectors (similarity)
    WHERE (known.subject IS NOT DISTINCT FROM new.subject OR known.topics && new.topics)
      AND (known.agent_id IS NOT DISTINCT FROM new.agent_id
          OR new.intent = 'forget' AND (known.agent_id IS NULL OR $3))
      AND (known.candidate_id IS NULL OR known.is_judged OR known.candidate_id < new.id OR new.direct)
      AND {condition}
    ORDER BY closeness DESC, last_said DESC, known.candidate_id LIMIT {_NEIGHBOURS}"""


# A request to forget also reaches what has ended, and all that its agent can see.
_HELD_THEN = """known.is_fact AND first_said <= new.said_at
    AND ((valid_to < new.said_at) IS NOT TRUE OR new.intent = 'forget')"""
_SAID_SINCE = "(new.intent = 'remember' OR new.memory_id IS NOT NULL) AND last_said >= new.said_at"

# For each new candidate: the nearest of what held when it was said, and, since it may have arrived late, the
# nearest of what has been said since. A memory takes one place, however often it was said.
_NEIGHBOURS_OF = f"""
WITH new AS MATERIALIZED (
    SELECT c.*, v.model, v.embedding, {_entities("c.id")} FROM candidates c {JOIN_VECTOR}
    WHERE c.space_id = $1 AND c.id = ANY ($2) AND c.state <> 'retired' AND {_NOT_FORGOTTEN}
      AND c.intent IN ('remember', 'remark', 'forget')
), known AS MATERIALIZED (
    SELECT m.*, v.model, v.embedding, {_entities("memory_id")} FROM (
        SELECT id AS memory_id, NULL::bigint AS candidate_id, true AS is_judged, true AS is_fact, subject,
            agent_id, predicate, keywords, valid_from AS first_said, confirmed_at AS last_said, valid_to
        FROM memories
        WHERE space_id = $1 AND status <> 'forgotten'
          AND (valid_to < (SELECT min(CASE intent WHEN 'forget' THEN '-infinity' ELSE said_at END) FROM new))
              IS NOT TRUE
          AND (subject IS NULL OR subject = ANY (ARRAY(SELECT subject FROM new)) OR $5::jsonb ? id::text)
        ORDER BY status = 'archived', importance DESC, confirmed_at DESC LIMIT {_MAX_SCANNED}) m
    LEFT JOIN LATERAL (
        SELECT model, embedding FROM memory_vectors WHERE (space_id, memory_id) = ($1, m.memory_id) OFFSET 0
    ) v ON true
    UNION ALL
    SELECT NULL, c.id, c.judging IS NULL, c.intent = 'remember',
        subject, agent_id, predicate, keywords, said_at, said_at, NULL, v.model, v.embedding,
        {_entities("c.id")}
    FROM (
        (SELECT * FROM candidates
         WHERE space_id = $1 AND state = 'pending' AND judging IS DISTINCT FROM 'failed'
         ORDER BY id LIMIT 2 * cardinality($2) + {_NEIGHBOURS})
        UNION ALL
        (SELECT * FROM candidates
         WHERE space_id = $1 AND state = 'settled' AND memory_id IS NULL
           AND said_at >= (SELECT min(said_at) FROM new)
         ORDER BY said_at LIMIT {_MAX_SCANNED})) c {JOIN_VECTOR}
    WHERE c.intent IN ('remember', 'remark', 'forget')
), near AS (
    SELECT new.id, new.statement, new.said_at, new.position, found.* FROM new, LATERAL (
        SELECT true AS is_earlier, * FROM ({_nearest(_HELD_THEN)}) held
        UNION ALL SELECT false, * FROM ({_nearest(_SAID_SINCE)}) since) found
)
SELECT near.id, other.id, is_earlier, similarity, (
    SELECT decided_by FROM decisions
    WHERE space_id = $1 AND earlier = CASE WHEN is_earlier THEN other.statement ELSE near.statement END
      AND later = CASE WHEN is_earlier THEN near.statement ELSE other.statement END)
FROM near, LATERAL (
    -- Of a memory's candidates, the one said closest to the new one on that side.
    SELECT id, statement FROM (
        SELECT * FROM candidates WHERE (space_id, id) = ($1, near.candidate_id)
        UNION ALL
        SELECT * FROM candidates WHERE (space_id, memory_id) = ($1, near.memory_id) AND state = 'settled') c
    WHERE ((said_at, position) <= (near.said_at, near.position)) = is_earlier AND statement <> near.statement
      AND {_NOT_FORGOTTEN}
    ORDER BY abs(extract(epoch FROM said_at - near.said_at)), abs(position - near.position) LIMIT 1) other
ORDER BY closeness DESC, other.id
"""


async def next_cases(tx: Transaction, origins: Origins, limit: int) -> list[Case]:
    if not (ids := await ready(tx, origins, limit)):
        return []
    await sync_members(tx)
    shared = await shared_entities(tx, ids)
    rows = await tx.conn.fetch(
        _NEIGHBOURS_OF, tx.space.id, ids, tx.space.settings.share_across_agents, *shared
    )
    found = {each.id: each for each in await candidates_by_id(tx, {*ids, *(row[1] for row in rows)})}
    pairs: dict[int, list[Pair]] = {each: [] for each in ids if each in found}
    for new_id, other_id, is_earlier, similarity, decided_by in rows:
        if other_id not in found:
            # The neighbour was deleted just now. The candidate waits, to meet what is left of that memory.
            pairs.pop(new_id, None)
        elif new_id in pairs:
            new, other = found[new_id], found[other_id]
            earlier, later = (other, new) if is_earlier else (new, other)
            pairs[new_id].append(Pair(earlier, later, similarity, decided_by))
    return await prepare_for_judge(tx, [Case(found[each], own) for each, own in pairs.items()], shared)
