"""Lists of memories, and of what happened to them."""

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.base import ObjectRequest, Page
from memobus.contracts.memories import ListMemories, Memory, MemoryHistory, Version
from memobus.contracts.upkeep import ListActivity
from memobus.memories.rows import published
from memobus.memories.sight import memory_in_sight, sight_of
from memobus.query.memories import store

router: Router[Runtime] = Router()


@router.operation(ops.MEMORIES_LIST)
async def list_memories(runtime: Runtime, caller: Caller, request: ListMemories) -> Page[Memory]:
    async with runtime.db.space(caller.tenant, request) as tx:
        return await store.list_memories(tx, sight_of(tx, caller, request), request)


@router.operation(ops.MEMORIES_GET)
async def get_memory(runtime: Runtime, caller: Caller, request: ObjectRequest) -> Memory:
    async with runtime.db.space(caller.tenant, request) as tx:
        memory = await memory_in_sight(tx, sight_of(tx, caller, request), request.id)
        return (await published(tx, [memory]))[0]


@router.operation(ops.MEMORIES_HISTORY)
async def list_versions(runtime: Runtime, caller: Caller, request: MemoryHistory) -> Page[Version]:
    async with runtime.db.space(caller.tenant, request) as tx:
        memory = await memory_in_sight(tx, sight_of(tx, caller, request), request.id)
        return await store.history_of(tx, memory.id, request)


@router.operation(ops.ACTIVITY_LIST)
async def list_activity(runtime: Runtime, caller: Caller, request: ListActivity) -> Page[Version]:
    async with runtime.db.space(caller.tenant, request) as tx:
        return await store.activity(tx, sight_of(tx, caller, request), request)
