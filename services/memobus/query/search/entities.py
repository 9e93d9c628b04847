"""Finds the entities that a query names, and their other names, so that "my brother" also finds Dan."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from memobus.text.terms import SPEAKER_MARK, fold, search_terms

_MAX_NAMED, _MAX_NAMES = 5, 8


class Entity(NamedTuple):
    id: UUID
    name: str | None
    relation: str | None
    aliases: list[str]
    is_member: bool
    shares_relation: bool
    """Whether its relation, such as "friend", is also another's."""


class NamedEntities(NamedTuple):
    terms_by_entity: dict[UUID, list[str]]
    synonyms: dict[str, str]
    other_names: list[str]


def named_entities(
    query: str, entities: Sequence[Entity], weights: Mapping[str, float], language: str
) -> NamedEntities:
    """`entities` are those that the query might name, and `weights` holds the query's terms."""
    folded = fold(query) if entities else ""
    named_by = {
        entity.id: {
            term
            for name in _names(entity)
            if _occurs_in(folded, name)
            for term in search_terms(name, language)
        }
        for entity in entities
    }
    named = NamedEntities({}, {}, [])
    for entity in entities:
        # "My brother Dan" does not name the other brother, nor "Sam Okafor" the other Sam.
        own = [term for term in weights if term in named_by[entity.id]]
        if not own or any(named_by[entity.id] < other for other in named_by.values()):
            continue
        named.terms_by_entity[entity.id] = own + [SPEAKER_MARK + term for term in own if entity.is_member]
        for name in _unambiguous_names(entity):
            taken = {*weights, *named.synonyms}
            if new := [term for term in search_terms(name, language) if term not in taken]:
                named.synonyms.update(dict.fromkeys(new, max(own, key=weights.__getitem__)))
                named.other_names.append(name)
        if len(named.terms_by_entity) == _MAX_NAMED:
            break
    return named


def _names(entity: Entity) -> list[str]:
    return [name for name in (entity.name, entity.relation, *entity.aliases) if name]


def _unambiguous_names(entity: Entity) -> list[str]:
    """Leaves out a relation such as "friend", if another entity has it too."""
    shared = entity.relation if entity.shares_relation else None
    return [name for name in _names(entity) if not (shared and _occurs_in(fold(name), shared))][:_MAX_NAMES]


def _occurs_in(folded: str, name: str) -> bool:
    """Matches whole words, perhaps in the plural, but anywhere in a script that has no spaces."""
    return re.search(rf"(?<![a-z0-9]){re.escape(fold(name))}s?(?![a-z0-9])", folded) is not None
