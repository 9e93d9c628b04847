"""A fact that is to be hidden or marked, and the rows of `redactions` that do so."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple
from uuid import UUID

from memobus.text.sentences import split_sentences

Cause = Literal["forgotten", "discarded", "outdated"]

ANSWER_OPENING, ANSWER_JOINT = 'Asked "', '", I said: '
"""The local extractor writes these around the question when it keeps an answer as a memory."""

_MAX_SENTENCES = 100


def sentences_of(message: str) -> list[str]:
    """Returns the sentences that stand in for a fact of which only its message is known."""
    return split_sentences(message)[:_MAX_SENTENCES]


class Redaction(NamedTuple):
    """A row of `redactions`."""

    message_id: int
    cause: Cause
    memory_id: UUID | None = None
    part: int | None = None
    start: int = 0
    stop: int = 0
    is_source: bool = False
    since: datetime | None = None


@dataclass(frozen=True, kw_only=True)
class Fact:
    cause: Cause
    since: datetime
    memory_id: UUID | None
    texts: Sequence[str]
    quotes: Sequence[str] = ()
    sources: Sequence[int] = ()
    replies: Sequence[int] = ()
    """The replies to sources that are gone."""
    subject: str | None = None
    agent_id: str | None = None
    names_a_topic: bool = False
    """True if `texts` is a request's words. They only point to a fact, so restating them is no echo."""
    is_whole_message: bool = False
    """True if all of the source is hidden. Messages before it are then not searched for echoes."""
    keeps_user_messages: bool = False
    """True if only echoes by the assistant are hidden, as when a person deletes one of their messages."""
    only_in_replies: bool = False
    still_said: str = ""
    """After an edit, the message's new text. Its words do not give the fact away."""

    def redaction(self, message_id: int, *place: int, is_source: bool = False) -> Redaction:
        part, start, stop = place or (None, 0, 0)
        return Redaction(message_id, self.cause, self.memory_id, part, start, stop, is_source, self.since)
