"""From a key or a token to its holder."""

from datetime import UTC, datetime

from memobus.access import keys, tokens
from memobus.access.revocations import revoked_since
from memobus.contracts.access import Caller
from memobus.contracts.errors import Unauthorized
from memobus.contracts.subjects import SYSTEM
from memobus.store.connection import Connection
from memobus.store.database import Database
from memobus.store.erasures import erased_since
from memobus.store.spaces import SpaceKind


async def identify(db: Database, credential: str, now: datetime) -> Caller:
    if tokens.is_token(credential):
        return await _holder_of_token(db, credential, now)
    async with db.tenant(SYSTEM) as connection:
        caller = await keys.holder_of(connection, credential)
    if caller is None:
        raise Unauthorized("the key is not known, or has been revoked")
    return caller


async def token_secret(connection: Connection) -> str | None:
    """The secret that signs the tokens of the tenant in scope, or None if there is no such tenant."""
    secret: str | None = await connection.fetchval(
        "SELECT token_secret FROM tenants WHERE tenant = current_tenant()"
    )
    return secret


async def _holder_of_token(db: Database, token: str, now: datetime) -> Caller:
    async with db.tenant(tokens.claimed_tenant(token)) as connection:
        secret = await token_secret(connection)
        if secret is None:
            raise tokens.invalid_token()
        caller, issued = tokens.verify(token, secret, now)
        kind: SpaceKind = "user" if caller.user_id else "group"
        name = caller.user_id or caller.group_id or ""
        issued_at = datetime.fromtimestamp(issued, UTC)
        if await revoked_since(connection, kind, name, issued_at):
            raise Unauthorized("the token has been revoked; get a new one from tokens.create")
        if await erased_since(connection, kind, [name], issued_at):
            raise Unauthorized("the token's space has been erased; get a new one from tokens.create")
    return caller
