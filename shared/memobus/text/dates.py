"""Finds the dates that a text names, in English or in digits, and resolves them to calendar periods.

General date parsers give instants where search needs periods. dateparser is also ten times as slow, and reads
"we" as Wednesday.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime

from memobus.text import date_resolution
from memobus.text.date_patterns import PIECE_OF_DATE, PIECE_OF_WEEKDAY, RULES, Rule
from memobus.text.periods import Period
from memobus.text.sentences import sentence_spans
from memobus.text.tense import FUTURE, Direction, Lean, direction_of, is_rescheduling

_CUES = {rule.cues for rule in RULES}
# These two bound the work for each date, however long its sentence.
_CONTEXT_CHARS = 160
_NEIGHBOURS = 3
# A sentence with more is a table or a log, whose wording is not worth reading.
_MAX_DATES_IN_PROSE = 30
_RESOLVED_DATE = re.compile(r" \(\d{4}(?:-\d\d){0,2}(?: to [\d-]{10})?\)")


@dataclass(frozen=True, slots=True)
class DateMention:
    """`text[start:end]` names `period`. It is `relative` if it cannot be read without knowing the day.

    It is `certain` unless a reader could well take it for another date.
    """

    start: int
    end: int
    period: Period
    relative: bool
    certain: bool = True


def find_dates(text: str, reference: datetime, *, lean: Lean | None = None) -> list[DateMention]:
    """The dates named in `text`, in order, counted from `reference` as its own time zone reads it.

    `lean` settles "on Friday" and "in March"; without it, the wording of their sentence does.
    A date that stays in doubt is left out, so these are fit to be written down.
    """
    return [mention for mention in guess_dates(text, reference, lean=lean) if mention.certain]


def guess_dates(text: str, reference: datetime, *, lean: Lean | None = None) -> list[DateMention]:
    """As `find_dates`, with the likeliest reading of those in doubt: for ranking, where a miss is cheap."""
    lowered = text.lower()
    present = {cues for cues in _CUES if any(cue in lowered for cue in cues)}
    rules = [rule for rule in RULES if rule.cues in present and rule.pattern.search(text)]
    mentions: list[DateMention] = []
    for start, end in sentence_spans(text) if rules else ():
        found = _in_sentence(text[start:end], rules, reference.date(), lean)
        mentions += [replace(each, start=start + each.start, end=start + each.end) for each in found]
    return mentions


def without_resolved_dates(text: str) -> str:
    """Removes the date in brackets that the extractor writes after a word such as "yesterday"."""
    return _RESOLVED_DATE.sub("", text)


def without_dates(text: str, reference: datetime) -> str:
    text = without_resolved_dates(text)
    for mention in reversed(guess_dates(text, reference)):
        text = text[: mention.start] + text[mention.end :]
    return text


def is_resolved(text: str, mention: DateMention) -> bool:
    """Whether the mention is followed by its date in brackets."""
    return bool(_RESOLVED_DATE.match(text, mention.end))


def _in_sentence(sentence: str, rules: list[Rule], today: date, lean: Lean | None) -> Iterator[DateMention]:
    found: list[tuple[DateMention, int]] = []
    matches = _matches(sentence, rules)
    for rule, match in matches:
        try:
            found.append(_read(rule, match, today, lean, is_prose=len(matches) <= _MAX_DATES_IN_PROSE))
        except (ValueError, OverflowError):  # "31 February", "9999 years ago"
            continue
    for index, (mention, cycle) in enumerate(found):
        neighbours = found[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS + 1]
        settings = (other.period for other, other_cycle in neighbours if other_cycle != cycle)
        is_moved = cycle and any(_is_set_elsewhere(mention.period, cycle, each, today) for each in settings)
        yield replace(mention, certain=False) if is_moved else mention


def _matches(sentence: str, rules: list[Rule]) -> list[tuple[Rule, re.Match[str]]]:
    matches = []
    taken = bytearray(len(sentence))
    for rule in rules:
        for match in rule.pattern.finditer(sentence):
            if not any(taken[match.start() : match.end()]) and not _is_two_dates(match):
                taken[match.start() : match.end()] = b"\x01" * len(match[0])
                matches.append((rule, match))
    return sorted(matches, key=lambda pair: pair[1].start())


def _is_two_dates(match: re.Match[str]) -> bool:
    """Whether it only looks like a range, as "Monday and Friday" and "moved from Monday to Friday" do."""
    joint = (match.groupdict().get("joint") or "").strip().lower()
    before, _ = _context(match)
    if joint == "and":
        return not before.lower().endswith(("between ", "between the "))
    return joint == "to" and is_rescheduling(before)


def _context(match: re.Match[str]) -> tuple[str, str]:
    sentence, (start, end) = match.string, match.span()
    return sentence[max(0, start - _CONTEXT_CHARS) : start], sentence[end : end + _CONTEXT_CHARS]


def _read(
    rule: Rule, match: re.Match[str], today: date, lean: Lean | None, *, is_prose: bool
) -> tuple[DateMention, int]:
    """The mention, and the days after which its words would fit again: 7 for "Friday", 0 for "today"."""
    parts = {name: value.casefold() for name, value in match.groupdict().items() if value}
    names = {name.removeprefix("to_") for name in parts}
    if "year" in names:
        return DateMention(*match.span(), rule.resolve(parts, today, FUTURE).period, relative=False), 0
    if not is_prose:
        period, is_certain = rule.resolve(parts, today, Direction(lean or "past", "timeless"))
        return DateMention(*match.span(), period, relative=True, certain=is_certain), 0
    before, after = _context(match)
    is_weekday = rule.resolve is date_resolution.weekday
    yearly = "month" in names
    # What follows a range says nothing of its start, but "from" alone would look back.
    wording = (before, f" until{after}" if "joint" in names else after)
    direction = Direction(lean, "stated") if lean else direction_of(*wording, yearly=yearly)
    period, is_certain = rule.resolve(parts, today, direction)
    marked = f"{before[-40:]}@{match[0]}@{after[:40].rstrip('.!?')}"
    is_piece = PIECE_OF_DATE.search(marked) or (is_weekday and PIECE_OF_WEEKDAY.search(marked))
    cycle = 0 if names & {"which", "week", "year_shift"} else 7 if is_weekday else 365 if yearly else 0
    return DateMention(*match.span(), period, relative=True, certain=is_certain and not is_piece), cycle


def _is_set_elsewhere(period: Period, cycle: int, setting: Period, today: date) -> bool:
    """In "Two years ago we went in June", June is counted from the other date and not from today."""
    if setting.first <= period.first and period.last <= setting.last:
        return False
    is_same_side = period.first <= today if setting.last < today else setting.first > today <= period.last
    is_far = max(abs(setting.first - today), abs(setting.last - today)).days >= cycle
    return is_same_side and is_far
