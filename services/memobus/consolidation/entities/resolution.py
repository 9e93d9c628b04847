"""Decides which entity each mention means. A mention that fits several is not linked to any of them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple
from uuid import UUID

from memobus.consolidation.entities.mentions import Mention
from memobus.memories.entities import Label, StoredEntity, keys_of, labels_from_link, member_key, relative_key
from memobus.text import relations
from memobus.text.names import name_key, name_words

# How well a mention fits an entity.
_NO, _MAYBE, _WELL, _FULLY, _SETTLED = 0, 1, 2, 3, 10


@dataclass(frozen=True, kw_only=True)
class ParsedStatement:
    """The mentions in a memory or a candidate, and who said it to which agent."""

    subject: str | None
    agent_id: str | None
    mentions: Sequence[Mention]
    linked_to: Collection[UUID] = ()
    """The entities that it was linked to before, which win over others that fit."""
    concerns_speaker: bool = False
    """Whether to link the speaker too. Only a group's speakers are entities."""

    @property
    def keys(self) -> set[str]:
        keys = {key for mention in self.mentions for key in _keys_for(mention)}
        return keys | ({member_key(self.subject)} if self.concerns_speaker and self.subject else set())


class Link(NamedTuple):
    entity: StoredEntity
    mention: Mention


def _keys_for(mention: Mention) -> set[str]:
    """Returns the lookup keys of every entity that the mention may mean."""
    keys = (
        {relative_key(each) for each in relations.relation_keys(mention.relation)}
        if mention.relation
        else set()
    )
    keys |= {name_key(mention.name)} if mention.name else set()
    return keys | ({member_key(mention.speaker_id)} if mention.speaker_id else set())


class EntityResolver:
    """Resolves mentions against some entities, and adds the entities and labels that it finds to those."""

    def __init__(self, entities: Iterable[StoredEntity], *, agents_share: bool = False) -> None:
        self._agents_share = agents_share
        self._by_key: dict[str, dict[UUID, StoredEntity]] = defaultdict(dict)
        for entity in entities:
            self._index(entity)

    def resolve(self, statement: ParsedStatement) -> list[Link]:
        """Returns one link for each entity. Full mentions go first, since shorter ones may refer to them."""
        links: dict[UUID, Link] = {}
        for mention in sorted(statement.mentions, key=lambda each: not (each.name and each.relation)):
            if (entity := self._entity_for(mention, statement)) is None:
                continue
            if earlier := links.get(entity.id):
                mention = _merged(earlier.mention, mention)
            entity.add(
                labels_from_link(mention.name, mention.relation, statement.subject, statement.agent_id)
            )
            self._index(entity)
            links[entity.id] = Link(entity, mention)
        if statement.concerns_speaker and statement.subject:
            is_own = not any(link.mention.is_topic and link.entity.speaker_id for link in links.values())
            for entity in self._by_key[member_key(statement.subject)].values():
                own = Mention(speaker_id=statement.subject, is_topic=is_own)
                links[entity.id] = Link(
                    entity, _merged(links[entity.id].mention, own) if entity.id in links else own
                )
        return list(links.values())

    def _entity_for(self, mention: Mention, statement: ParsedStatement) -> StoredEntity | None:
        near = {one.id: one for key in sorted(_keys_for(mention)) for one in self._by_key[key].values()}
        if mention.speaker_id:
            members = (each for each in near.values() if each.speaker_id == mention.speaker_id)
            return next(members, None) or StoredEntity(speaker_id=mention.speaker_id)
        for readers in self._reader_sets(statement.agent_id):
            fits = [
                (_fit(mention, statement, each, each.labels_for(readers)), each) for each in near.values()
            ]
            fits = [(fit + _SETTLED * (each.id in statement.linked_to), each) for fit, each in fits if fit]
            if best := [each for fit, each in fits if fit == max(fit for fit, _ in fits)]:
                if len(best) == 1:
                    return best[0]
                return StoredEntity() if mention.name and mention.relation else None
        # "Sam in accounting" is likely a person where another Sam is known.
        is_a_namesake = mention.name and mention.relation and self._by_key[name_key(mention.name)]
        return StoredEntity() if mention.is_sure or is_a_namesake else None

    def _reader_sets(self, agent_id: str | None) -> Iterator[list[str | None] | None]:
        """Yields whose labels to try. An agent's memory uses only what that agent knows."""
        if not self._agents_share:
            yield [agent_id]
        if self._agents_share or agent_id is None:
            yield None

    def _index(self, entity: StoredEntity) -> None:
        for key in keys_of(entity):
            self._by_key[key][entity.id] = entity


def _fit(mention: Mention, statement: ParsedStatement, entity: StoredEntity, labels: Sequence[Label]) -> int:
    names = [label.text for label in labels if label.kind == "name"]
    known_as = [label for label in labels if label.kind == "relation"]
    own = [label.text for label in known_as if _is_the_speakers(label, statement)]
    name, relation = mention.name, mention.relation
    if not name:
        fitting = [each for each in own if relation and relations.may_mean(relation, each)]
        # "My older brother" is the one who was called so. "My brother" is any of them.
        is_exact = relation and relation in fitting and " " in relation
        return _WELL if is_exact else _MAYBE if fitting else _NO
    if entity.speaker_id:
        names.append(entity.speaker_id)
    said = name_words(name)
    has_the_name = any(name_words(each)[: len(said)] == said for each in names)
    if not relation:
        # With a sister called Sam, the speaker does not mean the Sam of another member.
        return _NO if not has_the_name else _WELL if own or not known_as or entity.speaker_id else _MAYBE
    if not names:
        return _MAYBE if any(relations.may_mean(relation, each) for each in own) else _NO
    if any(relations.may_be_both(relation, each) for each in own):
        namesakes = [words for words in map(name_words, names) if words[0] == said[0]]
        adds_a_surname = namesakes and all(said[: len(words)] == words for words in namesakes)
        return _FULLY if has_the_name or adds_a_surname else _NO
    is_private = relations.is_kin(relation) and relations.says_which(relation)
    may_be_them = not (is_private and entity.speaker_id) and not (own if entity.speaker_id else known_as)
    return _WELL if has_the_name and may_be_them else _NO


def _is_the_speakers(relation: Label, statement: ParsedStatement) -> bool:
    return relation.subject == statement.subject or (relation.subject is None and relation.source == "person")


def _merged(one: Mention, other: Mention) -> Mention:
    return replace(
        one,
        name=one.name or other.name,
        relation=one.relation or other.relation,
        is_topic=one.is_topic or other.is_topic,
    )
