"""What agents have proposed, for a person to approve or reject."""

import asyncio

from starlette.responses import Response

from memobus.contracts import operations
from memobus.gateway.dashboard.diff import word_diff
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit

router = Router()


@router.route("GET /approvals")
async def approvals(visit: Visit) -> Response:
    page = await visit.page_of(operations.PROPOSALS_LIST, status=visit.query("status"))
    diffs = {
        each.id: await asyncio.to_thread(word_diff, each.before, each.after or "") for each in page.items
    }
    return await visit.show("approvals", page=page, diffs=diffs)


@router.route("POST /approvals/{id}/approve")
async def approve(visit: Visit) -> Response:
    await visit.call(operations.PROPOSALS_APPROVE, id=visit.request.path_params["id"])
    return visit.done("Approved. The change is made.")


@router.route("POST /approvals/{id}/reject")
async def reject(visit: Visit) -> Response:
    await visit.call(operations.PROPOSALS_REJECT, id=visit.request.path_params["id"])
    return visit.done("Rejected. Nothing was changed.")
