"""Reads from an English sentence what it says holds, and what it says has ended.

Only plain cases are read. A sentence that is not understood makes no claim, so it ends nothing.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from memobus.consolidation.truth.phrases import Thing, names_in, stems, things_in
from memobus.memories.attributes import Attribute, clauses, read_attributes
from memobus.memories.statements import REQUEST_TO_FORGET
from memobus.text.english import PAST_FORMS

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


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_FONDNESS = (
    r"lov(?:e[sd]?|ing)|(?<!feel )(?<!would )lik(?:e[sd]?|ing)|enjoy(?:s|ed|ing)?|ador(?:e[sd]?|ing)"
    r"|prefer(?:s|red|ring)?|appreciat(?:e[sd]?|ing)|admire[sd]?|dream(?:ed|t|ing)? (?:of|about)|care for"
    r"|(?:fan|fond|lover|admirer) of|(?:(?<=am )|(?<=myself )|(?<=be )|(?<=was )|(?<=been )|(?<=not )"
    r"|(?<=got )"
    r"|(?<=gotten )|(?<=getting )|(?<=more )|(?<=so )|(?<=super )|(?<=longer )|(?<=is ))into"
    r"|drawn (?:more )?to(?:wards?)?|keen (?:on|to)|(?:obsessed|fascinated|captivated) (?:with|by)"
    r"|interested in|(?:all|passionate|crazy|mad) about|leaning (?:more )?towards?|hooked on"
    r"|gravitat\w+ to\w*"
)
_DISTASTE = (
    r"hat(?:e[sd]?|ing)|dislik(?:e[sd]?|ing)|detest(?:s|ed)?|loathe[sd]?|despise[sd]?|avoid(?:s|ed|ing)?"
    r"|(?:can|could) not (?:stand|bear)"
)
_COOLED = (
    r"(?:gone|went|going) off|(?:grown|grew) out of|outgr[eo]wn?|(?:tired|sick|bored) (?:of|with)"
    r"|lost (?:my |all )?(?:interest in|taste for)|moved (?:on|away) from|cooled on|out of love with"
    r"|(?<=I am )over(?! the moon| \d)"
)
_TASTE = _pattern(rf"\b(?:(?P<cooled>{_COOLED})|(?P<distaste>{_DISTASTE})|{_FONDNESS})\b ?")
_TENSE = r"(?P<tense>used to be|(?:is|are) no longer|is|are)"
_FAVOURITE = _pattern(rf"^my (?:all-time )?favou?rite (?:\w+ ){{1,2}}?{_TENSE} (?!not )(?P<what>.+)")
_IS_FAVOURITE = _pattern(rf"(?P<what>.{{1,60}}?) {_TENSE} (?:one of )?my (?:all-time )?favou?rites?\b")
_SPEAKER = _pattern(r"\b(?:I|we)\b")
_SOMEONE_ELSE = _pattern(r"\b(?:he|she|they|you|it|people|who|my \w+)\b")
_UNREAL = _pattern(r"\b(?:if|wish|unless|might|may|would|will|should|want to|going to|trying to|hope|plan)\b")
_USED_TO = _pattern(r"(?<!am )(?<!not )(?<!get )(?<!got )(?<!getting )\b(?:used to|once|thought I)\b")
_DENIAL = _pattern(r"\b(?:not|never|no longer|stopped)\b")
_CHANGE = _pattern(
    r"\b(?:any ?more|no longer|any longer|now|lately|these days|nowadays|again|stopped|started|grown"
    r"|come to)\b"
)
_OUTRANKED = _pattern(r"\b(?:(?:more|rather|better) than|instead of|(?<!all )over) (?P<loser>[^,]+)")
_SECOND_BEST = _pattern(r" to (?P<loser>[^,]+)")
_LEAVES_COLD = _pattern(
    r"(?P<what>.{1,60}?) (?:(?:does|do|is|are) not|(?:is |are )?no longer) (?:really |quite )?"
    r"(?:(?:appeals?|appealing|resonates?|speaks?) (?:to|with) me|(?:do|does|doing) it for me|for me|my thing"
    r"|interests? me)\b"
)
_SWITCH = _pattern(
    r"\b(?:I|we) (?:have )?(?:switched|shifted|changed|moved) from (?P<old>.+?) to (?P<new>.+)"
)
_HABIT = _pattern(
    r"(?:(?:and|so|now|well|yes|no|these days|nowadays),? )*(?:I|we) (?:(?:now|also|usually|often|always) )*"
    r"(?:(?P<past>used to )|(?P<quit>(?:have )?(?:recently )?(?:stopped|quit|given up|gave up) )"
    r"|(?P<no>no longer |(?:do|does|can) not |never )|(?:have )?(?:started|taken up|took up) )?"
    r"(?:(?P<be>am|are|is|be|being|have been) (?P<be_no>not |no longer )?(?:now |also )?)?(?P<rest>.+)"
)
_PARTED_WITH = _pattern(
    r"(?:have )?(?:recently )?(?:sold|gave away|given away|got rid of|rehomed) (?P<what>.+)"
)
_LEFT_JOB = _pattern(
    r"(?:I|we) (?:have |was |got )?(?:recently )?(?:left|quit|resigned from|retired from|laid off from"
    r"|fired from|lost) (?:my (?:job|role|position) (?:at|with) )?"
    r"(?P<where>(?-i:[A-Z][\w&.-]*(?: [A-Z][\w&.-]*)*))(?! early| at \d| around| to go| for (?:lunch|home))\b"
)
# "I gave up coffee" has to meet "I drink coffee", and "I sold my Volvo" "I drive a Volvo".
_RELATION_OF_VERB = dict.fromkeys(stems("drink eat play use take go practise practice wear"), "does") | {
    "own": "has",
    "drive": "has",
}
_LONGEST_READ = 600


@lru_cache(maxsize=4096)
def read(text: str, subject: str | None = None) -> Reading:
    """The attributes and claims of a statement about `subject`, who may be "I", "the user" or named."""
    parts = clauses(_in_first_person(text[:_LONGEST_READ], subject))
    if parts and (forget := REQUEST_TO_FORGET.match(parts[0])):
        return Reading((), tuple(_retractions(parts[0][forget.end() :])))
    attributes = tuple(attribute for part in parts for attribute in read_attributes(part))
    claims = [claim for part in parts for claim in _tastes(part) or _habits(part)]
    claims += [claim for attribute in attributes for claim in _implied_by(attribute)]
    return Reading(attributes, tuple(_resolve(claims, parts)))


def _in_first_person(text: str, subject: str | None) -> str:
    names = "|".join(["(?:the )?user", *([re.escape(subject)] if subject else [])])
    text = re.sub(rf"(?i)^(?:{names})['’]s ", "My ", text)
    return re.sub(
        rf"(?i)^(?:(?:{names}) |(?=(?:lives|works|likes|loves|hates|dislikes|prefers) ))", "I ", text
    )


def _tastes(clause: str) -> list[Claim]:
    if favourite := _FAVOURITE.search(clause) or _IS_FAVOURITE.match(clause):
        ended = favourite["tense"] not in ("is", "are")
        return [Claim(LIKES, not ended, things_in(favourite["what"]), is_change=ended)]
    if (cold := _LEAVES_COLD.match(clause)) and _CHANGE.search(clause) and not _SPEAKER.search(clause):
        return [Claim(LIKES, False, things_in(cold["what"].lstrip(",")), is_change=True)]
    for verb in _TASTE.finditer(clause):
        before = clause[: verb.start()]
        speakers = list(_SPEAKER.finditer(before))
        lead = before[speakers[-1].end() :] if speakers else None
        if lead is None or _SOMEONE_ELSE.search(lead) or _UNREAL.search(before):
            continue
        if _is_preposition(verb, lead):
            continue
        lead = before[speakers[0].end() :] if _USED_TO.search(before) else lead
        return list(_taste(verb, lead, clause))
    return []


def _is_preposition(verb: re.Match[str], lead: str) -> bool:
    """As in "I read authors like Woolf"."""
    return verb[0].strip() == "like" and bool(stems(lead) - _BEFORE_A_VERB)


_BEFORE_A_VERB = stems(
    "once thought think really used grown started come now quite longer no never always kind much even"
)


def _taste(verb: re.Match[str], lead: str, clause: str) -> Iterator[Claim]:
    phrase = clause[verb.end() :]
    was, denied = bool(_USED_TO.search(lead)), bool(_DENIAL.search(lead))
    likes = (not (verb["cooled"] or verb["distaste"])) ^ was ^ denied
    is_change = was or bool(verb["cooled"] or _CHANGE.search(clause))
    outranked = _OUTRANKED.search(phrase) or (_SECOND_BEST.search(phrase) if "prefer" in verb[0] else None)
    if outranked and likes and is_change:
        yield Claim(LIKES, False, things_in(outranked["loser"]), is_change=True)
    things = things_in(phrase[: outranked.start()] if outranked else phrase)
    yield Claim(LIKES, likes, things, is_change, is_bare_denial=denied and not is_change)


def _habits(clause: str) -> list[Claim]:
    if switch := _SWITCH.search(clause):
        old, new = things_in(switch["old"]), things_in(switch["new"])
        dropped = [Claim(relation, False, old, is_change=True) for relation in (LIKES, "does", "has")]
        return [*dropped, Claim("does", True, new)]
    if left := _LEFT_JOB.match(clause):
        return [Claim("work", False, things_in(left["where"]), is_change=True)]
    match = _HABIT.match(clause)
    if not match or _UNREAL.search(clause):
        return []
    if parted := _PARTED_WITH.match(match["rest"]):
        return [Claim("has", False, things_in(parted["what"]), is_change=True)]
    ended, denied = bool(match["past"] or match["quit"]), bool(match["no"] or match["be_no"])
    is_change = ended or (denied and bool(re.search(r"(?i)any ?more|longer|these days|nowadays", clause)))
    found = _relation(match["rest"], is_state=bool(match["be"]), has_no_verb=bool(match["quit"]))
    if not found:
        return []
    relation, things = found
    claims = [Claim(relation, ended == denied, things, is_change, is_bare_denial=denied and not is_change)]
    if match["past"] and match["rest"].startswith("find "):
        # "I used to find opera dull": which way the taste ran is not read, so it ends either.
        found_so = things_in(" ".join(match["rest"].split()[1:-1]))
        claims += [Claim(LIKES, holds, found_so, is_change=True) for holds in (True, False)]
    return claims


def _relation(phrase: str, *, is_state: bool, has_no_verb: bool) -> tuple[str, tuple[Thing, ...]] | None:
    """What is done and to what. An event in the past stays true, so it has no relation."""
    verb, _, rest = phrase.partition(" ")
    verb = verb.lower()
    if is_state and not verb.endswith("ing"):
        return "is", things_in(phrase)
    if verb in ("have", "has"):
        return "has", things_in(rest.removeprefix("got "))
    if has_no_verb and not verb.endswith("ing"):
        return "does", things_in(phrase)
    if verb in PAST_FORMS or verb.endswith("ed") or not (stem := min(stems(verb), default="")):
        return None
    if stem in ("live", "work") and (place := re.match(r"(?:in|at|for) (.+)", rest)):
        return stem, things_in(place[1])
    if stem in _RELATION_OF_VERB and stems(rest) - stems("anymore now days again longer"):
        return _RELATION_OF_VERB[stem], things_in(rest)
    return "does", things_in(phrase)


def _implied_by(attribute: Attribute) -> Iterator[Claim]:
    """So that "I no longer work at Fernhill" can end "I'm a nurse at Fernhill"."""
    relation = {"works_at": "work", "lives_in": "live", "lives_in_region": "live"}.get(attribute.name)
    value = stems(" ".join(attribute.value))
    if relation and value:
        yield Claim(relation, True, (Thing(value, value, is_name=True),))


def _retractions(what: str) -> Iterator[Claim]:
    for claim in read(what).claims:
        yield replace(claim, holds=not claim.holds, is_change=True, is_bare_denial=False)


def _resolve(claims: list[Claim], parts: list[str]) -> Iterator[Claim]:
    """Give a taste with no object of its own ("I saw Heat and loved it") the sentence to point into."""
    named = [claim for claim in claims if claim.things]
    yield from named
    tastes = [claim for claim in claims if claim.relation == LIKES]
    spoken_for = {word for claim in named if claim.relation == LIKES for t in claim.things for word in t.core}
    mentions = stems(" ".join(parts)) - spoken_for
    if pointing := [claim for claim in tastes if not claim.things]:
        names = tuple(name for name in names_in(" ".join(parts)) if not name.core & spoken_for)
        yield replace(pointing[-1], mentions=mentions)
        if len(names) == 1:
            yield replace(pointing[-1], things=names, is_change=any(each.is_change for each in pointing))
    elif len(tastes) == 1 and tastes[0].is_change and not tastes[0].holds:
        # "I used to love Tartt, but lately Yanagihara has won me over."
        yield Claim(LIKES, True, (), mentions=mentions)
