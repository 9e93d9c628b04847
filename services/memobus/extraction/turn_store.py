"""Stored messages as the turns of a conversation."""

from collections.abc import Collection, Iterable, Sequence

from memobus.extraction.turns import Turn
from memobus.store.database import Transaction
from memobus.store.messages import MESSAGE_COLUMNS, RECALLABLE, StoredMessage
from memobus.store.spaces import Space
from memobus.text.passages import GAP

_WORDS = "SELECT id, content FROM recallable_messages WHERE space_id = $1 AND id = ANY ($2)"

# An answer is not read with a message that its own agent may not see.
_REPLIED_TO = f"""
SELECT {MESSAGE_COLUMNS} FROM {RECALLABLE} WHERE space_id = $1 AND is_spoken AND id = ANY (ARRAY(
    SELECT asked.id FROM messages own, LATERAL (
        SELECT id, agent_id FROM messages
        WHERE (space_id, thread_id, external_id) = ($1, own.thread_id, own.reply_to) OFFSET 0) asked
    WHERE own.space_id = $1 AND own.id = ANY ($2)
      AND (asked.agent_id IS NULL OR asked.agent_id = own.agent_id)))
ORDER BY sent_at, arrival
"""


async def replied_to(tx: Transaction, messages: Sequence[StoredMessage]) -> list[StoredMessage]:
    """Returns the messages that these name in `reply_to`, unless they are among them."""
    present = {message.external_id for message in messages}
    ids = [message.id for message in messages if message.reply_to and message.reply_to not in present]
    return [StoredMessage(*row) for row in await tx.conn.fetch(_REPLIED_TO, tx.space.id, ids)] if ids else []


async def changed_among(tx: Transaction, turns: Collection[Turn]) -> set[int]:
    """Returns the ids of turns deleted or redacted since they were read. Call it under the space's lock."""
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
            external_id=message.external_id,
            reply_to=message.reply_to,
        )
        for message in messages
        if message.role in ("user", "assistant", "episode")
        and message.content not in ("", GAP)
        and message.speaker_id not in space.muted
    ]
