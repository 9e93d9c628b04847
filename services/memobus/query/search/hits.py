"""Turns ranked items into the results that a caller sees."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from pydantic_core import from_json

from memobus.contracts.messages import MessageRole
from memobus.contracts.search import Result
from memobus.memories.decay import decayed
from memobus.memories.rows import harm_reasons
from memobus.memories.rules import as_advice
from memobus.memories.updates import said_by
from memobus.query.search.hit_store import Details, MemoryDetails, MessageDetails, SummaryDetails, details_of
from memobus.query.search.parsing import ParsedSearch
from memobus.query.search.ranking import Ranked, score_of
from memobus.query.search.retrieval.items import ItemId
from memobus.redaction.outdated import Outdated, earliest, outdated_by, within
from memobus.store.database import Transaction
from memobus.store.spaces import Space


@dataclass(frozen=True)
class Hit:
    result: Result
    row_id: ItemId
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
    details = await details_of(tx, ranked, search.filters)
    reasons = await harm_reasons(
        tx, [key for key, each in details.items() if isinstance(key, UUID) and _is_warning(each)]
    )
    hits = []
    for each in ranked:
        row_id: ItemId = each.id
        outdated: list[Outdated] = []
        match details.get(each.id):
            case MessageDetails() as message:
                outdated = within(message.text, outdated_by(message.outdated, as_of))
                row_id, fields = message.row_id, _of_message(message)
            case MemoryDetails() as memory:
                fields = _of_memory(row_id, memory, reasons, search)
            case SummaryDetails() as summary:
                outdated = outdated_by(summary.outdated, as_of)
                fields = _of_summary(row_id, summary)
            case None:
                continue
        fields |= {
            "score": score_of(each.logit),
            "group_id": tx.space.group_id,
            "outdated_since": earliest(outdated),
        }
        result = Result.model_validate(fields)
        hits.append(Hit(result, row_id, result.role, each.logit, each.matched, outdated, search.space))
    return hits


def _is_warning(details: Details) -> bool:
    return isinstance(details, MemoryDetails) and details.maturity == "warning"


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
        "metadata": from_json(message.metadata_json),
        # Left out, these would each cost a deep copy of their default.
        "sources": [],
        "said_since": [],
    }


def _of_document(part: MessageDetails) -> dict[str, str]:
    """A part's id is its document's name and its number, and its first line is its heading."""
    return {"document": part.id.rpartition("#")[0], "heading": part.text.partition("\n")[0]}


def _of_memory(
    memory_id: ItemId, details: MemoryDetails, reasons: Mapping[Any, list[str]], search: ParsedSearch
) -> dict[str, Any]:
    return {
        "type": "memory",
        "id": str(memory_id),
        # A rule that has done harm keeps its wording, which alone would read as advice.
        "text": as_advice(details.text, details.maturity, reasons[memory_id]),
        "at": details.at,
        "thread_id": details.sources[-1][0] if details.sources else None,
        "speaker": _speaker(details),
        "sources": [{"thread_id": thread, "message_id": message} for thread, message in details.sources],
        "tags": details.tags,
        "metadata": from_json(details.metadata_json),
        "happens_from": details.happens_from,
        "happens_to": details.happens_to,
        "kind": details.kind,
        # Only `as_of` finds a superseded memory, and at that time it still stood.
        "status": "active" if details.status == "superseded" else details.status,
        "confidence": round(
            decayed(details.confidence, details.permanence, details.confirmed_at, search.now), 4
        ),
        "said_since": said_by(details.updates, search.filters["as_of"]),
    }


def _of_summary(summary_id: ItemId, summary: SummaryDetails) -> dict[str, Any]:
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
