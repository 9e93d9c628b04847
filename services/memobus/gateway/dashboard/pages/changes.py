"""The forms that change memories, and their undo."""

from typing import Any

from starlette.responses import Response

from memobus.contracts import operations, wire
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.memories import Memory
from memobus.gateway.dashboard import undo
from memobus.gateway.dashboard.pages.memories import fetch_memories
from memobus.gateway.dashboard.rendering import counted
from memobus.gateway.dashboard.visit import Pages, Visit

pages = Pages()

_DONE = {
    "confirm": "Confirmed",
    "archive": "Archived",
    "restore": "Restored",
    "forget": "Deleted",
    "purge": "Permanently deleted",
    "update": "Changed",
}
_UNDONE = "undone in the dashboard"


@pages.route("POST /memories")
async def add(visit: Visit) -> Response:
    fields = {name: visit.field(name) for name in ("kind", "category", "importance")}
    memory = await visit.call(
        operations.MEMORIES_ADD, text=visit.field("text") or "", tags=_tags(visit), **fields
    )
    if memory.created_at != memory.updated_at:
        return visit.done("That is remembered already.", to=visit.url(f"/memories/{memory.id}"))
    back = undo.Undo(steps=[undo.Step(action="forget", ids=[memory.id.hex])])
    return visit.done("Remembered.", undo=back.model_dump())


@pages.route("POST /memories/change")
async def change(visit: Visit) -> Response:
    """A row's button names its action and its memory; the bar's buttons act on the ticked rows."""
    action, _, one = (visit.field("action") or "").partition(":")
    before = await fetch_memories(visit, [one] if one else visit.form.getlist("id"))
    if not before:
        raise InvalidRequest("choose at least one memory that still exists")
    fields = _bulk_fields(visit) if action == "update" else {}
    reply = await visit.call(
        operations.MEMORIES_BULK, action=action, ids=[each.id for each in before], **fields
    )
    changed = [memory for memory in before if memory.id in reply.changed]
    text = (
        f"{_DONE[action]} {counted(len(changed), 'memory', 'memories')}." if changed else "Nothing changed."
    )
    return visit.done(text, undo=_way_back(action, changed, fields))


@pages.route("POST /memories/{id}")
async def edit(visit: Visit) -> Response:
    before = await visit.call(operations.MEMORIES_GET, id=visit.request.path_params["id"])
    wanted: dict[str, Any] = {name: visit.field(name) for name in ("text", "importance", "kind", "category")}
    changes = {name: value for name, value in wanted.items() if value and value != str(getattr(before, name))}
    if "tags" in visit.form and visit.field("tags") != (", ".join(before.tags) or None):
        changes["tags"] = _tags(visit)
    if not changes:
        return visit.done("Nothing changed.")
    await visit.call(operations.MEMORIES_UPDATE, id=before.id, reason=visit.field("reason"), **changes)
    return visit.done("Saved.", undo=undo.of_edit([before], changes))


@pages.route("POST /memories/{id}/feedback")
async def feedback(visit: Visit) -> Response:
    rule, verdict = visit.request.path_params["id"], visit.field("feedback")
    await visit.call(operations.MEMORIES_FEEDBACK, id=rule, feedback=verdict, reason=visit.field("reason"))
    return visit.done(f"Marked as {verdict}.")


@pages.route("POST /undo")
async def take_back(visit: Visit) -> Response:
    for step in wire.validate(undo.Undo, wire.decode_body((visit.field("undo") or "").encode())).steps:
        if step.action == "update":
            for memory_id in step.ids:
                await visit.call(
                    operations.MEMORIES_UPDATE, **step.fields | {"id": memory_id, "reason": _UNDONE}
                )
        else:
            await visit.call(operations.MEMORIES_BULK, action=step.action, ids=step.ids, reason=_UNDONE)
    return visit.done("Undone.")


def _way_back(action: str, before: list[Memory], fields: dict[str, Any]) -> object:
    if action == "update":
        return undo.of_edit(before, fields)
    return None if action in ("confirm", "purge") else undo.of_status_change(before)


def _bulk_fields(visit: Visit) -> dict[str, Any]:
    fields = {"importance": visit.field("importance"), "tags": _tags(visit)}
    if not any(fields.values()):
        raise InvalidRequest("give an importance or tags to set")
    return {name: value for name, value in fields.items() if value}


def _tags(visit: Visit) -> list[str]:
    return [tag.strip() for tag in (visit.field("tags") or "").split(",") if tag.strip()]
