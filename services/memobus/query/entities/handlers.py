"""`entities.list` and `entities.get`."""

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.base import ObjectRequest, Page
from memobus.contracts.entities import Entity, ListEntities
from memobus.memories.entity_visibility import visible_entities, visible_entity
from memobus.memories.visibility import visibility_of
from memobus.store.paging import offset_of, page_of
from memobus.text.terms import fold

router: Router[Runtime] = Router()


@router.operation(ops.ENTITIES_LIST)
async def list_entities(runtime: Runtime, caller: Caller, request: ListEntities) -> Page[Entity]:
    offset, wanted = offset_of(request), fold(request.query or "").strip()
    async with runtime.db.space(caller.tenant, request) as tx:
        entities = await visible_entities(tx, visibility_of(tx, caller, request))
    found = [each for each in entities if wanted in _words(each)]
    found.sort(key=lambda each: (-each.memory_count, _words(each), each.id))
    return page_of(found[offset : offset + request.limit], request, len(found))


@router.operation(ops.ENTITIES_GET)
async def get_entity(runtime: Runtime, caller: Caller, request: ObjectRequest) -> Entity:
    async with runtime.db.space(caller.tenant, request) as tx:
        return await visible_entity(tx, visibility_of(tx, caller, request), request.id)


def _words(entity: Entity) -> str:
    return fold("\n".join(filter(None, [entity.name, entity.relation, *entity.aliases])))
