"""Overrules a verdict that the words themselves belie. A weak model must not cost anyone a true fact."""

import re

from memobus.consolidation.judge import Relation
from memobus.consolidation.pipeline.neighbours import Said
from memobus.consolidation.truth.phrases import stems
from memobus.memories.statements import plain_wording

_VITAL = 9
_SPEAKER = re.compile(r"\A(?:(?i:the user)|[A-ZÀ-Þ]\w*(?: [A-ZÀ-Þ]\w*)*)(?:'s)? ")
_NAME = re.compile(r"(?<=[\w,] )[A-ZÀ-Þ]\w+")
_NUMBER = re.compile(r"\d+")
_NEGATION = re.compile(r"\b(?:not|no|never|neither|without)\b", re.IGNORECASE)


def believable(relation: Relation, new: Said, known: Said) -> Relation:
    """The relation, or "compatible", which keeps both, if it is in doubt."""
    said, held = plain_wording(new.text), plain_wording(known.text)
    share_a_word = not _topic(said).isdisjoint(_topic(held))
    if relation == "same" and not (share_a_word and _adds_no_detail(said, held)):
        return "compatible"
    # A move rightly ends a home with no word in common, so only what would hurt to lose needs more.
    is_related = share_a_word or (new.predicate is not None and new.predicate == known.predicate)
    if relation == "conflicts" and not is_related and max(new.importance, known.importance) >= _VITAL:
        return "compatible"
    return relation


def _topic(text: str) -> frozenset[str]:
    return stems(_SPEAKER.sub("", text))


def _adds_no_detail(said: str, held: str) -> bool:
    names = stems(" ".join(_NAME.findall(said))) & _topic(said)
    return (
        names <= stems(held)
        and set(_NUMBER.findall(said)) <= set(_NUMBER.findall(held))
        and bool(_NEGATION.search(said)) == bool(_NEGATION.search(held))
    )
