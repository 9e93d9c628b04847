"""A fact that is to be hidden or marked, and the redactions that follow from it in one message."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple
from uuid import UUID

from memobus.redaction.mentions import SplitText, Wording
from memobus.store.messages import StoredMessage
from memobus.text.sentences import split_sentences

Cause = Literal["forgotten", "discarded", "outdated"]

_MAX_SENTENCES = 100


def sentences_of(message: str) -> list[str]:
    """The wordings of a fact of which only its message is known."""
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
    """A request's words only point to a fact, so a sentence that shares them need not tell it."""
    is_whole_message: bool = False
    """All of its source goes, and nothing that was said before that."""
    keeps_user_messages: bool = False
    """Deleting one message takes none of a person's others along."""
    only_in_replies: bool = False
    still_said: str = ""
    """The words of the edit that took its place."""

    def redaction(self, message_id: int, *place: int, is_source: bool = False) -> Redaction:
        part, start, stop = place or (None, 0, 0)
        return Redaction(message_id, self.cause, self.memory_id, part, start, stop, is_source, self.since)


@dataclass(frozen=True)
class FactMatcher:
    """A fact, with its wordings as they stand out in its space."""

    fact: Fact
    wordings: Sequence[Wording]

    def in_source(self, message: StoredMessage, texts: Sequence[SplitText]) -> Iterator[Redaction]:
        """Where the words cannot be told apart, the whole message is taken."""
        spans = [] if self.fact.is_whole_message else texts[0].source_clauses(self.wordings, self.fact.quotes)
        # An updated fact has only a part of itself from each message. A forgotten one still takes it whole.
        if not spans and self.fact.cause == "outdated" and len(self.fact.sources) > 1:
            spans = texts[0].clauses_with_any_term(self.wordings)
        if not spans:
            yield self.fact.redaction(message.id, is_source=True)
            return
        tells_it = not self.fact.names_a_topic
        yield from (self.fact.redaction(message.id, 0, *span, is_source=tells_it) for span in spans)
        for part, text in enumerate(texts if self.fact.cause == "forgotten" else ()):
            for span, said in text.clauses:
                if (part or span not in spans) and any(each.revealing_terms & said for each in self.wordings):
                    yield self.fact.redaction(message.id, part, *span)

    def echoes_in(
        self, message: StoredMessage, texts: Sequence[SplitText], *, is_reply: bool
    ) -> Iterator[Redaction]:
        # A fact that is remembered again, or by another memory, is the person's to repeat.
        wordings = [each for each in self.wordings if each.unique_terms or message.role != "user"]
        for part, text in enumerate(texts):
            for span, said in text.sentences:
                if any(self._is_echo(each, said, is_reply) for each in wordings):
                    yield self.fact.redaction(message.id, part, *span)

    def in_edited_source(self, message: StoredMessage, texts: Sequence[SplitText]) -> Iterator[Redaction]:
        """In another version of the message that told it, which may no longer do so."""
        for span in texts[0].source_clauses(self.wordings, self.fact.quotes):
            yield self.fact.redaction(message.id, 0, *span, is_source=True)
        yield from self.echoes_in(message, texts, is_reply=False)

    def is_echoed_by(self, text: SplitText) -> bool:
        return any(self._is_echo(each, said, False) for each in self.wordings for _, said in text.sentences)

    def _is_echo(self, wording: Wording, said: Set[str], is_reply: bool) -> bool:
        """A leak costs more than a lost sentence, so less is enough for what is forgotten."""
        is_forgotten = self.fact.cause == "forgotten"
        if (is_forgotten or is_reply) and wording.revealing_terms & said:
            return True
        if is_forgotten and is_reply and wording.is_touched_by(said):
            return True
        return not self.fact.names_a_topic and wording.is_restated_by(said)
