"""A space's settings, and housekeeping."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from starlette.responses import Response

from memobus.contracts import operations, wire
from memobus.contracts.settings import RankingWeights, SpaceSettings
from memobus.gateway.dashboard.router import Router
from memobus.gateway.dashboard.visit import Visit

router = Router()


@router.route("GET /settings")
async def settings(visit: Visit) -> Response:
    stored = _editable(await visit.call(operations.SETTINGS_GET))
    return await visit.show("settings", stored=stored, zones=_zones())


@router.route("POST /settings")
async def save(visit: Visit) -> Response:
    """Only what was changed is sent, so that the rest keeps following the tenant's defaults."""
    current = await visit.call(operations.SETTINGS_GET)
    entered = visit.submission.changes(_editable(current))
    # An empty field is null, which means "for good" where that is allowed.
    changes: dict[str, Any] = {name: text.strip() or None for name, text in entered.items()}
    if weights := {name: changes.pop(name) for name in RankingWeights.model_fields if name in changes}:
        changes["ranking_weights"] = current.ranking_weights.model_dump() | weights
    if not changes:
        return visit.done("Nothing changed.")
    wire.validate(SpaceSettings, changes)
    expected = current.model_dump(include=set(changes))
    # `visit.call` would leave out the fields that are None.
    await visit.access.call(operations.SETTINGS_UPDATE, **visit.space, **changes, expected=expected)
    return visit.done("Saved your settings.")


@router.route("GET /housekeeping")
async def preview(visit: Visit) -> Response:
    report = await visit.call(operations.HOUSEKEEPING, dry_run=True, cursor=visit.query("cursor"))
    return await visit.show("housekeeping", report=report)


@router.route("POST /housekeeping")
async def run_housekeeping(visit: Visit) -> Response:
    return await visit.show("housekeeping", report=await visit.call(operations.HOUSEKEEPING))


def _editable(current: SpaceSettings) -> dict[str, Any]:
    return current.model_dump(exclude={"ranking_weights"}) | current.ranking_weights.model_dump()


@cache
def _zones() -> list[str]:
    return sorted(available_timezones())
