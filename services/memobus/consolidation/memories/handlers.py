"""Adding, changing and removing memories. An agent's changes only become proposals."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.consolidation.entities.linking import link_batch
from memobus.consolidation.input_checks import check_memory_is_on, memory_text, scrubbed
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
    BulkChange,
    BulkChanged,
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
from memobus.memories.sight import memories_in_sight, memory_in_sight, sight_of
from memobus.memories.writer import Change, add_memories
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.store.spaces import Space

router: Router[Runtime] = Router()

Action = Callable[[StoredMemory, datetime, str | None], Change | None]

_REMOVABLE = ("happens_from", "happens_to", "expires_at")
_EDITABLE = {
    *("text", "kind", "category", "importance", "confidence", "permanence"),
    *("tags", "metadata", *_REMOVABLE),
}
_ACTIONS: dict[str, Action] = {
    "confirm": lifecycle.confirm,
    "archive": lifecycle.archive,
    "restore": lifecycle.restore,
    "forget": lifecycle.forget,
}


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
            return await _after(tx, caller, known, lifecycle.replace_with(known, new))
        is_untouchable = caller.role == "agent" and known.origin == "manual"
        return await _after(tx, caller, known, None if is_untouchable else lifecycle.reinforce(known, new))


@router.operation(ops.MEMORIES_UPDATE)
async def update(runtime: Runtime, caller: Caller, request: UpdateMemory) -> MemoryOrProposed:
    async with _locked(runtime, caller, request) as (tx, memory):
        request = scrubbed(request, tx.space.settings)
        wanted, reason = _wanted(request), request.reason
        if request.expires_at:
            wanted["expires_at"] = tx.space.time(request.expires_at)
        if request.expected:
            check_expected((await published(tx, [memory]))[0], request.expected, wanted)
        wanted = lifecycle.with_days(memory, wanted, tx.now.astimezone(tx.space.settings.zone))
        if caller.role == "agent":
            return await _proposed(tx, drafts.to_update(memory, wanted, tx.now, caller.agent_id, reason))
        if change := lifecycle.edit(memory, wanted, tx.now, reason):
            await undo.keep_replaced(tx, [memory], [change])
        return MemoryOrProposed(await _after(tx, caller, memory, change))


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
        return MemoryOrProposed(await _after(tx, caller, memory, lifecycle.forget(memory, tx.now, reason)))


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


@router.operation(ops.MEMORIES_BULK)
async def change_many(runtime: Runtime, caller: Caller, request: BulkChange) -> BulkChanged:
    ids = list(dict.fromkeys(request.ids))
    if request.action != "update" and (misplaced := next(iter(_named_fields(request)), None)):
        raise InvalidRequest(f"{misplaced}: goes only with the action update", field=misplaced)
    if request.undo and request.action != "restore":
        raise InvalidRequest("undo: goes only with the action restore", field="undo")
    async with runtime.db.space(caller.tenant, request) as tx:
        await tx.lock()
        memories = await memories_in_sight(tx, sight_of(tx, caller, request), ids)
        changed = found = {memory.id for memory in memories}
        if request.action == "purge":
            await store.purge(tx, list(found), caller.role)
        else:
            changes = await _change_all(tx, caller, scrubbed(request, tx.space.settings), memories)
            changed = {change.memory_id for change in changes}
    return BulkChanged(
        changed=[each for each in ids if each in changed],
        unchanged=[each for each in ids if each in found and each not in changed],
        not_found=[each for each in ids if each not in found],
        at=tx.now if changed else None,
    )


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
        yield tx, await memory_in_sight(tx, sight_of(tx, caller, request), request.id)


async def _act(runtime: Runtime, caller: Caller, request: ChangeMemory, action: Action) -> Memory:
    async with _locked(runtime, caller, request) as (tx, memory):
        change = action(memory, tx.now, scrubbed(request, tx.space.settings).reason)
        return await _after(tx, caller, memory, change)


async def _after(tx: Transaction, caller: Caller, memory: StoredMemory, change: Change | None) -> Memory:
    """Makes the change, if there is one, and returns the memory as it then stands."""
    if change:
        await store.apply_changes(tx, [change], caller.role)
        memory = (await memories_by_id(tx, [memory.id]))[memory.id]
    return (await published(tx, [memory]))[0]


async def _proposed(tx: Transaction, draft: ProposalDraft) -> MemoryOrProposed:
    return MemoryOrProposed(Proposed(proposal=await submit(tx, draft)))


async def _change_all(
    tx: Transaction, caller: Caller, request: BulkChange, memories: list[StoredMemory]
) -> list[Change]:
    if changed_at := tx.space.time(request.undo):
        return await undo.take_back(tx, memories, changed_at, caller.role, request.reason)
    changes = _changes_in_bulk(request, memories, tx.now)
    await undo.keep_replaced(tx, memories, changes)
    await store.apply_changes(tx, changes, caller.role)
    return changes


def _changes_in_bulk(request: BulkChange, memories: list[StoredMemory], now: datetime) -> list[Change]:
    wanted = _wanted(request) if request.action == "update" else None
    changes = []
    for memory in memories:
        # The reply lists such a memory as unchanged, and the others go ahead.
        with suppress(Conflict):
            if wanted:
                changes.append(lifecycle.edit(memory, wanted, now, request.reason))
            else:
                changes.append(_ACTIONS[request.action](memory, now, request.reason))
    return [change for change in changes if change]


def _named_fields(request: UpdateMemory | BulkChange) -> dict[str, Any]:
    given = request.model_dump(include=_EDITABLE, exclude_unset=True)
    return {name: value for name, value in given.items() if value is not None or name in _REMOVABLE}


def _wanted(request: UpdateMemory | BulkChange) -> dict[str, Any]:
    if not (wanted := _named_fields(request)):
        editable = sorted(_EDITABLE & set(type(request).model_fields))
        raise InvalidRequest(f"name at least one of {', '.join(editable)}")
    if "text" in wanted:
        wanted["text"] = memory_text(wanted["text"])
    return wanted
