"""Restores entities. An export has memories first, whose links create them, and then their own records."""

from collections.abc import Sequence

from memobus.consolidation.entities import store
from memobus.consolidation.entities.editing import absorb
from memobus.consolidation.entities.store import LinkRow
from memobus.contracts.records import EntityRecord, MemoryRecord
from memobus.contracts.transfer import Imported
from memobus.memories.entities import Label, StoredEntity, member_key
from memobus.memories.entity_store import load_entities, refresh_entities, save_entities
from memobus.store.database import Transaction
from memobus.text.scrubbing import scrub

_ADD = """
WITH linked AS (DELETE FROM unlinked_memories WHERE space_id = $1 AND memory_id = ANY ($3))
INSERT INTO entities (space_id, id, is_stale, awaits_record) SELECT $1, unnest($2::uuid[]), true, true
ON CONFLICT (space_id, id) DO UPDATE SET is_stale = true
"""
_COUNT_STORED = "SELECT count(*) FROM entities WHERE space_id = $1 AND id = ANY ($2)"
_TAKE_AWAITED = """
UPDATE entities SET awaits_record = false WHERE space_id = $1 AND id = ANY ($2) AND awaits_record RETURNING id
"""
_HAS_LINKS = "SELECT EXISTS (SELECT FROM memory_entities WHERE (space_id, entity_id) = ($1, $2))"


async def link_as_exported(tx: Transaction, records: Sequence[MemoryRecord]) -> None:
    """Restores links. Records without `entities` are skipped, and are linked later like new memories."""
    if not (whole := [record for record in records if record.entities is not None]):
        return
    links = {
        (each.id, record.id): LinkRow(
            each.id, record.id, _cleaned(tx, each.name), _cleaned(tx, each.relation), each.is_topic
        )
        for record in whole
        for each in record.entities or ()
    }
    await tx.conn.execute(_ADD, tx.space.id, list({one for one, _ in links}), [each.id for each in whole])
    await store.save_links(tx, links.values())
    await refresh_entities(tx)


async def add_entities(tx: Transaction, records: Sequence[EntityRecord]) -> Imported:
    """Gives restored entities their labels. Existing ones, and those without a memory here, are skipped."""
    if not records:
        return Imported()
    by_id = {record.id: record for record in records}
    here = await tx.conn.fetchval(_COUNT_STORED, tx.space.id, list(by_id))
    awaited = [row[0] for row in await tx.conn.fetch(_TAKE_AWAITED, tx.space.id, list(by_id))]
    entities = await load_entities(tx, ids=awaited)
    for entity in entities.values():
        _relabel(tx, entity, by_id[entity.id])
    members = {one: speaker for one in awaited if (speaker := by_id[one].speaker_id) and tx.space.group_id}
    await save_entities(tx, entities.values())
    for one, speaker_id in members.items():
        await _join_with_member(tx, entities[one], speaker_id)
    return Imported.of(len(records), stored=len(awaited), duplicates=here - len(awaited))


def _relabel(tx: Transaction, entity: StoredEntity, record: EntityRecord) -> None:
    """Takes the record's labels, except those that came from memories which were not imported."""
    said = [label for label in entity.labels if label.source == "memory"]
    entity.labels = []
    for each in record.labels:
        if text := _cleaned(tx, each.text):
            entity.add([Label(**each.model_dump())._replace(text=text)])
    entity.sync_memory_labels(said)


async def _join_with_member(tx: Transaction, restored: StoredEntity, speaker_id: str) -> None:
    """Merges it with the entity that the member has here, which keeps its id only if it has memories."""
    kept, others = restored, await load_entities(tx, keys=[member_key(speaker_id)])
    for present in (each for each in others.values() if each.speaker_id == speaker_id):
        has_memories = await tx.conn.fetchval(_HAS_LINKS, tx.space.id, present.id)
        kept, gone = (present, restored) if has_memories else (restored, present)
        absorb(kept, gone)
        await store.move_links(tx, gone.id, kept.id)
    kept.speaker_id = speaker_id
    await save_entities(tx, [kept])


def _cleaned(tx: Transaction, text: str | None) -> str | None:
    return scrub(text or "", mask=tx.space.settings.mask_secrets).strip() or None
