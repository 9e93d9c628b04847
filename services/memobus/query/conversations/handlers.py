"""Lists threads and messages. With memory off people still see theirs, to delete them, but agents do not."""

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.base import Page
from memobus.contracts.errors import NotFound
from memobus.contracts.messages import ListMessages, Message
from memobus.contracts.threads import ListThreads, Thread, ThreadDetail, ThreadRequest
from memobus.query.conversations import store
from memobus.query.summaries.store import latest_summaries
from memobus.store.database import Transaction
from memobus.store.threads import find_thread

router: Router[Runtime] = Router()


@router.operation(operations.MESSAGES_LIST)
async def list_messages(runtime: Runtime, caller: Caller, request: ListMessages) -> Page[Message]:
    async with runtime.db.space(caller.tenant, request) as tx:
        if _is_memory_off_for(tx, caller):
            return Page(items=[], total=0)
        if caller.role == "agent":
            return await store.list_messages(
                tx, request.model_copy(update={"redacted": True}), tx.space.muted
            )
        return await store.list_messages(tx, request, ())


@router.operation(operations.THREADS_LIST)
async def list_threads(runtime: Runtime, caller: Caller, request: ListThreads) -> Page[Thread]:
    async with runtime.db.space(caller.tenant, request) as tx:
        return (
            Page(items=[], total=0)
            if _is_memory_off_for(tx, caller)
            else await store.list_threads(tx, request)
        )


@router.operation(operations.THREADS_GET)
async def get_thread(runtime: Runtime, caller: Caller, request: ThreadRequest) -> ThreadDetail:
    async with runtime.db.space(caller.tenant, request) as tx:
        if _is_memory_off_for(tx, caller):
            raise NotFound("memory is off in this space")
        row_id, thread = await find_thread(tx, request)
        latest = await latest_summaries(tx, row_id, tx.space.reader(request.agent_id))
    summaries = (each.summary for each in latest)
    return ThreadDetail(**dict(thread), summary=next(summaries, None), previous_summary=next(summaries, None))


def _is_memory_off_for(tx: Transaction, caller: Caller) -> bool:
    return caller.role == "agent" and not tx.space.settings.memory_enabled
