"""Shows the exact context that an agent would get."""

import asyncio

from starlette.responses import Response

from memobus.contracts import operations
from memobus.contracts.typed_filters import comma_separated, groups_in, where_in
from memobus.gateway.dashboard.pages.memories import end_of_day
from memobus.gateway.dashboard.visit import Pages, Visit

pages = Pages()


@pages.route("GET /try")
async def trial(visit: Visit) -> Response:
    day = visit.query("as_of")
    as_of = end_of_day(day) if day else None
    asked = {"query": visit.query("q"), "max_tokens": visit.query("max_tokens"), "as_of": as_of, "now": as_of}
    filters = {
        "where": where_in(comma_separated(visit.query("where"))),
        "also": groups_in(comma_separated(visit.query("also"))),
    }
    context, agents = await asyncio.gather(
        visit.call(operations.CONTEXT, agent_id=visit.agent_id, preview=True, **asked, **filters),
        visit.agents(),
    )
    return await visit.show("try", context=context, agents=agents)
