"""The forms that change memories, and their undo."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from pydantic import BaseModel
from starlette.responses import Response

from memobus.contracts import operations, wire
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.filter_syntax import comma_separated
from memobus.contracts.memories import BulkChanged, Memory
from memobus.gateway.dashboard.pages.memories import editable, fetch_memories
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit
from memobus.gateway.dashboard.wording import counted

router = Router()

_DONE = {
    "confirm": "Confirmed",
    "archive": "Archived",
    "restore": "Restored",
    "forget": "Deleted",
    "purge": "Permanently deleted",
    "update": "Changed",
}


class Undo(BaseModel):
    """Identifies a change that can be undone. It travels in the notice's Undo button."""

    ids: list[UUID]
    at: datetime


@router.route("POST /memories")
async def add(visit: Visit) -> Response:
    fields = {name: visit.field(name) for name in ("kind", "category", "importance")}
    text, tags = visit.field("text") or "", _tags(visit)
    memory = await visit.call(
        operations.MEMORIES_ADD, text=text, tags=tags, agent_id=visit.agent_id, **fields
    )
    if memory.created_at != memory.updated_at:
        return visit.done("That is remembered already.", to=visit.url(f"/memories/{memory.id}"))
    return visit.done("Remembered.")


@router.route("POST /memories/change")
async def change(visit: Visit) -> Response:
    """A row's button sends `action:id`. The toolbar's buttons send an action for the ticked rows."""
    is_from_the_dialog = visit.submission.form_name == "change"
    action, _, one = ("update" if is_from_the_dialog else visit.field("action") or "").partition(":")
    if not (ids := [one] if one else visit.form.getlist("id")):
        raise InvalidRequest("tick at least one memory")
    fields = _bulk_fields(visit) if action == "update" else {}
    is_final = action == "purge" or (action == "restore" and await _any_is_superseded(visit, ids))
    reply = await visit.call(operations.MEMORIES_BULK, action=action, ids=ids, **fields)
    done = f"{_DONE[action]} {_memories(reply.changed)}." if reply.changed else "Nothing changed."
    undo = _undo(reply.changed, reply.at) if reply.at and not is_final else None
    skipped_notes = _skipped_notes(reply, "already so, or no longer current")
    return visit.done(
        " ".join([done, *skipped_notes]),
        to=_redirect_target(visit, reply),
        undo=undo,
        failed=not reply.changed,
    )


@router.route("POST /memories/{id}")
async def edit(visit: Visit) -> Response:
    before = await visit.call(operations.MEMORIES_GET, id=visit.request.path_params["id"])
    stored = editable(before)
    changes: dict[str, Any] = visit.submission.changes(stored)
    if not changes:
        return visit.done("Nothing changed.")
    if "tags" in changes:
        changes["tags"] = _tags(visit)
    expected, reason = {name: stored[name] for name in changes}, visit.field("reason")
    reply = await visit.call(
        operations.MEMORIES_UPDATE, id=before.id, expected=expected, reason=reason, **changes
    )
    if not isinstance(after := reply.root, Memory) or after.updated_at == before.updated_at:
        return visit.done("Nothing changed.")
    return visit.done("Saved.", undo=_undo([after.id], after.updated_at))


@router.route("POST /memories/{id}/feedback")
async def feedback(visit: Visit) -> Response:
    rule, verdict = visit.request.path_params["id"], visit.field("feedback")
    await visit.call(operations.MEMORIES_FEEDBACK, id=rule, feedback=verdict, reason=visit.field("reason"))
    return visit.done(f"Marked as {verdict}.")


@router.route("POST /undo")
async def undo_change(visit: Visit) -> Response:
    undo = wire.validate(Undo, wire.decode_body((visit.field("undo") or "").encode()))
    reply = await visit.call(
        operations.MEMORIES_BULK,
        action="restore",
        ids=undo.ids,
        undo=undo.at,
        reason="undone in the dashboard",
    )
    if not (skipped_notes := _skipped_notes(reply, "changed again since")):
        return visit.done("Undone.")
    done = f"Undone for {_memories(reply.changed)} only." if reply.changed else "This cannot be undone."
    return visit.done(" ".join([done, *skipped_notes]), to=_redirect_target(visit, reply), failed=True)


async def _any_is_superseded(visit: Visit, ids: Sequence[object]) -> bool:
    """Restoring a superseded memory overrules its successor, and that cannot be undone."""
    return any(memory.status == "superseded" for memory in await fetch_memories(visit, ids))


def _redirect_target(visit: Visit, reply: BulkChanged) -> str | None:
    """Return the list's URL if the form was on the page of a memory that no longer exists."""
    return visit.url("/memories") if reply.not_found and visit.back.startswith("/memories/") else None


def _undo(ids: list[UUID], at: datetime) -> dict[str, Any]:
    return Undo(ids=ids, at=at).model_dump(mode="json")


def _skipped_notes(reply: BulkChanged, why_unchanged: str) -> list[str]:
    return [
        f"{_memories(ids)} {'was' if len(ids) == 1 else 'were'} {why}."
        for ids, why in ((reply.unchanged, why_unchanged), (reply.not_found, "already gone for good"))
        if ids
    ]


def _memories(ids: Sequence[UUID]) -> str:
    return counted(len(ids), "memory", "memories")


def _bulk_fields(visit: Visit) -> dict[str, Any]:
    fields = {"importance": visit.field("importance"), "tags": _tags(visit)}
    if not any(fields.values()):
        raise InvalidRequest("choose an importance, or enter tags")
    return {name: value for name, value in fields.items() if value}


def _tags(visit: Visit) -> list[str]:
    return comma_separated(visit.field("tags"))
