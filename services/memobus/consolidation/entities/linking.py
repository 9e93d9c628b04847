"""Links the memories that wait for it, a batch at a time, under the space's lock."""

from collections.abc import Sequence
from uuid import UUID

from memobus.consolidation.entities import store
from memobus.consolidation.entities.members import sync_members
from memobus.consolidation.entities.reading import resolve
from memobus.consolidation.entities.resolution import Link
from memobus.consolidation.entities.store import LinkRow
from memobus.memories.entity_store import STALE_AT_ONCE, save_entities
from memobus.store.database import Transaction

_BATCH = 200


async def link_batch(tx: Transaction) -> bool:
    """Links one batch of memories and refreshes stale entities. Returns whether more may wait."""
    await sync_members(tx)
    taken = await store.take_unlinked(tx, _BATCH)
    # Restoring a forgotten memory makes it wait again.
    rows = [row for row in taken if row["status"] != "forgotten"]
    found, stored = await resolve(tx, rows, stale=STALE_AT_ONCE)
    new: list[LinkRow] = []
    gone: list[LinkRow] = []
    for row, links in zip(rows, found, strict=True):
        before = [LinkRow(*each) for each in row["links"]]
        now = [_row(link, row["id"]) for link in links]
        new += [each for each in now if each not in before]
        gone += [each for each in before if _is_replaced(each, now)]
    entities = stored | {link.entity.id: link.entity for links in found for link in links}
    changed = [each for each in entities.values() if each.is_changed or each.id not in stored]
    new_keys = await save_entities(tx, changed)
    await store.save_links(tx, new)
    await store.delete_links(tx, gone)
    return (
        await store.relink_by_new_names(tx, new_keys) or len(taken) == _BATCH or len(changed) >= STALE_AT_ONCE
    )


def _row(link: Link, memory_id: UUID) -> LinkRow:
    mention = link.mention
    return LinkRow(link.entity.id, memory_id, mention.name, mention.relation, mention.is_topic)


def _is_replaced(old: LinkRow, now: Sequence[LinkRow]) -> bool:
    """An old link goes only if its words now mean another entity, since an LLM may have found it."""
    if any(each.entity_id == old.entity_id for each in now):
        return False
    if old.name:
        return any(each.name == old.name for each in now)
    return not old.relation or any(each.relation == old.relation for each in now)
