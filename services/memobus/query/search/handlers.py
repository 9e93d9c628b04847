"""The `search` operation, and the upkeep of its indexes."""

from uuid import UUID

from memobus.bus.router import Router
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.search import Results, Search
from memobus.query.search.finder import Searching, find
from memobus.store.paging import that_fit

_UPKEEP_SECONDS = 60

router: Router[Searching] = Router()


@router.operation(ops.SEARCH)
async def search(deps: Searching, caller: Caller, request: Search) -> Results:
    found = await find(deps, caller.tenant, request)
    for hit in found.hits:
        if hit.matched and hit.result.type == "memory" and isinstance(hit.row_id, UUID):
            deps.uses.count(hit.space or found.space, [hit.row_id])
    return Results(results=that_fit([hit.result for hit in found.hits]), degraded=found.degraded)


@router.timer(lambda _: _UPKEEP_SECONDS)
async def drop_idle_indexes(deps: Searching) -> None:
    deps.indexes.drop_idle()


@router.timer(lambda _: 0)
async def load_indexes(deps: Searching) -> None:
    await deps.indexes.load_next()
