"""Calendar periods: the day, week, month, season or year around a date, and steps between them."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

Unit = Literal["day", "weekend", "week", "month", "season", "year"]

_LENGTHS: dict[Unit, relativedelta] = {
    "day": relativedelta(days=1),
    "weekend": relativedelta(days=2),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "season": relativedelta(months=3),
    "year": relativedelta(years=1),
}


@dataclass(frozen=True, slots=True)
class Period:
    """The days from `first` to `last`, both included. `unit` says how exactly they were named."""

    first: date
    last: date
    unit: Unit

    @classmethod
    def starting(cls, first: date, unit: Unit) -> "Period":
        return cls(first, first + _LENGTHS[unit] - timedelta(days=1), unit)

    @classmethod
    def around(cls, day: date, unit: Unit, shift: int = 0) -> "Period":
        """The calendar unit that holds `day`, or the one `shift` units later. Weeks start on Monday."""
        monday = day - timedelta(days=day.weekday())
        if unit == "weekend":
            return cls.starting(monday + timedelta(weeks=shift, days=5), unit)
        firsts = {"week": monday, "month": day.replace(day=1), "year": day.replace(month=1, day=1)}
        return cls.starting(firsts.get(unit, day) + _LENGTHS[unit] * shift, unit)

    def days_from(self, day: date) -> int:
        """How far its nearer end is from `day`: 0 if it holds that day."""
        return max((self.first - day).days, (day - self.last).days, 0)

    @property
    def label(self) -> str:
        """As short as it can be said in ISO 8601: 2022-03-09, 2022-03, 2022, or two days with "to"."""
        if self.first == self.last:
            return self.first.isoformat()
        if self.unit in ("month", "year") and self == Period.around(self.first, self.unit):
            return self.first.isoformat()[: 7 if self.unit == "month" else 4]
        return f"{self.first.isoformat()} to {self.last.isoformat()}"
