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
_USUAL = {
    word: usual
    for usual, others in (entry.split(":") for entry in _SYNONYMS.split())
    for word in (usual, *others.split(","))
}
_AS_COMMON = {"mother": ("mum", "mom"), "father": ("dad",), "boss": ("manager",)}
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
_TELL_APART = vocabulary.words("older elder eldest oldest big younger youngest little middle twin other")
_SAME_PLACE = dict.fromkeys(("elder", "eldest", "oldest", "big"), "older")
_SAME_PLACE |= {"youngest": "younger", "little": "younger"}
QUALIFIERS = _TELL_APART | vocabulary.words("best ex former")
"""The words before a relation that belong to it."""

_ALL = (vocabulary.PEOPLE_AND_PETS | _USUAL.keys() | _INCLUDES.keys()) - {"family", "fam", "work"}
PLURALS = {word: word[:-1] for word in _ALL if word.endswith("s") and word not in ("boss", "sis")}
PLURALS |= {"children": "child", "puppies": "puppy", "boys": "son", "girls": "daughter"}
KIN = _ALL - PLURALS.keys()
"""Relatives, acquaintances and pets, in the singular."""
ROLES = vocabulary.OCCUPATIONS - {"assistant"} | {"student", "lead"}


def is_kin(relation: str) -> bool:
    word = relation.rpartition(" ")[2]
    return word.removesuffix("-in-law").removeprefix("ex-").removeprefix("step").removeprefix("half-") in KIN


def shown_relation(relation: str) -> str:
    """ "Brother" for "older brother"."""
    first, _, rest = relation.partition(" ")
    return rest if rest and first in _TELL_APART else relation


def everyday_words(relation: str) -> list[str]:
    """What else a question may call it: a puppy is "my dog", and a mother "my mum"."""
    usual = _USUAL.get(shown_relation(relation)) if says_which(relation) else None
    return [usual, *_AS_COMMON.get(usual, ())] if usual else []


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
    (own_place, _), (place, head) = _parts(said), _parts(known)
    if {own_place, place} & {"other", "ex", "former"} or own_place == "best":
        return own_place == place and head in relation_keys(said)
    return head in relation_keys(said) and (own_place == place or not own_place or not place)


def may_be_both(one: str, other: str) -> bool:
    """Whether two who share a name are likely one person. A girlfriend may become a wife."""
    heads = {relation_key(one).removeprefix("ex-"), relation_key(other).removeprefix("ex-")}
    is_included = any(heads - {wider} <= set(_INCLUDES.get(wider, ())) for wider in heads)
    return is_included or heads <= _PARTNERS


def _parts(relation: str) -> tuple[str, str]:
    """Its qualifier and its usual word. All that is known of "Dan's wife" is that she is somebody's wife."""
    _, of_another, own = fold(relation).removeprefix("from ").rpartition("'s ")
    first, _, rest = own.partition(" ")
    place, head = (first, rest) if rest and first in QUALIFIERS else ("", own)
    return _SAME_PLACE.get(place, place), of_another + _USUAL.get(head, head)
