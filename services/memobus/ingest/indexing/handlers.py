"""Indexes again: a space whose language has changed, or a message that has gained an image's description."""

from memobus.bus.router import Progress, Router
from memobus.bus.runtime import Runtime
from memobus.indexing import store
from memobus.indexing.postings import reindex_memories, reindex_summaries
from memobus.redaction.redacting import recompute_recallable
from memobus.store.job_kinds import REINDEX, REINDEX_MESSAGE
from memobus.store.jobs import Job

router: Router[Runtime] = Router()

_PARTS = {"passages": store.reindex_passages, "memories": reindex_memories, "summaries": reindex_summaries}


@router.job(REINDEX)
async def reindex_space(runtime: Runtime, job: Job) -> Progress:
    """With no key it starts each part. A part's key then says how far it has come: "passages:1000"."""
    part, _, after = job.key.partition(":")
    async with runtime.db.space_of(job) as tx:
        if not part:
            for name in _PARTS:
                tx.enqueue(REINDEX, name, bulk=job.bulk)
        elif last := await _PARTS[part](tx, after or None):
            tx.enqueue(REINDEX, f"{part}:{last}", bulk=job.bulk)
    return Progress.DONE


@router.job(REINDEX_MESSAGE)
async def reindex_message(runtime: Runtime, job: Job) -> Progress:
    async with runtime.db.space_of(job) as tx:
        await tx.lock()
        await recompute_recallable(tx, [int(job.key)])
        await store.reindex_messages(tx, [int(job.key)], bulk=job.bulk)
    return Progress.DONE
