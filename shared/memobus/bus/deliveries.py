"""One JetStream delivery, from receipt to acknowledgement."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import nats.errors
from nats.aio.msg import Msg

from memobus.contracts.errors import Unavailable
from memobus.logs import describe, log
from memobus.settings import Settings
from memobus.store.errors import DatabaseBusy

_REDELIVERY_SECONDS = 1
# Redeliveries go first, so those for a locked space would otherwise keep every worker to themselves.
_BUSY_REDELIVERY_SECONDS = 5


async def deliver(settings: Settings, handler: Callable[[Msg], Awaitable[None]], message: Msg) -> None:
    """Redelivers without limit, because a handler records its own failures and raises only if it cannot."""
    # An acknowledgement that NATS misses only means a redelivery, and every handler is safe to repeat.
    with suppress(nats.errors.Error):
        try:
            async with heartbeat(settings, message.in_progress):
                await handler(message)
        except Exception as error:  # noqa: BLE001 (it is delivered again)
            cause = error.message if isinstance(error, Unavailable) else describe(error)
            log.warning("delivery put off", cause=cause)
            is_busy = isinstance(error, DatabaseBusy)
            await message.nak(delay=_BUSY_REDELIVERY_SECONDS if is_busy else _REDELIVERY_SECONDS)
        else:
            await message.ack()


@asynccontextmanager
async def heartbeat(settings: Settings, beat: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    """Keeps slow work from being handed to a second worker."""

    async def keep_beating() -> None:
        # Not `while True`: a library can swallow the cancellation of a beat.
        while not task.cancelling():
            await asyncio.sleep(settings.lease_seconds / 3)
            # A missed beat at worst lets the work run twice.
            with suppress(nats.errors.Error, Unavailable):
                await beat()

    task = asyncio.create_task(keep_beating())
    try:
        yield
    finally:
        task.cancel()
