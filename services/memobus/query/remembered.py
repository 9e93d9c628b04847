"""Memories as context and documents show them: with whose they are, and a warning turned into advice."""

from dataclasses import dataclass, replace

from memobus.memories.rows import CURRENT, MEMORY_COLUMNS, StoredMemory, harm_reasons
from memobus.memories.rules import as_advice
from memobus.memories.sight import IN_SIGHT, Sight
from memobus.memories.updates import Updates, updates_of
from memobus.store.database import Transaction

_MOST_IN_A_DOCUMENT = 10_000

# The name under which its subject last said it.
_SUBJECT_NAME = """(
    SELECT speaker_name FROM memory_sources
    JOIN messages ON (messages.space_id, messages.id) = (memories.space_id, memory_sources.message_id)
    WHERE (memory_sources.space_id, memory_id) = (memories.space_id, memories.id) AND speaker_id = subject
      AND NOT expired
    ORDER BY memory_sources.message_id DESC LIMIT 1)"""

_SELECT = f"SELECT {_SUBJECT_NAME}, {updates_of('memories')}, {{text}}, {MEMORY_COLUMNS} FROM memories"

_CURRENT_BY_IMPORTANCE = (
    f"{IN_SIGHT} AND {CURRENT} ORDER BY importance DESC, confirmed_at DESC, id LIMIT {_MOST_IN_A_DOCUMENT}"
)
_COUNT_CURRENT = f"SELECT count(*) FROM memories WHERE {IN_SIGHT} AND {CURRENT}"


@dataclass(frozen=True)
class Remembered:
    memory: StoredMemory
    text: str
    subject_name: str | None
    updates: Updates


async def fetch_remembered(
    tx: Transaction, condition: str, *arguments: object, text: str = "text"
) -> list[Remembered]:
    """`condition` is all that follows WHERE, and `text` the SQL for each memory's words."""
    rows = await tx.conn.fetch(f"{_SELECT.format(text=text)} WHERE {condition}", *arguments)
    named = [
        (name, updates, replace(StoredMemory(*columns), text=words))
        for name, updates, words, *columns in rows
    ]
    reasons = await harm_reasons(tx, [memory.id for *_, memory in named if memory.maturity == "warning"])
    return [
        Remembered(memory, as_advice(memory.text, memory.maturity, reasons[memory.id]), name, updates)
        for name, updates, memory in named
    ]


async def current_memories(tx: Transaction, sight: Sight) -> tuple[list[Remembered], int]:
    """The most important first, and how many there are in all."""
    memories = await fetch_remembered(tx, _CURRENT_BY_IMPORTANCE, *sight)
    return memories, await tx.conn.fetchval(_COUNT_CURRENT, *sight)
