"""The ways in which a date is written, each with the function that resolves it."""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from memobus.text import date_resolution as resolve
from memobus.text.date_resolution import MONTHS, WEEKDAYS, Parts, Resolution
from memobus.text.tense import Direction


class Rule(NamedTuple):
    """A rule is tried only on a text that holds one of its `cues`, which spares most texts most rules."""

    cues: tuple[str, ...]
    pattern: re.Pattern[str]
    resolve: Callable[[Parts, date, Direction], Resolution]


_FULL_MONTH = "january|february|march|april|may|june|july|august|september|october|november|december"
_SHORT_MONTH = "jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
_MONTH = rf"(?P<month>{_FULL_MONTH}|{_SHORT_MONTH})\b"
_NO_AMOUNT = (
    r"(?![:.,]\d{1,3}\b|%| ?(?:[ap]\.?m|o'clock|miles|km|times|people|min(?:ute)?s|hours|days|weeks|years"
    r"|dollars|euros|pounds)\b)"
)
_DAY = rf"(?<![$£€#])(?<!\d[:.,])(?P<day>[0-3]?\d)(?:st|nd|rd|th)?\b{_NO_AMOUNT}"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_OF_YEAR = rf"(?:\.?,? ?(?:of )?(?:{_YEAR}|(?P<year_shift>last|this|next) year))"
_SEASON = f"(?P<season>{'|'.join(resolve.SEASON_STARTS)})"
_FULL_WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_WEEKDAY = f"(?P<weekday>{_FULL_WEEKDAY})"
_ANY_WEEKDAY = rf"(?P<weekday>{_FULL_WEEKDAY}|mon|tues?|weds?|thu(?:rs?)?|fri|(?-i:Sat|Sun))\b"
_UNIT = "(?P<unit>day|weekend|week|month|year)"
_COUNT = (
    rf"(?:(?:a )?(?P<vague>{'|'.join(resolve.VAGUE_COUNTS)})(?: of)?"
    rf"|(?P<count>\d{{1,3}}|{'|'.join(resolve.COUNTS)}))"
)
_WHICH = "(?P<which>this past|this coming|last|past|previous|this|next)"
_AFTER_PREPOSITION = "(?:{})".format(
    "|".join(rf"(?<=\b{word})" for word in ("in ", "of ", "since ", "during ", "until ", "from ", "around "))
    + r"|(?<=\bearly )|(?<=\blate )|(?<=\bmid[- ])|(?<=\bbefore )|(?<=\bafter )|(?<=\bbetween )|(?<=\btill )"
)
_PART_OF_DAY = "(?: (?:morning|afternoon|evening|night))?"
_ON_WEEKDAY = rf"(?:(?:(?:this coming|this|next|last) )?{_ANY_WEEKDAY}{_PART_OF_DAY}\.?,? \(?(?:the )?)?"
_DAY_FIRST = rf"{_ON_WEEKDAY}{_DAY} (?:of )?{_MONTH}(?! (?:be|have|not)\b){_OF_YEAR}?"
_MONTH_FIRST = rf"{_ON_WEEKDAY}{_MONTH}\.? (?:the )?{_DAY}{_OF_YEAR}?"
_TO = r"(?P<joint> ?[-–—] ?| (?:to|until|till|through|thru|and) )(?:the )?"


def _range(start: str, end: str) -> str:
    return start + _TO + end.replace("(?P<", "(?P<to_")


_CENTURIES = ("19", "20")
_SEASONS = tuple(resolve.SEASON_STARTS)
_DAY_WORDS = ("yesterday", "today", "night", "morning", "noon", "evening", "tomorrow")
_UNITS = ("day", "week", "month", "year")

