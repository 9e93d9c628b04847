"""What a full prompt loses, and whether a summary would save any of it."""

from collections.abc import Sequence

from memobus.query.prompt.fitting import Fitted
from memobus.query.prompt.store import PromptInputs
from memobus.query.prompt.turns import Turn


def dropped_messages(stored: PromptInputs, fitted: Fitted) -> int:
    messages = stored.messages
    return stored.unread + (messages.index(fitted.first_kept) if fitted.first_kept else len(messages))


def needs_summary(stored: PromptInputs, turns: Sequence[Turn], fitted: Fitted, budget: int) -> bool:
    """Whether enough is missing from the thread's summary to write another.

    A long thread is always under pressure, and must not pay for a summary at each turn.
    """
    if stored.summary is None:
        return bool(turns)
    covered_to = stored.summary.covers_to
    uncovered = [
        turn for turn in turns if turn.source and turn.source.content and turn.source.sent_at > covered_to
    ]
    is_slipping = fitted.first_kept is None or fitted.first_kept.sent_at > covered_to
    return bool(uncovered) and (is_slipping or sum(turn.tokens for turn in uncovered) >= budget // 10)
