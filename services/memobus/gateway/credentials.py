"""Authenticates keys and tokens through the query service, and caches the answers briefly."""

import asyncio
import hashlib
import time
from functools import partial
from typing import NamedTuple

from memobus.bus.connection import Bus
from memobus.bus.internal import IDENTIFY, Identify
from memobus.clock import system_clock
from memobus.contracts import wire
from memobus.contracts.access import Caller
from memobus.contracts.errors import Unauthorized

CACHE_SECONDS = 20
_MAX_CACHED = 10_000
_MAX_CHARS = 8_192


class _CacheEntry(NamedTuple):
    caller: Caller
    at: float


def bearer(authorization: str | None, schemes: tuple[str, ...] = ("bearer",)) -> str | None:
    """Return the credential in an Authorization header, or None if its scheme is another."""
    scheme, _, credential = (authorization or "").strip().partition(" ")
    return credential.strip() if scheme.lower() in schemes else None


def fingerprint(credential: str) -> str:
    return hashlib.sha256(credential.encode(errors="replace")).hexdigest()


class Credentials:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._cache: dict[str, _CacheEntry] = {}
        self._lookups: dict[str, asyncio.Task[Caller]] = {}

    async def authenticate(self, credential: str) -> Caller:
        if caller := self.cached(credential, CACHE_SECONDS):
            return caller
        if not (credential.isascii() and credential.isprintable() and len(credential) <= _MAX_CHARS):
            raise Unauthorized("this is neither a key nor a token")
        # A burst of requests with one key shares one check.
        name = fingerprint(credential)
        if name not in self._lookups:
            self._lookups[name] = asyncio.create_task(self._look_up(name, credential))
            self._lookups[name].add_done_callback(partial(self._end_lookup, name))
        return await asyncio.shield(self._lookups[name])

    def _end_lookup(self, name: str, lookup: asyncio.Task[Caller]) -> None:
        del self._lookups[name]
        # The request that waited for this may be gone, and asyncio logs an error that nobody retrieves.
        if not lookup.cancelled():
            lookup.exception()

    async def _look_up(self, name: str, credential: str) -> Caller:
        asked_at = time.monotonic()
        try:
            reply = await self._bus.request(IDENTIFY, wire.encode_request(Identify(credential=credential)))
        except Unauthorized:
            self._cache.pop(name, None)
            raise
        caller = Caller.model_validate_json(reply)
        self._store(name, _CacheEntry(caller, asked_at))
        return caller

    def cached(self, credential: str, seconds: float) -> Caller | None:
        """Return the caller, if the credential was accepted within `seconds` and has not expired since."""
        entry = self._cache.get(fingerprint(credential))
        if entry is None or time.monotonic() - entry.at > seconds:
            return None
        expires_at = entry.caller.expires_at
        return None if expires_at and expires_at <= system_clock() else entry.caller

    def clear_cache(self) -> None:
        self._cache.clear()

    def _store(self, name: str, entry: _CacheEntry) -> None:
        self._cache.pop(name, None)
        self._cache[name] = entry
        if len(self._cache) > _MAX_CACHED:
            del self._cache[next(iter(self._cache))]
