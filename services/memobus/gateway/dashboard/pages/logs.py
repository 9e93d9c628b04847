"""The daily logs."""

from contextlib import suppress
from datetime import date

from starlette.responses import Response

from memobus.contracts import operations
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit

router = Router()


@router.route("GET /logs")
async def logs(visit: Visit) -> Response:
    page = await visit.page_of(operations.DOCUMENTS_LIST, drawn=True)
    days = [day for document in page.items if (day := _day_of(document.name))]
    chosen = visit.query("day") or (str(days[0]) if days else None)
    log = await visit.call(operations.DOCUMENTS_GET, name=f"{chosen}.md") if chosen else None
    return await visit.show("logs", page=page, days=days, chosen=chosen, log=log)


def _day_of(name: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(name.removesuffix(".md"))
    return None
