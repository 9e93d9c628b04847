"""Reads LoCoMo and LongMemEval as chats with questions whose evidence turns are known."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path


@dataclass(frozen=True)
class Turn:
    id: str
    thread_id: str
    role: str
    speaker: str | None
    text: str
    sent_at: datetime


@dataclass(frozen=True)
class Question:
    text: str
    answer: str
    category: str
    evidence: frozenset[str]
    asked_at: datetime

    def recall(self, found_ids) -> float:
        return len(self.evidence.intersection(found_ids)) / len(self.evidence)


@dataclass(frozen=True)
class Chat:
    """Everything that goes into one space."""

    name: str
    is_group: bool
    turns: list[Turn]
    questions: list[Question]


LOCOMO_CATEGORIES = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop"}


def read_locomo(data: Path) -> list[Chat]:
    """Each chat is a group, and each of its sessions a thread."""
    return [_locomo_chat(sample) for sample in _records(data / "locomo")]


def read_longmemeval(data: Path) -> list[Chat]:
    """All sessions are pooled into one person's space, so that there is something to get wrong."""
    turns: dict[str, Turn] = {}
    questions = []
    for record in _records(data / "longmemeval"):
        evidence = set()
        sessions = (record[key] for key in ("haystack_session_ids", "haystack_dates", "haystack_sessions"))
        for thread_id, started, session in zip(*sessions, strict=True):
            for number, turn in enumerate(session):
                turn_id = f"{thread_id}:{number}"
                sent_at = _longmemeval_time(started) + timedelta(seconds=number)
                turns[turn_id] = Turn(turn_id, thread_id, turn["role"], None, turn["content"], sent_at)
                if turn.get("has_answer"):
                    evidence.add(turn_id)
        if evidence and not record["question_id"].endswith("_abs"):
            asked = record["question"], str(record["answer"]), record["question_type"]
            questions.append(
                Question(*asked, frozenset(evidence), _longmemeval_time(record["question_date"]))
            )
    return [Chat("longmemeval", False, list(turns.values()), questions)]


def _records(folder: Path) -> list[dict]:
    files = sorted(folder.glob("*.json"))
    if not files:
        raise SystemExit(f"No .json file in {folder}; docs/benchmarks.md says where the data comes from.")
    return [record for file in files for record in json.loads(file.read_text(encoding="utf-8"))]


def _locomo_chat(sample: dict) -> Chat:
    turns = list(_locomo_turns(sample["conversation"]))
    known = {turn.id for turn in turns}
    asked_at = max(turn.sent_at for turn in turns)
    questions = [
        Question(qa["question"], str(qa["answer"]), LOCOMO_CATEGORIES[qa["category"]], evidence, asked_at)
        for qa in sample["qa"]
        if qa["category"] in LOCOMO_CATEGORIES and (evidence := _locomo_evidence(qa["evidence"]) & known)
    ]
    return Chat(sample["sample_id"], True, turns, questions)


def _locomo_turns(conversation: dict):
    for thread_id, session in conversation.items():
        if not re.fullmatch(r"session_\d+", thread_id):
            continue
        started = conversation[f"{thread_id}_date_time"]
        sent_at = datetime.strptime(started, "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
        for number, turn in enumerate(session):
            text = turn["text"] + (f" [image: {turn['blip_caption']}]" if turn.get("blip_caption") else "")
            yield Turn(
                turn["dia_id"], thread_id, "user", turn["speaker"], text, sent_at + timedelta(seconds=number)
            )


def _locomo_evidence(entries: list[str]) -> frozenset[str]:
    """Some entries hold two ids ("D8:6; D9:17") or a padded one ("D30:05")."""
    ids = re.findall(r"D:?(\d+):(\d+)", " ".join(entries))
    return frozenset(f"D{int(session)}:{int(turn)}" for session, turn in ids)


def _longmemeval_time(text: str) -> datetime:
    return datetime.strptime(text, "%Y/%m/%d (%a) %H:%M").replace(tzinfo=UTC)
