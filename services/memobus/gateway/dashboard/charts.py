"""The numbers behind the two charts. The templates draw them as SVG, in percent of the chart's size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import pairwise

from memobus.contracts.memories import Memory, Version
from memobus.contracts.upkeep import DayCount
from memobus.memories.decay import decayed

_MIN_DAYS = 14
_MAX_BARS = 48
_STEPS = 16
_LOOK_AHEAD = timedelta(days=90)


@dataclass(frozen=True)
class Bar:
    first: date
    last: date
    count: int


@dataclass(frozen=True)
class Curve:
    """`past` and `ahead` are the `x,y` points of two SVG polylines, which meet at the present."""

    past: str
    ahead: str
    start: datetime
    end: datetime
    now_x: float


def timeline(days: Sequence[DayCount]) -> list[Bar]:
    """Group the days into bars of equal width, with as many days in each as it takes to fit the chart."""
    if not days:
        return []
    last = max(each.day for each in days)
    span = max((last - min(each.day for each in days)).days + 1, _MIN_DAYS)
    width = math.ceil(span / _MAX_BARS)
    counts = [0] * math.ceil(span / width)
    for each in days:
        counts[(last - each.day).days // width] += each.count
    ends = (last - timedelta(days=back * width) for back in range(len(counts)))
    return [
        Bar(end - timedelta(days=width - 1), end, count) for end, count in zip(ends, counts, strict=True)
    ][::-1]


def confidence_curve(memory: Memory, versions: Sequence[Version], now: datetime) -> Curve:
    """Plot how confidence decayed from each version to the next, and how it will decay from now on."""
    marks = [(version.at, version.confidence) for version in versions if version.at < now]
    marks.append((now, memory.confidence))
    if memory.confirmed_at < marks[0][0]:
        # It was said, and began to fade, before it was stored.
        marks.insert(0, (memory.confirmed_at, memory.stated_confidence))
    start, end = marks[0][0], now + _LOOK_AHEAD

    def fading(since: datetime, confidence: float, until: datetime) -> str:
        moments = (since + (until - since) * step / _STEPS for step in range(_STEPS + 1))
        values = ((at, decayed(confidence, memory.permanence, since, at)) for at in moments)
        return " ".join(
            f"{100 * ((at - start) / (end - start)):.2f},{100 - 100 * value:.2f}" for at, value in values
        )

    past = " ".join(fading(since, confidence, until) for (since, confidence), (until, _) in pairwise(marks))
    return Curve(past, fading(*marks[-1], end), start, end, round(100 * ((now - start) / (end - start)), 2))
