"""Adds tenants, makes and revokes keys, and mints and revokes tokens."""

from datetime import timedelta

from memobus.access import keys, revocations, tokens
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
    RevokeTokens,
    TenantRequest,
    Token,
    TokensRevoked,
)
from memobus.contracts.base import Deleted
from memobus.contracts.errors import Conflict, InvalidRequest, NotFound
from memobus.store.audit import audit, audit_tenant
from memobus.store.database import Transaction
from memobus.store.erasures import marker_of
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
    async with runtime.db.space(caller.tenant, request) as tx:
        secret = await token_secret(tx.conn)
        await _audit_tokens(tx, "tokens.create", caller, {f"{request.role}_tokens": 1, "ttl": request.ttl})
    if secret is None:
        raise no_such_tenant(caller.tenant)
    holder = Caller(tenant=caller.tenant, **request.model_dump(exclude={"ttl"}))
    expires_at = runtime.clock() + timedelta(seconds=request.ttl)
    # Erasure markers bear the system's time, and this is compared with them.
    return Token(token=tokens.sign(holder, secret, system_clock(), expires_at), expires_at=expires_at)


@router.operation(operations.TOKENS_REVOKE)
async def revoke_tokens(runtime: Runtime, caller: Caller, request: RevokeTokens) -> TokensRevoked:
    if request.all == bool(request.user_id or request.group_id):
        raise InvalidRequest("name a user_id or a group_id, or else set all to true", field="all")
    now = system_clock()
    if request.all:
        async with runtime.db.tenant(caller.tenant) as connection:
            await tenant_defaults(connection, caller.tenant)
            await revocations.revoke_all(connection)
            await audit_tenant(connection, caller.tenant, "tokens.revoke", caller.role, runtime.clock())
    else:
        async with runtime.db.space(caller.tenant, request) as tx:
            await revocations.revoke_for_space(tx.conn, tx.space.kind, tx.space.external_id, now)
            await _audit_tokens(tx, "tokens.revoke", caller, {})
    return TokensRevoked(revoked_at=now)


async def _audit_tokens(tx: Transaction, action: str, caller: Caller, counts: dict[str, int]) -> None:
    """A token makes no space, so the entry also names it by its hash."""
    marker = await marker_of(tx.conn, tx.space.kind, tx.space.external_id)
    if tx.space.exists:
        await audit(tx, action, caller.role, objects=[marker], counts=counts)
    else:
        await audit_tenant(
            tx.conn, caller.tenant, action, caller.role, tx.now, object_id=marker, counts=counts
        )
