"""Turns what people said into candidates, keeping their own sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from memobus.extraction.local.classifier import Classifier, shipped_classifier
from memobus.extraction.local.own_words import own_sentences
from memobus.extraction.local.selection import worth_keeping
from memobus.extraction.local.standing_alone import adds_detail, stands_alone
from memobus.extraction.local.trimming import statements_in
from memobus.extraction.turns import Turn
from memobus.memories.attributes import attributes_in
from memobus.memories.candidate import Candidate
from memobus.memories.description import describe, keywords_of
from memobus.memories.statements import REQUEST_TO_FORGET, REQUEST_TO_REMEMBER
from memobus.text.dates import find_dates

_LONGEST_SENTENCE = 500
_MOST_PER_MESSAGE = 50
_RECURRING = re.compile(r"\b(?:birthday is|anniversary is|every|each|usually)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _Kept:
    text: str
    label: str
    certainty: float
    was_asked_for: bool = False
    memorable: bool = True


def extract_locally(turns: Sequence[Turn], classifier: Classifier | None = None) -> list[Candidate]:
    """The candidates in `turns`. Each message is read alone, so batching never changes the result."""
    classifier = classifier or shipped_classifier()
    return [
        _candidate(kept, turn)
        for turn in turns
        if turn.role == "user"
        for kept in _most_certain(_kept_in(turn.content, classifier))
    ]


def _kept_in(content: str, classifier: Classifier) -> list[_Kept]:
    kept: list[_Kept] = []
    follows_a_kept_one = False
    for sentence in own_sentences(content):
        if len(sentence) > _LONGEST_SENTENCE:
            follows_a_kept_one = False
        elif follows_a_kept_one and _continues(kept[-1], sentence):
            kept[-1] = replace(kept[-1], text=f"{kept[-1].text} {sentence}")
            follows_a_kept_one = False
        else:
            found = list(_kept_of_sentence(sentence, classifier))
            kept += found
            follows_a_kept_one = bool(found)
    return kept


def _continues(kept: _Kept, sentence: str) -> bool:
    """A statement that can be superseded is kept bare, so that nothing else goes with it."""
    if kept.label == "preference" or sentence.endswith("?") or not adds_detail(sentence):
        return False
    return not attributes_in(kept.text)


def _kept_of_sentence(sentence: str, classifier: Classifier) -> Iterator[_Kept]:
    is_polite_request = sentence.endswith("?") and re.match(r"(?i)(?:can|could|will|would) you", sentence)
    if is_polite_request and (request := REQUEST_TO_REMEMBER.match(sentence)) and " that" in request[0]:
        sentence = f"Remember that {sentence[request.end() : -1]}."
    for statement in statements_in(sentence):
        if REQUEST_TO_FORGET.match(statement):
            yield _Kept(statement, "fact", 1, memorable=False)
        elif request := REQUEST_TO_REMEMBER.match(statement):
            yield from _asked_for(statement[request.end() :], request[0], classifier)
        elif prediction := worth_keeping(statement, classifier):
            yield _Kept(statement, prediction.label, prediction.keep)


def _asked_for(text: str, request: str, classifier: Classifier) -> Iterator[_Kept]:
    """Whatever follows "remember that" is kept; after "remember," it may be mere encouragement."""
    for statement in statements_in(text[:1].upper() + text[1:] if request[0].isupper() else text):
        if (
            worth_keeping(statement, classifier)
            if request.rstrip().endswith(",")
            else stands_alone(statement)
        ):
            label = classifier.predict(statement).label if classifier.can_read(statement) else "fact"
            yield _Kept(statement, label, 1, was_asked_for=True)


def _most_certain(kept: list[_Kept]) -> list[_Kept]:
    """A pasted diary must not flood the store."""
    best = set(sorted(kept, key=lambda each: -each.certainty)[:_MOST_PER_MESSAGE])
    return [each for each in dict.fromkeys(kept) if each in best]


def _candidate(kept: _Kept, turn: Turn) -> Candidate:
    description = describe(kept.text, kept.label)
    return Candidate(
        text=kept.text if kept.label == "instruction" else _with_dates(kept.text, turn.sent_at),
        kind=description.kind,
        category=description.category,
        permanence=description.permanence,
        subject=turn.speaker_id,
        sources=(turn.id,),
        said_at=turn.sent_at,
        predicate=description.predicate,
        keywords=keywords_of(kept.text),
        importance=10 if kept.was_asked_for else description.importance,
        confidence=round(0.5 + kept.certainty / 2, 2),
        intent="remember" if kept.memorable else "forget",
    )


def _with_dates(text: str, sent_at: datetime) -> str:
    """Write the date after "yesterday", which would otherwise be read from the day of recall."""
    if _RECURRING.search(text):
        return text
    for mention in reversed(find_dates(text, sent_at)):
        if mention.relative:
            text = f"{text[: mention.end]} ({mention.period.label}){text[mention.end :]}"
    return text
