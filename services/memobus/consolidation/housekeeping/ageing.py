"""How long a memory has been stale, and what protects it from being archived."""

from datetime import datetime, timedelta

from memobus.contracts.settings import SpaceSettings
from memobus.memories.decay import days_to_fall_below
from memobus.memories.rows import StoredMemory
from memobus.memories.timing import end_of

_IMPORTANT = 7


def days_since(moment: datetime, now: datetime) -> float:
    return (now - moment) / timedelta(days=1)


def days_unused(memory: StoredMemory, now: datetime) -> float:
    """Counts from storage at the earliest, so that memories from imported old chats do not start stale."""
    moments = (memory.created_at, memory.confirmed_at, memory.last_accessed_at)
    return days_since(max(moment for moment in moments if moment), now)


def days_stale(memory: StoredMemory, settings: SpaceSettings, now: datetime) -> float:
    """The result is negative while the memory is fresh. A plan is fresh until its last day has passed."""
    trusted_for = days_to_fall_below(settings.stale_confidence, memory.confidence, memory.permanence)
    # A replica's clock may lag behind the one that stored it.
    stored_for = max(0, days_since(memory.created_at, now))
    doubted_for = min(days_since(memory.confirmed_at, now) - trusted_for, stored_for)
    stale_for = max(doubted_for, days_unused(memory, now) - settings.stale_after_days)
    if memory.happens_to is None:
        return stale_for
    return min(stale_for, days_since(end_of(memory.happens_to, settings.zone), now))


def is_important(memory: StoredMemory) -> bool:
    return memory.origin == "manual" or memory.importance >= _IMPORTANT


def is_protected(memory: StoredMemory, settings: SpaceSettings, now: datetime) -> bool:
    used_at = memory.last_accessed_at
    return is_important(memory) or (
        used_at is not None and days_since(used_at, now) < settings.stale_after_days
    )
