"""Whom a query names, and what else they are called: "my brother" also finds what was said of Dan."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from memobus.text.terms import SPEAKER_MARK, fold, search_terms

_MOST_NAMED, _MOST_NAMES = 5, 8


class Entity(NamedTuple):
    id: UUID
    name: str | None
    relation: str | None
    aliases: list[str]
    is_member: bool
    shares_relation: bool
    """Whether its relation, such as "friend", is also another's."""


class Naming(NamedTuple):
    terms_by_entity: dict[UUID, list[str]]
    synonyms: dict[str, str]
    other_names: list[str]


def named_entities(
    query: str, entities: Sequence[Entity], weights: Mapping[str, float], language: str
) -> Naming:
    """`entities` are those that the query may name, and `weights` its terms."""
    folded = fold(query) if entities else ""
    said = {
        entity.id: {
            term
            for name in _names(entity)
            if _stands_in(folded, name)
            for term in search_terms(name, language)
        }
        for entity in entities
    }
    naming = Naming({}, {}, [])
    for entity in entities:
        # "My brother Dan" does not name the other brother, nor "Sam Okafor" the other Sam.
        own = [term for term in weights if term in said[entity.id]]
        if not own or any(said[entity.id] < other for other in said.values()):
            continue
        naming.terms_by_entity[entity.id] = own + [SPEAKER_MARK + term for term in own if entity.is_member]
        for name in _telling_names(entity):
            if new := [
                term for term in search_terms(name, language) if term not in {*weights, *naming.synonyms}
            ]:
                naming.synonyms.update(dict.fromkeys(new, max(own, key=weights.__getitem__)))
                naming.other_names.append(name)
        if len(naming.terms_by_entity) == _MOST_NAMED:
            break
    return naming


def _names(entity: Entity) -> list[str]:
    return [name for name in (entity.name, entity.relation, *entity.aliases) if name]


def _telling_names(entity: Entity) -> list[str]:
    """Those that mean this one alone, wherever they stand."""
    shared = entity.relation if entity.shares_relation else None
    return [name for name in _names(entity) if not (shared and _stands_in(fold(name), shared))][:_MOST_NAMES]


def _stands_in(folded: str, name: str) -> bool:
    """As whole words, perhaps in the plural. A script without spaces has no edge of a word to look for."""
    return re.search(rf"(?<![a-z0-9]){re.escape(fold(name))}s?(?![a-z0-9])", folded) is not None
