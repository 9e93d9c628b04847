"""Turns ranked items into the results that a caller sees."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from memobus.contracts.messages import MessageRole
from memobus.contracts.search import Result
from memobus.memories.rows import harm_reasons
from memobus.memories.rules import as_advice
from memobus.memories.updates import said_by
from memobus.query.search.hit_store import MemoryDetails, MessageDetails, SummaryDetails, details_of
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.ranking import Ranked, score_of
from memobus.query.search.retrieved import Memory, Passage
from memobus.redaction.outdated import Outdated, earliest, outdated_by, within
from memobus.store.database import Transaction
from memobus.store.spaces import Space


@dataclass(frozen=True)
class Hit:
    result: Result
    row_id: int | UUID
    """Our own id of the message, memory or summary."""
    role: MessageRole | None
    logit: float
    """The log of the odds that the answer needs it."""
    matched: bool
    """Whether it is relevant, and not merely the nearest there is. Only then is a memory counted as used."""
    outdated: Sequence[Outdated] = ()
    space: Space | None = None
    """Where it was found: the request's own space, or one that `also` names."""


async def hits_of(tx: Transaction, search: ParsedSearch, ranked: Sequence[Ranked]) -> list[Hit]:
    """The hits for the ranked items of one space, in the same order."""
    as_of = search.filters["as_of"]
    details = await details_of(tx, [each.item for each in ranked], search.filters)
    warnings = [row_id for row_id, memory in details.memories.items() if memory.maturity == "warning"]
    reasons = await harm_reasons(tx, warnings)
    hits = []
    for _, item, logit, matched in ranked:
        outdated: list[Outdated] = []
        if isinstance(item, Passage) and (message := details.messages.get(item.id)):
            outdated = within(message.text, outdated_by(message.outdated, as_of))
            fields = _of_message(message)
        elif isinstance(item, Memory) and (memory := details.memories.get(item.id)):
            fields = _of_memory(item, memory, reasons[item.id], search)
        elif not isinstance(item, Passage) and (summary := details.summaries.get(item.id)):
            outdated = outdated_by(summary.outdated, as_of)
            fields = _of_summary(item.id, summary)
        else:
            continue
        fields |= {
            "score": score_of(logit),
            "group_id": tx.space.group_id,
            "outdated_since": earliest(outdated),
        }
        result = Result.model_validate(fields)
        row_id = item.message_id if isinstance(item, Passage) else item.id
        hits.append(Hit(result, row_id, result.role, logit, matched, outdated, search.space))
    return hits


def _of_message(message: MessageDetails) -> dict[str, Any]:
    return {
        "type": "message",
        "id": message.id,
        "text": message.text,
        "at": message.at,
        "thread_id": message.thread,
        **(_of_document(message) if message.role == "document" else {"role": message.role}),
        "speaker": _speaker(message),
        "tags": message.tags,
        "metadata": json.loads(message.metadata_json),
        # Left out, these would each cost a deep copy of their default.
        "sources": [],
        "said_since": [],
    }


def _of_document(part: MessageDetails) -> dict[str, str]:
    """A part's id is its document's name and its number, and its first line is its heading."""
    return {"document": part.id.rpartition("#")[0], "heading": part.text.partition("\n")[0]}


def _of_memory(
    memory: Memory, details: MemoryDetails, reasons: list[str], search: ParsedSearch
) -> dict[str, Any]:
    return {
        "type": "memory",
        "id": str(memory.id),
        # A rule that has done harm keeps its wording, which alone would read as advice.
        "text": as_advice(details.text, details.maturity, reasons),
        "at": details.at,
        "thread_id": details.sources[-1][0] if details.sources else None,
        "speaker": _speaker(details),
        "sources": [{"thread_id": thread, "message_id": message} for thread, message in details.sources],
        "tags": details.tags,
        "metadata": json.loads(details.metadata_json),
        "happens_from": details.happens_from,
        "happens_to": details.happens_to,
        "kind": details.kind,
        # Only `as_of` finds a superseded memory, and at that time it still stood.
        "status": "active" if memory.status == "superseded" else memory.status,
        "confidence": round(memory.confidence(search.now), 4),
        "said_since": said_by(details.updates, search.filters["as_of"]),
    }


def _of_summary(summary_id: UUID, summary: SummaryDetails) -> dict[str, Any]:
    return {
        "type": "summary",
        "id": str(summary_id),
        "text": summary.text,
        "at": summary.at,
        "thread_id": summary.thread,
    }


def _speaker(item: MessageDetails | MemoryDetails) -> dict[str, str | None] | None:
    if item.speaker_id is None and item.speaker_name is None:
        return None
    return {"id": item.speaker_id, "name": item.speaker_name}
