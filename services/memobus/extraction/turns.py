"""A message as an extractor sees it."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, kw_only=True)
class Turn:
    id: int
    """The message's row id, which candidates cite."""
    role: str
    speaker_id: str | None
    """In a person's space, that person wherever a `user` message names no speaker."""
    speaker_name: str | None
    content: str
    """What was said, without tool calls, tool results or a pasted context block."""
    sent_at: datetime
    """In the sender's own zone, so that "tomorrow" is their tomorrow."""
    external_id: str | None = None
    """The caller's id of the message."""
    reply_to: str | None = None
    """The `external_id` of the message that it answers."""
