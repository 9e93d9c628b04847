"""What a summary says, and how long it may be."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from memobus.text.tokens import count_tokens, truncate_tokens

_LONGEST_TITLE = 60
_MAX_ITEMS = 6
_ITEM_TOKENS = 40


# Models write null for "none".
Items = Annotated[list[str], BeforeValidator(lambda items: items or [])]


class Summary(BaseModel):
    title: str = ""
    text: str
    topics: Items = []
    decisions: Items = []
    action_items: Items = []


@dataclass(frozen=True)
class TokenBudget:
    """Tokens for the text, and for the text and the lists together."""

    text: int
    total: int

    @classmethod
    def for_thread(cls, thread_tokens: int) -> "TokenBudget":
        """A tenth of the thread, with a floor so that a short thread's summary can still say something."""
        tenth = thread_tokens // 10
        total = min(max(tenth, 120), 600)
        return cls(text=min(max(tenth, 40), total * 2 // 3), total=total)


def fit(summary: Summary, budget: TokenBudget) -> Summary:
    """Cuts the text to its budget, then takes from each list in turn while there is room."""
    text = truncate_tokens(summary.text.strip(), budget.text)
    room = budget.total - count_tokens(text)
    offered = [_items(summary.decisions), _items(summary.action_items), _items(summary.topics)]
    decisions, action_items, topics = kept = [list[str]() for _ in offered]
    for row in zip_longest(*offered):
        for item, items in zip(row, kept, strict=True):
            if item and (tokens := count_tokens(item) + 1) <= room:
                items.append(item)
                room -= tokens
    title = as_title(summary.title)
    return Summary(title=title, text=text, topics=topics, decisions=decisions, action_items=action_items)


def as_title(text: str) -> str:
    """One short line, cut between words where the script has them."""
    line = " ".join(text.split()).strip("#*\"'“” ").rstrip(".。")
    if len(line) <= _LONGEST_TITLE:
        return line
    cut = line.rfind(" ", _LONGEST_TITLE // 2, _LONGEST_TITLE)
    return line[: cut if cut > 0 else _LONGEST_TITLE - 1].rstrip(",;:") + "…"


def _items(texts: Sequence[str]) -> list[str]:
    lines = dict.fromkeys(" ".join(text.split()) for text in texts if text.strip())
    return [truncate_tokens(line, _ITEM_TOKENS) for line in list(lines)[:_MAX_ITEMS]]
