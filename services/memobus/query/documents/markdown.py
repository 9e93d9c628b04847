"""Writes `MEMORY.md` and the daily logs. The same store gives the same bytes, so they diff well."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo
from typing import get_args

from memobus.contracts.memories import Category
from memobus.memories.updates import said_by
from memobus.query.documents.days import Conversation, Day
from memobus.query.shown_memories import ShownMemory
from memobus.redaction.outdated import marked
from memobus.store.spaces import Space
from memobus.text.lines import one_line

EMPTY_SOUL = "# Soul\n\n## Values\n\n## Style\n\n## Boundaries\n\n## Learned preferences\n"

# A document travels in one reply, where JSON can double its backslashes.
_MAX_BYTES = 420_000
_MARKUP = re.compile(r"[\\`*\[\]<>~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|^[#+-]|#$")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def escaped(text: str) -> str:
    """One line that renders as the text itself."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text)))


def memory_document(memories: Sequence[ShownMemory], total: int, space: Space) -> str:
    """`memories` come most important first, which decides what a document that is too large leaves out."""
    lines = _that_fit(_memory_line(each, space, dated=True) for each in memories)
    in_order = sorted(
        zip(memories, lines, strict=False), key=lambda pair: (pair[0].memory.valid_from, pair[1])
    )
    sections = ""
    for category in get_args(Category):
        own = [line for each, line in in_order if each.memory.category == category]
        sections += _section(category.replace("_", " ").capitalize(), own)
    return "# Memory\n" + (sections or "\nNothing is remembered yet.\n") + _left_out(total - len(lines))


def daily_log(day: Day, space: Space) -> str:
    zone = space.settings.zone
    sections = {
        "Conversations": [_conversation_line(each, zone) for each in day.conversations],
        "Episodes": [f"- {_clock(each.at, zone)} {escaped(each.text)}\n" for each in day.episodes],
        "Learned": [_memory_line(each, space, dated=False) for each in day.memories],
    }
    text, left_out = f"# {day.date}\n", 0
    for title, lines in sections.items():
        kept = _that_fit(lines, _MAX_BYTES // len(sections))
        text += _section(title, kept)
        left_out += len(lines) - len(kept)
    return text + _left_out(left_out)


def _memory_line(shown: ShownMemory, space: Space, *, dated: bool) -> str:
    memory = shown.memory
    notes = [str(memory.valid_from.astimezone(space.settings.zone).date())] if dated else []
    if memory.maturity:
        notes.append(f"{memory.maturity} rule" if memory.maturity != "warning" else "warning")
    if dated and memory.status == "stale":
        notes.append("unconfirmed")
    if memory.valid_to:
        notes.append("outdated")
    elif said_since := said_by(shown.updates, None):
        notes.append("said since: " + "; ".join(map(escaped, said_since)))
    is_owners = memory.subject in (None, space.user_id)
    text = shown.text if is_owners else f"{shown.subject_name or memory.subject}: {shown.text}"
    return f"- {escaped(text)}" + (f" ({', '.join(notes)})\n" if notes else "\n")


def _conversation_line(conversation: Conversation, zone: tzinfo) -> str:
    times = dict.fromkeys(_clock(at, zone) for at in (conversation.first_at, conversation.last_at))
    count = f"{conversation.messages} message{'s' * (conversation.messages != 1)}"
    title = marked(conversation.title, conversation.outdated_in_title, zone)
    summary = marked(conversation.summary or "", conversation.outdated_in_summary, zone)
    return f"- {' to '.join(times)} {escaped(title)} ({count})\n" + (summary and f"  - {escaped(summary)}\n")


def _clock(moment: datetime, zone: tzinfo) -> str:
    return f"{moment.astimezone(zone):%H:%M}"


def _section(title: str, lines: Sequence[str]) -> str:
    return f"\n## {title}\n\n{''.join(lines)}" if lines else ""


def _that_fit(lines: Iterable[str], room: int = _MAX_BYTES) -> list[str]:
    kept = []
    for line in lines:
        room -= len(line.encode())
        if room < 0:
            break
        kept.append(line)
    return kept


def _left_out(count: int) -> str:
    return f"\n{count} more did not fit into this document.\n" if count else ""
