"""Reads from an English sentence the days that it is about, and whether it lapses after them."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from memobus.text.dates import DateMention, find_dates, is_resolved
from memobus.text.tense import is_rescheduling
from memobus.text.traits import traits

TIMELESS = ("instruction", "preference", "rule")
"""The kinds of memory that are about no one occasion, whatever date they name."""

_RECURRING = re.compile(r"\b(?:birthday|anniversary) is\b|\b(?:every|each|usually)\b", re.IGNORECASE)
_REMINDER = re.compile(
    r"(?:(?:please|pls|also|and|oh|can|could|will|would|you|u),? )*"
    r"(?:remind me\b(?! (?:of )?(?:wh|how|if))|reminder:"
    r"|(?:remember|(?:do not|don['’]?t) (?:let me )?forget|set a reminder) to\b)",
    re.IGNORECASE,
)
_BEGINNING = re.compile(r"\b(?:start|begin|mov|join|as of\b|onward)\w*", re.IGNORECASE)
_RULED_OUT = re.compile(r"(?:\b(?:instead of|rather than|not)|n['’]t (?:make|do)(?: it)?)(?: on)? $", re.I)
# Dates that lie further apart are two occasions, and not the ends of one period.
_LONGEST_OCCASION = timedelta(days=62)


@dataclass(frozen=True)
class Timing:
    happens_from: date | None = None
    happens_to: date | None = None
    expires_at: datetime | None = None
    takes_effect: date | None = None
    """The day on which a change that it only announces will come about."""


def timing_of(text: str, said_at: datetime, *, was_asked_for: bool = False) -> Timing:
    """Reads the timing of a sentence. `said_at` must be in the speaker's own time zone.

    A reminder expires after its last day, and so does an occasion that they asked to have remembered.
    """
    today = said_at.date()
    mentions = dates_in(text, said_at)
    if not (days := _days_of(text, mentions, today)):
        return Timing()
    first, last = days
    is_an_occasion = today <= first and last - first <= _LONGEST_OCCASION and not _begins(text, mentions)
    if is_a_reminder(text) or (was_asked_for and is_an_occasion):
        return Timing(first, last, expires_at=end_of(last, said_at.tzinfo))
    return Timing(first, last, takes_effect=announced_day(text, first, today))


def announced_day(text: str, happens_from: date | None, today: date) -> date | None:
    """Returns the day of a change that lies ahead. A past verb, as in "I left Google", means it has begun."""
    return happens_from if happens_from and happens_from > today and not traits(text).past_verbs else None


def dates_in(text: str, said_at: datetime) -> list[DateMention]:
    """Returns the dates that the text names, unless it is about something that recurs.

    Of "Friday (2025-03-07)", only the date in brackets is returned.
    """
    if _RECURRING.search(text):
        return []
    mentions = find_dates(text, said_at, lean="future" if is_a_reminder(text) else None)
    return [each for each in mentions if not is_resolved(text, each)]


def names_the_same_days(one: str, other: str, now: datetime) -> bool:
    """Whether both name their dates in the same words. Mending a typo must not move "tomorrow"."""
    first, second = ([text[each.start : each.end] for each in dates_in(text, now)] for text in (one, other))
    return first == second


def is_a_reminder(text: str) -> bool:
    """True of "Remind me to call Bo", and false of "Remind me what I said on Monday"."""
    return bool(_REMINDER.match(text)) and not traits(text).past_verbs


def end_of(day: date, zone: tzinfo | None) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), zone)


def _days_of(text: str, mentions: list[DateMention], today: date) -> tuple[date, date] | None:
    """What lies ahead matters most: "I booked it yesterday, for Friday" is about Friday."""
    mentions = [each for each in mentions if _word_before(text, each) != "since"]
    if len(mentions) > 1 or "instead" in text:
        mentions = [each for each in mentions if not _RULED_OUT.search(text[: each.start][-30:])]
    mentions = [each for each in mentions if each.period.last >= today] or mentions
    if not mentions:
        return None
    mentions = [each for each in mentions if _is_the_new_date(text, each)] or mentions
    first = min(each.period.first for each in mentions)
    near = [each for each in mentions if each.period.first - first <= _LONGEST_OCCASION]
    is_under_way = _word_before(text, near[0]) in ("until", "till") and not _is_the_new_date(text, near[0])
    if is_under_way and today < first <= today + _LONGEST_OCCASION:
        first = today
    return first, max(each.period.last for each in near)


def _begins(text: str, mentions: list[DateMention]) -> bool:
    """Whether the date starts a lasting state, as in "I'm vegan from Friday" but not "from 3 to 5 May"."""
    if _BEGINNING.search(text) or traits(text).past_verbs:
        return True
    open_ended = [
        each for each in mentions if each.period.unit != "day" or each.period.first == each.period.last
    ]
    return any(_word_before(text, each) == "from" for each in open_ended)


def _is_the_new_date(text: str, mention: DateMention) -> bool:
    clause, _, word = text[: mention.start].rstrip().rpartition(" ")
    return word.lower() in ("to", "until", "till", "for") and is_rescheduling(clause)


def _word_before(text: str, mention: DateMention) -> str:
    return text[: mention.start].rstrip().rpartition(" ")[2].lower()
