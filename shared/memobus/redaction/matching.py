"""Decides which parts of one message tell or echo a fact."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass

from memobus.redaction.facts import Fact, Redaction
from memobus.redaction.mentions import SplitText, Wording
from memobus.store.messages import StoredMessage

_MAX_FACTS_TO_A_TERM = 20


@dataclass(frozen=True)
class FactMatcher:
    """Finds one fact in messages, by wordings that are adjusted to the fact's space."""

    fact: Fact
    wordings: Sequence[Wording]

    def in_source(self, message: StoredMessage, texts: Sequence[SplitText]) -> Iterator[Redaction]:
        """Redacts the clauses that told the fact or, if those cannot be found, the whole message."""
        spans = [] if self.fact.is_whole_message else texts[0].source_clauses(self.wordings, self.fact.quotes)
        # Each source of an updated fact tells only a part of it, so any shared word marks a clause.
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
        # A person's own message is not cut for a fact that some current memory also holds.
        wordings = [each for each in self.wordings if each.unique_terms or message.role != "user"]
        for part, text in enumerate(texts):
            for span, said in text.sentences:
                if any(self._is_echo(each, said, is_reply) for each in wordings):
                    yield self.fact.redaction(message.id, part, *span)

    def in_edited_source(self, message: StoredMessage, texts: Sequence[SplitText]) -> Iterator[Redaction]:
        """Redacts the fact in the new version of its source, which may no longer tell it."""
        for span in texts[0].source_clauses(self.wordings, self.fact.quotes):
            yield self.fact.redaction(message.id, 0, *span, is_source=True)
        yield from self.echoes_in(message, texts, is_reply=False)

    def is_echoed_by(self, text: SplitText) -> bool:
        return any(self._is_echo(each, said, False) for each in self.wordings for _, said in text.sentences)

    def _is_echo(self, wording: Wording, said: Set[str], is_reply: bool) -> bool:
        """A weaker match is enough for a forgotten fact, since a leak costs more than a lost sentence."""
        is_forgotten = self.fact.cause == "forgotten"
        if (is_forgotten or is_reply) and wording.revealing_terms & said:
            return True
        if is_forgotten and is_reply and wording.is_touched_by(said):
            return True
        return not self.fact.names_a_topic and wording.is_restated_by(said)


class MatcherIndex:
    """Looks matchers up by their terms, so that a text is checked only against facts that it may echo."""

    def __init__(self, matchers: Sequence[FactMatcher]) -> None:
        self._matchers = matchers
        self.lookup_terms = {
            term: word for s in matchers for one in s.wordings for term, word in one.lookup_terms.items()
        }
        self._by_term: dict[str, list[int]] = defaultdict(list)
        for number, each in enumerate(matchers):
            for term in {term for wording in each.wordings for term in wording.lookup_terms}:
                self._by_term[term].append(number)

    def possible_matches(self, texts: Sequence[SplitText]) -> list[FactMatcher]:
        said = {term for text in texts for sentence in text.sentences for term in sentence.terms}
        numbers = {n for term in said for n in self._by_term.get(term, [])[:_MAX_FACTS_TO_A_TERM]}
        return [self._matchers[number] for number in sorted(numbers)]

    def echoed_by(self, words: str | None, language: str) -> list[Fact]:
        text = SplitText(words or "", language)
        return [each.fact for each in self.possible_matches([text]) if each.is_echoed_by(text)]
