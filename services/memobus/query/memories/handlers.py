"""Lists of memories, and of what happened to them."""

from memobus.bus.embedding import embed_query
from memobus.bus.internal import LOCATE_MEMORY, LocateMemory
from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations as ops
from memobus.contracts import wire
from memobus.contracts.access import Caller
from memobus.contracts.base import ObjectRequest, Page, SpaceRequest
from memobus.contracts.errors import Conflict, NotFound
from memobus.contracts.memories import ListMemories, Memory, MemoryHistory, Version
from memobus.contracts.upkeep import ListActivity
from memobus.memories.rows import published
from memobus.memories.visibility import visibility_of, visible_memory
from memobus.query.memories import store
from memobus.query.memories.matching import matches

router: Router[Runtime] = Router()


@router.operation(ops.MEMORIES_LIST)
async def list_memories(runtime: Runtime, caller: Caller, request: ListMemories) -> Page[Memory]:
    vector = None
    if request.query and request.mode != "keyword":
        vector = await embed_query(runtime, caller.tenant, request.query)
    async with runtime.db.space(caller.tenant, request) as tx:
        visibility = visibility_of(tx, caller, request)
        among = await matches(tx, visibility, request, vector) if request.query else None
        return await store.list_memories(tx, visibility, request, among)


@router.operation(ops.MEMORIES_GET)
async def get_memory(runtime: Runtime, caller: Caller, request: ObjectRequest) -> Memory:
    async with runtime.db.space(caller.tenant, request) as tx:
        memory = await visible_memory(tx, visibility_of(tx, caller, request), request.id)
        return (await published(tx, [memory]))[0]


@router.operation(ops.MEMORIES_HISTORY)
async def list_versions(runtime: Runtime, caller: Caller, request: MemoryHistory) -> Page[Version]:
    async with runtime.db.space(caller.tenant, request) as tx:
        memory = await visible_memory(tx, visibility_of(tx, caller, request), request.id)
        return await store.history_of(tx, memory.id, request)


@router.operation(ops.ACTIVITY_LIST)
async def list_activity(runtime: Runtime, caller: Caller, request: ListActivity) -> Page[Version]:
    async with runtime.db.space(caller.tenant, request) as tx:
        return await store.activity(tx, visibility_of(tx, caller, request), request)


@router.internal(LOCATE_MEMORY)
async def locate_memory(runtime: Runtime, body: bytes) -> bytes:
    request = wire.validate(LocateMemory, wire.decode_body(body))
    async with runtime.db.tenant(request.tenant) as connection:
        people = await store.people_holding(connection, request.id)
    if not people:
        raise NotFound("there is no memory with this id", field="id")
    # An import keeps ids, so one export can have gone to two people.
    if len(people) > 1:
        raise Conflict(
            "several users have a memory with this id; use a token of the one you mean", field="id"
        )
    return wire.encode_request(SpaceRequest(user_id=people[0]))
