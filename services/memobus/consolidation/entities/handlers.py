"""`entities.update`, and the job that links memories."""

from memobus.bus.router import Progress, Router
from memobus.bus.runtime import Runtime
from memobus.consolidation.entities import editing, store
from memobus.consolidation.entities.linking import link_batch
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.entities import Entity, UpdateEntity
from memobus.contracts.errors import InvalidRequest
from memobus.memories.entities import StoredEntity
from memobus.memories.entity_store import load_entities, save_entities
from memobus.memories.entity_visibility import visible_entity
from memobus.memories.visibility import visibility_of
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.store.job_kinds import LINK_ENTITIES
from memobus.store.jobs import Job
from memobus.text.scrubbing import scrub

_CHANGES = {"name", "relation", "aliases", "merge_into"}

router: Router[Runtime] = Router()


@router.job(LINK_ENTITIES)
async def link_entities(runtime: Runtime, job: Job) -> Progress:
    async with runtime.db.space_of(job) as tx:
        await tx.lock()
        return Progress.MORE if await link_batch(tx) else Progress.DONE


@router.operation(ops.ENTITIES_UPDATE)
async def update(runtime: Runtime, caller: Caller, request: UpdateEntity) -> Entity:
    async with runtime.db.space(caller.tenant, request) as tx:
        await tx.lock()
        visibility = visibility_of(tx, caller, request)
        await visible_entity(tx, visibility, request.id)
        if not request.model_dump(include=_CHANGES, exclude_none=True):
            raise InvalidRequest(f"name at least one of {', '.join(sorted(_CHANGES))}")
        if request.merge_into == request.id:
            raise InvalidRequest("merge_into: name another entity than this one", field="merge_into")
        if request.merge_into:
            await visible_entity(tx, visibility, request.merge_into, "merge_into")
        entities = await load_entities(tx, ids={request.id, request.merge_into or request.id})
        entity = entities[request.merge_into or request.id]
        if request.merge_into:
            editing.absorb(entity, entities[request.id])
            await store.move_links(tx, request.id, entity.id)
        _edit(tx, entity, request, visibility.reader)
        if await store.relink_by_new_names(tx, await save_entities(tx, [entity])):
            tx.enqueue(LINK_ENTITIES)
        await audit(tx, ops.ENTITIES_UPDATE.name, caller.role, objects=list(entities))
        return await visible_entity(tx, visibility, entity.id)


def _edit(tx: Transaction, entity: StoredEntity, request: UpdateEntity, reader: str | None) -> None:
    def cleaned(text: str) -> str:
        return " ".join(scrub(text, mask=tx.space.settings.mask_secrets).split())

    # Aliases come first, so that those which a form sends back do not drop the name that it replaces.
    if request.aliases is not None:
        editing.set_aliases(entity, [*filter(None, map(cleaned, request.aliases))], reader)
    if name := cleaned(request.name or ""):
        editing.rename(entity, name, reader)
    if request.relation is not None:
        editing.set_relation(entity, cleaned(request.relation), reader)
