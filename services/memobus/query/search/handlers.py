"""The `search` operation."""

from dataclasses import dataclass
from uuid import UUID

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.search import Results, Search
from memobus.memories.uses import UseCounter
from memobus.query.search.finder import find
from memobus.store.paging import that_fit


@dataclass(frozen=True)
class Searching:
    runtime: Runtime
    uses: UseCounter


router: Router[Searching] = Router()


@router.operation(ops.SEARCH)
async def search(deps: Searching, caller: Caller, request: Search) -> Results:
    found = await find(deps.runtime, caller.tenant, request)
    for hit in found.hits:
        if hit.matched and hit.result.type == "memory" and isinstance(hit.row_id, UUID):
            deps.uses.count(hit.space or found.space, [hit.row_id])
    return Results(results=that_fit([hit.result for hit in found.hits]), degraded=found.degraded)
