"""Finds where a text tells or echoes a fact. It goes by shared words, so it needs no model."""

import re
from collections.abc import Collection, Iterable, Iterator, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from memobus.text import vocabulary
from memobus.text.dates import without_resolved_dates
from memobus.text.passages import Span
from memobus.text.sentences import sentence_spans
from memobus.text.terms import terms
from memobus.text.tokens import token_ranks

_CLAUSE_BREAK = re.compile(r"(?<=[,;:])\s+|\s+(?=[-–—]\s|and\s|but\s)|(?<=[，、；])")
# Tools write JSON. Half a surrogate pair is no letter.
_ESCAPE = re.compile(r"\\{1,4}(?:u(?![dD][89a-fA-F])([0-9a-fA-F]{4})|[nrt])")
_WORD = re.compile(r"\w+(?:[-./,:]\d+)*")
_COMMON_NUMBER = re.compile(r".{1,2}|(?:19|20)\d\d|\d00")
_COMMONPLACE = vocabulary.TIMES | vocabulary.TASTES | vocabulary.PEOPLE_AND_PETS | vocabulary.CHANGES
# Ranks in the tokenizer's vocabulary, which has the commonest words first.
_UNCOMMON, _RARE = 8_000, 25_000
_MAX_LOOKUP_TERMS = 8
_MIN_COVERAGE = 0.75
_LONGEST_WORDING = 1_000


@dataclass(frozen=True)
class Wording:
    """One way in which a fact was put."""

    text: str
    terms: frozenset[str]
    lookup_terms: dict[str, str]
    """The terms by which its echoes are looked up, each with its word as it was written."""
    unique_terms: frozenset[str]
    """The terms that no current memory has."""
    revealing_terms: frozenset[str]
    """The terms that give the fact away by themselves, as the name of an illness does."""

    @classmethod
    def of(cls, text: str, language: str, ignored: Set[str] = frozenset()) -> "Wording":
        text = without_resolved_dates(text[:_LONGEST_WORDING])
        all_terms = frozenset(terms(text, language)) - ignored
        rated = sorted({each for each in _rated(text, language) if each[1] in all_terms}, reverse=True)
        lookup_terms = [each for each in rated[:_MAX_LOOKUP_TERMS] if each[0] >= _RARE or each is rated[0]]
        revealing_terms = frozenset(term for rarity, term, _ in lookup_terms if rarity >= _UNCOMMON)
        return cls(
            text, all_terms, {term: word for _, term, word in lookup_terms}, all_terms, revealing_terms
        )

    def in_space(self, known: Set[str], frequent: Set[str]) -> "Wording":
        """Adjusts it to a space whose memories have the `known` terms and whose chats the `frequent`."""
        return replace(
            self, unique_terms=self.terms - known, revealing_terms=self.revealing_terms - known - frequent
        )

    def is_restated_by(self, said: Set[str]) -> bool:
        shared = self.terms & said
        if not shared & self.unique_terms:
            return bool(shared) and shared == self.terms
        enough = max(min(2, len(self.terms)), len(self.terms) / 2)
        return len(shared) >= enough and not shared.isdisjoint(self.lookup_terms)

    def is_touched_by(self, said: Set[str]) -> bool:
        """Whether it shares a unique term. Very short ones may be another language's articles."""
        return any(len(term) > 2 or not term.isascii() for term in self.unique_terms & said)


class Segment(NamedTuple):
    span: Span
    terms: frozenset[str]


class SplitText:
    """A text with its sentences and clauses, which are split once however many facts are looked for."""

    def __init__(self, text: str, language: str) -> None:
        self._text = text
        self._language = language

    @cached_property
    def sentences(self) -> list[Segment]:
        return [self._segment(*span) for span in sentence_spans(self._text)]

    @cached_property
    def clauses(self) -> list[Segment]:
        found = []
        for start, end in sentence_spans(self._text):
            for gap in _CLAUSE_BREAK.finditer(self._text, start, end):
                found.append(self._segment(start, gap.start()))
                start = gap.end()
            found.append(self._segment(start, end))
        return [each for each in found if each.span.start < each.span.end]

    def source_clauses(self, wordings: Collection[Wording], quotes: Iterable[str]) -> list[Span]:
        """Returns the clauses that a fact came from, or none if the fact's words are too unlike them."""
        for quote in [*(wording.text for wording in wordings), *quotes]:
            words = re.escape(quote.strip(" .\"'"))
            if words and (found := re.search(rf"(?<![a-z]){words}(?![a-z])", self._text, re.IGNORECASE)):
                return [
                    span for span, _ in self.clauses if span.start < found.end() and span.end > found.start()
                ]
        return next(filter(None, map(self._covering, wordings)), [])

    def clauses_with_any_term(self, wordings: Collection[Wording]) -> list[Span]:
        return [span for span, said in self.clauses if any(each.terms & said for each in wordings)]

    def _covering(self, wording: Wording) -> list[Span]:
        wanted, chosen = set(wording.terms), []
        sharing = [each for each in self.clauses if not wanted.isdisjoint(each.terms)]
        while sharing and (best := max(sharing, key=lambda each: len(each.terms & wanted))).terms & wanted:
            chosen.append(best.span)
            wanted -= best.terms
        return chosen if len(wanted) <= (1 - _MIN_COVERAGE) * len(wording.terms) else []

    def _segment(self, start: int, end: int) -> Segment:
        words = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else " ", self._text[start:end])
        return Segment(Span(start, end), frozenset(terms(words, self._language)))


def _rated(text: str, language: str) -> Iterator[tuple[int, str, str]]:
    """Yields (rarity, term, word). A number's groups count too, since an echo may group them otherwise."""
    for found in _WORD.finditer(text):
        word, opens = found[0], not text[: found.start()].strip()[-1:].isalnum()
        for place, term in enumerate(terms(word, language)):
            if not place:
                yield _rarity(word, opens=opens), term, word
            elif len(term) > 3 or not term.isascii():
                yield _rarity(term, opens=opens), term, term


def _rarity(word: str, *, opens: bool) -> int:
    lowered = word.lower()
    if any(map(str.isdigit, word)):
        return 0 if _COMMON_NUMBER.fullmatch(word) else 2 * _RARE
    if lowered in _COMMONPLACE or len(word) < 2:
        return 0
    first, *more = token_ranks(f" {lowered}")
    is_a_name = word[0].isupper() and not opens
    return first + _RARE * (bool(more) or is_a_name or lowered in vocabulary.HEALTH)
