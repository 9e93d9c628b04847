"""Puts today's and yesterday's log into a block."""

from collections.abc import Iterator

from memobus.query.context.block import Entry, Section
from memobus.query.context.composer import Composer
from memobus.query.documents.days import Day
from memobus.query.prompt.store import Situation

_MOST_LINES = 30


def add_days(composer: Composer, situation: Situation, own_thread: str) -> None:
    """The latest lines are the last to be given up. The prompt's own thread is there in full already."""
    # Those that still hold get a line of their own, and those that do not must not come back in a summary.
    learned = [each.text for day in situation.days for each in day.memories]
    entries = [entry for day in situation.days for entry in _entries(day, own_thread)]
    with composer.block.growing_by(composer.block.room // 6):
        for entry in sorted(entries, key=lambda entry: entry.order, reverse=True)[:_MOST_LINES]:
            composer.add_summary(entry, elsewhere=learned)
    with composer.block.growing_by(composer.block.room // 6):
        for each in situation.learned_lately:
            composer.add_standing(each, Section.DAYS)


def _entries(day: Day, own_thread: str) -> Iterator[Entry]:
    for talk in day.conversations:
        if talk.thread_id != own_thread:
            label = f"Conversation on {day.date}"
            yield Entry(Section.DAYS, label, talk.summary or talk.title, order=(talk.last_at.timestamp(),))
    for episode in day.episodes:
        yield Entry(Section.DAYS, f"Your note of {day.date}", episode.text, order=(episode.at.timestamp(),))
