"""The `search` operation."""

from dataclasses import dataclass
from uuid import UUID

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller
from memobus.contracts.search import Result, Results, Search
from memobus.memories.rows import harm_reasons, memories_by_id
from memobus.memories.rules import as_advice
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
    used = (hit.row_id for hit in found.hits if hit.matched and hit.result.type == "memory")
    deps.uses.count(found.space, (memory_id for memory_id in used if isinstance(memory_id, UUID)))
    results = await _with_warnings_inverted(deps.runtime, caller, request, [hit.result for hit in found.hits])
    return Results(results=that_fit(results), degraded=found.degraded)


async def _with_warnings_inverted(
    runtime: Runtime, caller: Caller, request: Search, results: list[Result]
) -> list[Result]:
    """A rule that has done harm keeps its wording, which alone would read as advice."""
    rule_ids = [UUID(result.id) for result in results if result.kind == "rule"]
    if not rule_ids:
        return results
    async with runtime.db.space(caller.tenant, request) as tx:
        rules, reasons = await memories_by_id(tx, rule_ids), await harm_reasons(tx, rule_ids)
    texts = {str(rule.id): as_advice(rule.text, rule.maturity, reasons[rule.id]) for rule in rules.values()}
    return [
        result.model_copy(update={"text": texts.get(result.id, result.text)})
        if result.kind == "rule"
        else result
        for result in results
    ]
