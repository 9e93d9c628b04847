"""Derives a memory's columns from its validity interval."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from memobus.consolidation.truth.candidate import StoredCandidate
from memobus.consolidation.truth.validity import ValidityInterval
from memobus.contracts import limits
from memobus.memories.rows import StoredMemory
from memobus.memories.writer import Change, new_memory

_NO_LONGER_CONTRADICTED = "What contradicted it was deleted, or it was said again."


def memory_for(interval: ValidityInterval, now: datetime) -> StoredMemory:
    first = interval.candidates[0]
    return new_memory(
        now,
        text=first.text,
        origin="extracted",
        kind=first.kind,
        category=first.category,
        permanence=first.permanence,
        subject=first.subject,
        agent_id=first.agent_id,
        predicate=first.predicate,
        keywords=list(first.keywords),
        expires_at=interval.candidates[-1].expires_at,
        valid_from=first.said_at,
        confirmed_at=interval.candidates[-1].said_at,
        importance=max(each.importance for each in interval.candidates),
        confidence=max(each.confidence for each in interval.candidates),
        tags=_tags([], interval.candidates),
        **_days(interval.candidates),
    )


def content_changes(interval: ValidityInterval, memory: StoredMemory) -> Iterator[Change]:
    """Yields what changes as candidates join or leave. A message that is read again reinforces nothing."""
    old = [each for each in interval.candidates if each.memory_id == memory.id]
    if not old:
        return
    known = {source for each in old for source in each.sources}
    new = [each for each in interval.candidates if each.memory_id != memory.id and set(each.sources) - known]
    columns = _first_telling(interval, memory, new)
    if new:
        yield Change(memory.id, "reinforced", columns | _reinforcement(memory, new))
    elif columns:
        yield Change(memory.id, "edited", columns, "It now rests on other messages.")


def validity_changes(
    interval: ValidityInterval, memory: StoredMemory, moved: Mapping[int, UUID], now: datetime
) -> Iterator[Change]:
    """Supersedes the memory, brings it back, or notes an end that lies ahead."""
    ending = interval.ending
    if ending and ending.at <= max(now, ending.by.said_at):
        if memory.ended_by != ending.by.id or memory.is_current:
            successor = moved.get(ending.by.id, ending.by.memory_id)
            ended = {"valid_to": ending.at, "ended_by": ending.by.id, "superseded_by": successor}
            columns = {"status": "superseded", "ends_at": None, **ended}
            yield Change(memory.id, "superseded", columns, ending.decision.reason)
        return
    ends_at = ending.at if ending else None
    if memory.status == "superseded" or memory.ended_by:
        open_ended = dict.fromkeys(("valid_to", "ended_by", "superseded_by")) | {"ends_at": ends_at}
        yield Change(memory.id, "restored", {"status": "active", **open_ended}, _NO_LONGER_CONTRADICTED)
    elif ends_at != memory.ends_at:
        reason = (
            f"It has been announced to end on {ends_at.date()}." if ends_at else "Its end was called off."
        )
        yield Change(memory.id, "edited", {"ends_at": ends_at}, reason)


def _first_telling(
    interval: ValidityInterval, memory: StoredMemory, new: Sequence[StoredCandidate]
) -> dict[str, Any]:
    """An extracted memory takes its time and text from its earliest candidate, even one that came late."""
    first = interval.candidates[0]
    if memory.origin != "extracted" or any(each.direct_origin for each in interval.candidates):
        return {}
    columns: dict[str, Any] = {} if memory.valid_from == first.said_at else {"valid_from": first.said_at}
    has_lost_its_words = all(each.text != memory.text for each in interval.candidates)
    if first.text != memory.text and (first in new or has_lost_its_words):
        columns |= {"text": first.text, "keywords": list(first.keywords), **_days([first])}
    return columns


def _reinforcement(memory: StoredMemory, new: Sequence[StoredCandidate]) -> dict[str, Any]:
    columns: dict[str, Any] = {
        "confirmed_at": max(memory.confirmed_at, new[-1].said_at),
        "importance": max(memory.importance, *(each.importance for each in new)),
        "confidence": max(memory.confidence, *(each.confidence for each in new)),
        "tags": _tags(memory.tags, new),
    }
    if memory.status in ("stale", "archived") and new[-1].said_at > memory.confirmed_at:
        columns["status"] = "active"
    if memory.has_expired(new[-1].said_at):
        columns["expires_at"] = new[-1].expires_at
    if memory.happens_from is None:
        columns |= _days(new)
    return columns


def _days(candidates: Sequence[StoredCandidate]) -> dict[str, Any]:
    dated = next((each for each in candidates if each.happens_from), candidates[0])
    return {"happens_from": dated.happens_from, "happens_to": dated.happens_to}


def _tags(tags: Sequence[str], candidates: Sequence[StoredCandidate]) -> list[str]:
    every = [*tags, *(tag for candidate in candidates for tag in candidate.tags)]
    return list(dict.fromkeys(every))[: limits.MAX_TAGS]
