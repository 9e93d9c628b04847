"""Answers the operator's reads, and a tenant's about itself."""

import asyncio
from dataclasses import asdict
from datetime import timedelta
from importlib.metadata import PackageNotFoundError, version

from memobus.bus.connection import Bus
from memobus.bus.inbound import count_unread
from memobus.bus.internal import Pong, ping_subject
from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import AboutTenant, Caller, ListForTenant
from memobus.contracts.base import Page
from memobus.contracts.errors import Unavailable
from memobus.contracts.operator import (
    AuditEntry,
    Backlog,
    Failure,
    GetUsage,
    ListSpaces,
    SpaceUsage,
    Status,
    Usage,
)
from memobus.query.operator import store
from memobus.store.backlog import StageBacklog, read_backlog

router: Router[Runtime] = Router()

_PING_SECONDS = 5


@router.operation(operations.STATUS)
async def status(runtime: Runtime, caller: Caller, request: AboutTenant) -> Status:
    tenant = request.tenant or caller.tenant
    unread = await count_unread(runtime.bus, tenant)
    async with runtime.db.tenant(tenant) as connection:
        backlog = await read_backlog(connection)
    pongs = await asyncio.gather(*(_ping(runtime.bus, stage) for stage in backlog))
    stages = [_stage(stage, work, pong) for (stage, work), pong in zip(backlog.items(), pongs, strict=True)]
    next(each for each in stages if each.stage == "ingest").pending += unread
    pending, failed = sum(each.pending for each in stages), sum(each.failed for each in stages)
    problems = {*runtime.db.problems(), *(problem for pong in pongs if pong for problem in pong.problems)}
    return Status(
        version=_version(), stages=stages, pending=pending, failed=failed, problems=sorted(problems)
    )


@router.operation(operations.SPACES_LIST)
async def list_spaces(runtime: Runtime, caller: Caller, request: ListSpaces) -> Page[SpaceUsage]:
    async with runtime.db.tenant(caller.tenant) as connection:
        return await store.list_spaces(connection, request)


@router.operation(operations.USAGE)
async def usage(runtime: Runtime, caller: Caller, request: GetUsage) -> Usage:
    since = runtime.clock().date() - timedelta(days=request.days - 1)
    async with runtime.db.tenant(caller.tenant) as connection:
        return await store.usage(connection, request.tenant, since)


@router.operation(operations.FAILURES_LIST)
async def list_failures(runtime: Runtime, caller: Caller, request: ListForTenant) -> Page[Failure]:
    async with runtime.db.tenant(caller.tenant) as connection:
        return await store.list_failures(connection, request)


@router.operation(operations.AUDIT_LIST)
async def list_audit(runtime: Runtime, caller: Caller, request: ListForTenant) -> Page[AuditEntry]:
    async with runtime.db.tenant(caller.tenant) as connection:
        return await store.list_audit(connection, request)


async def _ping(bus: Bus, service: str) -> Pong | None:
    try:
        return Pong.model_validate_json(await bus.request(ping_subject(service), b"", timeout=_PING_SECONDS))
    except Unavailable:
        return None


def _stage(name: str, work: StageBacklog, pong: Pong | None) -> Backlog:
    problems = pong.problems if pong else []
    stage = Backlog(stage=name, healthy=pong is not None and not problems, **asdict(work))
    stage.causes += [problem for problem in problems if problem not in stage.causes]
    return stage


def _version() -> str:
    try:
        return version("memobus")
    except PackageNotFoundError:
        return "not installed"
