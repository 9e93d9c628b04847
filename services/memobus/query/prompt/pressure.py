"""What a full prompt loses, and whether a summary would save any of it."""

from collections.abc import Sequence

from memobus.query.prompt.fitting import Fitted
from memobus.query.prompt.store import Situation
from memobus.query.prompt.turns import Turn


def dropped_messages(situation: Situation, fitted: Fitted) -> int:
    messages = situation.messages
    return situation.unread + (messages.index(fitted.first_kept) if fitted.first_kept else len(messages))


def needs_summary(situation: Situation, turns: Sequence[Turn], fitted: Fitted, budget: int) -> bool:
    """A long thread is always under pressure, and must not pay for a summary at each turn."""
    if situation.summary is None:
        return bool(turns)
    covered_to = situation.summary.covers_to
    uncovered = [
        turn for turn in turns if turn.source and turn.source.content and turn.source.sent_at > covered_to
    ]
    is_slipping = fitted.first_kept is None or fitted.first_kept.sent_at > covered_to
    return bool(uncovered) and (is_slipping or sum(turn.tokens for turn in uncovered) >= budget // 10)
