"""`summaries.import`: restores the summaries of an export, once its messages and threads are in."""

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.transfer import Imported, ImportSummaries
from memobus.extraction.restore import store
from memobus.indexing.postings import index_summaries
from memobus.store.job_kinds import EMBED_SUMMARIES
from memobus.store.restoring import link_expired

router: Router[Runtime] = Router()


@router.operation(operations.SUMMARIES_IMPORT)
async def restore(runtime: Runtime, caller: Caller, request: ImportSummaries) -> Imported:
    async with runtime.db.space(caller.tenant, request) as tx:
        await tx.lock()
        offered = request.records if tx.space.settings.memory_enabled else []
        new = [record for record in offered if not await store.is_stored(tx, record)]
        stored = [record for record in new if await store.add(tx, record)]
        await index_summaries(tx, {record.id: " ".join([record.text, *record.topics]) for record in stored})
        await link_expired(tx, [record.id for record in stored])
        if stored:
            tx.enqueue(EMBED_SUMMARIES, bulk=True)
    return Imported.of(len(request.records), stored=len(stored), duplicates=len(offered) - len(new))
