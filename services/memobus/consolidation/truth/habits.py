"""Reads from an English clause what someone does, has or is, or has given up."""

import re

from memobus.consolidation.truth.claims import LIKES, UNREAL, Claim, pattern
from memobus.consolidation.truth.phrases import Thing, stems, things_in
from memobus.text.english import PAST_FORMS
from memobus.text.vocabulary import PETS

_SWITCH = pattern(r"\b(?:I|we) (?:have )?(?:switched|shifted|changed) from (?P<old>.+?) to (?P<new>.+)")
_HABIT = pattern(
    r"(?:(?:and|so|now|well|yes|no|these days|nowadays),? )*(?:I|we) (?:(?:now|also|usually|often|always) )*"
    r"(?:(?P<past>used to )|(?P<quit>(?:have )?(?:recently )?(?:stopped|quit|given up|gave up) )"
    r"|(?P<no>no longer |(?:do|does|can) not |never )|(?:have )?(?:started|taken up|took up) )?"
    r"(?:(?P<be>am|are|is|be|being|have been) (?P<be_no>not |no longer )?(?:now |also )?)?(?P<rest>.+)"
)
_PARTED_WITH = pattern(
    r"(?:have )?(?:recently )?(?:sold|gave away|given away|got rid of|rehomed) (?P<what>.+?)"
    r"(?: today| yesterday| (?:last|this) \w+)?$"
)
_FIRM = r"(?P<where>(?-i:[A-Z][\w&.-]*(?: [A-Z][\w&.-]*)*))"
_LEFT_JOB = pattern(
    r"(?:I|we) (?:have |was |got )?(?:recently )?(?:(?:left|quit|lost) my (?:job|role|position) (?:at|with)"
    r"|(?:resigned|retired|laid off|fired) from) (?P<where>.+)"
)
# "I left Fernhill at six" is only the end of a day.
_LEFT_FIRM = pattern(
    rf"(?:I|we) (?:have |recently )*left {_FIRM}"
    r" (?:last (?:week|month|year)|for good|to join|in (?-i:[A-Z])|.*(?:week|month)s? ago)"
)
_PET_DIED = pattern(
    rf"(?:my|our) (?P<pet>{'|'.join(sorted(PETS))}),? (?P<name>\w+),? (?:has )?(?:died|passed away)\b"
)
_A_PAUSE = pattern(r"\bfor (?:a|the|a few|a couple of|two|\d+) (?:day|week|month|while|summer|winter)s?$")
# "I gave up coffee" has to meet "I drink coffee", and "I sold my Volvo" "I drive a Volvo".
_RELATION_OF_VERB = dict.fromkeys(stems("drink eat play use take go practise practice wear"), "does") | {
    "own": "has",
    "drive": "has",
}


def habits_in(clause: str) -> list[Claim]:
    if switch := _SWITCH.search(clause):
        old, new = things_in(switch["old"]), things_in(switch["new"])
        dropped = [Claim(relation, False, old, is_change=True) for relation in (LIKES, "does")]
        return [*dropped, Claim("does", True, new)]
    if left := _LEFT_JOB.match(clause) or _LEFT_FIRM.match(clause):
        return [Claim("work", False, things_in(left["where"]), is_change=True)]
    if died := _PET_DIED.match(clause):
        pet = Thing(stems(died["pet"]), stems(f"{died['pet']} {died['name']}"))
        return [Claim("has", False, (pet,), is_change=True)]
    match = _HABIT.match(clause)
    if not match or UNREAL.search(clause):
        return []
    if parted := _PARTED_WITH.match(match["rest"]):
        return [Claim("has", False, things_in(parted["what"]), is_change=True)]
    ended, denied = bool(match["past"] or match["quit"]), bool(match["no"] or match["be_no"])
    is_change = ended or (denied and bool(re.search(r"(?i)any ?more|longer|these days|nowadays", clause)))
    if ended and _A_PAUSE.search(clause):
        return []
    found = _relation(match["rest"], is_state=bool(match["be"]), has_no_verb=bool(match["quit"]))
    if not found:
        return []
    relation, things = found
    claims = [Claim(relation, ended == denied, things, is_change, is_bare_denial=denied and not is_change)]
    if "quit" in (match["quit"] or ""):
        claims.append(Claim("work", False, things, is_change=True))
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
