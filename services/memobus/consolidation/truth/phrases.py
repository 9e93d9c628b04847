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
    head: str = ""
    """The core's last word. Black coffee is coffee, but coffee cake is not."""


# "Books about whales" is about whales.
_VAGUE = frozenset(
    terms("""
        one ones instead idea thought concept thing stuff kind type sort style genre topic theme subject lot
        bit much more most all whole quite pretty rather ever even always often usually generally sometimes
        particularly especially now lately recently anymore again longer days nowadays today currently still
        never no new old film movie book novel story music song album band artist author actor actress
        director work writing performance acting sound show destination place region climate weather read
        watch listen visit travel go explore experience delve tackle feature focus deal set
    """)
)
_FILLER = frozenset(
    terms("one ones idea thing stuff lot bit much more all now lately recently anymore again days")
)
_TRAILING_ADVERBS = re.compile(
    r"(?<=\w)(?: (?:\w+(?<![ei]l)(?<!i)ly|\w+-on|myself|though|either|right now))+$"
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
    r"(?!I\b)[A-ZÀ-Þ][\w.-]*(?:(?:'s)? (?:(?:of|the|on|for|to|de|van|von|&) )*(?!I\b)[A-ZÀ-Þ][\w.-]*)*"
)
_DECADE = re.compile(r"\b(?:19|')(\d0)'?s\b")
_LIST = re.compile(r",? (?:and|or|nor) |, (?=(?:\w+ ?){1,2},? (?:and|or) )")
_COMMENT = re.compile(
    r"(?i)(?:it|its|them|they|their|his|her|he|she|him|how|that|this|those|these|what|the way)\b"
)
_MOST_THINGS = 6


def stems(text: str) -> frozenset[str]:
    return frozenset(_stems_in_order(text))


def names_in(text: str) -> tuple[Thing, ...]:
    """The titles and proper names in a sentence, whose first word is no evidence either way."""
    found = [quoted[1] or quoted[2] for quoted in _QUOTED.finditer(text)]
    found = found or _CAPITALISED.findall(text.partition(" ")[2])
    return tuple(name for each in found[:_MOST_THINGS] if (name := _named(each)))


def things_in(phrase: str) -> tuple[Thing, ...]:
    """One for each item of "tea and coffee". A phrase that only points back ("how it ends") has none."""
    if not phrase or _COMMENT.match(phrase):
        return ()
    head, rest = _head_and_rest(phrase)
    quoted = _QUOTED.search(head)
    if quoted and (title := _named(quoted[1] or quoted[2])):
        return (title,)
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
    item = _TRAILING_ADVERBS.sub("", item)
    if (named := _CAPITALISED.search(item)) and (name := _named(named[0])):
        # "Italian food" is not "Italian wine", but "Ray's direction" is Ray.
        after = item[named.end() :]
        if after.startswith("'") or not (stems(after) - _VAGUE):
            return name
    every = _stems_in_order(item)
    core = [stem for stem in every if stem not in _VAGUE] or [stem for stem in every if stem not in _FILLER]
    return Thing(frozenset(core), frozenset(core) | (stems(rest) - _VAGUE), head=core[-1]) if core else None


def _named(name: str) -> Thing | None:
    words = _stems_in_order(name)
    return Thing(frozenset(words), frozenset(words), is_name=True, head=words[-1]) if words else None


def _stems_in_order(text: str) -> list[str]:
    return terms(_DECADE.sub(r"\1s", text))
