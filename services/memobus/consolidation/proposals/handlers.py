"""A person's answer to a proposal."""

from uuid import UUID

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.consolidation.input_checks import check_memory_is_on, scrubbed
from memobus.consolidation.memories import lifecycle
from memobus.consolidation.memories.store import apply_changes
from memobus.consolidation.personas.store import add_version
from memobus.consolidation.proposals import store
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.errors import Conflict
from memobus.contracts.proposals import DecideProposal, Proposal
from memobus.memories.personas import current_persona
from memobus.memories.proposals import visible_proposal
from memobus.memories.rows import memories_by_id
from memobus.memories.visibility import visibility_of
from memobus.store.database import Transaction

router: Router[Runtime] = Router()


@router.operation(ops.PROPOSALS_APPROVE)
async def approve(runtime: Runtime, caller: Caller, request: DecideProposal) -> Proposal:
    async with runtime.db.space(caller.tenant, request) as tx:
        proposal = await _pending(tx, caller, request)
        if proposal.memory_id is None:
            await _change_persona(tx, proposal, caller.role)
        else:
            await _change_memory(tx, proposal, proposal.memory_id, caller.role)
        reason = scrubbed(request, tx.space.settings).reason
        return await store.decide(tx, proposal, "approved", caller.role, reason)


@router.operation(ops.PROPOSALS_REJECT)
async def reject(runtime: Runtime, caller: Caller, request: DecideProposal) -> Proposal:
    async with runtime.db.space(caller.tenant, request) as tx:
        proposal = await _pending(tx, caller, request)
        reason = scrubbed(request, tx.space.settings).reason
        return await store.decide(tx, proposal, "rejected", caller.role, reason)


async def _pending(tx: Transaction, caller: Caller, request: DecideProposal) -> Proposal:
    await tx.lock()
    proposal = await visible_proposal(tx, visibility_of(tx, caller, request), request.id)
    if proposal.status != "pending":
        raise Conflict(f"the proposal has already been {proposal.status}")
    return proposal


async def _change_persona(tx: Transaction, proposal: Proposal, actor: str) -> None:
    check_memory_is_on(tx.space.settings)
    if (await current_persona(tx, proposal.agent_id)).text != proposal.before:
        raise _outdated("persona")
    await add_version(tx, proposal.agent_id, proposal.after or "", actor, proposal.reason)


async def _change_memory(tx: Transaction, proposal: Proposal, memory_id: UUID, actor: str) -> None:
    memory = (await memories_by_id(tx, [memory_id]))[memory_id]
    if (
        memory.text != proposal.before
        or not memory.is_current
        or await store.memory_changed_since(tx, proposal)
    ):
        raise _outdated("memory")
    if proposal.action == "forget":
        change = lifecycle.forget(memory, tx.now, proposal.reason)
    else:
        wanted = {"confidence": 1.0} | {name: field.after for name, field in proposal.fields.items()}
        if proposal.after != memory.text:
            wanted |= {"text": proposal.after, "confidence": 1.0}
        change = lifecycle.edit(memory, wanted, tx.now, proposal.reason)
    await apply_changes(tx, [change] if change else [], actor)


def _outdated(what: str) -> Conflict:
    return Conflict(f"the {what} has changed since this was proposed; reject the proposal")
