"""The operator's page: usage, backlog, spending and failures, and no one's text."""

import asyncio

from starlette.responses import Response

from memobus.contracts import operations
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit
from memobus.gateway.dashboard.wording import counted

router = Router()


@router.route("GET /operator", needs_space=False)
async def operator(visit: Visit) -> Response:
    tenant = visit.query("tenant")
    status, usage, failures, spaces = await asyncio.gather(
        visit.call(operations.STATUS, tenant=tenant),
        visit.call(operations.USAGE, tenant=tenant),
        visit.page_of(operations.FAILURES_LIST, "failures", tenant=tenant),
        visit.page_of(operations.SPACES_LIST, tenant=tenant),
    )
    return await visit.show(
        "operator", status=status, usage=usage, failures=failures, page=spaces, tenant=tenant
    )


@router.route("POST /operator/retry", needs_space=False)
async def retry(visit: Visit) -> Response:
    reply = await visit.call(operations.FAILURES_RETRY, **_chosen(visit))
    if not reply.queued:
        return visit.done("There was nothing that could be tried again.", failed=True)
    return visit.done(f"Trying {counted(reply.queued, 'failure')} again.")


@router.route("POST /operator/discard", needs_space=False)
async def discard(visit: Visit) -> Response:
    reply = await visit.call(operations.FAILURES_DELETE, **_chosen(visit))
    return visit.done(f"Discarded {counted(reply.deleted, 'failure')}.")


def _chosen(visit: Visit) -> dict[str, object]:
    failure = visit.field("failure")
    return {"tenant": visit.query("tenant"), "ids": "all" if failure == "all" else [failure]}
