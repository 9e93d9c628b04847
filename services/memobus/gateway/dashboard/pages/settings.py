"""A space's settings, and housekeeping."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from starlette.responses import Response

from memobus.contracts import operations, wire
from memobus.contracts.settings import RankingWeights, SpaceSettings
from memobus.gateway.dashboard.visit import Pages, Visit

pages = Pages()


@pages.route("GET /settings")
async def settings(visit: Visit) -> Response:
    return await visit.show("settings", zones=_zones())


@pages.route("POST /settings")
async def save(visit: Visit) -> Response:
    """Only what differs is sent, so that the rest keeps following the tenant's defaults."""
    current = (await visit.call(operations.SETTINGS_GET)).model_dump()
    wanted = wire.validate(SpaceSettings, current | _entered(visit)).model_dump()
    changes = {name: value for name, value in wanted.items() if value != current[name]}
    if changes:
        # Not `visit.call`, which leaves out None; here it means "for good".
        await visit.access.call(operations.SETTINGS_UPDATE, **visit.space, **changes)
    return visit.done("Saved your settings." if changes else "Nothing changed.")


@pages.route("GET /housekeeping")
async def preview(visit: Visit) -> Response:
    report = await visit.call(operations.HOUSEKEEPING, dry_run=True, cursor=visit.query("cursor"))
    return await visit.show("housekeeping", report=report)


@pages.route("POST /housekeeping")
async def keep_house(visit: Visit) -> Response:
    return await visit.show("housekeeping", report=await visit.call(operations.HOUSEKEEPING))


def _entered(visit: Visit) -> dict[str, Any]:
    """A switch sends a hidden "false" and, when it is on, "true" after it; the last one counts."""
    entered: dict[str, Any] = {
        name: visit.field(name) for name in SpaceSettings.model_fields if name in visit.form
    }
    if weights := {name: visit.field(name) for name in RankingWeights.model_fields if name in visit.form}:
        entered["ranking_weights"] = weights
    return entered


@cache
def _zones() -> list[str]:
    return sorted(available_timezones())
