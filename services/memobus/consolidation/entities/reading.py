"""Finds the entities of stored memories and candidates, without writing anything."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from uuid import UUID

from asyncpg import Record

from memobus.consolidation.entities import store
from memobus.consolidation.entities.mentions import Mention, mentions_in, speaks_of_self
from memobus.consolidation.entities.resolution import EntityResolver, Link, ParsedStatement
from memobus.memories.entities import StoredEntity
from memobus.memories.entity_store import load_entities
from memobus.offloading import off_loop_if_long
from memobus.store.database import Transaction
from memobus.store.spaces import Space
from memobus.text.names import name_key
from memobus.text.relations import relation_key, says_which


async def resolve(
    tx: Transaction, rows: Sequence[Record], *, stale: int = 0
) -> tuple[list[list[Link]], dict[UUID, StoredEntity]]:
    """Returns each row's links, and the stored entities that were loaded, with up to `stale` stale ones."""
    chars = sum(len(row["text"]) for row in rows)
    statements = await off_loop_if_long(chars, lambda: [_parse(row, tx.space) for row in rows])
    keys = {key for each in statements for key in each.keys}
    ids = {one for each in statements for one in each.linked_to}
    stored = await load_entities(tx, keys=keys, ids=ids, stale=stale) if keys or ids or stale else {}
    directory = EntityResolver(stored.values(), agents_share=tx.space.settings.share_across_agents)
    return [directory.resolve(each) for each in statements], stored


async def links_of_candidates(
    tx: Transaction, ids: Collection[int]
) -> dict[int, tuple[str | None, list[Link]]]:
    """Returns each candidate's speaker and links. A new entity's id is valid only within this result."""
    rows = await store.candidates(tx, ids) if ids else []
    links, _ = await resolve(tx, rows)
    return {row["id"]: (row["subject"], each) for row, each in zip(rows, links, strict=True)}


def _parse(row: Record, space: Space) -> ParsedStatement:
    mentions = mentions_in(row["text"], space.user_id)
    if row["entities"] is not None:
        mentions = _from_llm_entities(row["entities"], mentions)
    if space.kind == "user":
        mentions = [each for each in mentions if not each.speaker_id]
    elif row["about"]:
        mentions.append(Mention(speaker_id=row["about"], is_topic=True))
    return ParsedStatement(
        subject=None if row["subject"] == space.user_id else row["subject"],
        agent_id=row["agent_id"],
        mentions=mentions,
        linked_to={link[0] for link in row["links"]},
        concerns_speaker=space.kind == "group" and (row["direct"] or speaks_of_self(row["text"])),
    )


def _from_llm_entities(named: Sequence[dict[str, str | None]], found: Sequence[Mention]) -> list[Mention]:
    """Takes the LLM's entities with their places in the text. Other mentions count only if known already."""
    mentions, rest = [], list(found)
    for name, relation in ((each.get("name"), each.get("relation")) for each in named):
        same = next((each for each in rest if _is_the_same(each, name, relation)), Mention())
        if name or (relation and says_which(relation)):
            mentions.append(replace(same, name=name, relation=relation, is_sure=True))
            rest = [each for each in rest if each is not same]
    return [*mentions, *(each if each.speaker_id else replace(each, is_sure=False) for each in rest)]


def _is_the_same(mention: Mention, name: str | None, relation: str | None) -> bool:
    if name and mention.name:
        return name_key(name) == name_key(mention.name)
    return bool(relation and mention.relation and relation_key(relation) == relation_key(mention.relation))
