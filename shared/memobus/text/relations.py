"""English words for how someone stands to the speaker, and which of them can be said of one person."""

from memobus.text import vocabulary
from memobus.text.terms import fold

_SYNONYMS = """
    mother:mum,mom,mam,mummy,mommy father:dad,daddy grandmother:grandma,granny,gran,nan,nana
    grandfather:grandpa,grandad,granddad husband:hubby aunt:auntie fiance:fiancee brother:bro sister:sis
    dog:puppy,pup,labrador,retriever,terrier cat:kitten rabbit:bunny boss:manager,supervisor doctor:gp
    colleague:coworker,co-worker,work friend:buddy,mate,pal neighbour:neighbor child:kid,baby,toddler
    flatmate:roommate,housemate landlord:landlady stepmother:stepmom,stepmum stepfather:stepdad
"""
_CANONICAL = {
    word: canonical
    for canonical, others in (entry.split(":") for entry in _SYNONYMS.split())
    for word in (canonical, *others.split(","))
}
_ALSO_COMMON = {"mother": ("mum", "mom"), "father": ("dad",), "boss": ("manager",)}
_PARTNERS = vocabulary.words("partner spouse wife husband girlfriend boyfriend fiance ex")
_INCLUDES = {
    "child": {"son", "daughter"},
    "sibling": {"brother", "sister"},
    "parent": {"mother", "father"},
    "partner": _PARTNERS - {"ex"},
    "spouse": {"wife", "husband"},
    "pet": vocabulary.PETS,
}
# "My friend" says nothing about which one.
_ONE_OF_MANY = vocabulary.words("friend colleague classmate client teammate neighbour student")
_DISTINGUISHING = vocabulary.words("older elder eldest oldest big younger youngest little middle twin other")
_CANONICAL_QUALIFIER = dict.fromkeys(("elder", "eldest", "oldest", "big"), "older")
_CANONICAL_QUALIFIER |= {"youngest": "younger", "little": "younger"}
QUALIFIERS = _DISTINGUISHING | vocabulary.words("best ex former")
"""The words before a relation that belong to it."""

_ALL = (vocabulary.PEOPLE_AND_PETS | _CANONICAL.keys() | _INCLUDES.keys()) - {"family", "fam", "work"}
PLURALS = {word: word[:-1] for word in _ALL if word.endswith("s") and word not in ("boss", "sis")}
PLURALS |= {"children": "child", "puppies": "puppy", "boys": "son", "girls": "daughter"}
KIN = _ALL - PLURALS.keys()
"""Relatives, acquaintances and pets, in the singular."""
ROLES = vocabulary.OCCUPATIONS - {"assistant"} | {"student", "lead"}


def is_kin(relation: str) -> bool:
    word = relation.rpartition(" ")[2]
    return word.removesuffix("-in-law").removeprefix("ex-").removeprefix("step").removeprefix("half-") in KIN


def shown_relation(relation: str) -> str:
    """Drops a qualifier that only tells two apart, so that "older brother" is shown as "brother"."""
    first, _, rest = relation.partition(" ")
    return rest if rest and first in _DISTINGUISHING else relation


def everyday_words(relation: str) -> list[str]:
    """What else a question may call it: a puppy is "my dog", and a mother "my mum"."""
    canonical = _CANONICAL.get(shown_relation(relation)) if says_which(relation) else None
    return [canonical, *_ALSO_COMMON.get(canonical, ())] if canonical else []


def says_which(relation: str) -> bool:
    """Whether it points to somebody without a name beside it."""
    return _parts(relation)[1] not in _ONE_OF_MANY or relation.startswith("best ")


def relation_keys(relation: str) -> set[str]:
    """The relations that it may mean without a name: "my pet" may be the dog."""
    head = relation_key(relation)
    return {head, *_INCLUDES.get(head, ())}


def relation_key(relation: str) -> str:
    return _parts(relation)[1][-100:]


def may_mean(said: str, known: str) -> bool:
    """Whether `said`, with no name beside it, fits someone who is `known` as that."""
    (own_qualifier, _), (qualifier, head) = _parts(said), _parts(known)
    if {own_qualifier, qualifier} & {"other", "ex", "former"} or own_qualifier == "best":
        return own_qualifier == qualifier and head in relation_keys(said)
    return head in relation_keys(said) and (own_qualifier == qualifier or not own_qualifier or not qualifier)


def may_be_both(one: str, other: str) -> bool:
    """Whether two who share a name are likely one person. A girlfriend may become a wife."""
    heads = {relation_key(one).removeprefix("ex-"), relation_key(other).removeprefix("ex-")}
    is_included = any(heads - {wider} <= set(_INCLUDES.get(wider, ())) for wider in heads)
    return is_included or heads <= _PARTNERS


def _parts(relation: str) -> tuple[str, str]:
    """Splits it into its qualifier and its canonical word.

    The owner is dropped from "Dan's wife", since all that it says of her is that she is somebody's wife.
    """
    _, of_another, own = fold(relation).removeprefix("from ").rpartition("'s ")
    first, _, rest = own.partition(" ")
    qualifier, head = (first, rest) if rest and first in QUALIFIERS else ("", own)
    return _CANONICAL_QUALIFIER.get(qualifier, qualifier), of_another + _CANONICAL.get(head, head)
