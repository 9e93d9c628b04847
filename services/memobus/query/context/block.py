"""A context block under construction. It knows what each line costs, so it can never outgrow its budget."""

from bisect import bisect, insort
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum
from itertools import pairwise, starmap
from operator import attrgetter

from memobus.contracts.search import Result
from memobus.text.context_block import CLOSING, NOTE, OPENING, SKIPPED, defuse_markers
from memobus.text.lines import one_line
from memobus.text.tokens import count_line, truncate_tokens

# Below this, the note and the date would crowd out what they are there to explain.
_SMALLEST_BUDGET_WITH_NOTE = 100
# However large the budget, the reply must fit one NATS message.
_MAX_REPLY_BYTES = 700_000
# A text can be tokenised differently where it meets its quotation marks, so this many are kept spare.
_BOUNDARY_TOKENS = 2
_MIN_TOKENS_AROUND_TEXT = 4
_MAX_CHARACTERS_PER_TOKEN = 6
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class Section(Enum):
    """In the order shown. Those that depend on neither the day nor the query are first, for prompt caches."""

    INSTRUCTIONS = "Instructions"
    RULES = "Rules"
    WARNINGS = "Warnings"
    KNOWN = "Known"
    COMING_UP = "Coming up"
    DAYS = "Today and yesterday"
    THREAD = "This conversation so far"
    PERIOD = "On the days asked about"
    DOCUMENTS = "From documents"
    RELATED = "Related"
    SUMMARIES = "Summaries"
    EXCERPTS = "Said before"


_SECTIONS = {section: (place, f"# {section.value}\n") for place, section in enumerate(Section)}
_SORT_KEY = attrgetter("sort_key")


@dataclass(slots=True)
class Entry:
    """One line of a block. Lines of a section are sorted by `order`, and else stay as they were added."""

    section: Section
    label: str
    text: str
    result: Result | None = None
    subheading: str = ""
    order: tuple[object, ...] = ()
    said_since: Sequence[str] = ()
    # An excerpt's message, and the turn before that in its thread.
    turn_id: object = None
    previous_id: object = None
    line: str = field(init=False)
    headings: tuple[str, ...] = field(init=False)
    sort_key: tuple[int, tuple[object, ...]] = field(init=False)

    def __post_init__(self) -> None:
        """Escapes stored text, so that it cannot end its line, its quotation or the block."""
        label = f"{_escaped(self.label)}: " if self.label else ""
        since = "".join([f"; said since: “{_escaped(each)}”" for each in self.said_since])
        self.line = f"- {label}“{_escaped(self.text)}”{since}\n"
        place, heading = _SECTIONS[self.section]
        self.headings = (heading, f"## {self.subheading}\n") if self.subheading else (heading,)
        self.sort_key = place, self.order

    def with_text(self, text: str) -> "Entry":
        return self if text == self.text else replace(self, text=text)


