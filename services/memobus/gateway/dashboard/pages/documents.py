"""The daily logs, and the persona with its editor."""

import asyncio
from contextlib import suppress
from datetime import date

from starlette.responses import Response

from memobus.contracts import operations
from memobus.contracts.errors import Conflict
from memobus.gateway.dashboard.visit import Pages, Visit

pages = Pages()


@pages.route("GET /logs")
async def logs(visit: Visit) -> Response:
    page = await visit.page_of(operations.DOCUMENTS_LIST, drawn=True)
    days = [day for document in page.items if (day := _day_of(document.name))]
    chosen = visit.query("day") or (str(days[0]) if days else None)
    log = await visit.call(operations.DOCUMENTS_GET, name=f"{chosen}.md") if chosen else None
    return await visit.show("logs", page=page, days=days, chosen=chosen, log=log)


@pages.route("GET /persona")
async def persona(visit: Visit) -> Response:
    current, history, agents = await asyncio.gather(
        visit.call(operations.PERSONAS_GET, agent_id=visit.agent_id),
        visit.page_of(operations.PERSONAS_HISTORY, agent_id=visit.agent_id),
        visit.agents(),
    )
    return await visit.show("persona", persona=current, page=history, agents=agents)


@pages.route("POST /persona")
async def save_persona(visit: Visit) -> Response:
    current, settings = await asyncio.gather(
        visit.call(operations.PERSONAS_GET, agent_id=visit.agent_id), visit.call(operations.SETTINGS_GET)
    )
    # While it is off the starting persona is given, which would look like a newer change.
    if not settings.memory_enabled:
        raise Conflict("memory is off")
    if not (changes := visit.submission.changes({"text": current.text})):
        return visit.done("Nothing changed.")
    await visit.call(
        operations.PERSONAS_UPDATE,
        agent_id=visit.agent_id,
        expected=current.model_dump(include={"version", "updated_at"}),
        reason=visit.field("reason"),
        **changes,
    )
    return visit.done("Saved the persona.")


def _day_of(name: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(name.removesuffix(".md"))
    return None
