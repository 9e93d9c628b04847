"""A context block under construction. It knows what each line costs, so it can never outgrow its budget."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from memobus.contracts.search import Result
from memobus.text.context_block import CLOSING, NOTE, OPENING, defuse_markers
from memobus.text.lines import one_line
from memobus.text.tokens import count_tokens, truncate_tokens

# Below this the note would crowd out what it is a note on.
_SMALLEST_BUDGET_WITH_NOTE = 100
# However large the budget, the reply must fit one NATS message.
_MAX_REPLY_BYTES = 700_000
# Where a text meets its quotation marks, tokens can fall differently.
_JOINTS = 2
_SMALLEST_FRAME = 4
_MOST_CHARACTERS_PER_TOKEN = 6


class Section(Enum):
    """In the order shown. Those that do not depend on the query come first, so that prompt caches hit."""

    INSTRUCTIONS = "Instructions"
    RULES = "Rules"
    WARNINGS = "Warnings"
    KNOWN = "Known"
    DAYS = "Today and yesterday"
    THREAD = "This conversation so far"
    RELATED = "Related"
    SUMMARIES = "Summaries"
    EXCERPTS = "Said before"


@dataclass(frozen=True)
class Entry:
    """One line of a block. Lines of a section are sorted by `order`, and else stay as they were added."""

    section: Section
    label: str
    text: str
    result: Result | None = None
    subheading: str = ""
    order: tuple[float, ...] = ()

    @cached_property
    def line(self) -> str:
        """Stored text cannot end its line, its quotation or the block."""
        label = f"{_inert(self.label)}: " if self.label else ""
        since = "".join(
            f"; said since: “{_inert(each)}”" for each in (self.result.said_since if self.result else ())
        )
        return f"- {label}“{_inert(self.text)}”{since}\n"

    @property
    def headings(self) -> list[str]:
        return [f"# {self.section.value}\n", *([f"## {self.subheading}\n"] if self.subheading else [])]


class Block:
    """Costs add up exactly, because no token spans a line break that is followed by `-`, `#` or `<`."""

    def __init__(self, max_tokens: int, model: str | None) -> None:
        self._max_tokens = max_tokens
        self._model = model
        self._head = f"{OPENING}\n" + (f"{NOTE}\n" if max_tokens >= _SMALLEST_BUDGET_WITH_NOTE else "")
        self._entries: list[Entry] = []
        self._lines: set[str] = set()
        self._costs: dict[str, int] = {}
        self._bytes = 0
        self._used = self._cost_of(self._head) + self._cost_of(CLOSING)

    @property
    def room(self) -> int:
        return self._max_tokens - self._used

    @contextmanager
    def capped_at(self, tokens: int) -> Iterator[None]:
        """For a while, the whole block may not grow beyond this."""
        before = self._max_tokens
        self._max_tokens = min(before, tokens)
        try:
            yield
        finally:
            self._max_tokens = before

    def growing_by(self, tokens: int) -> AbstractContextManager[None]:
        return self.capped_at(self._used + tokens)

    def may_fit(self, text: str) -> bool:
        """A guess that spares the work on what has next to no chance."""
        return _SMALLEST_FRAME + len(text) // _MOST_CHARACTERS_PER_TOKEN <= self.room

    def _cost(self, entry: Entry) -> int:
        """The tokens that adding this entry would take, with any heading that it would bring along."""
        new_headings = [heading for heading in entry.headings if heading not in self._lines]
        return sum(map(self._cost_of, [entry.line, *new_headings]))

    def add(self, entry: Entry, *, shorten: bool = False) -> bool:
        """Add the entry if it is not there yet and fits, or, with `shorten`, if its beginning does."""
        if shorten and self._cost(entry) > self.room:
            entry = self._shortened(entry)
        line, cost = entry.line, self._cost(entry)
        if not entry.text or cost > self.room or line in self._lines:
            return False
        size = len(line.encode()) + (len(entry.result.model_dump_json().encode()) if entry.result else 0)
        if self._bytes + size > _MAX_REPLY_BYTES:
            return False
        self._entries.append(entry)
        self._lines.update([line, *entry.headings])
        self._used += cost
        self._bytes += size
        return True

    @property
    def entries(self) -> list[Entry]:
        """In the order shown."""
        sections = list(Section)
        return sorted(self._entries, key=lambda entry: (sections.index(entry.section), entry.order))

    @property
    def text(self) -> str:
        """Empty when there is nothing to say."""
        lines = dict.fromkeys(line for entry in self.entries for line in [*entry.headings, entry.line])
        return f"{self._head}{''.join(lines)}{CLOSING}" if lines else ""

    @property
    def tokens(self) -> int:
        return self._used if self._entries else 0

    def _shortened(self, entry: Entry) -> Entry:
        room = self.room - self._cost(replace(entry, text="")) - _JOINTS
        return replace(entry, text=truncate_tokens(_inert(entry.text), room, self._model))

    def _cost_of(self, text: str) -> int:
        if text not in self._costs:
            self._costs[text] = count_tokens(text, self._model)
        return self._costs[text]


def _inert(text: str) -> str:
    return defuse_markers(one_line(text)).replace("“", '"').replace("”", '"')
