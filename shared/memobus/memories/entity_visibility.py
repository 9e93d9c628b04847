"""Entities as a caller sees them: only through the memories that they can see and that are not forgotten."""

from uuid import UUID

from memobus.contracts.entities import Entity
from memobus.contracts.errors import NotFound
from memobus.memories.entities import StoredEntity, display_names, labels_from_link
from memobus.memories.rows import CURRENT
from memobus.memories.visibility import VISIBLE, Visibility
from memobus.store.database import Transaction

# Takes a `Visibility`, and as $5 the only entity wanted, if any.
_ENTITIES = f"""
SELECT e.id, speaker_id, labels, said, memory_count FROM entities e, LATERAL (
    SELECT jsonb_agg(DISTINCT jsonb_build_array(link.name, link.relation, nullif(subject, $7), agent_id))
            AS said,
        count(*) FILTER (WHERE is_current) AS memory_count
    FROM memory_entities link, LATERAL (
        SELECT subject, agent_id, {CURRENT} AND (expires_at <= $6) IS NOT TRUE AS is_current FROM memories
        WHERE {VISIBLE} AND id = link.memory_id OFFSET 0) m
    WHERE (link.space_id, entity_id) = ($1, e.id)) linked
WHERE e.space_id = $1 AND {{which}} AND said IS NOT NULL AND (speaker_id = ANY ($4)) IS NOT TRUE
"""


async def visible_entities(tx: Transaction, visibility: Visibility, only: UUID | None = None) -> list[Entity]:
    query = _ENTITIES.format(which="e.id = $5" if only else "$5::uuid IS NULL")
    entities = []
    for row in await tx.conn.fetch(
        query, *visibility._replace(sees_forgotten=False), only, tx.now, tx.space.user_id
    ):
        stored = StoredEntity.from_row(row)
        stored.sync_memory_labels([label for each in row["said"] for label in labels_from_link(*each)])
        shown = display_names(stored.visible_to(visibility.reader))._asdict()
        shown["name"] = shown["name"] or stored.speaker_id
        entities.append(
            Entity(id=stored.id, speaker_id=stored.speaker_id, memory_count=row["memory_count"], **shown)
        )
    return entities


async def visible_entity(
    tx: Transaction, visibility: Visibility, entity_id: UUID, field: str = "id"
) -> Entity:
    found = await visible_entities(tx, visibility, entity_id)
    if not found:
        raise NotFound("there is no entity with this id", field=field)
    return found[0]
