"""Memories and their history as mem0's clients read them."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, TypedDict
from uuid import UUID, uuid4, uuid5

from memobus.contracts.memories import Memory, Version

Json = dict[str, Any]

THREAD_WITHOUT_RUN = "mem0"
_KEY_PREFIX = "mem0/"
_CURRENT = ("active", "stale")


def new_key(run_id: str | None) -> str:
    """Make a key for a verbatim memory. It prevents merging, and holds the run, as there is no thread."""
    return f"{_KEY_PREFIX}{uuid4().hex}/{run_id or ''}"


def runs_of(memory: Memory) -> list[str]:
    if memory.key and memory.key.startswith(_KEY_PREFIX):
        return [run for run in memory.key.split("/", 2)[2:] if run]
    if memory.origin == "imported" and (run := memory.metadata.get("run_id")):
        return [str(run)]
    return [source.thread_id for source in memory.sources if source.thread_id != THREAD_WITHOUT_RUN]


def categories_of(memory: Memory) -> list[str]:
    """The importer keeps mem0's own categories as tags."""
    return memory.tags or [memory.category]


def end_of(day: date | None) -> datetime | None:
    """Turn an `expiration_date` into `expires_at`. In mem0 a memory lasts to the end of that day in UTC."""
    return datetime.combine(day + timedelta(days=1), time(), UTC) if day else None


class Mem0Memory(TypedDict):
    id: UUID
    memory: str
    user_id: str | None
    agent_id: str | None
    app_id: None
    run_id: str | None
    session_id: str | None
    metadata: Json
    categories: list[str]
    created_at: datetime
    updated_at: datetime
    expiration_date: date | None


def as_memory(memory: Memory, user_id: str | None) -> Json:
    run_id = next(iter(runs_of(memory)), None)
    last_moment = memory.expires_at and memory.expires_at.astimezone(UTC) - timedelta(microseconds=1)
    shown: Mem0Memory = {
        "id": memory.id,
        "memory": memory.text,
        "user_id": user_id,
        "agent_id": memory.agent_id,
        "app_id": None,
        "run_id": run_id,
        "session_id": run_id,
        "metadata": memory.metadata,
        "categories": categories_of(memory),
        "created_at": memory.valid_from,
        "updated_at": memory.updated_at,
        "expiration_date": last_moment.date() if last_moment else None,
    }
    return dict(shown)


def as_added(memory: Memory) -> Json:
    return {"id": memory.id, "memory": memory.text, "data": {"memory": memory.text}, "event": "ADD"}


def as_history(memory: Json, versions: Sequence[Version]) -> Iterator[Json]:
    """mem0 has no word for a confirmation or for ageing, so those versions are left out."""
    old = None
    for number, version in enumerate(versions):
        new = version.text if version.status in _CURRENT else None
        if new != old or (new and version.change == "edited"):
            yield {
                "id": uuid5(version.memory_id, str(number)),
                "memory_id": version.memory_id,
                "old_memory": old,
                "new_memory": new,
                "event": "ADD" if old is None else "DELETE" if new is None else "UPDATE",
                "created_at": version.at,
                "updated_at": version.at,
                **{name: memory[name] for name in ("user_id", "agent_id", "session_id", "categories")},
            }
        old = new
