"""Decides whether a message is new, a duplicate, an edit or a conflict, in any order of arrival."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from memobus.contracts.access import Caller
from memobus.contracts.errors import Conflict, Forbidden
from memobus.ingest.messages.drafts import Draft

# What an edit keeps of the stored message unless it names the field.
_KEPT = {
    "role": ("role",),
    "speaker": ("speaker_id", "speaker_name"),
    "sent_at": ("sent_at", "utc_offset"),
    "tags": ("tags",),
    "metadata": ("metadata",),
    "extract": ("extract",),
    "reply_to": ("reply_to",),
}


@dataclass
class Plan:
    # By the caller's id. Each replaces the stored message of that id, if there is one.
    writes: dict[str, Draft] = field(default_factory=dict)
    # Edits that changed no word. Their time is kept, so that an older edit cannot win later.
    edit_times: dict[str, datetime] = field(default_factory=dict)
    stored: int = 0
    duplicates: int = 0


def plan(drafts: Iterable[Draft], stored: Mapping[str, Draft], reader: str | None) -> Plan:
    result, known = Plan(), dict(stored)
    for draft in drafts:
        name = draft.message.external_id
        old = known.get(name)
        if old is None or _is_edit(old, draft, reader):
            known[name] = result.writes[name] = draft if old is None else _edited(old, draft)
            result.edit_times.pop(name, None)
            result.stored += 1
            continue
        result.duplicates += 1
        if draft.message.edited_at and _is_later(draft, old):
            result.edit_times[name] = draft.message.edited_at
            known[name] = replace(old, message=replace(old.message, edited_at=draft.message.edited_at))
    return result


def check_editor(caller: Caller, edits: Iterable[Draft]) -> None:
    """An edit deletes the memories drawn from the old text, which an agent may otherwise only propose."""
    for edit in edits if caller.role == "agent" else ():
        if caller.agent_id is None or edit.message.agent_id != caller.agent_id:
            where = f"messages.{edit.position}.id"
            raise Forbidden(f"{where}: an agent can edit only messages with its own agent_id", field=where)


def _is_edit(old: Draft, new: Draft, reader: str | None) -> bool:
    """False for a duplicate, and for a version that has been overtaken."""
    if new.digest == old.digest:
        return False
    if reader is not None and old.message.agent_id not in (None, reader):
        raise _conflict(new, "another agent's message in this thread has this id")
    if _is_later(new, old):
        return True
    if _is_later(old, new) and (new.message.edited_at or old.original_digest in (None, new.digest)):
        return False
    raise _conflict(new, "this id is stored with other content; send a later edited_at to edit it")


def _is_later(one: Draft, other: Draft) -> bool:
    mine, theirs = one.message.edited_at, other.message.edited_at
    return mine is not None and (theirs is None or mine > theirs)


def _edited(old: Draft, new: Draft) -> Draft:
    columns = [column for name, columns in _KEPT.items() if name not in new.given for column in columns]
    kept = {column: getattr(old.message, column) for column in ("arrival", "agent_id", *columns)}
    original = old.original_digest if old.message.edited_at else old.digest
    return replace(new, message=replace(new.message, **kept), original_digest=original)


def _conflict(draft: Draft, cause: str) -> Conflict:
    where = f"messages.{draft.position}.id"
    return Conflict(f"{where}: {cause}", field=where)