# The first rule to match a stretch of text takes it, so the more exact come first.
RULES = [
    Rule(cues, re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE | re.ASCII), resolver)
    for cues, pattern, resolver in (
        (
            _CENTURIES,
            rf"{_ON_WEEKDAY}{_YEAR}[-/.](?P<month>[01]?\d)[-/.](?P<day>[0-3]?\d)(?:T[\d:]+Z?)?",
            resolve.calendar_date,
        ),
        (_CENTURIES, rf"{_YEAR}年(?P<month>[01]?\d)(?:月(?P<day>[0-3]?\d))?", resolve.calendar_date),
        (
            MONTHS,
            _range(rf"{_ON_WEEKDAY}{_DAY}(?: (?:of )?{_MONTH}{_OF_YEAR}?)?", _DAY_FIRST),
            resolve.calendar_date,
        ),
        (
            MONTHS,
            _range(_MONTH_FIRST, rf"{_ON_WEEKDAY}(?:{_MONTH}\.? )?{_DAY}{_OF_YEAR}?"),
            resolve.calendar_date,
        ),
        (MONTHS, _DAY_FIRST, resolve.calendar_date),
        (MONTHS, _MONTH_FIRST, resolve.calendar_date),
        (
            MONTHS,
            _range(f"{_AFTER_PREPOSITION}{_MONTH}{_OF_YEAR}?", f"{_MONTH}{_OF_YEAR}?"),
            resolve.calendar_date,
        ),
        (MONTHS, rf"{_MONTH}{_OF_YEAR}", resolve.calendar_date),
        (MONTHS, rf"(?P<year_shift>last|this|next) year,? in {_MONTH}", resolve.calendar_date),
        (_SEASONS, rf"{_SEASON}{_OF_YEAR}", resolve.calendar_date),
        (
            MONTHS + _SEASONS,
            rf"{_WHICH} (?:(?P<month>(?!may)(?:{_FULL_MONTH})|(?-i:May))|{_SEASON})",
            resolve.calendar_date,
        ),
        (MONTHS, rf"{_AFTER_PREPOSITION}(?P<month>{_FULL_MONTH})(?!['’])", resolve.calendar_date),
        (
            MONTHS,
            rf"(?:(?<=moved to )|(?<=poned to )|(?<=uled to )|(?<=uled for )|(?<=booked for )|(?<=back to )"
            rf"|(?<=pushed to )|(?<=\bin )|(?<=since )|(?<=until )){_MONTH}(?!['’])",
            resolve.calendar_date,
        ),
        (_CENTURIES, rf"{_AFTER_PREPOSITION}{_YEAR}", resolve.whole_year),
        (_DAY_WORDS, f"(?P<name>{'|'.join(resolve.DAY_SHIFTS)})", resolve.named_day),
        (
            WEEKDAYS,
            rf"(?:{_WHICH} )?{_ANY_WEEKDAY},? (?:the )?(?=\d\d?(?:st|nd|rd|th)){_DAY}",
            resolve.weekday_with_day,
        ),
        (
            WEEKDAYS,
            _range(rf"(?:{_WHICH} )?{_WEEKDAY}", _WEEKDAY) + "(?: (?P<week>last|this|next) week)?",
            resolve.weekday,
        ),
        (WEEKDAYS, rf"{_WEEKDAY}{_PART_OF_DAY},? (?:of )?(?P<week>last|this|next) week", resolve.weekday),
        (WEEKDAYS, rf"(?P<week>last|this|next) week,? (?:on )?{_WEEKDAY}", resolve.weekday),
        (WEEKDAYS, rf"{_WHICH} {_ANY_WEEKDAY}", resolve.weekday),
        (WEEKDAYS, rf"(?<!every )(?<!each ){_WEEKDAY}", resolve.weekday),
        (_UNITS, rf"{_COUNT} {_UNIT}s? (?P<ago>ago|back)", resolve.counted_units),
        (_UNITS, rf"in {_COUNT} {_UNIT}s?(?:' time)?(?! of)", resolve.units_ahead),
        (_UNITS, rf"{_COUNT} {_UNIT}s? from now", resolve.counted_units),
        (_UNITS, rf"(?:the )?(?:last|past) {_COUNT} {_UNIT}s", resolve.trailing_units),
        (_UNITS, rf"(?:the )?(?:next|coming) {_COUNT} {_UNIT}s", resolve.coming_units),
        (_UNITS, r"the coming (?P<unit>week|month|year)(?! of)", resolve.coming_units),
        (_UNITS, r"the (?:last|past) (?P<unit>week|month|year)(?! of)", resolve.trailing_units),
        (_UNITS, rf"{_WHICH} (?P<unit>weekend|week|month|year)(?! of)", resolve.adjacent_unit),
    )
]

# Words beside a match which show that it is only a piece of a date, or part of a name. The match is the @.
_SPAN = r"(?:days?|weeks?|fortnight|months?|years?)"
_PIECE_OF_ANY = (
    rf"\b{_SPAN} (?:from|ago|before|after|on) @"  # a week from tomorrow
    r"|\b(?:the|my|our|your|his|her|their|its) @(?:last|next|previous)\b"  # our last night in Rome
    r"|(?:\d[.,/–-]|\d to |\b(?:\w+ty|hundred)[ -]|\b(?:half|or|and a) )@\w+ \w+ (?:ago|back)"
    r"|\b(?:once|twice|times|can|could|takes?)\b[^,]*@in |@in [^@]*@ (?:and a half|or)\b"
    r"|@[^@]*@(?: (?:of )?(?:that|the (?:same|following|previous|next)) (?:week|month|year)"
    r"|,? ['’]\d\d)\b"
    r"|@[^@]*@ (?:before last|after next|week\b|fortnight)"
    r"|@\d[^@]*[a-z]@,? (?:\d\d|1[0-8]\d\d)(?:$|[,;)]| (?:and|in|at|but)\b)"  # 3 March 27
)
_PIECE_OF_WEEKDAY = (
    r"\b(?:a|any|one|that|the|following|other|first|second|third|fourth|final|most|black|good|easter|cyber"
    r"|palm|ash|shrove|super|taco) @"
    r"|@[^@]*@(?: (?:before|after) (?!work|school|lunch|dinner|\d)"
    r"|,? \(?(?:the )?\d\d?(?:[/.]\d\d?/|/\d|\)|$)"
    r"| (?:of|in) (?:the month|each|every|(?:" + _FULL_MONTH + r")\b)| (?:school|roast|league|times|club)\b)"
    r"|\b" + _FULL_WEEKDAY + r" or @|@[^@]*@ or " + _FULL_WEEKDAY
)
PIECE_OF_DATE = re.compile(_PIECE_OF_ANY, re.IGNORECASE)
PIECE_OF_WEEKDAY = re.compile(_PIECE_OF_WEEKDAY, re.IGNORECASE)
