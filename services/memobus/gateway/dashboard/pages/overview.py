"""The first page of a space, and a tenant's picker of spaces."""

import asyncio
from typing import Any

from starlette.responses import Response

from memobus.clock import system_clock
from memobus.contracts import operations
from memobus.gateway.dashboard import charts
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit

router = Router()


@router.route("GET /")
async def overview(visit: Visit) -> Response:
    upcoming = await _upcoming_filters(visit)
    stats, activity, plans = await asyncio.gather(
        visit.call(operations.STATS),
        visit.call(operations.ACTIVITY_LIST, limit=6),
        visit.call(operations.MEMORIES_LIST, limit=6, **upcoming),
    )
    bars = charts.timeline(stats.timeline)
    return await visit.show("overview", stats=stats, activity=activity, plans=plans, bars=bars)


@router.route("GET /plans")
async def plans(visit: Visit) -> Response:
    return await visit.show(
        "plans", page=await visit.page_of(operations.MEMORIES_LIST, **await _upcoming_filters(visit))
    )


@router.route("GET /activity")
async def activity(visit: Visit) -> Response:
    return await visit.show("activity", page=await visit.page_of(operations.ACTIVITY_LIST))


@router.route("GET /spaces", needs_space=False)
async def spaces(visit: Visit) -> Response:
    return await visit.show(
        "spaces", page=await visit.page_of(operations.SPACES_LIST, prefix=visit.query("q"))
    )


async def _upcoming_filters(visit: Visit) -> dict[str, Any]:
    settings = await visit.call(operations.SETTINGS_GET)
    return {"happens_since": system_clock().astimezone(settings.zone).date(), "sort": "soonest"}
