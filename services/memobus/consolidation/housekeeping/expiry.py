"""Archives the memories whose `expires_at` has passed, and ends those whose announced end has come.

Search, context and lists leave out an expired memory without waiting for this.
"""

from memobus.bus.router import Progress, Router
from memobus.bus.runtime import Runtime
from memobus.consolidation.housekeeping import store
from memobus.consolidation.memories.store import apply_changes
from memobus.contracts.subjects import SYSTEM
from memobus.memories.writer import Change, unsettle
from memobus.store.job_kinds import JobKind
from memobus.store.jobs import Job

router: Router[Runtime] = Router()

# The schema's `schedule_expiry` asks for it by name.
ARCHIVE_EXPIRED = JobKind("consolidation", "archive_expired")


# This polls, because a job that waited for each memory's time would keep `flush` waiting too.
@router.timer(lambda settings: settings.sweep_seconds)
async def schedule(runtime: Runtime) -> None:
    async with runtime.db.tenant(SYSTEM) as connection:
        await store.schedule_expiry(connection, runtime.clock())


@router.job(ARCHIVE_EXPIRED)
async def archive_expired(runtime: Runtime, job: Job) -> Progress:
    async with runtime.db.space_of(job) as tx:
        await tx.lock()
        await unsettle(tx, await store.take_due_to_end(tx))
        ids = await store.expired_memories(tx)
        changes = [Change(each, "archived", {"status": "archived"}, "It has expired.") for each in ids]
        await apply_changes(tx, changes, store.ACTOR)
    return Progress.MORE if len(ids) == store.EXPIRED_AT_ONCE else Progress.DONE
