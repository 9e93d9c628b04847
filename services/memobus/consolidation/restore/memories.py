"""Turns imported records into memories, and tells the new ones from those that the space has."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from memobus.consolidation.input_checks import memory_text
from memobus.consolidation.memories.composing import compose
from memobus.contracts import wire
from memobus.contracts.memories import AddMemory
from memobus.memories.rows import MEMORY_FIELDS, StoredMemory
from memobus.memories.writer import new_memory
from memobus.store.spaces import Space
from memobus.text.scrubbing import scrub

_FREE_TEXT = {"text", "predicate", "tags", "keywords", "metadata"}
_NEEDED_TO_RESTORE = {"kind", "category", "permanence", "created_at"}


def is_restored(fields: dict[str, Any]) -> bool:
    """Whether the record comes from a memobus export, as against another system."""
    return all(fields[name] is not None for name in _NEEDED_TO_RESTORE)


def memory_from(fields: dict[str, Any], space: Space, now: datetime) -> StoredMemory:
    given = {name: value for name, value in fields.items() if value is not None}
    written = {name: value for name, value in given.items() if name in _FREE_TEXT}
    given |= scrub(written, mask=space.settings.mask_secrets)
    if is_restored(fields):
        columns = {name: given[name] for name in MEMORY_FIELDS if name in given}
        return new_memory(now, **columns | {"text": memory_text(given["text"])})
    request = wire.validate(
        AddMemory, {name: given[name] for name in AddMemory.model_fields if name in given}
    )
    return replace(compose(request, "service", space, now), id=given["id"], origin="imported")


def new_among(offered: Sequence[StoredMemory], stored: Sequence[StoredMemory]) -> list[StoredMemory]:
    """Returns the offered memories that the space does not have yet.

    The space has a memory if it has its id or key or, for a current one, holds or has forgotten its
    statement. A `superseded_by` that names no known memory is cleared.
    """
    ids = {memory.id for memory in stored}
    held = {_identity(memory) for memory in stored if memory.is_current}
    keys = {memory.key for memory in stored}
    forgotten = [memory for memory in stored if memory.status == "forgotten"]
    new = []
    for memory in offered:
        is_known = _identity(memory) in held or any(_would_revive(memory, each) for each in forgotten)
        if memory.id in ids or (memory.key and memory.key in keys) or (memory.is_current and is_known):
            continue
        ids.add(memory.id)
        keys.add(memory.key)
        if memory.is_current:
            held.add(_identity(memory))
        new.append(memory)
    return [memory if memory.superseded_by in ids else replace(memory, superseded_by=None) for memory in new]


def _would_revive(memory: StoredMemory, forgotten: StoredMemory) -> bool:
    """An export may hold both a forgotten memory and a later one from when it was said anew."""
    is_said_anew = memory.origin != "imported" and memory.created_at > forgotten.updated_at
    return _statement(memory) == _statement(forgotten) and not is_said_anew


def _identity(memory: StoredMemory) -> tuple[object, ...]:
    return *_statement(memory), memory.own_metadata


def _statement(memory: StoredMemory) -> tuple[object, ...]:
    # The same event can happen again on another day.
    day = memory.valid_from.date() if memory.kind == "event" else None
    return memory.key, memory.statement, memory.subject, memory.agent_id, memory.kind == "rule", day