class Block:
    """Costs add up exactly, because no token spans a line break that is followed by `-`, `#`, `…` or `<`."""

    def __init__(self, max_tokens: int, model: str | None, today: date) -> None:
        self._max_tokens = max_tokens
        self._model = model
        has_note = max_tokens >= _SMALLEST_BUDGET_WITH_NOTE
        self._head = f"{OPENING}\n{NOTE}\n" if has_note else f"{OPENING}\n"
        self._today = f"# Today is {weekday(today)} {today}\n" if has_note else ""
        self._headings: set[str] = set()
        self._lines: set[str] = set()
        self._bytes = 0
        self._cost_of_a_skip = count_line(f"{SKIPPED}\n", model)
        self._used = sum(count_line(text, model) for text in (self._head, self._today, CLOSING))
        self.entries: list[Entry] = []
        """In the order shown."""

    @property
    def room(self) -> int:
        return self._max_tokens - self._used

    @contextmanager
    def capped_at(self, tokens: int) -> Iterator[None]:
        """Within the `with`, the whole block may not grow beyond `tokens`."""
        before = self._max_tokens
        self._max_tokens = min(before, tokens)
        try:
            yield
        finally:
            self._max_tokens = before

    def growing_by(self, tokens: int) -> AbstractContextManager[None]:
        return self.capped_at(self._used + tokens)

    def may_fit(self, text: str) -> bool:
        """A cheap estimate, which spares counting the tokens of a line that is unlikely to fit."""
        return _MIN_TOKENS_AROUND_TEXT + len(text) // _MAX_CHARACTERS_PER_TOKEN <= self.room

    def add(self, *entries: Entry, shorten: bool = False) -> bool:
        """Add all or none of these, in order under one heading. `shorten` may cut the last to fit."""
        cost = self._cost(entries)
        if shorten and cost > self.room:
            entries = (*entries[:-1], self._shortened(entries))
            cost = self._cost(entries)
        if cost > self.room or not all(map(self._is_new, entries)):
            return False
        if (size := self._bytes + sum(map(_size, entries))) > _MAX_REPLY_BYTES:
            return False
        for entry in entries:
            insort(self.entries, entry, key=_SORT_KEY)
            self._lines.add(entry.line)
            self._headings.update(entry.headings)
        self._used += cost
        self._bytes = size
        return True

    @property
    def text(self) -> str:
        """Empty when there is nothing to say."""
        if not self.entries:
            return ""
        cacheable = bisect(self.entries, _SECTIONS[Section.KNOWN][0], key=lambda entry: entry.sort_key[0])
        parts = _lines(self.entries[:cacheable]), _lines(self.entries[cacheable:])
        return f"{self._head}{self._today.join(map(''.join, parts))}{CLOSING}"

    @property
    def tokens(self) -> int:
        return self._used if self.entries else 0

    def _is_new(self, entry: Entry) -> bool:
        """An excerpt may repeat a line, because one turn's "yes" does not mean the same as another's."""
        return bool(entry.text) and (entry.turn_id is not None or entry.line not in self._lines)

    def _cost(self, entries: Sequence[Entry]) -> int:
        """The tokens that the entries add, with new headings and the marks for skipped turns."""
        lines = [entry.line for entry in entries]
        lines += [heading for heading in entries[0].headings if heading not in self._headings]
        first, last = (bisect(self.entries, entries[end].sort_key, key=_SORT_KEY) for end in (0, -1))
        around = self.entries[max(0, first - 1) : last + 1]
        skips = _count_skips(sorted([*around, *entries], key=_SORT_KEY)) - _count_skips(around)
        return sum([count_line(line, self._model) for line in lines]) + skips * self._cost_of_a_skip

    def _shortened(self, entries: Sequence[Entry]) -> Entry:
        *others, last = entries
        room = self.room - self._cost([*others, last.with_text("")]) - _BOUNDARY_TOKENS
        return last.with_text(truncate_tokens(_escaped(last.text), room, self._model))


def weekday(day: date) -> str:
    """In English, whatever the locale."""
    return _WEEKDAYS[day.weekday()]


def _lines(entries: Sequence[Entry]) -> Iterator[str]:
    for previous, entry in zip([None, *entries], entries, strict=False):
        if previous is None or previous.headings != entry.headings:
            yield from (each for each in entry.headings if previous is None or each not in previous.headings)
        elif _skips(previous, entry):
            yield f"{SKIPPED}\n"
        yield entry.line


def _skips(first: Entry, second: Entry) -> bool:
    """Whether two excerpts of one day would seem to follow each other, though they did not."""
    same_day = first.turn_id is not None and first.subheading == second.subheading
    return same_day and second.previous_id != first.turn_id


def _count_skips(entries: Sequence[Entry]) -> int:
    return sum(starmap(_skips, pairwise(entries)))


def _size(entry: Entry) -> int:
    return len(entry.line.encode()) + (len(entry.result.model_dump_json().encode()) if entry.result else 0)


def _escaped(text: str) -> str:
    return defuse_markers(one_line(text)).replace("“", '"').replace("”", '"')
