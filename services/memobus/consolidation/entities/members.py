"""Gives each member of a group an entity, and puts their names in the place of platform mentions."""

from collections.abc import Collection

from memobus.consolidation.entities import store
from memobus.consolidation.entities.editing import absorb
from memobus.consolidation.entities.mentions import mentions_in
from memobus.memories.entities import Label, StoredEntity, display_names, member_key
from memobus.memories.entity_store import load_entities, save_entities
from memobus.store.database import Transaction
from memobus.store.job_kinds import LINK_ENTITIES
from memobus.text.names import PLATFORM_MENTION, name_key, name_words
from memobus.text.relations import is_kin

_AT_ONCE = 200


async def sync_members(tx: Transaction) -> None:
    """Creates or renames members' entities, and merges in the entity that others had called by that name."""
    if not (names := await store.take_new_members(tx, _AT_ONCE)):
        return
    keys = {key for one, name in names.items() for key in (member_key(one), name_key(name or one))}
    entities = list((await load_entities(tx, keys=keys)).values())
    members = {each.speaker_id: each for each in entities if each.speaker_id}
    met = [members.setdefault(one, StoredEntity(speaker_id=one)) for one in names]
    for member, name in zip(met, names.values(), strict=True):
        _set_platform_name(member, name)
    if await store.relink_by_new_names(tx, await save_entities(tx, met)) or len(names) == _AT_ONCE:
        tx.enqueue(LINK_ENTITIES, bulk=True)
    for outsider in (each for each in entities if not each.speaker_id):
        fitting = [each for each in members.values() if _may_be_the_member(outsider, each)]
        if len(fitting) == 1 and fitting[0].speaker_id in names:
            absorb(fitting[0], outsider)
            await store.move_links(tx, outsider.id, fitting[0].id)
            await save_entities(tx, fitting)


async def replace_platform_mentions(tx: Transaction, candidate_ids: Collection[int]) -> None:
    """Rewrites a candidate "<@U123> is our treasurer" as "Kai is our treasurer", if Kai has spoken."""
    in_a_group = tx.space.kind == "group" and candidate_ids
    if not (rows := await store.with_platform_mentions(tx, candidate_ids) if in_a_group else []):
        return
    keys = {member_key(each["id"]) for row in rows for each in PLATFORM_MENTION.finditer(row["text"])}
    members = (await load_entities(tx, keys=keys)).values()
    names = {each.speaker_id: display_names(each.labels_for([])).name for each in members}
    reworded = {}
    for row in rows:
        topics = (each.speaker_id for each in mentions_in(row["text"]) if each.is_topic)
        about = next((each for each in topics if each not in (None, row["subject"])), None)
        text = PLATFORM_MENTION.sub(lambda found: names.get(found["id"]) or found[0], row["text"])
        reworded[row["id"]] = text, about
    await store.reword(tx, reworded)


def _set_platform_name(member: StoredEntity, name: str | None) -> None:
    """The platform's name comes before those from memories, but not before one that a person chose."""
    if name and (name := " ".join(name.split())):
        others = [each for each in member.labels if each.source != "platform"]
        chosen = [each for each in others if each.source == "person"]
        rest = [each for each in others if each.source != "person"]
        member.labels = [*chosen, Label("name", name, source="platform"), *rest]


def _may_be_the_member(outsider: StoredEntity, member: StoredEntity) -> bool:
    """Somebody's brother Ben is not taken for the member Ben."""
    labels = outsider.labels_for(None)
    if any(label.kind == "relation" and is_kin(label.text) for label in labels):
        return False
    own = name_words(display_names(member.labels_for([])).name or member.speaker_id or "")
    said = [name_words(label.text) for label in labels if label.kind == "name"]
    return bool(said) and all(own[: len(words)] == words for words in said)
