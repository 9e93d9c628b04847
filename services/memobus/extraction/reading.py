"""Stored messages as the turns of a conversation."""

from collections.abc import Iterable

from memobus.extraction.turns import Turn
from memobus.store.messages import StoredMessage
from memobus.store.spaces import Space

SPOKEN = "role IN ('user', 'assistant', 'episode') AND content <> ''"
"""In SQL, the messages worth reading: no system prompts, tool calls or tool results."""


def as_turns(messages: Iterable[StoredMessage], space: Space) -> list[Turn]:
    """Leaves out what `SPOKEN` does, and the words of anyone whose memory is off."""
    return [
        Turn(
            id=message.id,
            role=message.role,
            speaker_id=message.speaker_id or (space.user_id if message.role == "user" else None),
            speaker_name=message.speaker_name,
            content=message.content,
            sent_at=message.local_time(space.settings.zone),
        )
        for message in messages
        if message.role in ("user", "assistant", "episode")
        and message.content
        and message.speaker_id not in space.muted
    ]
