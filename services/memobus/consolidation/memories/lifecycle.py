"""What each action does to a memory.

Each function returns the change to make, or None where the memory is already so, which makes a
repeated request harmless. It raises `Conflict` where the memory's status rules the action out.
"""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from memobus.consolidation.memories.composing import days_given, permanence_implied_by
from memobus.contracts import limits
from memobus.contracts.errors import Conflict, InvalidRequest
from memobus.memories.rows import StoredMemory
from memobus.memories.rules import earned_maturity
from memobus.memories.timing import TIMELESS, names_the_same_days, timing_of
from memobus.memories.writer import UNTRIED_RULE, Change
from memobus.text.terms import fold

Action = Callable[[StoredMemory, datetime, str | None], Change | None]

_NO_RULE = dict.fromkeys(UNTRIED_RULE)
_CONTENT = (
    *("text", "kind", "category", "subject", "predicate", "importance", "confidence", "permanence"),
    *("tags", "keywords", "metadata", "happens_from", "happens_to", "expires_at"),
)


def differences(memory: StoredMemory, wanted: Mapping[str, Any], now: datetime) -> dict[str, Any]:
    """Returns those of the `wanted` fields that would change the memory as a caller sees it."""
    return {name: value for name, value in wanted.items() if value != shown_value(memory, name, now)}


def shown_value(memory: StoredMemory, name: str, now: datetime) -> Any:
    return round(memory.confidence_at(now), 4) if name == "confidence" else getattr(memory, name)


def with_days(memory: StoredMemory, wanted: Mapping[str, Any], local_now: datetime) -> dict[str, Any]:
    """Completes an edit's days: from the one day that it names, or else from the dates in a new text."""
    if "happens_from" in wanted:
        first, last = wanted["happens_from"], wanted.get("happens_to")
    elif "happens_to" in wanted:
        first, last = wanted["happens_to"] and memory.happens_from, wanted["happens_to"]
    elif (
        memory.key
        or memory.kind in TIMELESS
        or names_the_same_days(memory.text, wanted.get("text", memory.text), local_now)
    ):
        return dict(wanted)
    else:
        timing = timing_of(wanted["text"], local_now)
        first, last = timing.happens_from, timing.happens_to
        wanted = {"expires_at": timing.expires_at, **wanted} if timing.expires_at else wanted
    first, last = days_given(first, last)
    return {**wanted, "happens_from": first, "happens_to": last}


def edit(memory: StoredMemory, wanted: Mapping[str, Any], now: datetime, reason: str | None) -> Change | None:
    if memory.status != "archived":
        check_current(memory)
    if not (changed := differences(memory, wanted, now)):
        return None
    implied: dict[str, Any] = {}
    if "text" in changed:
        implied |= _reworded(memory, changed["text"])
    if "text" in changed or "confidence" in changed:
        implied |= _confirmed(now) if memory.is_current else {"confirmed_at": now}
    if "kind" in changed:
        implied |= UNTRIED_RULE if changed["kind"] == "rule" else _NO_RULE
    if permanence := permanence_implied_by(changed.get("category")):
        implied["permanence"] = permanence
    if "expires_at" in changed and memory.status == "archived" and memory.has_expired(now):
        implied["status"] = "active"
    named = {name: value for name, value in wanted.items() if name in changed or name in implied}
    return Change(memory.id, "edited", implied | named, reason)


def reinforce(memory: StoredMemory, again: StoredMemory) -> Change:
    """Confirms a memory whose statement has been written `again`."""
    # Once a person vouches for it, it no longer depends on its messages.
    origin = "manual" if again.origin == "manual" else memory.origin
    return Change(memory.id, "reinforced", combined(memory, again) | {"status": "active", "origin": origin})


