"""Reads likes, dislikes and changes of taste from an English clause."""

import re
from collections.abc import Iterator
from dataclasses import replace

from memobus.consolidation.truth.claims import LIKES, UNREAL, Claim, pattern
from memobus.consolidation.truth.phrases import names_in, stems, things_in
from memobus.text.vocabulary import words

# "I am into jazz", but not "I ran into Bo".
_BEFORE_INTO = "|".join(
    f"(?<={word} )"
    for word in sorted(words("am is be was been not got gotten getting more so super longer myself"))
)
_FONDNESS = (
    r"lov(?:e[sd]?|ing)|(?<!feel )(?<!would )lik(?:e[sd]?|ing)|enjoy(?:s|ed|ing)?|ador(?:e[sd]?|ing)"
    r"|prefer(?:s|red|ring)?|appreciat(?:e[sd]?|ing)|admire[sd]?|dream(?:ed|t|ing)? (?:of|about)|care for"
    rf"|(?:fan|fond|lover|admirer) of|(?:{_BEFORE_INTO})into"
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
_TASTE = pattern(rf"\b(?:(?P<cooled>{_COOLED})|(?P<distaste>{_DISTASTE})|{_FONDNESS})\b ?")
_TENSE = r"(?P<tense>used to be|(?:is|are) no longer|is|are)"
_FAVOURITE = pattern(rf"^my (?:all-time )?favou?rite (?:\w+ ){{1,2}}?{_TENSE} (?!not )(?P<what>.+)")
_IS_FAVOURITE = pattern(rf"(?P<what>.{{1,60}}?) {_TENSE} (?:one of )?my (?:all-time )?favou?rites?\b")
_SPEAKER = pattern(r"\b(?:I|we)\b")
_SOMEONE_ELSE = pattern(r"\b(?:he|she|they|you|it|people|who|my \w+)\b")
_USED_TO = pattern(r"(?<!am )(?<!not )(?<!get )(?<!got )(?<!getting )\b(?:used to|once|thought I)\b")
_DENIAL = pattern(r"\b(?:not|never|no longer|stopped)\b")
_CHANGE = pattern(
    r"\b(?:any ?more|no longer|any longer|now|lately|these days|nowadays|again|stopped|started|grown"
    r"|come to)\b"
)
_OUTRANKED = pattern(r"\b(?:(?:more|rather|better) than|instead of|(?<!all )over) (?P<loser>[^,]+)")
_SECOND_BEST = pattern(r" to (?P<loser>[^,]+)")
_LEAVES_COLD = pattern(
    r"(?P<what>.{1,60}?) (?:(?:does|do|is|are) not|(?:is |are )?no longer) (?:really |quite )?"
    r"(?:(?:appeals?|appealing|resonates?|speaks?) (?:to|with) me|(?:do|does|doing) it for me|for me|my thing"
    r"|interests? me)\b"
)
_BEFORE_A_VERB = stems(
    "once thought think really used grown started come now quite longer no never always kind much even"
)


def tastes_in(clause: str) -> list[Claim]:
    if favourite := _FAVOURITE.search(clause) or _IS_FAVOURITE.match(clause):
        ended = favourite["tense"] not in ("is", "are")
        return [Claim(LIKES, not ended, things_in(favourite["what"]), is_change=ended)]
    if (cold := _LEAVES_COLD.match(clause)) and _CHANGE.search(clause) and not _SPEAKER.search(clause):
        return [Claim(LIKES, False, things_in(cold["what"].lstrip(",")), is_change=True)]
    for verb in _TASTE.finditer(clause):
        before = clause[: verb.start()]
        speakers = list(_SPEAKER.finditer(before))
        lead = before[speakers[-1].end() :] if speakers else None
        if lead is None or _SOMEONE_ELSE.search(lead) or UNREAL.search(before):
            continue
        if _is_preposition(verb, lead):
            continue
        lead = before[speakers[0].end() :] if _USED_TO.search(before) else lead
        return list(_taste(verb, lead, clause))
    return []


def _is_preposition(verb: re.Match[str], lead: str) -> bool:
    """As in "I read authors like Woolf"."""
    return verb[0].strip() == "like" and bool(stems(lead) - _BEFORE_A_VERB)


def _taste(verb: re.Match[str], lead: str, clause: str) -> Iterator[Claim]:
    phrase = clause[verb.end() :]
    was, denied = bool(_USED_TO.search(lead)), bool(_DENIAL.search(lead))
    likes = (not (verb["cooled"] or verb["distaste"])) ^ was ^ denied
    is_change = was or bool(verb["cooled"] or _CHANGE.search(clause))
    outranked = _OUTRANKED.search(phrase) or (_SECOND_BEST.search(phrase) if "prefer" in verb[0] else None)
    if outranked and likes and is_change:
        yield Claim(LIKES, False, things_in(outranked["loser"]), is_change=True)
    things = things_in(phrase[: outranked.start()] if outranked else phrase)
    # People avoid what they love.
    is_weak = denied or verb[0].lower().startswith("avoid")
    yield Claim(LIKES, likes, things, is_change, is_bare_denial=is_weak and not is_change)


def opinions_in(clause: str) -> list[Claim]:
    """Finding Caro slow may be praise or blame. It ends nothing, and goes when the taste changes."""
    if not clause.startswith(("I find ", "I think ")):
        return []
    names = frozenset().union(*(name.core for name in names_in(clause)))
    return [Claim(LIKES, holds, (), is_bare_denial=True, mentions=names) for holds in (True, False) if names]


def with_objects(claims: list[Claim], parts: list[str]) -> Iterator[Claim]:
    """Give a taste with no object of its own ("I saw Heat and loved it") the sentence to point into."""
    named = [claim for claim in claims if claim.things]
    yield from named
    tastes = [claim for claim in claims if claim.relation == LIKES]
    spoken_for = {
        word for claim in named if claim.relation == LIKES for each in claim.things for word in each.core
    }
    mentions = stems(" ".join(parts)) - spoken_for
    if pointing := [claim for claim in tastes if not claim.things]:
        names = tuple(name for name in names_in(" ".join(parts)) if not name.core & spoken_for)
        yield replace(pointing[-1], mentions=mentions)
        if len(names) == 1:
            yield replace(pointing[-1], things=names, is_change=any(each.is_change for each in pointing))
    elif len(tastes) == 1 and tastes[0].is_change and not tastes[0].holds:
        # "I used to love Tartt, but lately Yanagihara has won me over."
        yield Claim(LIKES, True, (), mentions=mentions)
