"""Reads from an English sentence what it says holds, and what it says has ended.

Only plain cases are read. A sentence that is not understood makes no claim, so it ends nothing.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from memobus.consolidation.truth.claims import Claim, Reading
from memobus.consolidation.truth.habits import habits_in
from memobus.consolidation.truth.phrases import Thing, stems
from memobus.consolidation.truth.tastes import opinions_in, tastes_in, with_objects
from memobus.memories.attributes import Attribute, clauses, read_attributes, withdrawn_by
from memobus.memories.statements import REQUEST_TO_FORGET

_LONGEST_READ = 600


@lru_cache(maxsize=4096)
def read(text: str, subject: str | None = None) -> Reading:
    """The attributes and claims of a statement about `subject`, who may be "I", "the user" or named."""
    parts = clauses(_in_first_person(text[:_LONGEST_READ], subject))
    if parts and (forget := REQUEST_TO_FORGET.match(parts[0])):
        what = parts[0][forget.end() :]
        return Reading(tuple(withdrawn_by(what)), tuple(_retractions(what)))
    attributes = tuple(attribute for part in parts for attribute in read_attributes(part))
    claims = [claim for part in parts for claim in tastes_in(part) or habits_in(part)]
    opinions = [claim for part in parts if not tastes_in(part) for claim in opinions_in(part)]
    claims += [claim for attribute in attributes for claim in _implied_by(attribute)]
    return Reading(attributes, (*with_objects(claims, parts), *opinions))


def _in_first_person(text: str, subject: str | None) -> str:
    names = "|".join(["(?:the )?user", *([re.escape(subject)] if subject else [])])
    text = re.sub(rf"(?i)^(?:{names})['’]s ", "My ", text)
    return re.sub(
        rf"(?i)^(?:(?:{names}) |(?=(?:lives|works|likes|loves|hates|dislikes|prefers) ))", "I ", text
    )


def _implied_by(attribute: Attribute) -> Iterator[Claim]:
    """So that "I no longer work at Fernhill" can end "I'm a nurse at Fernhill"."""
    relation = {"works_at": "work", "lives_in": "live", "lives_in_region": "live"}.get(attribute.name)
    value = stems(" ".join(attribute.value))
    if relation and value:
        yield Claim(relation, True, (Thing(value, value, is_name=True),))


def _retractions(what: str) -> Iterator[Claim]:
    for claim in read(what).claims:
        yield replace(claim, holds=not claim.holds, is_change=True, is_bare_denial=False)
