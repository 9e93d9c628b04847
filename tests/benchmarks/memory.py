"""What the local extractor keeps and consolidation retires, with no LLM: `make bench-memory DATA=folder`.

Each Memora persona is scored by a classifier trained without it. LongMemEval and LoCoMo are never trained on.
The services' own pure functions are called directly, since each persona needs other weights.
"""

import argparse
import json
import random
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from memobus.consolidation.truth.assertion import Assertion
from memobus.consolidation.truth.phrases import stems
from memobus.consolidation.truth.validity import Rivals, Spell, spells_of
from memobus.extraction.local.extractor import extract_locally
from memobus.extraction.turns import Turn
from memobus.memories.candidate import Candidate
from memobus.memories.statements import statement_key
from tests.benchmarks.datasets import read_locomo
from tests.training.local_extractor import train
from tests.training.memora import Session, read_memora


@dataclass
class Measure:
    name: str
    target: float
    at_most: bool = False
    total: int = 0
    counted: int = 0
    faults: list[str] = field(default_factory=list)

    def add(self, counts: bool, case: str) -> None:
        self.total += 1
        self.counted += counts
        if counts == self.at_most:
            self.faults.append(case)

    @property
    def is_met(self) -> bool:
        share = self.counted / self.total
        return share <= self.target if self.at_most else share >= self.target

    def __str__(self) -> str:
        target = f"{'at most' if self.at_most else 'at least'} {self.target:.0%}"
        figure = f"{self.counted / self.total:6.1%} {f'({self.counted} of {self.total})':14}"
        return f"{self.name:62}{figure} target {target:13} {'met' if self.is_met else 'MISSED'}"


class Scores:
    def __init__(self) -> None:
        self.stated = Measure("Memora preferences and goals that yield a memory", 0.95)
        self.small_talk = Measure("Memora small-talk chats that yield any memory", 0.08, at_most=True)
        self.answers = Measure("LongMemEval answer turns by the user that yield a memory", 0.90)
        self.retired = Measure("changed or withdrawn preferences no longer current", 0.80)
        self.destroyed = Measure("preferences never changed, yet retired", 0.02, at_most=True)
        self.all = [self.stated, self.small_talk, self.answers, self.retired, self.destroyed]


def consolidate(candidates: list[Candidate]) -> list[Spell]:
    statements: dict[tuple, int] = {}
    by_statement = defaultdict(list)
    for number, candidate in enumerate(candidates):
        statement = statements.setdefault((candidate.subject, statement_key(candidate.text)), number)
        by_statement[statement].append(
            Assertion(
                id=number,
                statement=statement,
                subject=candidate.subject,
                agent_id=None,
                text=candidate.text,
                said_at=candidate.said_at,
                position=candidate.sources[0],
            )
        )
    rivals = Rivals([assertion for group in by_statement.values() for assertion in group], {})
    return [spell for group in by_statement.values() for spell in spells_of(group, rivals)]


def score_persona(sessions: list[Session], classifier, scores: Scores) -> None:
    candidates = [each for session in sessions for each in extract_locally(session.conversation, classifier)]
    by_turn = defaultdict(list)
    for spell in consolidate([candidate for candidate in candidates if candidate.intent == "remember"]):
        for assertion in spell.assertions:
            by_turn[assertion.position].append(spell)
    for session in sessions:
        if session.type in ("preference", "goal") and session.stating:
            scores.stated.add(any(by_turn[turn] for turn in session.stating), _stating_text(session))
        elif session.type == "no_memory":
            kept = [_text(spell) for turn in session.turns for spell in by_turn[turn.id]]
            scores.small_talk.add(bool(kept), " | ".join(kept))
    score_changes([session for session in sessions if session.type == "preference"], by_turn, scores)


def score_changes(sessions: list[Session], by_turn: dict[int, list[Spell]], scores: Scores) -> None:
    """Judged at the end of the week. A changed preference must be gone from every memory that names it."""
    standing: dict[tuple, Session] = {}
    for session in sessions:
        details = session.details
        if session.operation != "add":
            item = details.get("old_item") or details["item"]
            if old := standing.pop((details["subcategory"], item), None):
                spells = _spells_naming(item, old, by_turn)
                is_retired = bool(spells) and all(spell.ended_by for spell in spells)
                scores.retired.add(is_retired, f"{[*map(_text, spells)]} -> {_stating_text(session)}")
        if session.operation != "delete":
            standing[details["subcategory"], details["item"]] = session
    for session in standing.values():
        ended = [spell for turn in session.stating for spell in by_turn[turn] if spell.ended_by]
        scores.destroyed.add(bool(ended), " | ".join(f"{_text(one)} -> {one.ended_by.text}" for one in ended))


def _spells_naming(item: str, session: Session, by_turn: dict[int, list[Spell]]) -> list[Spell]:
    spells = [spell for turn in sorted(session.stating) for spell in by_turn[turn]]
    return [spell for spell in spells if stems(item) & stems(_text(spell))] or spells


def score_answer_turns(data: Path, classifier, scores: Scores) -> None:
    """Every marked turn counts, those of the unanswerable questions too."""
    for file in sorted((data / "longmemeval").glob("*.json")):
        for record in json.loads(file.read_text(encoding="utf-8")):
            for turn in (turn for session in record["haystack_sessions"] for turn in session):
                if turn.get("has_answer") and turn["role"] == "user":
                    kept = extract_locally([_turn(turn["content"])], classifier)
                    scores.answers.add(any(each.intent == "remember" for each in kept), turn["content"])


def print_sample(data: Path, size: int, seed: int) -> None:
    turns = [turn for chat in read_locomo(data) for turn in chat.turns]
    kept = extract_locally([_turn(turn.text, turn.speaker, turn.sent_at) for turn in turns])
    print(f"\n{size} of the {len(kept)} candidates drawn from {len(turns)} LoCoMo turns:")
    for candidate in random.Random(seed).sample(kept, size):
        print(f"  {candidate.subject:9} {candidate.kind:12} {candidate.text}")


def _turn(
    content: str, speaker: str | None = "user", sent_at: datetime = datetime(2024, 1, 1, tzinfo=UTC)
) -> Turn:
    return Turn(id=1, role="user", speaker_id=speaker, speaker_name=None, content=content, sent_at=sent_at)


def _text(spell: Spell) -> str:
    return spell.assertions[0].text


def _stating_text(session: Session) -> str:
    return " | ".join(turn.content for turn in session.turns if turn.id in session.stating)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds memora/, longmemeval/ and locomo/")
    parser.add_argument("--faults", action="store_true", help="list the cases that went wrong")
    parser.add_argument("--sample", type=int, metavar="SEED", help="print 50 memories from LoCoMo to read")
    arguments = parser.parse_args()
    personas, scores = read_memora(arguments.data), Scores()
    for scored, sessions in personas.items():
        others = [session for name in personas if name != scored for session in personas[name]]
        score_persona(sessions, train(others), scores)
    score_answer_turns(arguments.data, None, scores)
    for measure in scores.all:
        print(measure, *(measure.faults if arguments.faults else []), sep="\n    ")
    if arguments.sample is not None:
        print_sample(arguments.data, 50, arguments.sample)
    raise SystemExit(0 if all(measure.is_met for measure in scores.all) else 1)


if __name__ == "__main__":
    main()
