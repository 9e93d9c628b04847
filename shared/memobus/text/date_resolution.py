"""Turns the parts of a date's wording into a period, and says whether a reader could mean another.

Each function takes the named groups of a pattern in `date_patterns`, and raises ValueError for no date.
"""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple, cast

from memobus.text.periods import Period, Unit
from memobus.text.tense import FUTURE, PAST, Direction, Lean

Parts = dict[str, str]

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
SEASON_STARTS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
COUNTS = {word: count for count, word in enumerate(_NUMBERS.split(), 1)} | {"a": 1}
VAGUE_COUNTS = {"couple": (2, 3), "few": (2, 5), "several": (3, 7)}
_SHIFTS = {"last": -1, "past": -1, "this past": -1, "previous": -1, "this": 0, "next": 1, "this coming": 1}
DAY_SHIFTS = {
    "the day before yesterday": -2,
    "the day after tomorrow": 2,
    "day before yesterday": -2,
    "day after tomorrow": 2,
    "yesterday": -1,
    "last night": -1,
    "today": 0,
    "tonight": 0,
    "this morning": 0,
    "this afternoon": 0,
    "this evening": 0,
    "tomorrow": 1,
}
# How many days away a date with no year is believed. The weaker the wording, the nearer it must be; and
# even a clear tense is not believed when the same date has only just gone by, or is about to come.
_NEAR = 60
_REACH = {PAST: 345, FUTURE: 305, Direction("past", "assumed"): 240, Direction("future", "assumed"): 210}


class Resolution(NamedTuple):
    period: Period
    certain: bool = True


def calendar_date(parts: Parts, today: date, direction: Direction) -> Resolution:
    """A day, month or season, or a range of them whose end is in the parts that start with `to_`."""
    start, end = _ends(parts)
    if "year" in start or "year_shift" in start:
        return Resolution(_in_year(start, end, _named_year(start, today)))
    if "year" in end or "year_shift" in end:
        year = _named_year(end, today)
        period = _in_year(start, end, year)
        return Resolution(period if period.last.year == year else _in_year(start, end, year - 1))
    is_leap_day = start.get("day") == "29" and start["month"].startswith("feb")
    yearly = []
    for shift in range(-8, 9) if is_leap_day else range(-2, 3):
        with suppress(ValueError):
            yearly.append(_in_year(start, end, today.year + shift))
    if "which" in parts:
        return _named_recurrence(yearly, today, direction, parts["which"])
    nearest = min(yearly, key=lambda period: period.days_from(today))
    leaning = _on_side(yearly, today, direction.lean)
    if "weekday" in start or "weekday" in end:
        fitting = [period for period in yearly if _has_weekdays(period, start, end)]
        return _settled_by_weekday(fitting, nearest, leaning, today, direction)
    if is_leap_day:
        is_certain = direction in _REACH or leaning.days_from(today) <= _NEAR
        return Resolution(leaning if direction in (PAST, FUTURE) else nearest, is_certain)
    away = leaning.days_from(today)
    # Few would call the present month by its name.
    is_this_month = away == 0 and leaning.unit == "month" and start is end
    is_certain = away <= _REACH.get(direction, _NEAR) and not is_this_month
    if direction.support == "timeless":
        return Resolution(nearest, False)
    return Resolution(
        leaning if is_certain or direction.support in ("stated", "distant") else nearest, is_certain
    )


def whole_year(parts: Parts, today: date, direction: Direction) -> Resolution:
    return Resolution(Period.starting(date(int(parts["year"]), 1, 1), "year"))


def named_day(parts: Parts, today: date, direction: Direction) -> Resolution:
    return Resolution(Period.around(today, "day", DAY_SHIFTS[parts["name"]]))


