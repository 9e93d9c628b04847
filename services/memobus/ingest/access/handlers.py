"""Adds tenants, makes and revokes keys, and mints tokens."""

from datetime import timedelta

from memobus.access import keys, tokens
from memobus.access.identity import token_secret
from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.clock import system_clock
from memobus.contracts import operations
from memobus.contracts.access import (
    Caller,
    CreateKey,
    CreateToken,
    NewKey,
    NewTenant,
    RevokeKey,
    TenantRequest,
    Token,
)
from memobus.contracts.base import Deleted
from memobus.contracts.errors import Conflict, NotFound
from memobus.store.audit import audit_tenant
from memobus.store.spaces import no_such_tenant, tenant_defaults

router: Router[Runtime] = Router()


@router.operation(operations.TENANTS_CREATE)
async def create_tenant(runtime: Runtime, caller: Caller, request: TenantRequest) -> NewTenant:
    secret = keys.new_key()
    async with runtime.db.tenant(caller.tenant) as connection:
        if not await keys.add_tenant(connection, request.name):
            raise Conflict(
                f"the tenant {request.name} exists; keys.create makes it another key", field="name"
            )
        key = await keys.add_key(connection, request.name, secret, "first")
        await audit_tenant(connection, request.name, "tenants.create", caller.role, runtime.clock())
    return NewTenant(name=request.name, created_at=key.created_at, api_key=secret)


@router.operation(operations.KEYS_CREATE)
async def create_key(runtime: Runtime, caller: Caller, request: CreateKey) -> NewKey:
    secret, tenant = keys.new_key(), request.tenant or caller.tenant
    async with runtime.db.tenant(caller.tenant) as connection:
        if request.tenant:
            await tenant_defaults(connection, request.tenant)
        key = await keys.add_key(connection, tenant, secret, request.name)
        await audit_tenant(
            connection, tenant, "keys.create", caller.role, runtime.clock(), object_id=str(key.id)
        )
    return NewKey(**key.model_dump(), key=secret)


@router.operation(operations.KEYS_REVOKE)
async def revoke_key(runtime: Runtime, caller: Caller, request: RevokeKey) -> Deleted:
    async with runtime.db.tenant(caller.tenant) as connection:
        key = await keys.revoke(connection, request.id)
        if key is None:
            raise NotFound("there is no such key", field="id")
        now = runtime.clock()
        await audit_tenant(connection, key.tenant, "keys.revoke", caller.role, now, object_id=str(key.id))
    return Deleted(deleted=1)


@router.operation(operations.TOKENS_CREATE)
async def create_token(runtime: Runtime, caller: Caller, request: CreateToken) -> Token:
    async with runtime.db.tenant(caller.tenant) as connection:
        secret = await token_secret(connection)
    if secret is None:
        raise no_such_tenant(caller.tenant)
    holder = Caller(tenant=caller.tenant, **request.model_dump(exclude={"ttl"}))
    expires_at = runtime.clock() + timedelta(seconds=request.ttl)
    # Erasure markers bear the system's time, and this is compared with them.
    return Token(token=tokens.sign(holder, secret, system_clock(), expires_at), expires_at=expires_at)
