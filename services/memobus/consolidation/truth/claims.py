"""What the local rules make of a sentence."""

import re
from dataclasses import dataclass

from memobus.consolidation.truth.phrases import Thing
from memobus.memories.attributes import Attribute

LIKES = "likes"


@dataclass(frozen=True, slots=True)
class Claim:
    """That the subject stands in `relation` to `things`, or (`holds` false) that they do not."""

    relation: str
    holds: bool
    things: tuple[Thing, ...]
    is_change: bool = False
    """The speaker says that it was otherwise before."""
    is_bare_denial: bool = False
    mentions: frozenset[str] = frozenset()
    """Where the object is only "it" or "their music": the stems among which it must be."""


@dataclass(frozen=True, slots=True)
class Reading:
    attributes: tuple[Attribute, ...]
    claims: tuple[Claim, ...]


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


UNREAL = pattern(r"\b(?:if|wish|unless|might|may|would|will|should|want to|going to|trying to|hope|plan)\b")