def weekday(parts: Parts, today: date, direction: Direction) -> Resolution:
    """A weekday, or a range of them. "Monday to Friday" is most often a habit."""
    start, end = _ends(parts)
    length = timedelta(days=(_weekday_number(end) - _weekday_number(start)) % 7)
    day = today + timedelta(days=_weekday_number(start) - today.weekday())
    firsts = [day + timedelta(weeks=shift) for shift in (-1, 0, 1)]
    weekly = [Period(first, first + length, "day") for first in firsts]
    if "week" in parts:
        return Resolution(weekly[1 + _SHIFTS[parts["week"]]])
    which = parts.get("which")
    if which and _SHIFTS[which]:
        period = _beyond_today(weekly, today, _SHIFTS[which])
        # Within the present week, "next Friday" is this week's to some and next week's to others.
        is_close = period.days_from(today) == 1 or (period == weekly[1] and (day - today).days > -3)
        return Resolution(period, not is_close or which.startswith("this"))
    is_clear = direction.support not in ("doubtful", "timeless")
    if which and day >= today and (day == today or direction != PAST):
        return Resolution(weekly[1])
    period = _on_side(weekly, today, direction.lean)
    is_habit = length.days >= 3 and not which and direction.lean == "future" and start["weekday"] == "monday"
    return Resolution(period, is_clear and period.days_from(today) > 0 and not is_habit)


def weekday_with_day(parts: Parts, today: date, direction: Direction) -> Resolution:
    """In "Tuesday the 14th" the weekday settles the month."""
    days = (today + timedelta(days=shift) for shift in sorted(range(-45, _NEAR), key=abs))
    fitting = (
        day for day in days if day.day == int(parts["day"]) and day.weekday() == _weekday_number(parts)
    )
    day = next(fitting, None)
    if day is None:
        raise ValueError("no month nearby has that weekday on that day")
    is_opposed = direction == (FUTURE if day < today else PAST) and day != today
    return Resolution(Period(day, day, "day"), not is_opposed and direction.support != "timeless")


def adjacent_unit(parts: Parts, today: date, direction: Direction) -> Resolution:
    unit, which = cast(Unit, parts["unit"]), parts["which"]
    shift, is_certain = _SHIFTS[which], which != "previous"
    if unit == "weekend" and today.weekday() < 5:
        if which == "this":
            shift = -1 if direction.lean == "past" and direction.support != "doubtful" else 0
            is_certain = direction.support != "doubtful" or today.weekday() > 2
        shift -= which == "this coming"
        is_certain &= which != "next"
    return Resolution(Period.around(today, unit, shift), is_certain)


def counted_units(parts: Parts, today: date, direction: Direction) -> Resolution:
    unit, sign = cast(Unit, parts["unit"]), -1 if "ago" in parts else 1
    early, late = sorted(sign * count for count in _count_range(parts))
    return Resolution(
        Period(Period.around(today, unit, early).first, Period.around(today, unit, late).last, unit)
    )


def units_ahead(parts: Parts, today: date, direction: Direction) -> Resolution:
    if direction.lean == "past":
        raise ValueError("'I finished it in two days' tells how long, not when")
    return Resolution(
        counted_units(parts, today, direction).period, direction.support in ("stated", "assumed")
    )


def trailing_units(parts: Parts, today: date, direction: Direction) -> Resolution:
    return Resolution(Period(today - _length(parts), today, "day"))


def coming_units(parts: Parts, today: date, direction: Direction) -> Resolution:
    if direction.lean == "past":
        raise ValueError("'I slept for the next two days' counts from another day")
    return Resolution(
        Period(today, today + _length(parts), "day"), direction.support in ("stated", "assumed")
    )


def _length(parts: Parts) -> timedelta:
    days = {"day": 1, "weekend": 7, "week": 7, "month": 31, "year": 366}[parts["unit"]]
    return timedelta(days=days * _count_range(parts)[1])


