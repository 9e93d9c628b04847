"""Tells who holds a key or token, and lists tenants and keys."""

from memobus.access import keys
from memobus.access.identity import identify
from memobus.bus.internal import IDENTIFY, Identify
from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations, wire
from memobus.contracts.access import Caller, Key, ListForTenant, Tenant
from memobus.contracts.base import Page, Paged, Request

router: Router[Runtime] = Router()


@router.internal(IDENTIFY)
async def identify_holder(runtime: Runtime, body: bytes) -> bytes:
    request = wire.validate(Identify, wire.decode_body(body))
    return (await identify(runtime.db, request.credential, runtime.clock())).model_dump_json().encode()


@router.operation(operations.WHOAMI)
async def whoami(_runtime: Runtime, caller: Caller, _request: Request) -> Caller:
    return caller


@router.operation(operations.KEYS_LIST)
async def list_keys(runtime: Runtime, caller: Caller, request: ListForTenant) -> Page[Key]:
    async with runtime.db.tenant(caller.tenant) as connection:
        return await keys.list_keys(connection, request)


@router.operation(operations.TENANTS_LIST)
async def list_tenants(runtime: Runtime, caller: Caller, request: Paged) -> Page[Tenant]:
    async with runtime.db.tenant(caller.tenant) as connection:
        return await keys.list_tenants(connection, request)
