"""A ranked candidate as a caller sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from memobus.contracts.memories import Source
from memobus.contracts.messages import MessageRole, Speaker
from memobus.contracts.search import Result
from memobus.memories.updates import said_by
from memobus.query.search.candidates import Memory, Passage, Sources
from memobus.query.search.ranking import Ranked, score_of
from memobus.redaction.outdated import Outdated, earliest, outdated_by, within


@dataclass(frozen=True)
class Hit:
    result: Result
    row_id: int | UUID
    """Our own id of the message, memory or summary."""
    role: MessageRole | None
    logit: float
    """The log of the odds that the answer needs it."""
    matched: bool
    """Whether it bears on the query. Only then does a memory count as used."""
    outdated: Sequence[Outdated] = ()


def hit_of(ranked: Ranked, sources: Sources, now: datetime, as_of: datetime | None) -> Hit:
    found, logit, matched = ranked
    shared = {"text": found.text, "score": score_of(logit), "at": found.at, "sources": []}
    outdated = [] if isinstance(found, Memory) else outdated_by(found.outdated, as_of)
    if isinstance(found, Passage):
        outdated = within(found.text, outdated)
        own = {
            "outdated_since": earliest(outdated),
            "type": "message",
            "id": found.external_id,
            "thread_id": found.thread,
            "speaker": _speaker(found),
            "role": found.role,
        }
        return Hit(
            Result.model_validate(shared | own), found.message_id, found.role, logit, matched, outdated
        )
    if isinstance(found, Memory):
        details = _memory_details(found, sources[found.id], now) | {
            "said_since": said_by(found.updates, as_of)
        }
    else:
        details = {"type": "summary", "thread_id": found.thread, "outdated_since": earliest(outdated)}
    return Hit(
        Result.model_validate(shared | details | {"id": str(found.id)}),
        found.id,
        None,
        logit,
        matched,
        outdated,
    )


def _memory_details(memory: Memory, sources: list[Source], now: datetime) -> dict[str, object]:
    return {
        "type": "memory",
        "thread_id": sources[-1].thread_id if sources else None,
        "speaker": _speaker(memory),
        "sources": sources,
        "kind": memory.kind,
        # Only `as_of` finds a superseded memory, and at that time it still stood.
        "status": "active" if memory.status == "superseded" else memory.status,
        "confidence": round(memory.confidence(now), 4),
    }


def _speaker(found: Passage | Memory) -> Speaker | None:
    if found.speaker_id is None and found.speaker_name is None:
        return None
    return Speaker.model_construct(id=found.speaker_id, name=found.speaker_name)
