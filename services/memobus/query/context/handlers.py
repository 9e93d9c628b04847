"""The `context` operation."""

from memobus.bus.router import Router
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.context import Context, GetContext
from memobus.query.context.gathering import gather
from memobus.query.context.packing import count_uses, pack
from memobus.query.search.finder import Searching

router: Router[Searching] = Router()


@router.operation(operations.CONTEXT)
async def get_context(deps: Searching, caller: Caller, request: GetContext) -> Context:
    inputs = await gather(deps, caller.tenant, request)
    composer = pack(inputs)
    block = composer.block
    if not request.preview:
        count_uses(deps.uses, composer)
    items = [entry.result for entry in block.entries if entry.result]
    return Context(text=block.text, tokens=block.tokens, items=items, degraded=inputs.degraded)
