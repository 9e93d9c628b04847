"""Boils a phrase down to the thing that it names, so that "Ray's films" can meet "films by Ray"."""

import re
from dataclasses import dataclass

from memobus.text.terms import terms


@dataclass(frozen=True, slots=True)
class Thing:
    core: frozenset[str]
    """Stems that name it: `coffe` for "coffee in the morning"."""
    words: frozenset[str]
    """The core and whatever narrows it down."""
    is_name: bool = False


# "Books about whales" is about whales.
_VAGUE = frozenset(
    terms("""
        idea thought concept thing stuff kind type sort style genre topic theme subject lot bit much more
        most all whole quite pretty rather ever even always often usually generally sometimes particularly
        especially now lately recently anymore again longer days nowadays today currently still never no new
        old film movie book novel story music song album band artist author actor actress director work
        writing performance acting sound show destination place region climate weather read watch listen
        visit travel go explore experience delve tackle feature focus deal set
    """)
)
_BOUNDARY = re.compile(
    r" (?:in|on|at|for|with|from|to|of|about|by|during|before|after|every|each|twice|once|daily"
    r"|regularly|when"
    r"|whenever|if|as|since|so|that|who|where|because|called|named|like|than|over|instead|a lot|a bit"
    r"|too)\b|, ",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"""(?<!\w)(?:["“*]([^"“”*]+)["”*]|'(\w[^"]*?)[.,!]?'(?!\w))""")
_CAPITALISED = re.compile(
    r"(?!I\b)[A-ZÀ-Þ][\w.-]*(?: (?:(?:of|the|on|for|to|de|van|von|&) )*(?!I\b)[A-ZÀ-Þ][\w.-]*)*"
)
_DECADE = re.compile(r"\b(?:19|')(\d0)'?s\b")
_LIST = re.compile(r",? (?:and|or|nor) |, (?=(?:\w+ ?){1,2},? (?:and|or) )")
_COMMENT = re.compile(
    r"(?:it|its|them|they|their|his|her|he|she|him|how|that|this|those|these|what|the way)\b"
)
_MOST_THINGS = 6


def stems(text: str) -> frozenset[str]:
    return frozenset(terms(_DECADE.sub(r"\1s", text)))


def things_in(phrase: str) -> tuple[Thing, ...]:
    """One for each item of "tea and coffee". A phrase that only points back ("how it ends") has none."""
    if not phrase or _COMMENT.match(phrase):
        return ()
    head, rest = _head_and_rest(phrase)
    quoted = _QUOTED.search(head)
    if quoted and (title := stems(quoted[1] or quoted[2])):
        return (Thing(title, title, is_name=True),)
    items = [item for item in _LIST.split(head)[:_MOST_THINGS] if not _COMMENT.match(item)]
    return tuple(thing for item in items if (thing := _thing(item, rest)))


def _head_and_rest(phrase: str) -> tuple[str, str]:
    """Cut at the first preposition that follows something definite, outside names and titles."""
    protected = [
        match.span() for pattern in (_QUOTED, _CAPITALISED, _LIST) for match in pattern.finditer(phrase)
    ]
    cuts = [
        match.start()
        for match in _BOUNDARY.finditer(phrase)
        if not any(start <= match.start() < end for start, end in protected)
    ]
    cut = next((cut for cut in cuts if stems(phrase[:cut]) - _VAGUE), None)
    if cut is None:
        return phrase, ""
    return phrase[:cut], phrase[cut:].split(", ")[0]


def _thing(item: str, rest: str) -> Thing | None:
    named = _CAPITALISED.search(item)
    if named and (name := stems(named[0])):
        # "Italian food" is not "Italian wine", but "Ray's direction" is Ray.
        after = item[named.end() :]
        if after.startswith("'") or not (stems(after) - _VAGUE):
            return Thing(name, name, is_name=True)
    every = stems(item)
    core = every - _VAGUE or every - _FILLER
    return Thing(core, core | (stems(rest) - _VAGUE)) if core else None


_FILLER = frozenset(terms("idea thing stuff lot bit much more all now lately recently anymore again days"))
