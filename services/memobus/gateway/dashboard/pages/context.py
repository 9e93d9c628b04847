"""Shows the exact context that an agent would get."""

import asyncio

from starlette.responses import Response

from memobus.contracts import operations
from memobus.contracts.filter_syntax import comma_separated, parse_also, parse_where
from memobus.gateway.dashboard.pages.memories import end_of_day
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit

router = Router()


@router.route("GET /try")
async def context(visit: Visit) -> Response:
    day = visit.query("as_of")
    as_of = end_of_day(day) if day else None
    fields = {
        "query": visit.query("q"),
        "max_tokens": visit.query("max_tokens"),
        "as_of": as_of,
        "now": as_of,
    }
    filters = {
        "where": parse_where(comma_separated(visit.query("where"))),
        "also": parse_also(comma_separated(visit.query("also"))),
    }
    context, agents = await asyncio.gather(
        visit.call(operations.CONTEXT, agent_id=visit.agent_id, preview=True, **fields, **filters),
        visit.agents(),
    )
    return await visit.show("try", context=context, agents=agents)
