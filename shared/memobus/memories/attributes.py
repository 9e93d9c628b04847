"""Reads attributes that have one value at a time, such as where someone lives, from an English clause."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from memobus.memories.statements import plain_wording
from memobus.text.english import STOP_WORDS
from memobus.text.terms import fold
from memobus.text.vocabulary import OCCUPATIONS, is_region


@dataclass(frozen=True, slots=True)
class Attribute:
    name: str
    """Such as `lives_in`, or `wife.works_at` for someone else's."""
    value: frozenset[str]
    replaces: bool = True
    """False where only an explicit "is now" would show that an earlier value has gone."""
    is_one_of_several: bool = False
    """The wording leaves room for other values: "I also work at ..."."""


_CLAUSE_BREAK = re.compile(
    r"[;:] | ?[–—] ?| - |[.!] |,? \b(?:but|though|although|because|whereas|while|which)\b,? "
    r"|(?:,| and|, and|,? so) (?=(?:I|we|my|our|now|lately|these days)\b)",
    re.IGNORECASE,
)
_RESOLVED_DATE = re.compile(r" \(\d{4}[-\d to]*\)")
_OPENER = (
    r"(?:(?:and|so|well|oh|yes|no|now|lately|these days|nowadays|recently|today|yesterday|last \w+),? )*"
)
_SOLE_RELATIVES = "wife|husband|partner|girlfriend|boyfriend|mother|father|mum|mom|dad"
_WHO = (
    rf"{_OPENER}(?:I|we|my \w+ and I|my (?P<relative>{_SOLE_RELATIVES})"
    r"|(?!(?:he|she|it|they|you|that|this|there|everyone|people|nobody)\b)(?P<person>(?-i:[A-Z])\w+))"
    r"(?: (?:now|also|recently|already))*"
)
_BE = r"(?: am| are| is| have been| has been)(?: now| also)?"
_DID = r"(?: have| has)?(?: now| also| recently| since)?"
_VALUE = r"(?P<value>.+)"
_JOB = rf"(?:an? |the )?(?:[\w-]+ ){{0,2}}(?:{'|'.join(sorted(OCCUPATIONS))})"
_DIETS = "vegan|vegetarian|pescatarian|pescetarian"
_NOTHING_MORE = r"(?=$|[,.!]| (?:now|and|again|today|these|since|for|last|this|in|on)\b)"


def _clause(pattern: str) -> re.Pattern[str]:
    return re.compile(_WHO + pattern, re.IGNORECASE)


_MOVE = _clause(rf"{_DID} (?:moved|relocated|emigrated)(?: back| house| here)?(?: from [^,]+?)? to {_VALUE}")
_HOME = _clause(
    rf"(?:(?: lives?| resides?|{_BE} (?:living|based)|{_DID} settled) in"
    rf"| (?:have|has) lived in(?=.* (?:for|since) ))(?: an? (?:\w+ ){{1,3}}in)? {_VALUE}"
)
_EMPLOYER = _clause(
    rf"(?:(?: works?|{_BE} (?:working|employed)|{_DID} started (?:working|work))(?: as {_JOB})?|{_BE} {_JOB}"
    rf"|{_DID} (?:started|got|took|taken|accepted|landed) (?:an?|my) (?:new )?(?:job|role|position)"
    rf"(?: as {_JOB})?)(?: now)? (?:at|for) {_VALUE}"
)
_SIMPLE = {
    "works_as": _clause(rf"(?: works?|{_BE} working) as (?:an? |the )?(?P<value>{_JOB})\b"),
    "age": _clause(
        rf"(?:{_BE}|{_DID} turned) (?P<value>[1-9]\d)(?: years? old|(?=$|[.!]| now| today| yesterday"
        rf"| last| on ))"
    ),
    "marital_status": _clause(
        rf"(?:{_BE}|{_DID} got)(?: happily| newly)? (?P<value>single|engaged(?! in)|married|divorced|widowed)"
        + _NOTHING_MORE
    ),
    "diet": _clause(
        rf"(?:{_BE}|{_DID} (?:went|gone|became|become))(?: a)? (?P<value>{_DIETS}){_NOTHING_MORE}"
    ),
}
_NICKNAME = re.compile(
    rf"(?:from now on,? )?(?:please )?call me (?P<value>\w+){_NOTHING_MORE}", re.IGNORECASE
)
_PROPERTY = re.compile(
    rf"{_OPENER}(?:my|our) (?P<new>new |current )?(?P<name>[\w' -]{{2,40}}?) "
    rf"(?:(?P<changed>is now|are now|(?:has )?(?:changed|moved|gone up|gone down) to)|is|are) (?!not\b"
    rf"|no\b){_VALUE}",
    re.IGNORECASE,
)
_SINGLE_VALUED = re.compile(
    r"favorite (?!part|thing|bit|memor|moment|one|way)\w+(?: \w+)?|\w+ budget"
    r"|(?:\w+ )?(?:(?:phone|mobile|locker|room|desk) number|address|email)"
    rf"|(?:(?:first|last|full|(?:{_SOLE_RELATIVES}|boss|manager)'s) )?(?:name|birthday)"
    r"|surname|age|job title|salary|rent|weight|time ?zone|pronouns|(?:shoe|shirt|dress) size|blood type"
    r"|(?:post|zip) ?code|preferred \w+"
)
_SPELLINGS = {"favourite": "favorite", "colour": "color", "e-mail": "email", "email address": "email"}
_HELD_BY_ONE_PERSON = re.compile(r"boss|manager|doctor|dentist|therapist|landlord")
_ONE_OF_SEVERAL = re.compile(
    r"\b(?:also|too|as well|part[- ]time|second|another|on the side|sometimes|half|weekends?|summers?"
    r"|winters?"
    r"|temporarily|\w+days|evenings|during)\b",
    re.IGNORECASE,
)
_LONG_AGO = re.compile(
    r"\b(?:years? ago|in (?:19|20)\d\d|when|once|as a (?:kid|child|teen\w*))\b", re.IGNORECASE
)
_NAME = re.compile(
    r"(?:the )?([A-ZÀ-Þ][\w'&.-]*(?:,? (?:(?:de|del|da|of|upon|am) )?(?!I\b)[A-ZÀ-Þ][\w'&.-]*)*)"
)
_UNCAPITALISED_NAME = re.compile(rf"(\w+(?: \w+)??){_NOTHING_MORE}|(\w+(?: \w+)??)(?= (?:with|as)\b)")
_NO_PLACES = """
    bed fear hope denial chaos peace pain town home night work school free myself python rust go java linux
    mac windows android iphone postgres excel slack notion jira vim emacs gmail typescript react aws azure
    sales marketing management engineering monday tuesday wednesday thursday friday saturday sunday plan
    step
"""
_NOT_A_PLACE = frozenset(_NO_PLACES.split()) | STOP_WORDS


