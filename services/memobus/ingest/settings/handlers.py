"""Changes settings. Another language means other stems, so keywords are indexed again."""

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.expected import check_expected
from memobus.contracts.settings import SpaceSettings, UpdateDefaults, UpdateSettings
from memobus.ingest.settings import store
from memobus.store.audit import audit, audit_tenant
from memobus.store.job_kinds import REINDEX
from memobus.store.spaces import tenant_defaults

router: Router[Runtime] = Router()


@router.operation(operations.SETTINGS_UPDATE)
async def update_settings(runtime: Runtime, caller: Caller, request: UpdateSettings) -> SpaceSettings:
    async with runtime.db.space(caller.tenant, request, create=True) as tx:
        if request.expected:
            check_expected(await store.lock_settings(tx), request.expected, request.changes())
        settings = await store.update_space(tx, request)
        if settings.language != tx.space.settings.language:
            tx.enqueue(REINDEX, bulk=True)
        await audit(tx, "settings.update", caller.role, objects=[*request.changes(), *request.reset])
    return settings


@router.operation(operations.DEFAULTS_UPDATE)
async def update_defaults(runtime: Runtime, caller: Caller, request: UpdateDefaults) -> SpaceSettings:
    async with runtime.db.tenant(caller.tenant) as connection:
        before = await tenant_defaults(connection, caller.tenant)
        await store.update_defaults(connection, request)
        after = await tenant_defaults(connection, caller.tenant)
        if after.language != before.language:
            await store.enqueue_where_inherited(connection, REINDEX, "language")
        await audit_tenant(connection, caller.tenant, "defaults.update", caller.role, runtime.clock())
    return after
