"""Memories as context and documents show them: with their subject's name, and warnings worded as advice."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from memobus.memories.rows import CURRENT, MEMORY_COLUMNS, StoredMemory, harm_reasons
from memobus.memories.rules import as_advice
from memobus.memories.updates import Updates, updates_of
from memobus.memories.visibility import VISIBLE, Visibility
from memobus.store.database import Transaction

_MAX_IN_A_DOCUMENT = 10_000


def subject_name_of(memory: str) -> str:
    """In SQL, the name under which the subject of the row of `memories` with this alias last said it."""
    return f"""(
    SELECT m.speaker_name FROM memory_sources s, LATERAL (
        SELECT speaker_id, speaker_name, expired FROM messages
        WHERE (space_id, id) = (s.space_id, s.message_id) OFFSET 0) m
    WHERE (s.space_id, s.memory_id) = ({memory}.space_id, {memory}.id)
      AND m.speaker_id = {memory}.subject AND NOT m.expired
    ORDER BY s.message_id DESC LIMIT 1)"""


def shown_columns(update_is_visible: str) -> str:
    return f"{subject_name_of('memories')}, {updates_of('memories', update_is_visible)}"


_UPDATE_VISIBLE = "(memory_updates.subject = ANY ($4)) IS NOT TRUE"
_SELECT = f"SELECT {shown_columns(_UPDATE_VISIBLE)}, text, {MEMORY_COLUMNS} FROM memories"

_CURRENT_BY_IMPORTANCE = (
    f"{VISIBLE} AND {CURRENT} ORDER BY importance DESC, confirmed_at DESC, id LIMIT {_MAX_IN_A_DOCUMENT}"
)
_COUNT_CURRENT = f"SELECT count(*) FROM memories WHERE {VISIBLE} AND {CURRENT}"


@dataclass(frozen=True)
class ShownMemory:
    memory: StoredMemory
    text: str
    subject_name: str | None
    updates: Updates


async def fetch_shown(tx: Transaction, condition: str, *arguments: object) -> list[ShownMemory]:
    """`condition` is all that follows WHERE. The first arguments are a `Visibility`."""
    return await as_shown(tx, await tx.conn.fetch(f"{_SELECT} WHERE {condition}", *arguments))


async def as_shown(tx: Transaction, rows: Iterable[Iterable[Any]]) -> list[ShownMemory]:
    """Each row has `shown_columns`, the words to show, and `MEMORY_COLUMNS`."""
    named = [
        (name, updates, StoredMemory(memory_id, words, *columns))
        for name, updates, words, memory_id, _, *columns in rows
    ]
    reasons = await harm_reasons(tx, [memory.id for *_, memory in named if memory.maturity == "warning"])
    return [
        ShownMemory(memory, as_advice(memory.text, memory.maturity, reasons[memory.id]), name, updates)
        for name, updates, memory in named
    ]


async def current_memories(tx: Transaction, visibility: Visibility) -> tuple[list[ShownMemory], int]:
    """The most important first, and how many there are in all."""
    memories = await fetch_shown(tx, _CURRENT_BY_IMPORTANCE, *visibility)
    return memories, await tx.conn.fetchval(_COUNT_CURRENT, *visibility)
