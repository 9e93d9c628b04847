"""Drafts of the changes to a memory that wait for a person's approval."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from pydantic_core import to_jsonable_python

from memobus.consolidation.memories import lifecycle
from memobus.contracts.errors import Forbidden, InvalidRequest
from memobus.memories.proposals import ProposalDraft
from memobus.memories.rows import StoredMemory


def to_update(
    memory: StoredMemory, wanted: Mapping[str, Any], now: datetime, agent_id: str | None, reason: str | None
) -> ProposalDraft:
    _check_open_to_agents(memory)
    if not (changed := lifecycle.differences(memory, wanted, now)):
        raise InvalidRequest("the memory is already so; confirm it instead")
    return ProposalDraft(
        action="update",
        memory_id=memory.id,
        agent_id=agent_id,
        before=memory.text,
        after=changed.pop("text", memory.text),
        fields=_field_changes(memory, changed, now),
        reason=reason,
    )


def to_forget(memory: StoredMemory, agent_id: str | None, reason: str | None) -> ProposalDraft:
    _check_open_to_agents(memory)
    return ProposalDraft(
        action="forget", memory_id=memory.id, agent_id=agent_id, before=memory.text, after=None, reason=reason
    )


def days_changed_by(memory: StoredMemory, text: str, local_said_at: datetime) -> dict[str, dict[str, Any]]:
    """Returns the proposal's `fields` for the days that a new text names, as an edit would read them."""
    wanted = lifecycle.with_days(memory, {"text": text}, local_said_at)
    del wanted["text"]
    return _field_changes(memory, lifecycle.differences(memory, wanted, local_said_at), local_said_at)


def _field_changes(memory: StoredMemory, changed: Mapping[str, Any], now: datetime) -> dict[str, Any]:
    return {
        name: to_jsonable_python({"before": lifecycle.shown_value(memory, name, now), "after": value})
        for name, value in changed.items()
    }


def _check_open_to_agents(memory: StoredMemory) -> None:
    if memory.origin == "manual":
        raise Forbidden("a person wrote this memory, and only a person can change it")
    lifecycle.check_current(memory)
