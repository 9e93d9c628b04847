"""`memories.bulk`: one action on many memories, and its undo."""

from contextlib import suppress
from datetime import datetime

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.consolidation.input_checks import named_fields, scrubbed, wanted_fields
from memobus.consolidation.memories import lifecycle, store, undo
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.errors import Conflict, InvalidRequest
from memobus.contracts.memories import BulkChange, BulkChanged
from memobus.memories.rows import StoredMemory
from memobus.memories.visibility import visibility_of, visible_memories
from memobus.memories.writer import Change
from memobus.store.database import Transaction

router: Router[Runtime] = Router()

_ACTIONS: dict[str, lifecycle.Action] = {
    "confirm": lifecycle.confirm,
    "archive": lifecycle.archive,
    "restore": lifecycle.restore,
    "forget": lifecycle.forget,
}


@router.operation(ops.MEMORIES_BULK)
async def change_many(runtime: Runtime, caller: Caller, request: BulkChange) -> BulkChanged:
    ids = list(dict.fromkeys(request.ids))
    if request.action != "update" and (misplaced := next(iter(named_fields(request)), None)):
        raise InvalidRequest(f"{misplaced}: goes only with the action update", field=misplaced)
    if request.undo and request.action != "restore":
        raise InvalidRequest("undo: goes only with the action restore", field="undo")
    async with runtime.db.space(caller.tenant, request) as tx:
        await tx.lock()
        memories = await visible_memories(tx, visibility_of(tx, caller, request), ids)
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
    wanted = wanted_fields(request) if request.action == "update" else None
    changes = []
    for memory in memories:
        # The reply lists such a memory as unchanged, and the others go ahead.
        with suppress(Conflict):
            if wanted:
                changes.append(lifecycle.edit(memory, wanted, now, request.reason))
            else:
                changes.append(_ACTIONS[request.action](memory, now, request.reason))
    return [change for change in changes if change]
