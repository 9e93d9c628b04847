"""Reads attributes that have one value at a time, such as where someone lives, from an English clause."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from memobus.memories.names import CAPITALISED, is_a_familiar_name, is_a_given_name, is_a_product, name_in
from memobus.memories.places import holds_other_regions, is_a_big_city, is_surely_a_place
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
    """False where it may stand beside another value. It then ends none, and only a stated change ends it."""
    is_change: bool = False
    """The wording says that the value is new: "moved to", "is now"."""
    is_wide: bool = False
    """It may take in a value that is not, as New York does Brooklyn."""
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
_LANGUAGES = (
    "english|spanish|portuguese|french|german|italian|dutch|polish|russian|ukrainian|turkish|arabic|hindi"
    "|chinese|mandarin|japanese|korean|swedish|danish|norwegian|finnish|estonian|greek|czech|hebrew"
)


def _clause(pattern: str) -> re.Pattern[str]:
    return re.compile(_WHO + pattern, re.IGNORECASE)


_MOVE = _clause(
    rf"{_DID} (?:moved|relocated|emigrated)(?: back| house| here)?(?: from (?P<origin>[^,]+?))? to {_VALUE}"
)
# A team says this of a new tool.
_WE_MOVED = re.compile(rf"{_OPENER}we(?: \w+)*? moved(?! house| here)", re.IGNORECASE)
_HOME = _clause(
    rf"(?:(?: lives?| resides?|{_BE} (?:living|based)|{_DID} settled) in"
    rf"| (?:have|has) lived in(?=.* (?:for|since) ))(?: an? (?:\w+ ){{1,3}}in)? {_VALUE}"
)
_EMPLOYER = _clause(
    rf"(?:(?: works?|{_BE} (?:working|employed)|{_DID} started (?:working|work))(?: as {_JOB})?|{_BE} {_JOB}"
    rf"|{_DID} (?:started|got|took|taken|accepted|landed) (?:an?|my) (?:new )?(?:job|role|position)"
    rf"(?: as {_JOB})?)(?: now)? (?P<preposition>at|for) {_VALUE}"
)
_OUT_OF_WORK = _clause(
    rf"(?:{_DID} (?:quit|left|lost) my job|{_BE} (?:unemployed|retired)|(?: was|{_DID} (?:got|been))"
    r" (?:laid off|fired|made redundant))(?: now| today| yesterday)?$"
)
_SIMPLE = {
    "works_as": _clause(
        # Without "now", "I am a photographer" may be a pastime.
        rf"(?:(?: works?|{_BE} working) as (?:an? |the )?|{_BE} (?=an? \w+ now$)| am now (?=an? \w+$))"
        rf"(?P<value>{_JOB})\b"
    ),
    "age": _clause(
        rf"(?:{_BE}|{_DID} turned) (?P<value>[1-9]\d)(?: years? old|(?=$|[.!]| now| today| yesterday"
        rf"| last| on (?!the |my |an? )))"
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
_REPLY_LANGUAGE = re.compile(
    r"(?:(?:from now on|please|always|only),? )*(?:answer|reply|respond|write|speak|talk)(?:(?: to)? me)?"
    rf"(?: only)? in (?P<value>{_LANGUAGES})(?:,? (?:from now on|please|only|instead))*$",
    re.IGNORECASE,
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
# "My rent is due on Friday" and "my email is down" are remarks, not values.
_SHAPE_OF_VALUE = {
    r"favorite|preferred|pronouns": r".",
    r"email$": r".*@",
    r"birthday$": r".*(?:\d|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))",
    r"(?:age|salary|rent|weight|number)$": r"(?:(?:about|around|roughly) )?(?-i:[A-Z]{1,3} ?|\W{1,2})?\d",
}
_SPELLINGS = {
    "favourite": "favorite",
    "colour": "color",
    "e-mail": "email",
    "email address": "email",
    "mobile number": "phone number",
}
_PHONE_NUMBER = re.compile(r"[+(]?(?:\d[ ().-]{0,2}){7}")
_HELD_BY_ONE_PERSON = re.compile(r"boss|manager|doctor|dentist|therapist|landlord")
_ONE_OF_SEVERAL = re.compile(
    r"\b(?:also|too|as well|part[- ]time|second|another|on the side|sometimes|half|weekends?|summers?"
    r"|winters?"
    r"|temporarily|\w+days|evenings|during|at home|this weekend"
    r"|(?:am|is|are) (?:living|working|based) .*(?:today|tonight|this (?:week|month|morning|afternoon))"
    r"|for (?:a|the|a few|a couple of) (?:day|night|week|month|meeting|while)s?$)\b",
    re.IGNORECASE,
)
_CHANGE = re.compile(
    r"\b(?:now|nowadays|these days|again|moved|relocated|emigrated|settled|started|got|took|taken|accepted"
    r"|landed)\b",
    re.IGNORECASE,
)
_LONG_AGO = re.compile(
    r"\b(?:years? ago|in (?:19|20)\d\d|when|once|as a (?:kid|child|teen\w*))\b", re.IGNORECASE
)
# Chat leaves out the "I": "moved to Porto", "living in Porto now".
_SUBJECT_LEFT_OUT = re.compile(
    r"(?:recently )?(?:(?:moved|relocated) (?:back |from .+ )?to|(?:got|started|landed) a new (?:job|role)"
    r"|got (?:married|engaged|divorced|laid off)|quit my|gave up|turned \d)"
    r"|(?P<be>allergic to|(?:living|working|based) (?:in|at) (?:\w+ ){1,2}now$)",
    re.IGNORECASE,
)


def clauses(text: str) -> list[str]:
    """The text's clauses in plain wording, without the dates that extraction wrote in."""
    parts = _CLAUSE_BREAK.split(plain_wording(_RESOLVED_DATE.sub("", text)))
    found = [part.strip(" ,.!") for part in parts if part.strip(" ,.!")]
    if found and (left_out := _SUBJECT_LEFT_OUT.match(found[0])):
        subject = ("i" if found[0].islower() else "I") + (" am" if left_out["be"] else "")
        found[0] = f"{subject} {found[0][0].lower()}{found[0][1:]}"
    return found


