"""`flush`: lets ingest pass the events accepted so far, then hurries the space's jobs until none is left."""

import asyncio
import time

from memobus.bus.inbound import count_unread, mark_inbound
from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.messages import Flush, Flushed
from memobus.ingest.failures.store import count_in_space
from memobus.store import jobs

router: Router[Runtime] = Router()

_FIRST_PAUSE_SECONDS = 0.01
_LONGEST_PAUSE_SECONDS = 0.25


@router.operation(operations.FLUSH)
async def flush(runtime: Runtime, caller: Caller, request: Flush) -> Flushed:
    started = time.monotonic()
    mark = await mark_inbound(runtime.bus, caller.tenant)
    passed = False
    while True:
        passed = passed or await mark.passed()
        waited = time.monotonic() - started
        is_late = waited >= request.timeout
        if passed or is_late:
            state = await _hurry(runtime, caller, request)
            if not passed:
                # At least the one that was unread when the jobs were counted.
                state.pending += await count_unread(runtime.bus, caller.tenant) or 1
            if is_late or not state.pending:
                return state
        await asyncio.sleep(min(_FIRST_PAUSE_SECONDS + waited / 10, _LONGEST_PAUSE_SECONDS))


async def _hurry(runtime: Runtime, caller: Caller, request: Flush) -> Flushed:
    async with runtime.db.space(caller.tenant, request) as tx:
        tx.announce()
        return Flushed(
            pending=await jobs.hurry(tx.conn, tx.space.id, tx.now), failed=await count_in_space(tx)
        )
