"""Finds the dates that a text names, in English or in digits, and resolves them to calendar periods.

General date parsers give instants where search needs periods; docs/search.md has the comparison.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal, cast

from memobus.text.periods import Period, Unit
from memobus.text.traits import traits

Lean = Literal["past", "future"]


@dataclass(frozen=True, slots=True)
class DateMention:
    """`text[start:end]` names `period`. It is `relative` if it cannot be read without knowing the day."""

    start: int
    end: int
    period: Period
    relative: bool


def find_dates(text: str, reference: datetime, *, lean: Lean | None = None) -> list[DateMention]:
    """The dates named in `text`, in order, counted from `reference` as its own time zone reads it.

    `lean` settles "on Friday" and "in March"; without it, the wording of their sentence does.
    """
    lowered = text.lower()
    present = {cues for cues in _CUES if any(cue in lowered for cue in cues)}
    mentions: list[DateMention] = []
    taken = bytearray(len(text))
    for cues, pattern, resolve in _RULES:
        for match in pattern.finditer(text) if cues in present else ():
            if any(taken[match.start() : match.end()]):
                continue
            taken[match.start() : match.end()] = b"\x01" * len(match[0])
            parts = {name: value.casefold() for name, value in match.groupdict().items() if value}
            try:
                period = resolve(parts, reference.date(), lean or _lean_of_sentence(text, match))
            except (ValueError, OverflowError):  # "31 February", "9999 years ago"
                continue
            mentions.append(DateMention(match.start(), match.end(), period, "year" not in parts))
    return sorted(mentions, key=lambda mention: mention.start)


_Parts = dict[str, str]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_SEASON_STARTS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_COUNTS = {word: count for count, word in enumerate(_NUMBERS.split(), 1)} | {"a": 1}
_VAGUE_COUNTS = {"couple": (2, 3), "few": (2, 5), "several": (3, 7)}
_SHIFTS = {"last": -1, "past": -1, "this past": -1, "previous": -1, "this": 0, "next": 1, "this coming": 1}
_DAY_SHIFTS = {
    "the day before yesterday": -2,
    "the day after tomorrow": 2,
    "yesterday": -1,
    "last night": -1,
    "today": 0,
    "tonight": 0,
    "this morning": 0,
    "this afternoon": 0,
    "this evening": 0,
    "tomorrow": 1,
}
_FUTURE_WORDING = re.compile(
    r"\b(?:will|gonna|going to|plan(?:s|ning)?|upcoming|can['’]t wait|looking forward|due|scheduled|booked)\b"
    r"|['’]ll\b",
    re.IGNORECASE,
)


def _lean_of_sentence(text: str, match: re.Match[str]) -> Lean:
    """A sentence with no past tense in it ("Dentist on Friday") looks ahead."""
    before = re.split(r"[.!?\n]", text[max(0, match.start() - 200) : match.start()])[-1]
    after = re.split(r"[.!?\n]", text[match.end() : match.end() + 200])[0]
    sentence = f"{before} {after}"
    return "past" if traits(sentence).past_verbs and not _FUTURE_WORDING.search(sentence) else "future"


def _nearest(periods: list[Period], today: date, lean: Lean, which: str | None = None) -> Period:
    """Of a period's recurrences, in order, the one that "last", "this", "next" or no word at all means."""
    shift = _SHIFTS.get(which or "this", 0)
    if shift < 0:
        return max((period for period in periods if period.last < today), key=lambda period: period.first)
    if shift > 0:
        return min((period for period in periods if period.first > today), key=lambda period: period.first)
    if lean == "future":
        return min((period for period in periods if period.last >= today), key=lambda period: period.first)
    return max((period for period in periods if period.first <= today), key=lambda period: period.first)


def _calendar_date(parts: _Parts, today: date, lean: Lean) -> Period:
    unit: Unit = "day" if "day" in parts else "season" if "season" in parts else "month"
    if "season" in parts:
        month = _SEASON_STARTS[parts["season"]]
    else:
        month = int(parts["month"]) if parts["month"].isdigit() else _MONTHS.index(parts["month"][:3]) + 1
    day = int(parts.get("day", 1))
    if "year" in parts:
        return Period.starting(date(int(parts["year"]), month, day), unit)
    if "year_shift" in parts:
        return Period.starting(date(today.year + _SHIFTS[parts["year_shift"]], month, day), unit)
    if parts.get("which") == "this":
        still_winter = month == 12 and unit == "season" and today.month < 6
        return Period.starting(date(today.year - still_winter, month, day), unit)
    yearly = [Period.starting(date(today.year + shift, month, day), unit) for shift in range(-2, 2)]
    return _nearest(yearly, today, lean, parts.get("which"))


def _year(parts: _Parts, today: date, lean: Lean) -> Period:
    return Period.starting(date(int(parts["year"]), 1, 1), "year")


def _named_day(parts: _Parts, today: date, lean: Lean) -> Period:
    return Period.around(today, "day", _DAY_SHIFTS[parts["name"]])


def _weekday(parts: _Parts, today: date, lean: Lean) -> Period:
    this_week = today + timedelta(days=_WEEKDAYS.index(parts["weekday"][:3]) - today.weekday())
    if "week" in parts or parts.get("which") == "this":
        shift = _SHIFTS[parts["week"]] if "week" in parts else int(this_week < today and lean == "future")
        return Period.around(this_week, "day", 7 * shift)
    weekly = [Period.around(this_week, "day", days) for days in (-7, 0, 7)]
    return _nearest(weekly, today, lean, parts.get("which"))


def _adjacent_unit(parts: _Parts, today: date, lean: Lean) -> Period:
    return Period.around(today, cast(Unit, parts["unit"]), _SHIFTS[parts["which"]])