def read_attributes(clause: str) -> Iterator[Attribute]:
    """The attributes to which one of `clauses` gives a present value."""
    if _LONG_AGO.search(clause):
        return
    for attribute in _attributes(clause):
        yield replace(attribute, is_one_of_several=bool(_ONE_OF_SEVERAL.search(clause)))


def attributes_in(text: str) -> list[Attribute]:
    return [attribute for clause in clauses(text) for attribute in read_attributes(clause)]


def withdrawn_by(what: str) -> Iterator[Attribute]:
    """The attribute that "forget where I live" or "forget my email" leaves without a value."""
    name = {"i live": "lives_in", "i work": "works_at"}.get(fold(what))
    if fold(what).startswith("my ") and _SINGLE_VALUED.fullmatch(named := _usual_spelling(what[3:])):
        name = re.sub(r"\W+", "_", named)
    if name:
        yield Attribute(name, frozenset())


def _usual_spelling(name: str) -> str:
    name = fold(name)
    for spelling, usual in _SPELLINGS.items():
        name = name.replace(spelling, usual)
    return name


def _attributes(clause: str) -> Iterator[Attribute]:
    yield from _home(clause)
    yield from _employer(clause)
    if match := _OUT_OF_WORK.match(clause):
        yield Attribute(_owned(match, "works_at"), frozenset())
    for name, pattern in _SIMPLE.items():
        # Of anyone but the speaker, "is 42" need not be an age.
        if (match := pattern.match(clause)) and not (
            name == "age" and match["person"] and "old" not in clause
        ):
            yield Attribute(_owned(match, name), frozenset({fold(match["value"]).split()[-1]}))
    if (match := _NICKNAME.match(clause)) and is_a_given_name(match["value"]):
        yield Attribute("goes_by", _words(match["value"]))
    if match := _REPLY_LANGUAGE.match(clause):
        yield Attribute("reply_language", _words(match["value"]))
    if match := _PROPERTY.match(clause):
        yield from _property(match)


def _home(clause: str) -> Iterator[Attribute]:
    move = _MOVE.match(clause)
    match = move or _HOME.match(clause)
    if not match or not (place := name_in(clause, match.start("value"))) or is_a_product(place):
        return
    is_change = bool(_CHANGE.search(clause))
    # Living in Portugal does not rule out living in Porto, but moving there ends a life in any town.
    if is_region(place):
        replaces = is_change or not holds_other_regions(place)
        yield Attribute(_owned(match, "lives_in_region"), _words(place), replaces, is_change)
        if move:
            yield Attribute(_owned(match, "lives_in"), frozenset())
        return
    town, is_a_home = place.split(",")[0], not move or _is_a_move_of_house(move, place)
    yield Attribute(_owned(match, "lives_in"), _words(town), is_a_home, is_change, is_a_big_city(town))


def _is_a_move_of_house(move: re.Match[str], place: str) -> bool:
    origin = name_in(move.string, move.start("origin")) if move["origin"] else None
    return not _WE_MOVED.match(move.string) or any(is_surely_a_place(end) for end in (place, origin) if end)


def _employer(clause: str) -> Iterator[Attribute]:
    match = _EMPLOYER.match(clause)
    if not match or not (name := name_in(clause, match.start("value"))):
        return
    is_change = bool(_CHANGE.search(clause))
    # One works "for" a person too, and may do so without leaving the firm.
    is_a_firm = (
        match["preposition"].lower() == "at"
        or is_a_product(name)
        or (is_change and not is_a_familiar_name(name))
    )
    yield Attribute(_owned(match, "works_at"), _words(name), is_a_firm, is_change)


def _property(match: re.Match[str]) -> Iterator[Attribute]:
    name, value = _usual_spelling(match["name"]), match["value"]
    if name == "number" and _PHONE_NUMBER.match(value):
        name = "phone number"
    says_it_changed = bool(match["changed"])
    if _HELD_BY_ONE_PERSON.fullmatch(name):
        person = CAPITALISED.match(re.sub(r"^(?:called|named) ", "", value))
        if person:
            yield Attribute(name, _words(person[1]) - {"dr", "mr", "mrs", "ms"})
    elif _SINGLE_VALUED.fullmatch(name):
        if _is_a_value(name, value):
            yield Attribute(re.sub(r"\W+", "_", name), _words(value))
    elif re.search(r"\d|^(?:an? |on |at |in )?[A-Z]", value) and not re.match(r"called|named", value):
        own_name = "my_" + re.sub(r"\W+", "_", name)
        yield Attribute(own_name, _words(value), replaces=says_it_changed, is_change=says_it_changed)


def _is_a_value(name: str, value: str) -> bool:
    for names, shape in _SHAPE_OF_VALUE.items():
        if re.search(rf"\b(?:{names})", name):
            return bool(re.match(shape, value, re.IGNORECASE))
    return bool(re.search(r"[A-Z\d]", value)) or (name.endswith("name") and is_a_given_name(value))


def _owned(match: re.Match[str], name: str) -> str:
    owner = match["relative"] or match["person"]
    return f"{fold(owner)}.{name}" if owner else name


def _words(value: str) -> frozenset[str]:
    words = re.findall(r"[\w@+#]+(?:[.,-]\w+)*", fold(value))
    return frozenset(words) - (STOP_WORDS - {"a"}) - {"now", "days", "nowadays"} or frozenset(words)
