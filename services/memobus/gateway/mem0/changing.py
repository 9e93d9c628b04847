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
from memobus.gateway.mem0 import replies, requests
from memobus.gateway.mem0.context import RequestContext
from memobus.gateway.mem0.filters import Filter, compile_filter, invalid_field, required_value
from memobus.gateway.mem0.pushdown import pushdown_of
from memobus.gateway.mem0.replies import Json
from memobus.gateway.mem0.user_space import UserSpace

Entry = TypeVar("Entry", bound=requests.ById)

_CONFIDENCE_LEFT = {"NEGATIVE": 0.5, "VERY_NEGATIVE": 0.1}
_PROPOSED = "Nothing has changed yet: an agent's change waits for a person's approval."


async def update(context: RequestContext, request: requests.Update) -> Json:
    return await _update(await _owner(context, request), request)


async def delete(context: RequestContext, request: requests.Delete) -> Json:
    user = await _owner(context, request)
    for memory_id in await _superseded_by(user, request.memory_id) if request.delete_linked else ():
        await user.call(operations.MEMORIES_FORGET, id=memory_id)
    return await _delete(user, request)


async def update_batch(context: RequestContext, request: requests.BatchUpdate) -> Json:
    return await _each(context, request.memories, _update, "updated")


async def delete_batch(context: RequestContext, request: requests.BatchDelete) -> Json:
    return await _each(context, request.memories, _delete, "deleted")


async def delete_all(context: RequestContext, request: requests.DeleteAll) -> Json:
    clauses = [
        request.model_dump(exclude={"filters"}, exclude_none=True),
        _parse_filters(request.filters or "{}"),
    ]
    if not any(clauses):
        raise invalid_field("user_id", "name the user whose memories are to be deleted")
    filters = {"AND": clauses}
    passes = compile_filter(filters)
    user = UserSpace.named(context.access, required_value(filters, "user_id"))
    # What is still being extracted would otherwise appear after the deletion.
    if (await user.call(operations.FLUSH)).pending:
        raise Unavailable("this user's memories are still being formed, so none was deleted; try again")
    memories = await user.memories(status="all", where=pushdown_of(filters).where)
    ids = [memory.id for memory in memories if passes(memory)]
    for start in range(0, len(ids), limits.MAX_BATCH):
        await user.call(operations.MEMORIES_BULK, action="purge", ids=ids[start : start + limits.MAX_BATCH])
    return {"message": "Memories deleted successfully!"}


async def feedback(context: RequestContext, request: requests.Feedback) -> Json:
    user = await UserSpace.owning(context.access, request.memory_id)
    memory = await user.memory(request.memory_id)
    fields = {"id": memory.id, "reason": request.feedback_reason}
    is_positive = request.feedback == "POSITIVE"
    outcome: Memory | Proposed
    if memory.kind == "rule":
        verdict = "helpful" if is_positive else "harmful"
        outcome = await user.call(operations.MEMORIES_FEEDBACK, feedback=verdict, **fields)
    elif is_positive:
        outcome = await user.call(operations.MEMORIES_CONFIRM, **fields)
    else:
        confidence = round(memory.confidence * _CONFIDENCE_LEFT[request.feedback], 4)
        outcome = (await user.call(operations.MEMORIES_UPDATE, confidence=confidence, **fields)).root
    return {"id": memory.id} | request.model_dump() | _as_proposal(outcome)


async def _owner(context: RequestContext, request: requests.ById) -> UserSpace:
    user = await UserSpace.owning(context.access, request.memory_id)
    await user.memory(request.memory_id)
    return user


async def _update(user: UserSpace, request: requests.Update) -> Json:
    fields = request.model_dump(include={"text", "metadata"}, exclude_none=True)
    if "expiration_date" in request.model_fields_set:
        fields["expires_at"] = replies.end_of(request.expiration_date)
    outcome = (await user.call(operations.MEMORIES_UPDATE, id=request.memory_id, **fields)).root
    if isinstance(outcome, Proposed):
        return _as_proposal(outcome)
    return replies.as_memory(outcome, user.user_id) | {"text": outcome.text}


async def _delete(user: UserSpace, request: requests.ById) -> Json:
    outcome = (await user.call(operations.MEMORIES_FORGET, id=request.memory_id)).root
    return _as_proposal(outcome) or {"message": "Memory deleted successfully!"}


def _as_proposal(outcome: Memory | Proposed) -> Json:
    return {"message": _PROPOSED, "proposal_id": outcome.proposal.id} if isinstance(outcome, Proposed) else {}


async def _each(
    context: RequestContext,
    entries: Sequence[Entry],
    change: Callable[[UserSpace, Entry], Awaitable[Json]],
    verb: str,
) -> Json:
    """Apply `change` to each entry. All are looked up first, so that a wrong id changes nothing."""
    owners: list[UserSpace] = []
    outcomes: list[Json] = []
    try:
        for entry in entries:
            owners.append(await _owner(context, entry))
        for user, entry in zip(owners, entries, strict=True):
            outcomes.append(await change(user, entry))
    except MemobusError as error:
        index = len(owners) if len(owners) < len(entries) else len(outcomes)
        message = f"memories.{index}: {error.message} ({len(outcomes)} were {verb})"
        raise type(error)(message, retry_after=error.retry_after) from error
    if proposal_ids := [reply["proposal_id"] for reply in outcomes if "proposal_id" in reply]:
        return {"message": _PROPOSED, "proposal_ids": proposal_ids}
    return {"message": f"Successfully {verb} {len(outcomes)} memories"}


async def _superseded_by(user: UserSpace, memory_id: UUID) -> list[UUID]:
    """List the memories that this one superseded, directly or through others."""
    chain = [memory_id]
    for successor in chain:
        earlier = await user.memories(status="all", superseded_by=successor)
        chain += [memory.id for memory in earlier if memory.id not in chain]
    return chain[1:]


def _parse_filters(filters: str) -> Filter:
    """Parse JSON, or the `repr` of a dict, which mem0's Python client puts into the query string."""
    with suppress(InvalidRequest):
        return wire.decode_body(filters.encode())
    try:
        return wire.decode_body(sending.encode_json(ast.literal_eval(filters)))
    except (InvalidRequest, SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise invalid_field("filters", "should be a JSON object") from None
