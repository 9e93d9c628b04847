"""The steps that take memories back to how they were. The browser holds them until they are wanted."""

from collections.abc import Collection, Sequence
from typing import Any, Literal

from pydantic import BaseModel

from memobus.contracts.memories import Memory, Status

Action = Literal["update", "restore", "archive", "forget"]

_WAY_BACK_TO: dict[Status, tuple[Action, ...]] = {
    "active": ("restore",),
    "stale": ("restore",),
    "archived": ("restore", "archive"),
    "forgotten": ("forget",),
    # Only the pipeline supersedes.
    "superseded": (),
}


class Step(BaseModel):
    action: Action
    ids: list[str] = []
    fields: dict[str, Any] = {}


class Undo(BaseModel):
    steps: list[Step]


def of_status_change(before: Sequence[Memory]) -> dict[str, Any] | None:
    return _grouped([(each, Step(action=action)) for each in before for action in _WAY_BACK_TO[each.status]])


def of_edit(before: Sequence[Memory], fields: Collection[str]) -> dict[str, Any] | None:
    return _grouped(
        [(each, Step(action="update", fields=each.model_dump(include=set(fields)))) for each in before]
    )


def _grouped(wanted: Sequence[tuple[Memory, Step]]) -> dict[str, Any] | None:
    steps: dict[str, Step] = {}
    for memory, step in wanted:
        steps.setdefault(step.model_dump_json(), step).ids.append(memory.id.hex)
    return Undo(steps=list(steps.values())).model_dump() if steps else None
