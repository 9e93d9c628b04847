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

FRESH_SECONDS = 20
_MOST_REMEMBERED = 10_000
_MAX_CHARS = 8_192


class _Check(NamedTuple):
    caller: Caller
    at: float


def bearer(authorization: str | None) -> str | None:
    """Return the credential in an Authorization header, or None if its scheme is another."""
    scheme, _, credential = (authorization or "").strip().partition(" ")
    return credential.strip() if scheme.lower() == "bearer" else None


def fingerprint(credential: str) -> str:
    return hashlib.sha256(credential.encode(errors="replace")).hexdigest()


class Credentials:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._checks: dict[str, _Check] = {}
        self._asking: dict[str, asyncio.Task[Caller]] = {}

    async def holder_of(self, credential: str) -> Caller:
        if caller := self.remembered(credential, FRESH_SECONDS):
            return caller
        if not (credential.isascii() and credential.isprintable() and len(credential) <= _MAX_CHARS):
            raise Unauthorized("this is neither a key nor a token")
        # A burst of requests with one key shares one check.
        name = fingerprint(credential)
        if name not in self._asking:
            self._asking[name] = asyncio.create_task(self._ask(name, credential))
            self._asking[name].add_done_callback(partial(self._note_answered, name))
        return await asyncio.shield(self._asking[name])

    def _note_answered(self, name: str, asking: asyncio.Task[Caller]) -> None:
        del self._asking[name]
        # The request that waited for this may be gone, and asyncio logs an error that nobody retrieves.
        if not asking.cancelled():
            asking.exception()

    async def _ask(self, name: str, credential: str) -> Caller:
        asked_at = time.monotonic()
        try:
            reply = await self._bus.request(IDENTIFY, wire.encode_request(Identify(credential=credential)))
        except Unauthorized:
            self._checks.pop(name, None)
            raise
        caller = Caller.model_validate_json(reply)
        self._remember(name, _Check(caller, asked_at))
        return caller

    def remembered(self, credential: str, seconds: float) -> Caller | None:
        """Return the caller, if the credential was accepted within `seconds` and has not expired since."""
        check = self._checks.get(fingerprint(credential))
        if check is None or time.monotonic() - check.at > seconds:
            return None
        expires_at = check.caller.expires_at
        return None if expires_at and expires_at <= system_clock() else check.caller

    def forget_all(self) -> None:
        self._checks.clear()

    def _remember(self, name: str, check: _Check) -> None:
        self._checks.pop(name, None)
        self._checks[name] = check
        if len(self._checks) > _MOST_REMEMBERED:
            del self._checks[next(iter(self._checks))]