def _ends(parts: Parts) -> tuple[Parts, Parts]:
    """The parts of a range's start and of its end, which share a month that is named once."""
    end = {name.removeprefix("to_"): value for name, value in parts.items() if name.startswith("to_")}
    if not end:
        return parts, parts
    month = parts.get("month") or end.get("month")
    shared = {"month": month} if month else {}
    return shared | parts, shared | end


def _named_year(parts: Parts, today: date) -> int:
    return int(parts["year"]) if "year" in parts else today.year + _SHIFTS[parts["year_shift"]]


def _in_year(start: Parts, end: Parts, year: int) -> Period:
    first = _single(start, year)
    last = _single(end, int(end["year"]) if "year" in start and "year" in end else year)
    if last.last < first.first:
        if start["month"] == end["month"]:
            raise ValueError("the range runs backwards")
        last = _single(end, year + 1)
    return Period(first.first, last.last, first.unit)


def _single(parts: Parts, year: int) -> Period:
    if "season" in parts:
        return Period.starting(date(year, SEASON_STARTS[parts["season"]], 1), "season")
    month = int(parts["month"]) if parts["month"].isdigit() else MONTHS.index(parts["month"][:3]) + 1
    return Period.starting(date(year, month, int(parts.get("day", 1))), "day" if "day" in parts else "month")


def _weekday_number(parts: Parts) -> int:
    return WEEKDAYS.index(parts["weekday"][:3])


def _has_weekdays(period: Period, start: Parts, end: Parts) -> bool:
    ends = ((period.first, start), (period.last, end))
    return all(day.weekday() == _weekday_number(parts) for day, parts in ends if "weekday" in parts)


def _settled_by_weekday(
    fitting: list[Period], nearest: Period, leaning: Period, today: date, direction: Direction
) -> Resolution:
    """A weekday that fits only a far year is likelier a slip, unless the tense points there too."""
    if nearest in fitting:
        return Resolution(nearest)
    if direction.support in ("stated", "distant", "assumed") and leaning in fitting:
        return Resolution(leaning, direction.support != "assumed" or nearest.days_from(today) > _NEAR)
    year_beyond = leaning.first.year + (1 if direction.lean == "future" else -1)
    beyond = [period for period in fitting if period.first.year == year_beyond]
    if beyond and direction.support in ("stated", "distant") and leaning.days_from(today) > 2 * _NEAR:
        return Resolution(beyond[0])
    return Resolution(nearest, False)


def _named_recurrence(yearly: list[Period], today: date, direction: Direction, which: str) -> Resolution:
    """The one that "last June", "this winter" or "next March" means."""
    if shift := _SHIFTS[which]:
        period = _beyond_today(yearly, today, shift)
        # In October, "last September" may be a month ago or thirteen.
        is_close = period.first.year == period.last.year == today.year and period.days_from(today) <= _NEAR
        return Resolution(period, which.startswith("this") or not (is_close or which == "previous"))
    nearest = min(yearly, key=lambda period: period.days_from(today))
    if direction in (PAST, FUTURE):
        period = _on_side(yearly, today, direction.lean)
        if period.first.year == today.year or period == nearest:
            return Resolution(period)
        return Resolution(nearest, False)
    return Resolution(nearest, nearest.first.year == today.year or nearest.days_from(today) <= _NEAR)


def _on_side(periods: list[Period], today: date, lean: Lean) -> Period:
    """The nearest of a period's recurrences that holds today or lies on that side of it."""
    if lean == "future":
        return min((period for period in periods if period.last >= today), key=lambda period: period.first)
    return max((period for period in periods if period.first <= today), key=lambda period: period.first)


def _beyond_today(periods: list[Period], today: date, shift: int) -> Period:
    others = [period for period in periods if period.days_from(today)]
    return _on_side(others, today, "future" if shift > 0 else "past")


def _count_range(parts: Parts) -> tuple[int, int]:
    if "vague" in parts:
        return VAGUE_COUNTS[parts["vague"]]
    count = COUNTS.get(parts.get("count", "one")) or int(parts["count"])
    return count, count
