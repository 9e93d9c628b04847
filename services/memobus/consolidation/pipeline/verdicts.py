"""Turns the verdicts that the extracting LLM gave into findings, and finds the pairs that it did not see."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from memobus.consolidation.judges.case import Case, Finding, Pair
from memobus.consolidation.pipeline.store import candidates_by_id
from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.decision import Effect
from memobus.store.database import Transaction

# A memory that was left out of the prompt is worth another call only if it is this near.
_NEAR, _NEAR_WITH_ONE_PREDICATE = 0.8, 0.6

_CALLS = """
SELECT id, verdicts ->> 'model' AS model, (verdicts ->> 'seen_up_to')::bigint AS seen_up_to FROM candidates
WHERE space_id = $1 AND id = ANY ($2) AND verdicts IS NOT NULL
"""

# Each statement that the LLM was shown, with its verdict. One that the verdict changes comes with its last
# candidate before the new one, unless it has been forgotten or retired since.
_SHOWN = """
SELECT new.id, shown.statement, effect, (
    SELECT id FROM candidates c
    WHERE effect <> 'compatible' AND (space_id, statement) = ($1, shown.statement) AND state <> 'retired'
      AND statement <> new.statement AND NOT EXISTS (
          SELECT FROM memories WHERE (space_id, id, status) = ($1, c.memory_id, 'forgotten') OFFSET 0)
    ORDER BY (said_at, position) > (new.said_at, new.position), said_at DESC, position DESC LIMIT 1)
FROM candidates new, jsonb_to_recordset(new.verdicts -> 'effects') AS verdict (wording bigint, effect text),
    LATERAL (SELECT statement_of($1, verdict.wording) OFFSET 0) AS shown (statement)
WHERE new.space_id = $1 AND new.id = ANY ($2)
"""


@dataclass(frozen=True)
class Prejudged:
    finding: Finding | None
    """None if no LLM wrote the candidate, or if it is being judged a second time."""
    unseen: Case
    """The pairs that still need a judge."""


async def read_verdicts(tx: Transaction, cases: Sequence[Case]) -> list[Prejudged]:
    ids = [case.new.id for case in cases]
    calls = {row["id"]: row for row in await tx.conn.fetch(_CALLS, tx.space.id, ids)}
    rows = await tx.conn.fetch(_SHOWN, tx.space.id, list(calls))
    targets = {each.id: each for each in await candidates_by_id(tx, {row[3] for row in rows} - {None})}
    shown: defaultdict[int, dict[int, Effect]] = defaultdict(dict)
    changed: defaultdict[int, list[tuple[StoredCandidate, Effect]]] = defaultdict(list)
    for new_id, statement, effect, target_id in rows:
        shown[new_id][statement] = effect
        if target_id in targets:
            changed[new_id].append((targets[target_id], effect))
    prejudged = []
    for case in cases:
        new = case.new
        if (call := calls.get(new.id)) is None:
            prejudged.append(Prejudged(None, case))
            continue
        effects = [(_pair(new, target), effect) for target, effect in changed[new.id]]
        effects += [(pair, "compatible") for pair in case.pairs if _is_overruled(pair, new, shown[new.id])]
        unseen = [pair for pair in case.pairs if _is_unseen(pair, new, shown[new.id], call["seen_up_to"])]
        prejudged.append(Prejudged(Finding(new, effects, "llm", call["model"]), Case(new, unseen)))
    return prejudged


def _pair(new: StoredCandidate, other: StoredCandidate) -> Pair:
    return Pair(other, new, None) if other.moment <= new.moment else Pair(new, other, None)


def _is_overruled(pair: Pair, new: StoredCandidate, shown: Mapping[int, Effect]) -> bool:
    """Whether the LLM's silence about a statement replaces a weaker judge's decision.

    Otherwise silence is not stored, since the LLM also passes over a memory that something else has ended.
    """
    is_a_lesser_judges = pair.decided_by in ("rules", "pair_model")
    return is_a_lesser_judges and pair.later is new and shown.get(pair.earlier.statement) == "compatible"


def _is_unseen(pair: Pair, new: StoredCandidate, shown: Mapping[int, Effect], seen_up_to: int) -> bool:
    other = pair.other_than(new)
    came_later = other.id > seen_up_to
    if other.statement in shown:
        # It may have been said again since, and the model knew only of the earlier occasion.
        return pair.earlier is new and not came_later and shown[other.statement] != "same"
    if came_later or pair.earlier is new:
        return True
    has_its_predicate = new.predicate is not None and new.predicate == other.predicate
    if pair.similarity is None:
        return has_its_predicate
    return pair.similarity >= (_NEAR_WITH_ONE_PREDICATE if has_its_predicate else _NEAR)
