"""Times as exports, spreadsheets and people write them."""

import re
import unicodedata
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import Any

from dateutil import parser

from memobus.formats.items import BadRecord, Unreadable
from memobus.formats.options import DateOrder

_NO_TIME = {"", "none", "null", "nan", "nat"}
_NUMBER = re.compile(r"\d+([.,]\d+)?([eE]\+?\d+)?")
_COMPACT_DATE = re.compile(r"((?:19|20)\d{6})(\d{4}|\d{6})?(?:[.,]0+)?")
_YEAR_LAST = re.compile(r"(?<![\d:./-])(\d{1,2})([/.-]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?![\d:])")
_CJK_DATE = re.compile(r"(\d{4}) ?[年년] ?(\d+) ?[月월] ?(\d+) ?[日일]")
# dateutil reads "GMT+2" as two hours behind, and does not expect the zone's name that JavaScript adds.
_ZONE_CLUTTER = re.compile(r"(GMT|UTC) ?(?=[+-]\d)|\(.*\)$|\[.*\]$")
# Abbreviations with several meanings, such as CST and IST, are refused.
_ZONE_HOURS = {"EST": -5, "EDT": -4, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "CET": 1, "CEST": 2}
_SPREADSHEET_DAYS = range(20_000, 80_000)
_SPREADSHEET_EPOCH = datetime.fromisoformat("1899-12-30")
# A date that comes out differently with each lacks its year, month or day.
_DEFAULTS = (datetime.fromisoformat("2000-01-01"), datetime.fromisoformat("2004-03-02"))


class TimeReader:
    """Reads one import's times, and learns from them whether 03/04/2026 is in March or in April.

    Until `settle` is called such a date is only provisional, which is one reason why a file is read twice.
    """

    def __init__(self, order: DateOrder | None) -> None:
        self._order = order
        self._evidence: set[DateOrder] = set()
        self._first_ambiguous: str | None = None

    def read(self, value: Any, place: str) -> datetime | None:
        """Parse a time. One without a zone stays naive, and the server reads it in the space's zone."""
        text = unicodedata.normalize("NFKC", str(value)).strip()
        if text.lower() in _NO_TIME:
            return None
        try:
            time = self._parse(text, place)
        except (ValueError, OverflowError, OSError):
            raise BadRecord("its time is not a date; write it like 2026-03-10 09:00") from None
        # Programs write "no time" as the first day of the year 1.
        return time if time.year > 1 else None

    def settle(self) -> None:
        if self._order is None and len(self._evidence) == 1:
            (self._order,) = self._evidence
        if self._order is None and self._first_ambiguous:
            others = "the other dates use both orders" if self._evidence else "no other date tells which"
            raise Unreadable(
                f"{self._first_ambiguous} is ambiguous: the day or the month could come first, and {others}."
                " Pass --date-order day-first or --date-order month-first.",
                field="date_order",
            )

    def _parse(self, text: str, place: str) -> datetime:
        if compact := _COMPACT_DATE.fullmatch(text):
            return datetime.fromisoformat(f"{compact[1]}T{compact[2] or '00'}")
        if _NUMBER.fullmatch(text):
            return _from_number(float(text.replace(",", ".")))
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            text = _CJK_DATE.sub(r"\1-\2-\3 ", text)
            return _from_words(_YEAR_LAST.sub(lambda date: self._year_first(date, place), text))

    def _year_first(self, date: re.Match[str], place: str) -> str:
        first, second = int(date[1]), int(date[3])
        order = self._order or self._guess_order(date, place)
        day, month = (first, second) if order == "day-first" else (second, first)
        year = parser.parserinfo().convertyear(int(date[4]))
        return datetime(year, month, day, tzinfo=UTC).date().isoformat()

    def _guess_order(self, date: re.Match[str], place: str) -> DateOrder:
        first, second = int(date[1]), int(date[3])
        if min(first, second) <= 12 < max(first, second):
            order: DateOrder = "day-first" if first > 12 else "month-first"
            self._evidence.add(order)
            return order
        # Wherever dates are written with dots, the day comes first.
        if first != second and max(first, second) <= 12 and date[2] != ".":
            self._first_ambiguous = self._first_ambiguous or f"The date {date[0]} ({place})"
        return "day-first"


def _from_number(number: float) -> datetime:
    if int(number) in _SPREADSHEET_DAYS:
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    if number < 1e8:
        raise ValueError("too small for Unix time")
    # Milliseconds, microseconds or nanoseconds.
    while number > 1e11:
        number /= 1000
    return datetime.fromtimestamp(number, UTC)


def _from_words(text: str) -> datetime:
    text = _ZONE_CLUTTER.sub("", text)
    one, other = (parser.parse(text, default=default, tzinfos=_zone) for default in _DEFAULTS)
    if one != other:
        raise ValueError("not a whole date")
    return one


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    if name is None:
        return None
    if name not in _ZONE_HOURS:
        raise ValueError("unknown time zone")
    return timezone(timedelta(hours=_ZONE_HOURS[name]))
