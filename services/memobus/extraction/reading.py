"""Stored messages as the turns of a conversation."""

from collections.abc import Collection, Iterable

from memobus.extraction.turns import Turn
from memobus.store.database import Transaction
from memobus.store.messages import StoredMessage
from memobus.store.spaces import Space
from memobus.text.passages import GAP

_WORDS = "SELECT id, content FROM recallable_messages WHERE space_id = $1 AND id = ANY ($2)"


async def changed_among(tx: Transaction, turns: Collection[Turn]) -> set[int]:
    """Those that have been deleted or redacted since they were read. Call it under the space's lock."""
    rows = await tx.conn.fetch(_WORDS, tx.space.id, [turn.id for turn in turns])
    now = {row["id"]: row["content"] for row in rows}
    return {turn.id for turn in turns if now.get(turn.id) != turn.content}


def as_turns(messages: Iterable[StoredMessage], space: Space) -> list[Turn]:
    """Leaves out system prompts, tool calls and results, and the words of anyone whose memory is off."""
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
        and message.content not in ("", GAP)
        and message.speaker_id not in space.muted
    ]
