"""Reads Memora (geniesinc/Memora, Apache-2.0): a week of generated chats for each persona."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from memobus.extraction.turns import Turn


@dataclass(frozen=True)
class Session:
    type: str
    """`preference`, `goal`, `activity`, or `no_memory` for small talk."""
    operation: str | None
    details: dict
    turns: list[Turn]
    """The user's turns."""
    stating: frozenset[int]
    """The ids of those that state something to remember."""
    conversation: list[Turn]
    """The assistant's turns too."""


def read_memora(data: Path) -> dict[str, list[Session]]:
    files = sorted((data / "memora").glob("*.jsonl"))
    if not files:
        raise SystemExit(f"No .jsonl file in {data / 'memora'}; docs/benchmarks.md says where to get them.")
    ids = count(1)
    return {
        file.stem: [_session(json.loads(line), ids) for line in file.read_text(encoding="utf-8").splitlines()]
        for file in files
    }


def _session(record: dict, ids) -> Session:
    day = datetime.fromisoformat(record["date"]).replace(tzinfo=UTC)
    said = {next(ids): turn for turn in record["conversation"]}
    conversation = [
        Turn(
            id=turn_id,
            role="user" if turn["speaker"] == "user_agent" else "assistant",
            speaker_id=record["persona"] if turn["speaker"] == "user_agent" else None,
            speaker_name=None,
            content=turn["message"],
            sent_at=day + timedelta(minutes=record["session_id"], seconds=turn["turn"]),
        )
        for turn_id, turn in said.items()
    ]
    turns = [turn for turn in conversation if turn.role == "user"]
    stating = frozenset(turn.id for turn in turns if said[turn.id]["share_memory"])
    return Session(
        record["session_type"], record["operation"], record["operation_details"], turns, stating, conversation
    )
