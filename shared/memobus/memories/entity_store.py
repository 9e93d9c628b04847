"""Reads and writes entities. Whoever writes holds the space's lock."""

from collections.abc import Collection, Sequence
from uuid import UUID

from pydantic_core import to_jsonable_python

from memobus.memories.entities import (
    DisplayNames,
    Label,
    StoredEntity,
    display_names,
    keys_of,
    labels_from_link,
)
from memobus.store.database import Transaction
from memobus.text.relations import everyday_words

STALE_AT_ONCE = 200
# Bounds the work for a word that a great many entities share.
_MAX_WITH_ONE_KEY = 50

# The entities with the keys $2 or the ids $3, and up to $4 stale ones. An entity is stale when its memories
# have changed, so it comes with the names and relations that they now give it.
_LOAD = f"""
SELECT e.*, CASE WHEN is_stale THEN ARRAY(
    SELECT (name, relation, nullif(m.subject, $5), m.agent_id) FROM memory_entities link, LATERAL (
        SELECT subject, agent_id, status, valid_from FROM memories
        WHERE (space_id, id) = ($1, link.memory_id) OFFSET 0) m
    WHERE (link.space_id, entity_id) = ($1, e.id) AND status <> 'forgotten'
    GROUP BY name, relation, m.subject, m.agent_id ORDER BY min(valid_from), 1) END AS said
FROM (
    SELECT entity_id FROM unnest($2::text[]) AS wanted, LATERAL (
        SELECT entity_id FROM entity_keys WHERE (space_id, key) = ($1, wanted) LIMIT {_MAX_WITH_ONE_KEY}) k
    UNION SELECT unnest($3::uuid[])
    UNION (SELECT id FROM entities WHERE space_id = $1 AND is_stale LIMIT $4)) found,
    LATERAL (SELECT id, speaker_id, labels, is_stale FROM entities
             WHERE (space_id, id) = ($1, found.entity_id) OFFSET 0) e
ORDER BY e.id
"""

_SAVE = """
WITH given AS MATERIALIZED (
    SELECT * FROM jsonb_to_recordset($2) AS given (
        id uuid, speaker_id text, labels jsonb, name text, relation text, subject text, aliases text[],
        agent_id text, keys text[])
), saved AS (
    INSERT INTO entities (space_id, id, speaker_id, labels, name, relation, subject, aliases, agent_id)
    SELECT $1, id, speaker_id, labels, name, relation, subject, aliases, agent_id FROM given
    ON CONFLICT (space_id, id) DO UPDATE
    SET (speaker_id, labels, name, relation, subject, aliases, agent_id, is_stale) = (
        excluded.speaker_id, excluded.labels, excluded.name, excluded.relation, excluded.subject,
        excluded.aliases, excluded.agent_id, false)
), members AS (
    INSERT INTO group_speakers (space_id, speaker_id, has_entity)
    SELECT $1, speaker_id, true FROM given WHERE speaker_id IS NOT NULL
      AND NOT EXISTS (SELECT FROM group_speakers WHERE (space_id, speaker_id) = ($1, given.speaker_id))
    ORDER BY 2 ON CONFLICT DO NOTHING
), dropped AS (
    DELETE FROM entity_keys k WHERE space_id = $1 AND entity_id = ANY (ARRAY(SELECT id FROM given))
      AND key <> ALL ((SELECT keys FROM given WHERE id = k.entity_id)::text[]))
INSERT INTO entity_keys SELECT $1, unnest(keys), id FROM given ON CONFLICT DO NOTHING RETURNING entity_id, key
"""


async def load_entities(
    tx: Transaction, *, keys: Collection[str] = (), ids: Collection[UUID] = (), stale: int = 0
) -> dict[UUID, StoredEntity]:
    """Loads entities, without the labels that came only from memories since forgotten or deleted."""
    entities = {}
    for row in await tx.conn.fetch(_LOAD, tx.space.id, list(keys), list(ids), stale, tx.space.user_id):
        entities[row["id"]] = entity = StoredEntity.from_row(row)
        if row["is_stale"]:
            entity.sync_memory_labels([label for each in row["said"] for label in labels_from_link(*each)])
            entity.is_changed = True
    return entities


async def save_entities(tx: Transaction, entities: Collection[StoredEntity]) -> list[tuple[UUID, str]]:
    """Saves the entities, and returns each lookup key that is new, with its entity's id."""
    rows = [
        {
            "id": entity.id,
            "speaker_id": entity.speaker_id,
            "labels": [label._asdict() for label in entity.labels],
            "keys": sorted(keys_of(entity)),
            **_columns(entity, agents_share=tx.space.settings.share_across_agents),
        }
        for entity in entities
    ]
    new = await tx.conn.fetch(_SAVE, tx.space.id, to_jsonable_python(rows)) if rows else []
    return [(entity_id, key) for entity_id, key in new]


async def refresh_entities(tx: Transaction) -> None:
    while stale := await load_entities(tx, stale=STALE_AT_ONCE):
        await save_entities(tx, stale.values())


def _columns(entity: StoredEntity, *, agents_share: bool) -> dict[str, object]:
    """Returns the columns that search and the LLM read, without any label that their readers may not know."""
    whole, shared = _for_search(entity.labels_for(None)), _for_search(entity.labels_for([]))
    agents = {label.agent_id for label in entity.labels_for(None)} - {None}
    if agents_share or whole == shared:
        return whole._asdict()
    if len(agents) == 1 and entity.speaker_id is None:
        return whole._asdict() | {"agent_id": agents.pop()}
    return shared._asdict()


def _for_search(labels: Sequence[Label]) -> DisplayNames:
    shown = display_names(labels)
    words = [word for each in labels if each.kind == "relation" for word in everyday_words(each.text)]
    others = [word for word in dict.fromkeys(words) if word != shown.relation]
    return shown._replace(aliases=[*shown.aliases, *others])