def replace_with(memory: StoredMemory, new: StoredMemory) -> Change:
    """Overwrites a keyed memory with `new`, keeping its id, its history and its use counts."""
    columns = {name: getattr(new, name) for name in (*_CONTENT, "origin", "valid_from", "confirmed_at")}
    if (memory.text, memory.kind) != (new.text, new.kind):
        columns |= UNTRIED_RULE if new.kind == "rule" else _NO_RULE
    is_same = memory.is_current and all(getattr(memory, name) == columns[name] for name in _CONTENT)
    standing = {"status": "active", "valid_to": None, "superseded_by": None}
    return Change(memory.id, "reinforced" if is_same else "edited", columns | standing)


def combined(memory: StoredMemory, same: StoredMemory) -> dict[str, Any]:
    """Returns the columns of a memory after another that says the `same` is merged into it."""
    return {
        "confirmed_at": max(memory.confirmed_at, same.confirmed_at),
        "confidence": max(memory.confidence, same.confidence),
        "importance": max(memory.importance, same.importance),
        "tags": list(dict.fromkeys([*memory.tags, *same.tags]))[: limits.MAX_TAGS],
        "metadata": memory.metadata or same.metadata,
        "expires_at": memory.expires_at and same.expires_at and max(memory.expires_at, same.expires_at),
        "happens_from": same.happens_from or memory.happens_from,
        "happens_to": same.happens_to or memory.happens_to,
    }


def confirm(memory: StoredMemory, now: datetime, reason: str | None) -> Change:
    check_current(memory)
    return Change(memory.id, "confirmed", _confirmed(now), reason)


def archive(memory: StoredMemory, _now: datetime, reason: str | None) -> Change | None:
    if memory.status == "archived":
        return None
    check_current(memory)
    return Change(memory.id, "archived", {"status": "archived"}, reason)


def forget(memory: StoredMemory, _now: datetime, reason: str | None) -> Change | None:
    if memory.status == "forgotten":
        return None
    return Change(memory.id, "forgotten", {"status": "forgotten"}, reason)


def restore(memory: StoredMemory, now: datetime, reason: str | None) -> Change | None:
    """Undoes one step, so that undoing a forget never makes an outdated memory current."""
    if memory.status == "superseded":
        columns = _confirmed(now) | {"valid_to": None, "superseded_by": None, "ended_by": None}
    elif memory.valid_to is not None and not memory.is_current:
        columns = {"status": "superseded"}
    elif memory.is_current and memory.maturity == "warning":
        columns = {**_confirmed(now), **UNTRIED_RULE}
    elif memory.status != "active" or memory.has_expired(now):
        columns = _confirmed(now)
    else:
        return None
    if memory.has_expired(now):
        columns["expires_at"] = None
    return Change(memory.id, "restored", columns, reason)


def with_feedback(rule: StoredMemory, feedback: str, now: datetime, reason: str | None) -> Change:
    if rule.kind != "rule":
        raise InvalidRequest("only a rule takes feedback; confirm or update other memories", field="id")
    check_current(rule)
    helpful = (rule.helpful_count or 0) + (feedback == "helpful")
    harmful = (rule.harmful_count or 0) + (feedback == "harmful")
    maturity = earned_maturity(rule.maturity, helpful, harmful, now - rule.created_at)
    columns: dict[str, Any] = {"helpful_count": helpful, "harmful_count": harmful, "maturity": maturity}
    if feedback == "helpful" or maturity == "warning":
        columns |= _confirmed(now)
    return Change(rule.id, feedback, columns, reason)


def check_current(memory: StoredMemory) -> None:
    if not memory.is_current:
        raise Conflict(f"the memory is {memory.status}; a person can restore it first")


def _confirmed(now: datetime) -> dict[str, Any]:
    return {"confirmed_at": now, "status": "active"}


def _reworded(memory: StoredMemory, text: str) -> dict[str, Any]:
    # A keyword of the old wording would go on finding the memory by what it no longer says.
    keywords = [keyword for keyword in memory.keywords if fold(keyword) in fold(text)]
    return {"confidence": 1.0, "keywords": keywords, **(UNTRIED_RULE if memory.maturity == "warning" else {})}
