"""The first page of a space, and a tenant's picker of spaces."""

import asyncio

from starlette.responses import Response

from memobus.contracts import operations
from memobus.gateway.dashboard import charts
from memobus.gateway.dashboard.visit import Pages, Visit

pages = Pages()


@pages.route("GET /")
async def overview(visit: Visit) -> Response:
    stats, activity = await asyncio.gather(
        visit.call(operations.STATS),
        visit.call(operations.ACTIVITY_LIST, limit=6),
    )
    return await visit.show("overview", stats=stats, activity=activity, bars=charts.timeline(stats.timeline))


@pages.route("GET /activity")
async def activity(visit: Visit) -> Response:
    return await visit.show("activity", page=await visit.page_of(operations.ACTIVITY_LIST))


@pages.route("GET /spaces", needs_space=False)
async def spaces(visit: Visit) -> Response:
    return await visit.show(
        "spaces", page=await visit.page_of(operations.SPACES_LIST, prefix=visit.query("q"))
    )
