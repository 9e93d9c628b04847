"""From a message as it was sent to the row that would be stored."""

import hashlib
import json
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from memobus.contracts import limits
from memobus.contracts.errors import TooLarge
from memobus.contracts.messages import AddMessages, NewMessage, Speaker
from memobus.contracts.parts import Image, take_apart
from memobus.ingest.arrival import Arrival
from memobus.store.messages import StoredMessage
from memobus.store.spaces import Space
from memobus.text.reasoning import without_reasoning
from memobus.text.scrubbing import scrub

# The database gives a row its own id and its thread's.
_UNSAVED = 0


@dataclass(frozen=True)
class Draft:
    message: StoredMessage
    position: int = 0
    # The fields that the caller named. An edit keeps the others as they were.
    given: frozenset[str] = frozenset()
    images: tuple[Image, ...] = ()
    original_digest: bytes | None = None
    # Whether it held only reasoning or the like, which leaves nothing to store.
    is_empty: bool = False

    @property
    def digest(self) -> bytes:
        said = [
            _without_reasoning(self.message.content, self.message.role),
            self.message.tool_calls,
            self.message.tool_results,
        ]
        return hashlib.sha256(json.dumps(said, sort_keys=True).encode()).digest()


def drafts_of(request: AddMessages, space: Space, arrival: Arrival, now: datetime) -> list[Draft]:
    agent_id = None if request.shared else request.agent_id
    sent_at = arrival.time if arrival.by_event else now
    return [
        _within_limits(_draft(message, position, agent_id, space, arrival, sent_at))
        for position, message in enumerate(request.messages)
    ]


def _draft(
    new: NewMessage,
    position: int,
    agent_id: str | None,
    space: Space,
    arrival: Arrival,
    default_time: datetime,
) -> Draft:
    mask = space.settings.mask_secrets
    parts = take_apart(new.content)
    speaker = new.speaker or Speaker()
    offset = new.sent_at.utcoffset() if new.sent_at else None
    message = StoredMessage(
        id=_UNSAVED,
        thread_id=_UNSAVED,
        external_id=new.id or arrival.message_id(position),
        agent_id=agent_id,
        role=new.role,
        speaker_id=speaker.id,
        speaker_name=speaker.name,
        content=scrub(_without_reasoning(parts.text, new.role), mask=mask),
        sent_at=space.time(new.sent_at) or default_time,
        # Servers write UTC whatever the sender's clock shows, so it says nothing about their zone.
        utc_offset=int(offset.total_seconds()) if offset else None,
        edited_at=space.time(new.edited_at),
        arrival=arrival.nanoseconds + position,
        tags=new.tags or [],
        metadata=scrub(new.metadata or {}, mask=mask),
        tool_calls=scrub(_all_calls(new.tool_calls or [], parts.tool_calls), mask=mask),
        tool_call_id=new.tool_call_id,
        tool_results=scrub(parts.tool_results, mask=mask),
        extract=new.extract,
        reply_to=new.reply_to,
    )
    given = frozenset(name for name in new.model_fields_set if getattr(new, name) is not None)
    is_only_reasoning = bool(parts.text.strip()) and not _without_reasoning(parts.text, new.role)
    is_empty = (is_only_reasoning or (bool(parts.asides) and parts.is_empty)) and not message.tool_calls
    return Draft(_as_tool_result(message), position, given, tuple(parts.images), is_empty=is_empty)


def _without_reasoning(text: str, role: str) -> str:
    return without_reasoning(text) if role == "assistant" else text


def _all_calls(listed: list[dict[str, Any]], in_content: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Drops duplicates, because LangChain lists a call both in the content and in `tool_calls`."""
    ids = {str(call["id"]) for call in listed if call.get("id")}
    return [*listed, *(call for call in in_content if str(call["id"]) not in ids)]


def _as_tool_result(message: StoredMessage) -> StoredMessage:
    """Anthropic sends a tool's result under the role `user`, though no person said it."""
    if message.content or message.tool_calls or not message.tool_results:
        return message
    if len(message.tool_results) > 1:
        return replace(message, role="tool")
    (result,) = message.tool_results
    return replace(message, role="tool", tool_results=[], **result)


def _within_limits(draft: Draft) -> Draft:
    field = f"messages.{draft.position}.content"
    if len(draft.message.content) > limits.MAX_MESSAGE_CHARS:
        raise TooLarge(f"{field}: should have at most {limits.MAX_MESSAGE_CHARS} characters", field=field)
    if len(draft.message.public("").model_dump_json().encode()) > limits.MAX_MESSAGE_BYTES:
        raise TooLarge(f"{field}: should have at most {limits.MAX_MESSAGE_BYTES} bytes as JSON", field=field)
    return draft
