"""Applies the installation's retention periods, on a timer."""

from datetime import timedelta

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.clock import system_clock
from memobus.contracts.limits import MAX_TOKEN_SECONDS
from memobus.contracts.subjects import SYSTEM
from memobus.indexing.changes import CHANGES_KEPT_FOR
from memobus.ingest.retention import store

router: Router[Runtime] = Router()


@router.timer(lambda settings: settings.housekeeping_hours * 3600)
async def trim(runtime: Runtime) -> None:
    settings, now = runtime.settings, runtime.clock()
    horizons = {
        store.trim_audit_trail: now - timedelta(days=settings.audit_retention_days),
        store.trim_history: now - timedelta(days=settings.history_retention_days),
        # Every token that such a revocation ends has expired by itself.
        store.trim_revocations: system_clock() - timedelta(days=1, seconds=MAX_TOKEN_SECONDS),
        store.trim_item_changes: system_clock() - CHANGES_KEPT_FOR,
    }
    for trim_batch, horizon in horizons.items():
        deleted = store.BATCH
        while deleted == store.BATCH:
            async with runtime.db.tenant(SYSTEM) as connection:
                deleted = await trim_batch(connection, horizon)
