"""Tells the dot of an abbreviation or an initial from the one that ends a sentence."""

import re

from memobus.text.vocabulary import words

_NEVER_LAST = words("mr mrs mx messrs mme mlle vs e.g i.e cf viz a.k.a approx incl excl esp")
# These stand before a name.
_TITLES = words("""
    ms dr drs prof assoc asst atty supt supv insp det lt lieut capt cpt maj sgt cpl pvt pte cmdr cdr adm brig
    ens spc pfc gov pres amb cllr revd fr msgr sra srta dra dott ing st ste mt ft pt rt univ natl intl
""")
# These are words or names as well, so their dot is an abbreviation's only before another word in their case.
_WORDLIKE_TITLES = words("gen col sen rep rev hon sec sr br bro sis eng off comm treas dir exec")
# These follow a name or a number, so they often end a sentence too.
_SUFFIXES = words("""
    rd ave av blvd ln ct cl gr pl sq hwy pkwy cres terr ter tce gdns rte expy apt apts bldg fl rm dept
    div hosp inst inc ltd co corp bros assn llc plc pty jr jnr snr esq etc al govt mgr admin misc
    oz lb lbs kg mg ml km cm mm yd mi tsp tbsp qt doz hr hrs min mins yr yrs mo mos wk wks
    calif fla mich conn tenn ariz colo okla wis ont
""")
_CALENDAR = words(
    "jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun"
)
_BEFORE_NUMBERS = _CALENDAR | words(
    "no nos nr vol fig ch chap art para p pp ext tel ref est ca c v ver ep max"
)
_SENTENCE_OPENERS = words("""
    i im ive my we our it its the he his she her they their you your this that these those there here a an
    but so then also anyway now please what when where why how which is are was do does did can could would
    should if after before because yesterday today tomorrow last next every not never always remember don
    thanks ok okay yes no well and in on at for just let call
""")
# In lower case only a subject shows a new sentence: "Elm St. and", "Acme Inc. is", but "Elm St. i moved".
_SUBJECTS = words("i im ive my we our it its he she they")
_LINKS = words("of in and at on near with for to from since by")

_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]{1,4}")
_NO_VOWELS = re.compile(r"(?![HM]m|Sh|Pf|Thx|Pl[sz])[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{2,4}")
_LAST_WORD = re.compile(r"(?:(?P<previous>[\w.]+) )?(?<![\w.'’])\d*(?P<word>[\w.]+)$")
_NEXT_WORD = re.compile(
    r"\s*(?P<word>[\w&]*)(?P<dot>\.)?(?P<verb> (?:is|was|has|had|will|said|lives|works)\b)?"
)


def is_abbreviation(before: str, after: str) -> bool:
    """Whether the sentence runs on past the dot between these two stretches of a line."""
    last, upcoming = _LAST_WORD.search(before), _NEXT_WORD.match(after)
    if last is None or upcoming is None:
        return False
    word, following = last["word"], upcoming["word"]
    lowered = word.lower()
    previous = last["previous"] or ""
    # "I see Dr. He", but "Mulholland Dr. It's quiet" and "I saw the Dr. He said".
    is_address = word in ("Ms", "Dr", "Prof") and previous.islower() and previous not in ("a", "the", "my")
    if lowered in _NEVER_LAST or is_address:
        return True
    is_next_initial = len(following) == 1 and upcoming["dot"]
    if following.lower() in (_SUBJECTS if following.islower() else _SENTENCE_OPENERS) and not is_next_initial:
        return False
    if lowered in _TITLES or _is_initial(word, previous, following) or _is_dotted(word):
        return True
    if lowered in _WORDLIKE_TITLES:
        return word.istitle() or following.islower()
    if lowered in _SUFFIXES or _NO_VOWELS.fullmatch(word):
        return not (following.istitle() and upcoming["verb"])
    if following[:1].isdigit():
        return lowered in _BEFORE_NUMBERS
    if lowered in _CALENDAR and word.istitle():
        return following.islower() or following.lower() in _CALENDAR
    # One that is not listed shows by what follows: "the Acad. of Music".
    return word.istitle() and 1 < len(word) <= 6 and following in _LINKS


def _is_initial(word: str, previous: str, following: str) -> bool:
    if word == "I":
        return previous[:1].isupper()
    return len(word) == 1 and (word.isupper() or (word.isalpha() and following.islower()) or word == "v")


def _is_dotted(word: str) -> bool:
    """True of "U.S", "p.m", "Ph.D" and "B.Sc", but not of a file or a site such as "x.com"."""
    return bool(_DOTTED.fullmatch(word)) and (word[0].isupper() or word[-2] == ".")
