"""Who sent a request or an event over NATS."""

from collections.abc import Mapping
from datetime import datetime

from memobus.access.identity import identify
from memobus.access.keys import backend_caller
from memobus.contracts.access import Caller
from memobus.contracts.errors import Forbidden, Unauthorized
from memobus.store.database import Database


def header(headers: Mapping[str, str] | None, name: str) -> str | None:
    """Ignores case, because NATS keeps the name as the client wrote it."""
    return next((value for key, value in (headers or {}).items() if key.lower() == name.lower()), None)


async def caller_of(db: Database, tenant: str, authorization: str | None, at: datetime) -> Caller:
    """Whoever may publish on a tenant's subjects is its backend, unless a credential narrows that."""
    if authorization is None:
        return backend_caller(tenant)
    words = authorization.split()
    if not words:
        raise Unauthorized("the Authorization header is empty")
    caller = await identify(db, words[-1], at)
    if caller.tenant != tenant:
        raise Forbidden("the key or token belongs to another tenant than the subject names")
    return caller