def clauses(text: str) -> list[str]:
    """The text's clauses in plain wording, without the dates that extraction wrote in."""
    parts = _CLAUSE_BREAK.split(plain_wording(_RESOLVED_DATE.sub("", text)))
    return [part.strip(" ,.!") for part in parts if part.strip(" ,.!")]


def read_attributes(clause: str) -> Iterator[Attribute]:
    """The attributes to which one of `clauses` gives a present value."""
    if _LONG_AGO.search(clause):
        return
    for attribute in _attributes(clause):
        yield replace(attribute, is_one_of_several=bool(_ONE_OF_SEVERAL.search(clause)))


def attributes_in(text: str) -> list[Attribute]:
    return [attribute for clause in clauses(text) for attribute in read_attributes(clause)]


def _attributes(clause: str) -> Iterator[Attribute]:
    yield from _home(clause)
    if (match := _EMPLOYER.match(clause)) and (employer := _name_in(match)):
        yield Attribute(_owned(match, "works_at"), _words(employer))
    for name, pattern in _SIMPLE.items():
        # Of anyone but the speaker, "is 42" need not be an age.
        if (match := pattern.match(clause)) and not (
            name == "age" and match["person"] and "old" not in clause
        ):
            yield Attribute(_owned(match, name), frozenset({fold(match["value"]).split()[-1]}))
    if (match := _NICKNAME.match(clause)) and match["value"][0].isupper():
        yield Attribute("goes_by", _words(match["value"]))
    if match := _PROPERTY.match(clause):
        yield from _property(match)


def _home(clause: str) -> Iterator[Attribute]:
    move = _MOVE.match(clause)
    match = move or _HOME.match(clause)
    if not match or not (place := _name_in(match)):
        return
    # Living in Portugal does not rule out living in Porto, but moving there ends a life in any town.
    if not is_region(place):
        yield Attribute(_owned(match, "lives_in"), _words(place.split(",")[0]))
        return
    yield Attribute(_owned(match, "lives_in_region"), _words(place))
    if move:
        yield Attribute(_owned(match, "lives_in"), frozenset())


def _property(match: re.Match[str]) -> Iterator[Attribute]:
    name, value = fold(match["name"]), match["value"]
    for spelling, usual in _SPELLINGS.items():
        name = name.replace(spelling, usual)
    says_it_changed = bool(match["changed"])
    if _HELD_BY_ONE_PERSON.fullmatch(name):
        person = _NAME.match(re.sub(r"^(?:called|named) ", "", value))
        if person:
            yield Attribute(name, _words(person[1]) - {"dr", "mr", "mrs", "ms"})
    elif _SINGLE_VALUED.fullmatch(name):
        # "My budget is tight" and "my name is hard to spell" are remarks, not values.
        is_value = name.startswith(("favorite", "preferred", "pronouns")) or re.search(r"[A-Z\d@]", value)
        if is_value or match.string.islower():
            yield Attribute(re.sub(r"\W+", "_", name), _words(value))
    elif re.search(r"\d|^(?:an? |on |at |in )?[A-Z]", value) and not re.match(r"called|named", value):
        yield Attribute("my_" + re.sub(r"\W+", "_", name), _words(value), says_it_changed)


def _name_in(match: re.Match[str]) -> str | None:
    """The proper name that the value starts with. Those who write without capitals get the benefit."""
    value = match["value"]
    if found := _NAME.match(value):
        name, rest = found[1], value[found.end() :]
        if re.match(r" (?:\d|team|department|time|project)", rest):
            return None
    elif match.string[1:].islower() and (found := _UNCAPITALISED_NAME.match(value)):
        name = found[1] or found[2]
        if not match.string.startswith("i ") and not is_region(name):
            return None
    else:
        return None
    return None if fold(name).split()[0] in _NOT_A_PLACE else name


def _owned(match: re.Match[str], name: str) -> str:
    owner = match["relative"] or match["person"]
    return f"{fold(owner)}.{name}" if owner else name


def _words(value: str) -> frozenset[str]:
    words = re.findall(r"[\w@+#]+(?:[.,-]\w+)*", fold(value))
    return frozenset(words) - (STOP_WORDS - {"a"}) - {"now", "days", "nowadays"} or frozenset(words)
