"""Stores what the judges found, under the space's lock, and reads it back."""

from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from dataclasses import asdict

from memobus.consolidation.judges.case import Finding, Pair
from memobus.consolidation.pipeline import judging_queue
from memobus.consolidation.pipeline.store import candidates_with_statements
from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.decision import Decision, Effect
from memobus.consolidation.truth.validity import Endings
from memobus.store.database import Transaction

# The candidates that have not been deleted, edited away or purged since they were read. A statement is fresh
# if it has no decision and no judged candidate yet, so that it can still be merged into another.
_STANDING = """
SELECT id, statement, state = 'pending'
    AND NOT EXISTS (SELECT FROM candidates WHERE (space_id, statement) = ($1, c.statement)
                    AND (state <> 'pending' OR judging IS NULL) OFFSET 0)
    AND NOT EXISTS (SELECT FROM decisions WHERE (space_id, earlier) = ($1, c.statement) OFFSET 0)
    AND NOT EXISTS (SELECT FROM decisions WHERE (space_id, later) = ($1, c.statement) OFFSET 0) AS is_fresh
FROM candidates c WHERE space_id = $1 AND id = ANY ($2) AND state <> 'retired'
"""

_JOIN = "UPDATE candidates SET statement = $3 WHERE space_id = $1 AND statement = $2"


_STORED = """
SELECT found.* FROM unnest($2::bigint[], $3::bigint[]) AS pair (earlier, later), LATERAL (
    SELECT later, earlier, effect, decided_by, model FROM decisions
    WHERE (space_id, earlier, later) = ($1, pair.earlier, pair.later) OFFSET 0) found
"""
_SAVE = """
INSERT INTO decisions
SELECT $1, later, earlier, effect, decided_by, model FROM jsonb_populate_recordset(NULL::decisions, $2)
ON CONFLICT (space_id, earlier, later) DO UPDATE
SET effect = excluded.effect, decided_by = excluded.decided_by, model = excluded.model
"""

_ENDINGS = """
SELECT later, earlier, effect, decided_by, model FROM decisions
WHERE space_id = $1 AND earlier = ANY ($2) AND effect IN ('ends', 'forgets')
"""

_Judged = tuple[Finding, Pair, Effect]


async def record(tx: Transaction, findings: Sequence[Finding]) -> None:
    """Stores findings as decisions, except those about a candidate that has gone since it was judged."""
    if not findings:
        return
    judged = [(finding, pair, effect) for finding in findings for pair, effect in finding.effects]
    ids = {each.id for _, pair, _ in judged for each in (pair.earlier, pair.later)}
    rows = await tx.conn.fetch(_STANDING, tx.space.id, list(ids))
    statements = {row["id"]: row["statement"] for row in rows}
    standing = [
        (finding, pair, effect)
        for finding, pair, found in judged
        if pair.earlier.id in statements and pair.later.id in statements
        if (effect := _effect_of(pair, found))
    ]
    fresh = {row["statement"] for row in rows if row["is_fresh"]}
    statements = await _join_rewordings(tx, standing, statements, fresh)
    await save(
        tx,
        (
            Decision(
                later=statements[pair.later.id],
                earlier=statements[pair.earlier.id],
                effect=effect,
                decided_by=finding.decided_by,
                model=finding.model,
            )
            for finding, pair, effect in standing
        ),
    )
    await judging_queue.mark_judged(tx, [finding.new.id for finding in findings])
    await judging_queue.mark(tx, set(_to_judge_again(judged, statements)), "waiting")


async def _join_rewordings(
    tx: Transaction, judged: Iterable[_Judged], statements: dict[int, int], fresh: set[int]
) -> dict[int, int]:
    """Merges each `fresh` statement into one that says the same, and returns every candidate's statement."""
    for finding, pair, effect in judged:
        own, other = statements[finding.new.id], statements[pair.other_than(finding.new).id]
        if effect == "same" and own in fresh:
            fresh = fresh - {own}
            await tx.conn.execute(_JOIN, tx.space.id, own, other)
            statements = {each: other if old == own else old for each, old in statements.items()}
    return statements


def _to_judge_again(judged: Iterable[_Judged], standing: Container[int]) -> Iterator[int]:
    for finding, pair, effect in judged:
        # The judge skipped this candidate's other pairs once it had ended, and that ending is now gone.
        if effect == "ends" and pair.later.id not in standing:
            yield pair.earlier.id
        # The neighbour that is gone represented a memory, which may have other candidates left.
        if effect != "compatible" and pair.other_than(finding.new).id not in standing:
            yield finding.new.id


async def save(tx: Transaction, decisions: Iterable[Decision]) -> None:
    """Stores each decision, unless its two statements have one that it does not overrule."""
    if not (offered := [each for each in decisions if each.earlier != each.later]):
        return
    pairs = zip(*((each.earlier, each.later) for each in offered), strict=True)
    stored = [Decision(**row) for row in await tx.conn.fetch(_STORED, tx.space.id, *pairs)]
    standing: dict[tuple[int, int], Decision] = {}
    for each in [*stored, *offered]:
        if each.overrules(standing.get((each.earlier, each.later), each)):
            standing[each.earlier, each.later] = each
    await tx.conn.execute(_SAVE, tx.space.id, [asdict(each) for each in standing.values()])


async def endings_of(tx: Transaction, candidates: Collection[StoredCandidate]) -> Endings:
    rows = await tx.conn.fetch(_ENDINGS, tx.space.id, list({each.statement for each in candidates}))
    decisions = [Decision(**row) for row in rows]
    return Endings(await candidates_with_statements(tx, {each.later for each in decisions}), decisions)


def _effect_of(pair: Pair, found: Effect) -> Effect | None:
    """Adjusts a judge's effect for when and how the two were said. None means that nothing is stored."""
    earlier, later = pair.earlier, pair.later
    if later.is_forget_request and earlier.moment < later.moment:
        is_named = found == "ends" or (found != "compatible" and not later.is_uncertain_request)
        return "forgets" if is_named else "compatible"
    if found == "same":
        days = {earlier.happens_from, later.happens_from} - {None}
        is_another_day = len(days) > 1 or (
            "event" in (earlier.kind, later.kind) and earlier.said_at.date() != later.said_at.date()
        )
        return found if earlier.intent == later.intent and not is_another_day else "compatible"
    if found != "compatible" and (earlier.moment == later.moment or not later.can_end_others):
        return None
    return found
