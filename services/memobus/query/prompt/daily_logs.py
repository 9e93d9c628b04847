"""Puts today's and yesterday's log into a block."""

from memobus.query.context.block import Entry, Section
from memobus.query.context.composer import Composer
from memobus.query.documents.days import Day
from memobus.query.prompt.store import PromptInputs
from memobus.redaction.outdated import Outdated

_MAX_LINES = 20


def add_days(composer: Composer, stored: PromptInputs, own_thread: str) -> None:
    """Episodes, conversations and what was learned each get a share, which the latest lines take first."""
    block, days = composer.block, stored.days
    share = block.room // 8
    with block.growing_by(share):
        for entry in [entry for day in days for entry in _episodes(day)][:_MAX_LINES]:
            composer.add_episode(entry)
    # The summaries leave these out: a current memory gets its own line, and an ended one must not return.
    learned = [each.text for day in days for each in day.memories]
    with block.growing_by(share):
        conversations = [each for day in days for each in _conversations(day, own_thread)]
        for entry, outdated in conversations[:_MAX_LINES]:
            composer.add_summary(entry, outdated, learned)
    with block.growing_by(share):
        for each in stored.learned_lately:
            composer.add_known(each, Section.DAYS)


def _episodes(day: Day) -> list[Entry]:
    return [
        Entry(Section.DAYS, f"Your note of {day.date}", episode.text, order=(episode.at.timestamp(),))
        for episode in reversed(day.episodes)
    ]


def _conversations(day: Day, own_thread: str) -> list[tuple[Entry, list[Outdated]]]:
    """Leaves out the prompt's own thread, which the prompt shows in full."""
    label = f"Conversation on {day.date}"
    return [
        (
            Entry(Section.DAYS, label, talk.summary or talk.title, order=(talk.first_at.timestamp(),)),
            talk.outdated_in_summary if talk.summary else talk.outdated_in_title,
        )
        for talk in reversed(day.conversations)
        if talk.thread_id != own_thread
    ]