def _count_range(parts: _Parts) -> tuple[int, int]:
    if "vague" in parts:
        return _VAGUE_COUNTS[parts["vague"]]
    count = _COUNTS.get(parts.get("count", "one")) or int(parts["count"])
    return count, count


def _counted_units(parts: _Parts, today: date, lean: Lean) -> Period:
    unit, sign = cast(Unit, parts["unit"]), -1 if "ago" in parts else 1
    early, late = sorted(sign * count for count in _count_range(parts))
    return Period(Period.around(today, unit, early).first, Period.around(today, unit, late).last, unit)


def _units_ahead(parts: _Parts, today: date, lean: Lean) -> Period:
    if lean == "past":
        raise ValueError("'I finished it in two days' tells how long, not when")
    return _counted_units(parts, today, lean)


def _trailing_units(parts: _Parts, today: date, lean: Lean) -> Period:
    days = {"day": 1, "weekend": 7, "week": 7, "month": 31, "year": 366}[parts["unit"]]
    return Period(today - timedelta(days=days * _count_range(parts)[1]), today, "day")


_FULL_MONTH = "january|february|march|april|may|june|july|august|september|october|november|december"
_SHORT_MONTH = "jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
_MONTH = rf"(?P<month>{_FULL_MONTH}|{_SHORT_MONTH})\b"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_OF_YEAR = rf"(?:\.?,? ?(?:of )?(?:{_YEAR}|(?P<year_shift>last|this|next) year))"
_SEASON = f"(?P<season>{'|'.join(_SEASON_STARTS)})"
_WEEKDAY = "(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
_UNIT = "(?P<unit>day|weekend|week|month|year)"
_COUNT = rf"(?:(?:a )?(?P<vague>{'|'.join(_VAGUE_COUNTS)})(?: of)?|(?P<count>\d{{1,3}}|{'|'.join(_COUNTS)}))"
_WHICH = "(?P<which>this past|this coming|last|past|previous|this|next)"
_AFTER_PREPOSITION = "(?:{})".format(
    "|".join(rf"(?<=\b{word})" for word in ("in ", "of ", "since ", "during ", "until ", "from ", "around "))
    + r"|(?<=\bearly )|(?<=\blate )|(?<=\bmid[- ])|(?<=\bbefore )|(?<=\bafter )|(?<=\bbetween )"
)

# A rule is tried only on a text that holds one of its cues, which spares most texts most rules.
_CENTURIES = ("19", "20")
_SEASONS = tuple(_SEASON_STARTS)
_DAY_WORDS = ("yesterday", "today", "night", "morning", "noon", "evening", "tomorrow")
_UNITS = ("day", "week", "month", "year")

# The first rule to match a stretch of text takes it, so the more exact come first.
_RULES: list[tuple[tuple[str, ...], re.Pattern[str], Callable[[_Parts, date, Lean], Period]]] = [
    (cues, re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE | re.ASCII), resolve)
    for cues, pattern, resolve in (
        (_CENTURIES, rf"{_YEAR}[-/.](?P<month>[01]?\d)[-/.](?P<day>[0-3]?\d)(?:T[\d:]+Z?)?", _calendar_date),
        (_CENTURIES, rf"{_YEAR}年(?P<month>[01]?\d)(?:月(?P<day>[0-3]?\d))?", _calendar_date),
        (_MONTHS, rf"{_DAY} (?:of )?{_MONTH}(?! (?:be|have|not)\b){_OF_YEAR}?", _calendar_date),
        (_MONTHS, rf"{_MONTH}\.? (?:the )?{_DAY}\b{_OF_YEAR}?", _calendar_date),
        (_MONTHS, rf"{_MONTH}{_OF_YEAR}", _calendar_date),
        (_SEASONS, rf"{_SEASON}{_OF_YEAR}", _calendar_date),
        (
            _MONTHS + _SEASONS,
            rf"{_WHICH} (?:(?P<month>(?!may)(?:{_FULL_MONTH})|(?-i:May))|{_SEASON})",
            _calendar_date,
        ),
        (_MONTHS, rf"{_AFTER_PREPOSITION}(?P<month>{_FULL_MONTH})(?!')", _calendar_date),
        (_CENTURIES, rf"{_AFTER_PREPOSITION}{_YEAR}", _year),
        (_DAY_WORDS, f"(?P<name>{'|'.join(_DAY_SHIFTS)})", _named_day),
        (_WEEKDAYS, rf"{_WEEKDAY},? (?:of )?(?P<week>last|this|next) week", _weekday),
        (_WEEKDAYS, rf"{_WHICH} (?P<weekday>mon|tues?|wed|thu(?:rs?)?|fri)", _weekday),
        (_WEEKDAYS, rf"(?<!every )(?<!each )(?:{_WHICH} )?{_WEEKDAY}", _weekday),
        (_UNITS, rf"{_COUNT} {_UNIT}s? (?P<ago>ago|back)", _counted_units),
        (_UNITS, rf"in {_COUNT} {_UNIT}s?(?:' time)?(?! of)", _units_ahead),
        (_UNITS, rf"{_COUNT} {_UNIT}s? from now", _counted_units),
        (_UNITS, rf"(?:the )?(?:last|past) {_COUNT} {_UNIT}s", _trailing_units),
        (_UNITS, r"the (?:last|past) (?P<unit>week|month|year)(?! of)", _trailing_units),
        (_UNITS, rf"{_WHICH} (?P<unit>weekend|week|month|year)(?! of)", _adjacent_unit),
    )
]
_CUES = {cues for cues, _, _ in _RULES}
