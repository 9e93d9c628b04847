"""Lists of proposals."""

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.base import ObjectRequest, Page
from memobus.contracts.proposals import ListProposals, Proposal
from memobus.memories.proposals import visible_proposal
from memobus.memories.visibility import visibility_of
from memobus.query.proposals import store

router: Router[Runtime] = Router()


@router.operation(ops.PROPOSALS_LIST)
async def list_proposals(runtime: Runtime, caller: Caller, request: ListProposals) -> Page[Proposal]:
    async with runtime.db.space(caller.tenant, request) as tx:
        return await store.list_proposals(tx, visibility_of(tx, caller, request), request)


@router.operation(ops.PROPOSALS_GET)
async def get_proposal(runtime: Runtime, caller: Caller, request: ObjectRequest) -> Proposal:
    async with runtime.db.space(caller.tenant, request) as tx:
        return await visible_proposal(tx, visibility_of(tx, caller, request), request.id)
