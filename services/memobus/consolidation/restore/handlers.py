"""`memories.import`: takes in memories with their history, proposals and personas."""

from collections.abc import Sequence

from memobus.bus.router import Router
from memobus.bus.runtime import Runtime
from memobus.consolidation.memories.store import join_group
from memobus.consolidation.pipeline.store import add_direct_candidates
from memobus.consolidation.restore import entities, memories, store
from memobus.contracts import operations
from memobus.contracts.access import Caller
from memobus.contracts.records import (
    EntityRecord,
    GroupMemoryRecord,
    MemoryRecord,
    PersonaRecord,
    ProposalRecord,
    VersionRecord,
)
from memobus.contracts.transfer import Imported, ImportMemories
from memobus.memories.writer import add_memories
from memobus.redaction.redacting import sync_redactions
from memobus.store.audit import audit
from memobus.store.database import Transaction
from memobus.store.restoring import fields_of, link_expired, of_type, restore_rows

router: Router[Runtime] = Router()


@router.operation(operations.MEMORIES_IMPORT)
async def restore(runtime: Runtime, caller: Caller, request: ImportMemories) -> Imported:
    records = request.records
    async with runtime.db.space(caller.tenant, request, create=True) as tx:
        if not tx.space.settings.memory_enabled:
            return Imported(skipped=len(records))
        await tx.lock()
        total = await _add_memories(tx, of_type(MemoryRecord, records), caller.role)
        total += await entities.add_entities(tx, of_type(EntityRecord, records))
        total += Imported(skipped=len(of_type(GroupMemoryRecord, records)))
        total += await restore_rows(tx, store.ADD_VERSIONS, of_type(VersionRecord, records))
        total += await restore_rows(tx, store.ADD_PROPOSALS, of_type(ProposalRecord, records))
        total += await restore_rows(tx, store.ADD_PERSONAS, of_type(PersonaRecord, records))
        if total.stored:
            changed = {each.id for each in of_type(MemoryRecord, records)}
            changed |= {each.memory_id for each in of_type(VersionRecord, records)}
            await sync_redactions(tx, changed, is_new=False)
            await audit(tx, "memories.import", caller.role, counts={"records": total.stored})
    return total


async def _add_memories(tx: Transaction, records: Sequence[MemoryRecord], actor: str) -> Imported:
    acceptable = await _acceptable(tx, records)
    fields = [fields_of(tx, record) for record in acceptable]
    offered = [memories.memory_from(each, tx.space, tx.now) for each in fields]
    new = memories.new_among(offered, await store.matching_memories(tx, offered))
    new_ids = {memory.id for memory in new}
    await add_memories(tx, new, actor)
    await add_direct_candidates(tx, [memory for memory in new if memory.valid_to is None], imported=True)
    arrived = [record for record in acceptable if record.id in new_ids]
    await store.link_sources(tx, arrived)
    await entities.link_as_exported(tx, arrived)
    await link_expired(tx, new_ids)
    # The export's history records follow, with the original "added", so the one just written is removed.
    await store.clear_history(tx, new_ids & {each["id"] for each in fields if memories.is_restored(each)})
    return Imported.of(len(records), stored=len(new), duplicates=len(offered) - len(new))


async def _acceptable(tx: Transaction, records: Sequence[MemoryRecord]) -> list[MemoryRecord]:
    """Leaves out what was drawn from deleted messages, and what is about someone whose memory is off."""
    deleted = await store.with_deleted_sources(tx, [each for each in records if each.origin == "extracted"])
    subjects = {record.subject for record in records if record.subject and tx.space.kind == "group"}
    muted = {subject for subject in sorted(subjects) if not await join_group(tx, subject)}
    return [record for record in records if record.id not in deleted and record.subject not in muted]
