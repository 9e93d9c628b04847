"""`update`, `delete`, their batches, `delete_all` and `feedback`."""

import ast
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar
from uuid import UUID

from memobus.contracts import limits, operations, sending, wire
from memobus.contracts.errors import InvalidRequest, MemobusError, Unavailable
from memobus.contracts.memories import Memory
from memobus.contracts.proposals import Proposed
from memobus.gateway.mem0 import requests, shapes
from memobus.gateway.mem0.call import Call
from memobus.gateway.mem0.filters import Filter, compile_filter, refusal, required_value
from memobus.gateway.mem0.narrowing import narrowing_of
from memobus.gateway.mem0.person import Person
from memobus.gateway.mem0.shapes import Json

Entry = TypeVar("Entry", bound=requests.ById)

_CONFIDENCE_LEFT = {"NEGATIVE": 0.5, "VERY_NEGATIVE": 0.1}
_PROPOSED = "Nothing has changed yet: an agent's change waits for a person's approval."


async def update(call: Call, request: requests.Update) -> Json:
    return await _update(await _holder(call, request), request)


async def delete(call: Call, request: requests.Delete) -> Json:
    person = await _holder(call, request)
    for memory_id in await _superseded_by(person, request.memory_id) if request.delete_linked else ():
        await person.call(operations.MEMORIES_FORGET, id=memory_id)
    return await _delete(person, request)


async def update_batch(call: Call, request: requests.BatchUpdate) -> Json:
    return await _each(call, request.memories, _update, "updated")


async def delete_batch(call: Call, request: requests.BatchDelete) -> Json:
    return await _each(call, request.memories, _delete, "deleted")


async def delete_all(call: Call, request: requests.DeleteAll) -> Json:
    clauses = [request.model_dump(exclude={"filters"}, exclude_none=True), _parsed(request.filters or "{}")]
    if not any(clauses):
        raise refusal("user_id", "name the user whose memories are to be deleted")
    filters = {"AND": clauses}
    passes = compile_filter(filters)
    person = Person.named(call.access, required_value(filters, "user_id"))
    # What is still being extracted would otherwise appear after the deletion.
    if (await person.call(operations.FLUSH)).pending:
        raise Unavailable("this user's memories are still being formed, so none was deleted; try again")
    memories = await person.memories(status="all", where=narrowing_of(filters).where)
    ids = [memory.id for memory in memories if passes(memory)]
    for start in range(0, len(ids), limits.MAX_BATCH):
        await person.call(operations.MEMORIES_BULK, action="purge", ids=ids[start : start + limits.MAX_BATCH])
    return {"message": "Memories deleted successfully!"}


async def feedback(call: Call, request: requests.Feedback) -> Json:
    person = await Person.holding(call.access, request.memory_id)
    memory = await person.memory(request.memory_id)
    fields = {"id": memory.id, "reason": request.feedback_reason}
    is_positive = request.feedback == "POSITIVE"
    outcome: Memory | Proposed
    if memory.kind == "rule":
        verdict = "helpful" if is_positive else "harmful"
        outcome = await person.call(operations.MEMORIES_FEEDBACK, feedback=verdict, **fields)
    elif is_positive:
        outcome = await person.call(operations.MEMORIES_CONFIRM, **fields)
    else:
        confidence = round(memory.confidence * _CONFIDENCE_LEFT[request.feedback], 4)
        outcome = (await person.call(operations.MEMORIES_UPDATE, confidence=confidence, **fields)).root
    return {"id": memory.id} | request.model_dump() | _as_proposal(outcome)


async def _holder(call: Call, request: requests.ById) -> Person:
    person = await Person.holding(call.access, request.memory_id)
    await person.memory(request.memory_id)
    return person


async def _update(person: Person, request: requests.Update) -> Json:
    fields = request.model_dump(include={"text", "metadata"}, exclude_none=True)
    if "expiration_date" in request.model_fields_set:
        fields["expires_at"] = shapes.end_of(request.expiration_date)
    outcome = (await person.call(operations.MEMORIES_UPDATE, id=request.memory_id, **fields)).root
    if isinstance(outcome, Proposed):
        return _as_proposal(outcome)
    return shapes.as_memory(outcome, person.user_id) | {"text": outcome.text}


async def _delete(person: Person, request: requests.ById) -> Json:
    outcome = (await person.call(operations.MEMORIES_FORGET, id=request.memory_id)).root
    return _as_proposal(outcome) or {"message": "Memory deleted successfully!"}


def _as_proposal(outcome: Memory | Proposed) -> Json:
    return {"message": _PROPOSED, "proposal_id": outcome.proposal.id} if isinstance(outcome, Proposed) else {}


async def _each(
    call: Call, entries: Sequence[Entry], change: Callable[[Person, Entry], Awaitable[Json]], verb: str
) -> Json:
    """Apply `change` to each entry. All are looked up first, so that a wrong id changes nothing."""
    holders: list[Person] = []
    replies: list[Json] = []
    try:
        for entry in entries:
            holders.append(await _holder(call, entry))
        for person, entry in zip(holders, entries, strict=True):
            replies.append(await change(person, entry))
    except MemobusError as error:
        place = len(holders) if len(holders) < len(entries) else len(replies)
        raise type(error)(f"memories.{place}: {error.message} ({len(replies)} were {verb})") from error
    if proposal_ids := [reply["proposal_id"] for reply in replies if "proposal_id" in reply]:
        return {"message": _PROPOSED, "proposal_ids": proposal_ids}
    return {"message": f"Successfully {verb} {len(replies)} memories"}


async def _superseded_by(person: Person, memory_id: UUID) -> list[UUID]:
    """List the memories that this one superseded, directly or through others."""
    chain = [memory_id]
    for successor in chain:
        earlier = await person.memories(status="all", superseded_by=successor)
        chain += [memory.id for memory in earlier if memory.id not in chain]
    return chain[1:]


def _parsed(filters: str) -> Filter:
    """Parse JSON, or the `repr` of a dict, which mem0's Python client puts into the query string."""
    with suppress(InvalidRequest):
        return wire.decode_body(filters.encode())
    try:
        return wire.decode_body(sending.encode_json(ast.literal_eval(filters)))
    except (InvalidRequest, SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise refusal("filters", "should be a JSON object") from None
