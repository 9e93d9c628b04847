"""Answers with the settings in force."""

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.base import Request, SpaceRequest
from memobus.contracts.settings import SpaceSettings
from memobus.store.spaces import tenant_defaults

router: Router[Runtime] = Router()


@router.operation(operations.SETTINGS_GET)
async def get_settings(runtime: Runtime, caller: Caller, request: SpaceRequest) -> SpaceSettings:
    async with runtime.db.space(caller.tenant, request) as tx:
        return tx.space.settings


@router.operation(operations.DEFAULTS_GET)
async def get_defaults(runtime: Runtime, caller: Caller, _request: Request) -> SpaceSettings:
    async with runtime.db.tenant(caller.tenant) as connection:
        return await tenant_defaults(connection, caller.tenant)
