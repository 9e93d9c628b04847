"""Adding, changing and removing memories. An agent's changes only become proposals."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.consolidation.entities.linking import link_batch
from memobus.consolidation.input_checks import check_memory_is_on, scrubbed, wanted_fields
from memobus.consolidation.memories import lifecycle, store, undo
from memobus.consolidation.memories.composing import compose
from memobus.consolidation.proposals import drafts
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.base import AgentRequest, Deleted, ObjectRequest
from memobus.contracts.errors import Conflict, Forbidden, InvalidRequest
from memobus.contracts.expected import check_expected
from memobus.contracts.memories import (
    AddMemory,
    ChangeMemory,
    ForgetMemory,
    GiveFeedback,
    Memory,
    UpdateMemory,
)
from memobus.contracts.proposals import MemoryOrProposed, Proposed
from memobus.contracts.settings import SpaceSettings
from memobus.memories.proposals import ProposalDraft, submit
from memobus.memories.rows import StoredMemory, memories_by_id, published
from memobus.memories.visibility import visibility_of, visible_memory
from memobus.memories.writer import Change, add_memories
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.store.spaces import Space

router: Router[Runtime] = Router()


@router.operation(ops.MEMORIES_ADD)
async def add(runtime: Runtime, caller: Caller, request: AddMemory) -> Memory:
    async with runtime.db.space(caller.tenant, request, create=True) as tx:
        _check_may_add(request, caller, tx.space.settings)
        new = compose(scrubbed(request, tx.space.settings), caller.role, tx.space, tx.now)
        await tx.lock()
        if tx.space.kind == "group" and new.subject and not await store.join_group(tx, new.subject):
            raise Conflict("this person has turned their memory off", field="subject")
        is_dated_event = new.kind == "event" and request.valid_from is not None
        known = await (
            store.by_key(tx, new.key)
            if new.key
            else store.same_statement(tx, new, on_its_date=is_dated_event)
        )
        if known is None:
            await add_memories(tx, [new], caller.role)
            await audit(tx, ops.MEMORIES_ADD.name, caller.role, objects=[new.id])
            await link_batch(tx)
            return (await published(tx, [new]))[0]
        if new.key:
            _check_may_replace(known, new, caller, tx.space)
            return await _apply_and_publish(tx, caller, known, lifecycle.replace_with(known, new))
        is_untouchable = caller.role == "agent" and known.origin == "manual"
        return await _apply_and_publish(
            tx, caller, known, None if is_untouchable else lifecycle.reinforce(known, new)
        )


@router.operation(ops.MEMORIES_UPDATE)
async def update(runtime: Runtime, caller: Caller, request: UpdateMemory) -> MemoryOrProposed:
    async with _locked(runtime, caller, request) as (tx, memory):
        request = scrubbed(request, tx.space.settings)
        wanted, reason = wanted_fields(request), request.reason
        if request.expires_at:
            wanted["expires_at"] = tx.space.time(request.expires_at)
        if request.expected:
            check_expected((await published(tx, [memory]))[0], request.expected, wanted)
        wanted = lifecycle.with_days(memory, wanted, tx.now.astimezone(tx.space.settings.zone))
        if caller.role == "agent":
            return await _proposed(tx, drafts.to_update(memory, wanted, tx.now, caller.agent_id, reason))
        if change := lifecycle.edit(memory, wanted, tx.now, reason):
            await undo.keep_replaced(tx, [memory], [change])
        return MemoryOrProposed(await _apply_and_publish(tx, caller, memory, change))


@router.operation(ops.MEMORIES_FORGET)
async def forget(runtime: Runtime, caller: Caller, request: ForgetMemory) -> MemoryOrProposed:
    if request.purge and caller.role == "agent":
        raise Forbidden("only a person can purge; leave out `purge` to propose forgetting", field="purge")
    async with _locked(runtime, caller, request) as (tx, memory):
        reason = scrubbed(request, tx.space.settings).reason
        if caller.role == "agent":
            return await _proposed(tx, drafts.to_forget(memory, caller.agent_id, reason))
        if request.purge:
            await store.purge(tx, [memory.id], caller.role)
            return MemoryOrProposed(replace(memory, status="forgotten", updated_at=tx.now).public(tx.now))
        return MemoryOrProposed(
            await _apply_and_publish(tx, caller, memory, lifecycle.forget(memory, tx.now, reason))
        )


@router.operation(ops.MEMORIES_ARCHIVE)
async def archive(runtime: Runtime, caller: Caller, request: ChangeMemory) -> Memory:
    return await _act(runtime, caller, request, lifecycle.archive)


@router.operation(ops.MEMORIES_RESTORE)
async def restore(runtime: Runtime, caller: Caller, request: ChangeMemory) -> Memory:
    return await _act(runtime, caller, request, lifecycle.restore)


@router.operation(ops.MEMORIES_CONFIRM)
async def confirm(runtime: Runtime, caller: Caller, request: ChangeMemory) -> Memory:
    return await _act(runtime, caller, request, lifecycle.confirm)


@router.operation(ops.MEMORIES_FEEDBACK)
async def give_feedback(runtime: Runtime, caller: Caller, request: GiveFeedback) -> Memory:
    def with_feedback(rule: StoredMemory, now: datetime, reason: str | None) -> Change:
        return lifecycle.with_feedback(rule, request.feedback, now, reason)

    return await _act(runtime, caller, request, with_feedback)


@router.operation(ops.MEMORIES_CLEAR)
async def clear(runtime: Runtime, caller: Caller, request: AgentRequest) -> Deleted:
    async with runtime.db.space(caller.tenant, request) as tx:
        await tx.lock()
        ids = await store.owned_by(tx, request.agent_id)
        await store.purge(tx, ids, caller.role)
    return Deleted(deleted=len(ids))


def _check_may_add(request: AddMemory, caller: Caller, settings: SpaceSettings) -> None:
    check_memory_is_on(settings)
    if caller.role == "agent" and request.confidence < settings.min_confidence:
        least = f"this space remembers nothing less certain than {settings.min_confidence:g}"
        raise InvalidRequest(f"confidence: {least}", field="confidence")


def _check_may_replace(known: StoredMemory, new: StoredMemory, caller: Caller, space: Space) -> None:
    # Its history would pass to another agent, or out of the reach of its subject's erasure.
    if known.agent_id != new.agent_id or (space.kind == "group" and known.subject != new.subject):
        raise Conflict("key: it names a memory with another agent_id or subject", field="key")
    if caller.role == "agent" and (known.origin != "agent" or known.status == "forgotten"):
        raise Forbidden(
            "key: a person wrote or forgot this memory, and only a person can replace it", field="key"
        )


@asynccontextmanager
async def _locked(
    runtime: Runtime, caller: Caller, request: ObjectRequest
) -> AsyncIterator[tuple[Transaction, StoredMemory]]:
    async with runtime.db.space(caller.tenant, request) as tx:
        await tx.lock()
        yield tx, await visible_memory(tx, visibility_of(tx, caller, request), request.id)


async def _act(runtime: Runtime, caller: Caller, request: ChangeMemory, action: lifecycle.Action) -> Memory:
    async with _locked(runtime, caller, request) as (tx, memory):
        change = action(memory, tx.now, scrubbed(request, tx.space.settings).reason)
        return await _apply_and_publish(tx, caller, memory, change)


async def _apply_and_publish(
    tx: Transaction, caller: Caller, memory: StoredMemory, change: Change | None
) -> Memory:
    """Makes the change, if there is one, and returns the memory as it then stands."""
    if change:
        await store.apply_changes(tx, [change], caller.role)
        memory = (await memories_by_id(tx, [memory.id]))[memory.id]
    return (await published(tx, [memory]))[0]


async def _proposed(tx: Transaction, draft: ProposalDraft) -> MemoryOrProposed:
    return MemoryOrProposed(Proposed(proposal=await submit(tx, draft)))
