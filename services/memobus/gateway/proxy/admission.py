"""Authenticates a chat request, falling back on recent checks while the services are down."""

import asyncio
from contextlib import suppress

from starlette.datastructures import Headers

from memobus.contracts.access import Caller
from memobus.contracts.errors import Forbidden, Unavailable
from memobus.gateway.credentials import bearer
from memobus.gateway.gateway import Access, Gateway
from memobus.settings import Settings

# While credentials cannot be checked, one that was accepted this recently may chat without memory.
_GRACE_SECONDS = 3600
_TIMEOUT_MARGIN_SECONDS = 2


def memory_timeout(settings: Settings) -> float:
    """Return how long a chat waits for memory, which allows for a query embedding that times out."""
    return settings.query_embedding_timeout_seconds + _TIMEOUT_MARGIN_SECONDS


async def admit(gateway: Gateway, headers: Headers) -> tuple[Caller, Access | None]:
    """Authenticate a chat. The access is None when the services cannot be reached."""
    caller, access = await _admit_or_use_cache(gateway, bearer(headers.get("authorization")) or "")
    if caller.role == "admin":
        raise Forbidden("the operator's key cannot chat; use a tenant's key or a token")
    return caller, access


async def _admit_or_use_cache(gateway: Gateway, credential: str) -> tuple[Caller, Access | None]:
    known = gateway.credentials.cached(credential, _GRACE_SECONDS)
    if known is None:
        access = await gateway.admit(credential)
        return access.caller, access
    if gateway.bus.client.is_connected:
        with suppress(Unavailable, TimeoutError):
            access = await asyncio.wait_for(gateway.admit(credential), memory_timeout(gateway.settings))
            return access.caller, access
    await gateway.count_request(credential)
    return known, None
