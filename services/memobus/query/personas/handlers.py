"""An agent's persona in a space, and how it came to be."""

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.base import AgentRequest, Page
from memobus.contracts.personas import Persona, PersonaHistory
from memobus.memories.personas import current_persona
from memobus.memories.visibility import visibility_of
from memobus.query.personas import store

router: Router[Runtime] = Router()


@router.operation(ops.PERSONAS_GET)
async def get_persona(runtime: Runtime, caller: Caller, request: AgentRequest) -> Persona:
    async with runtime.db.space(caller.tenant, request) as tx:
        return await current_persona(tx, request.agent_id)


@router.operation(ops.PERSONAS_HISTORY)
async def list_versions(runtime: Runtime, caller: Caller, request: PersonaHistory) -> Page[Persona]:
    async with runtime.db.space(caller.tenant, request) as tx:
        return await store.versions_of(tx, visibility_of(tx, caller, request), request)
