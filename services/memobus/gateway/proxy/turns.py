"""Gives each turn of a chat an id, so that a history that is sent again and again is stored once.

A turn's id comes from what it says, what it answers, and how often that exchange has occurred. It does not
depend on the turn's position, which shifts when a client trims its history.
"""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from memobus.contracts import limits
from memobus.contracts.parts import take_apart
from memobus.contracts.sending import encode_json
from memobus.gateway.proxy.request import ChatMessage
from memobus.text.reasoning import without_reasoning

# Leaves room for the rest of the request.
_MAX_TURN_BYTES = limits.MAX_MESSAGE_BYTES - 10_000
_CUT_TO_CHARS = _MAX_TURN_BYTES // 6


@dataclass(frozen=True)
class Turn:
    id: str
    message: ChatMessage

    def as_new_message(self, speaker_id: str | None) -> dict[str, Any]:
        message = self.message
        body = message.model_dump(include={"content", "tool_calls", "tool_call_id"}, exclude_unset=True)
        if len(message.text) > limits.MAX_MESSAGE_CHARS or len(encode_json(body)) > _MAX_TURN_BYTES:
            body["content"] = message.text[:_CUT_TO_CHARS]
        if (parts := take_apart(body.get("content"))).unknown and parts.is_empty:
            # The model may take a kind of part that `messages.add` would refuse.
            body["content"] = "[file]"
        if message.role == "user" and (speaker_id or message.name):
            body["speaker"] = {"id": speaker_id, "name": message.name}
        role = "tool" if message.role == "function" else message.role
        return {"id": self.id, "role": role, "content": None} | body


def assign_turn_ids(
    messages: Sequence[ChatMessage], participants: tuple[str | None, str | None]
) -> list[Turn]:
    """System messages are left out: they are the application's, and often change with every request."""
    turns = []
    exchanges: Counter[str] = Counter()
    previous = ""
    for message in messages:
        if not message.is_instruction:
            current = _fingerprint(message)
            exchange = _digest([participants, previous, current])
            exchanges[exchange] += 1
            turns.append(Turn(f"{exchange}-{exchanges[exchange]}", message))
            previous = current
    return turns


def split_at_last_reply(turns: list[Turn]) -> tuple[list[Turn], list[Turn]]:
    """Split the turns into those that an earlier request should have stored, and the new ones."""
    end = max((n + 1 for n, turn in enumerate(turns) if turn.message.role == "assistant"), default=0)
    # A history that does not open with the person was cut, and its first turn was stored under another id.
    start = 1 if turns and turns[0].message.role != "user" else 0
    return turns[start:end], turns[end:]


def _fingerprint(message: ChatMessage) -> str:
    """Hash only what clients send back unchanged. They trim spaces and reasoning, and reformat arguments."""
    parts = message.content if isinstance(message.content, list) else []
    attachments = [part.model_extra for part in parts if part.type != "text"]
    calls = [call.get("id") for call in message.tool_calls or []]
    name = message.name if message.role == "user" else None
    text = without_reasoning(message.text) if message.role == "assistant" else message.text
    return _digest([message.role, name, text.strip(), attachments, calls, message.tool_call_id])


def _digest(value: Any) -> str:
    return hashlib.sha256(encode_json(value)).hexdigest()[:24]
