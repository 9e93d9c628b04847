"""Has the LLM compare a candidate with its neighbours, and notes what it found."""

from collections.abc import Sequence
from dataclasses import dataclass

from memobus.consolidation.judge import Judge, Relation, Statement
from memobus.consolidation.pipeline import neighbours, store
from memobus.consolidation.pipeline.neighbours import Said
from memobus.consolidation.pipeline.plausibility import believable
from memobus.consolidation.truth.phrases import stems
from memobus.store.database import Transaction

_SHARE_OF_A_RETELLING = 0.8


@dataclass(frozen=True)
class Finding:
    candidate: Said
    relations: Sequence[tuple[Said, Relation]] = ()


async def compare(judge: Judge | None, candidate: Said, known: Sequence[Said]) -> Finding:
    """One call at most. With the LLM since switched off, the candidate passes as a local one would."""
    retold = next((old for old in known if old.is_reread and _retells(candidate.text, old.text)), None)
    if retold:
        return Finding(candidate, [(retold, "same")])
    if judge is None or not known:
        return Finding(candidate)
    relations = await judge(_statement(candidate), [_statement(old) for old in known])
    judged = zip(known, relations, strict=True)
    return Finding(candidate, [(old, believable(relation, candidate, old)) for old, relation in judged])


async def record(tx: Transaction, finding: Finding) -> None:
    """A verdict about something that has gone since it was read is left out."""
    standing = await neighbours.statements_of(tx, [old for old, _ in finding.relations])
    relations = [(standing[old.id], relation) for old, relation in finding.relations if old.id in standing]
    same_as = next((other for other, relation in relations if relation == "same"), None)
    statement = await neighbours.pass_on(tx, finding.candidate, same_as)
    for other, relation in relations:
        if statement is not None and relation == "conflicts":
            await store.save_verdict(tx, statement, other, conflicts=True)


def _retells(new: str, old: str) -> bool:
    """Whether it is the old one in the third person, whose first word is the speaker's name."""
    words = stems(new.partition(" ")[2])
    return bool(words) and len(words & stems(old)) >= _SHARE_OF_A_RETELLING * len(words)


def _statement(said: Said) -> Statement:
    return Statement(said.text, said.said_at)
