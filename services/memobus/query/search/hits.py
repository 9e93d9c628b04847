"""The candidates that have won, as a caller sees them."""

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
from memobus.query.search.candidates import Memory, Passage
from memobus.query.search.hit_store import MemoryDetails, MessageDetails, details_of
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.ranking import Ranked, score_of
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
    """Whether it bears on the query. Only then does a memory count as used."""
    outdated: Sequence[Outdated] = ()
    space: Space | None = None
    """Where it was found: the request's own space, or one that `also` names."""


async def hits_of(tx: Transaction, search: ParsedSearch, winners: Sequence[Ranked]) -> list[Hit]:
    """For the winners from one space, in their order."""
    as_of = search.filters["as_of"]
    details = await details_of(tx, [each.candidate for each in winners], search.filters)
    warnings = [row_id for row_id, memory in details.memories.items() if memory.maturity == "warning"]
    reasons = await harm_reasons(tx, warnings)
    hits = []
    for _, found, logit, matched in winners:
        outdated: list[Outdated] = []
        if isinstance(found, Passage) and (message := details.messages.get(found.id)):
            outdated = within(message.text, outdated_by(message.outdated, as_of))
            fields = _of_message(message)
        elif isinstance(found, Memory) and (memory := details.memories.get(found.id)):
            fields = _of_memory(found, memory, reasons[found.id], search)
        elif not isinstance(found, Passage) and (summary := details.summaries.get(found.id)):
            outdated = outdated_by(summary.outdated, as_of)
            fields = {"type": "summary", "id": str(found.id), "text": summary.text, "at": summary.at}
            fields["thread_id"] = summary.thread
        else:
            continue
        fields |= {
            "score": score_of(logit),
            "group_id": tx.space.group_id,
            "outdated_since": earliest(outdated),
        }
        result = Result.model_validate(fields)
        row_id = found.message_id if isinstance(found, Passage) else found.id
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


def _speaker(found: MessageDetails | MemoryDetails) -> dict[str, str | None] | None:
    if found.speaker_id is None and found.speaker_name is None:
        return None
    return {"id": found.speaker_id, "name": found.speaker_name}
