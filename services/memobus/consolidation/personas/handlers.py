"""The tenant's base personas, and their versions in a space."""

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.consolidation.input_checks import check_memory_is_on, scrubbed
from memobus.consolidation.personas import store
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.expected import check_expected
from memobus.contracts.personas import Persona, PersonaOrProposed, SetBasePersona, UpdatePersona
from memobus.contracts.proposals import Proposed
from memobus.memories.personas import current_persona
from memobus.memories.proposals import ProposalDraft, submit
from memobus.store.audit import audit_tenant
from memobus.store.spaces import no_such_tenant

router: Router[Runtime] = Router()


@router.operation(ops.PERSONAS_UPDATE)
async def update(runtime: Runtime, caller: Caller, request: UpdatePersona) -> PersonaOrProposed:
    async with runtime.db.space(caller.tenant, request, create=True) as tx:
        check_memory_is_on(tx.space.settings)
        request = scrubbed(request, tx.space.settings)
        text, reason = request.text, request.reason
        await tx.lock()
        persona = await current_persona(tx, request.agent_id)
        if text != persona.text:
            check_expected(persona, request.expected, {})
        if caller.role != "agent":
            if text != persona.text:
                persona = await store.add_version(tx, request.agent_id, text, caller.role, reason)
            return PersonaOrProposed(persona)
        if text == persona.text:
            raise InvalidRequest("text: the persona already reads so", field="text")
        draft = ProposalDraft(
            action="persona", agent_id=request.agent_id, before=persona.text, after=text, reason=reason
        )
        return PersonaOrProposed(Proposed(proposal=await submit(tx, draft)))


@router.operation(ops.PERSONAS_SET_BASE)
async def set_base(runtime: Runtime, caller: Caller, request: SetBasePersona) -> Persona:
    now = runtime.clock()
    async with runtime.db.tenant(caller.tenant) as connection:
        if not await store.set_base(connection, request.agent_id, request.text, now):
            raise no_such_tenant(caller.tenant)
        await audit_tenant(connection, caller.tenant, ops.PERSONAS_SET_BASE.name, caller.role, now)
    return Persona(agent_id=request.agent_id, text=request.text, version=0, actor=caller.role, updated_at=now)
