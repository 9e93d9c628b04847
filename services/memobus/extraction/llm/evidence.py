"""Decides whether the messages bear out a fact that a model wrote."""

import re
from collections.abc import Mapping
from enum import StrEnum

from memobus.contracts.limits import MAX_MEMORY_CHARS
from memobus.extraction.llm.prompt import Fact
from memobus.extraction.local.classifier import shipped_classifier
from memobus.extraction.transcript import Transcript
from memobus.extraction.turns import Turn
from memobus.memories.candidate import Candidate
from memobus.memories.description import keywords_of
from memobus.memories.statements import REQUEST_TO_REMEMBER
from memobus.text.sentences import split_sentences
from memobus.text.small_talk import is_small_talk
from memobus.text.terms import fold, terms

_MOST_KEYWORDS = 5
_LONGEST_LABEL = 48
_NO_REQUEST = 0.05

Subjects = Mapping[str, str | None]
"""The roles besides `user` whose messages may yield facts, and whom those facts are about."""


class Rejection(StrEnum):
    UNKNOWN_SOURCE = "unknown_source"
    WRONG_SPEAKER = "wrong_speaker"
    UNSUPPORTED = "unsupported"


def weigh(fact: Fact, transcript: Transcript, subjects: Subjects) -> Candidate | Rejection:
    if not fact.sources or not set(fact.sources) <= transcript.turns.keys():
        return Rejection.UNKNOWN_SOURCE
    fact = _cited_by_its_quote(fact, transcript)
    own = _own_messages(fact, transcript, subjects)
    if not own:
        return Rejection.WRONG_SPEAKER
    if len(fact.sentence) > MAX_MEMORY_CHARS or not any(_bears_out(fact, n, transcript) for n in own):
        return Rejection.UNSUPPORTED
    return _candidate(fact, own[-1], transcript, subjects)


def _candidate(fact: Fact, last_own: int, transcript: Transcript, subjects: Subjects) -> Candidate:
    statement = transcript.turns[last_own]
    cited = [transcript.turns[number] for number in sorted(fact.sources) if number <= last_own]
    subject = statement.speaker_id if statement.role == "user" else subjects[statement.role]
    text = " ".join(transcript.without_aliases(fact.sentence).split())
    keywords = tuple(word[:_LONGEST_LABEL] for word in fact.keywords[:_MOST_KEYWORDS] if word.strip())
    is_a_request = fact.forget and _may_ask_to_forget(fact, statement)
    return Candidate(
        text=text,
        quote=fact.quote if _quotes(fact, statement) else None,
        kind="instruction" if fact.kind == "rule" and statement.role != "episode" else fact.kind,
        category=fact.category,
        permanence=fact.permanence,
        subject=subject,
        sources=tuple(dict.fromkeys(turn.id for turn in cited)),
        said_at=statement.sent_at,
        predicate=re.sub(r"\W+", "_", (fact.predicate or "").lower()).strip("_")[:_LONGEST_LABEL] or None,
        keywords=keywords or keywords_of(text),
        importance=10 if _was_asked_for(fact, statement) else fact.importance,
        confidence=1 if is_a_request else fact.confidence,
        intent="forget" if is_a_request else "remember",
    )


def _may_ask_to_forget(fact: Fact, turn: Turn) -> bool:
    """A weak model sets `forget` on a message that says nothing but the fact."""
    if turn.role != "user" or set(terms(turn.content)) - set(terms(fact.sentence)):
        return turn.role == "user"
    prediction = shipped_classifier().predict(turn.content[:MAX_MEMORY_CHARS])
    return prediction.forgets > _NO_REQUEST or not prediction.is_english


def _cited_by_its_quote(fact: Fact, transcript: Transcript) -> Fact:
    """Small models copy words better than ids, so a quote that fits just one message corrects the ids."""
    quoted = [number for number, turn in transcript.turns.items() if _quotes(fact, turn)]
    if len(quoted) != 1 or quoted[0] in fact.sources:
        return fact
    # Anyone else's words may be the question that the cited message confirms.
    is_own = transcript.speaker(transcript.turns[quoted[0]]) == fact.speaker
    return fact.model_copy(update={"sources": quoted}) if is_own else fact


def _own_messages(fact: Fact, transcript: Transcript, subjects: Subjects) -> list[int]:
    """The new, cited messages by the one whom the fact is about."""
    by_speaker: dict[str, list[int]] = {}
    for number in sorted(fact.sources):
        turn = transcript.turns[number]
        if number >= transcript.first_new and (turn.role == "user" or turn.role in subjects):
            by_speaker.setdefault(transcript.speaker(turn), []).append(number)
    named = _speakers_named(fact.speaker, transcript) or by_speaker.keys()
    possible = [numbers for speaker, numbers in by_speaker.items() if speaker in named]
    return possible[0] if len(possible) == 1 else []


def _speakers_named(about: str, transcript: Transcript) -> set[str]:
    """Models write a name or a role where they were asked for the speaker."""
    turns = transcript.turns.values()
    by_alias = {transcript.speaker(turn) for turn in turns} & {about}
    return by_alias or {transcript.speaker(turn) for turn in turns if about in (turn.speaker_name, turn.role)}


def _bears_out(fact: Fact, number: int, transcript: Transcript) -> bool:
    """Whether this message says the fact, or answers an earlier one that does."""
    turn = transcript.turns[number]
    names = " ".join(each.speaker_name or "" for each in transcript.turns.values())
    claimed = set(terms(transcript.without_aliases(fact.sentence))) - set(terms(f"{names} user"))
    if not is_small_talk(turn.content) and (claimed & set(terms(turn.content)) or _quotes(fact, turn)):
        return bool(claimed)
    answered = {number - 1, *(source for source in fact.sources if source < number)} - {0}
    asked = " ".join(transcript.turns[source].content for source in answered)
    return turn.role == "user" and not _only_asks(turn) and bool(claimed & set(terms(asked)))


def _quotes(fact: Fact, turn: Turn) -> bool:
    """A paraphrase may share no word with its source."""
    return not is_small_talk(fact.quote) and fold(fact.quote).strip(" .\"'") in fold(turn.content)


def _was_asked_for(fact: Fact, turn: Turn) -> bool:
    requests = (text for text in split_sentences(turn.content) if REQUEST_TO_REMEMBER.match(text))
    return not set(terms(" ".join(requests))).isdisjoint(terms(fact.sentence))


def _only_asks(turn: Turn) -> bool:
    return all(sentence.endswith(("?", "？")) for sentence in split_sentences(turn.content))
