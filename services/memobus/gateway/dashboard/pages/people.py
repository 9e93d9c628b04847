"""The people and things that memories are about."""

import asyncio
from typing import Any

from starlette.responses import Response

from memobus.contracts import limits, operations
from memobus.contracts.entities import Entity
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.filter_syntax import comma_separated
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit

router = Router()


@router.route("GET /people")
async def people(visit: Visit) -> Response:
    page = await visit.page_of(operations.ENTITIES_LIST, query=visit.query("q"))
    return await visit.show("people", page=page)


@router.route("GET /people/{id}")
async def person(visit: Visit) -> Response:
    shown = await visit.call(operations.ENTITIES_GET, id=visit.request.path_params["id"])
    page, most_mentioned, similar = await asyncio.gather(
        visit.page_of(operations.MEMORIES_LIST, entity_id=shown.id, status=visit.query("status")),
        visit.call(operations.ENTITIES_LIST, limit=limits.MAX_PAGE),
        visit.call(operations.ENTITIES_LIST, query=(shown.name or shown.relation or "").partition(" ")[0]),
    )
    # Two members of a group cannot be merged.
    others = {
        each.id: each
        for each in (*similar.items, *most_mentioned.items)
        if each.id != shown.id and not (each.speaker_id and shown.speaker_id)
    }
    return await visit.show(
        "person", person=shown, stored=_editable(shown), page=page, others=others.values()
    )


@router.route("POST /people/{id}")
async def edit(visit: Visit) -> Response:
    before = await visit.call(operations.ENTITIES_GET, id=visit.request.path_params["id"])
    changes: dict[str, Any] = visit.submission.changes(_editable(before))
    if not changes:
        return visit.done("Nothing changed.")
    if "aliases" in changes:
        changes["aliases"] = comma_separated(changes["aliases"])
    await visit.call(operations.ENTITIES_UPDATE, id=before.id, **changes)
    return visit.done("Saved.")


@router.route("POST /people/{id}/merge")
async def merge(visit: Visit) -> Response:
    if not (target := visit.field("merge_into")):
        raise InvalidRequest("choose whom to merge them with")
    merged = await visit.call(
        operations.ENTITIES_UPDATE, id=visit.request.path_params["id"], merge_into=target
    )
    return visit.done("Merged the two.", to=visit.url(f"/people/{merged.id}"))


def _editable(entity: Entity) -> dict[str, Any]:
    return entity.model_dump(include={"name", "relation", "aliases"})
