"""`erase` and `tenants.erase`.

A marker comes first, which voids every event and token from before it. Then the rows go. The reply waits
until ingest has dropped the voided events, so that by then the words are in no stream either.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from datetime import timedelta

from memobus.bus.inbound import InboundMark, mark_inbound
from memobus.bus.router import Progress, Router
from memobus.bus.runtime import Runtime
from memobus.clock import system_clock
from memobus.contracts import operations as ops
from memobus.contracts.access import Caller, TenantRequest
from memobus.contracts.base import SpaceRequest
from memobus.contracts.errors import Unavailable
from memobus.contracts.transfer import Erased
from memobus.ingest.erasure import store
from memobus.store.audit import audit_tenant
from memobus.store.database import Transaction
from memobus.store.erasures import mark_erased, marker_of
from memobus.store.job_kinds import JobKind
from memobus.store.jobs import Job
from memobus.store.spaces import Space, SpaceGone, no_such_tenant
from memobus.store.speakers import groups_of

# Finishes an erasure that a crash cut short: the marker has voided the token that could ask again.
FINISH_ERASURE = JobKind("ingest", "finish_erasure")

_FINISH_AFTER = timedelta(minutes=1)
_POLL_SECONDS = 0.05

router: Router[Runtime] = Router()


@router.operation(ops.ERASE)
async def erase(runtime: Runtime, caller: Caller, request: SpaceRequest) -> Erased:
    async with runtime.db.space(caller.tenant, request, create=True) as tx:
        await begin_erasure(tx)
    inbound = await mark_inbound(runtime.bus, caller.tenant)
    counts = await _erase_rows(runtime, tx.space, caller.role)
    await _until_dropped(runtime, inbound)
    return Erased(counts=counts)


async def begin_erasure(tx: Transaction) -> None:
    await mark_erased(tx.conn, tx.space.kind, tx.space.external_id, system_clock())
    tx.enqueue(FINISH_ERASURE, not_before=tx.now + _FINISH_AFTER)


@router.job(FINISH_ERASURE)
async def finish_erasure(runtime: Runtime, job: Job) -> Progress:
    async with runtime.db.space_of(job) as tx:
        space = tx.space
    await _erase_rows(runtime, space, FINISH_ERASURE.stage)
    return Progress.DONE


@router.operation(ops.TENANTS_ERASE)
async def erase_tenant(runtime: Runtime, caller: Caller, request: TenantRequest) -> Erased:
    tenant = request.name
    async with runtime.db.tenant(tenant) as connection:
        await mark_erased(connection, "tenant", "", system_clock())
    inbound = await mark_inbound(runtime.bus, tenant)
    counts = await _erase_spaces_of(runtime, tenant)
    async with runtime.db.tenant(tenant) as connection:
        # Again, to wait for whoever has begun a new space meanwhile.
        await mark_erased(connection, "tenant", "", system_clock())
        counts["failures"] = await store.delete_refused_events(connection, None)
        # Events that name a tenant which never existed leave failures too.
        if not await store.delete_tenant(connection) and not counts["failures"]:
            raise no_such_tenant(tenant)
        await audit_tenant(connection, tenant, "tenants.erase", caller.role, runtime.clock(), counts=counts)
    await _until_dropped(runtime, inbound)
    return Erased(counts=counts)


async def _erase_rows(runtime: Runtime, space: Space, actor: str) -> Counter[str]:
    """The person's own space goes last, and takes along the job that would finish this."""
    counts = await _erase_from_groups(runtime, space.tenant, space.user_id) if space.user_id else Counter()
    with suppress(SpaceGone):
        async with runtime.db.space_by_id(space.tenant, space.id, exclusive=True) as tx:
            counts["failures"] = await store.delete_refused_events(tx.conn, space.kind, space.external_id)
            counts.update(await store.delete_space(tx))
            marker = await marker_of(tx.conn, space.kind, space.external_id)
            await audit_tenant(tx.conn, space.tenant, "erase", actor, tx.now, object_id=marker, counts=counts)
    return counts


async def _erase_from_groups(runtime: Runtime, tenant: str, person: str) -> Counter[str]:
    counts = Counter(group_messages=0, group_memories=0)
    async with runtime.db.tenant(tenant) as connection:
        groups = await groups_of(connection, person)
    for group in groups:
        with suppress(SpaceGone):
            async with runtime.db.space_by_id(tenant, group, exclusive=True) as tx:
                await tx.lock()
                counts.update(await store.delete_speaker(tx, person))
                tx.announce()
    return counts


async def _erase_spaces_of(runtime: Runtime, tenant: str) -> Counter[str]:
    """One at a time, so that no transaction grows with the tenant."""
    async with runtime.db.tenant(tenant) as connection:
        space_ids = await store.space_ids(connection)
    counts = Counter(spaces=len(space_ids))
    for space_id in space_ids:
        with suppress(SpaceGone):
            async with runtime.db.space_by_id(tenant, space_id, exclusive=True) as tx:
                counts.update(await store.delete_space(tx))
    return counts


async def _until_dropped(runtime: Runtime, inbound: InboundMark) -> None:
    try:
        async with asyncio.timeout(runtime.settings.request_timeout_seconds / 2):
            while not await inbound.passed():  # noqa: ASYNC110 (JetStream has no signal for this)
                await asyncio.sleep(_POLL_SECONDS)
    except TimeoutError:
        raise Unavailable(
            "the stored data is erased, but older events are still queued; they will be dropped unread."
            " Erase again once `status` shows no backlog in ingest, to have that confirmed"
        ) from None
