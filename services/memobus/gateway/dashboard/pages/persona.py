"""An agent's persona, with its editor and its history."""

import asyncio

from starlette.responses import Response

from memobus.contracts import operations
from memobus.contracts.errors import Conflict
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit

router = Router()


@router.route("GET /persona")
async def persona(visit: Visit) -> Response:
    current, history, agents = await asyncio.gather(
        visit.call(operations.PERSONAS_GET, agent_id=visit.agent_id),
        visit.page_of(operations.PERSONAS_HISTORY, agent_id=visit.agent_id),
        visit.agents(),
    )
    return await visit.show("persona", persona=current, page=history, agents=agents)


@router.route("POST /persona")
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
