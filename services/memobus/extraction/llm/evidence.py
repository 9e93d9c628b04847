"""Checks that the messages support each fact that the LLM wrote."""

import re
from enum import StrEnum
from typing import NamedTuple

from memobus.contracts.limits import MAX_MEMORY_CHARS
from memobus.extraction.llm.answer import Fact
from memobus.extraction.llm.background import Background
from memobus.extraction.llm.candidate import as_candidate
from memobus.extraction.local.classifier import shipped_classifier
from memobus.extraction.transcript import Transcript
from memobus.extraction.turns import Turn
from memobus.memories.candidate import Candidate
from memobus.text.sentences import split_sentences
from memobus.text.small_talk import is_small_talk
from memobus.text.terms import fold, terms

_NO_REQUEST = 0.05
_WORD = re.compile(r"[^\W\d_]+")


class Rejection(StrEnum):
    UNKNOWN_SOURCE = "unknown_source"
    WRONG_SPEAKER = "wrong_speaker"
    UNSUPPORTED = "unsupported"
    OTHER_LANGUAGE = "other_language"


class SupportedFact(NamedTuple):
    fact: Fact
    candidate: Candidate
    number: int
    """The number, in the transcript, of the message that says it."""
    turn: Turn


def check_evidence(fact: Fact, transcript: Transcript, background: Background) -> SupportedFact | Rejection:
    if not fact.sources or not set(fact.sources) <= transcript.turns.keys():
        return Rejection.UNKNOWN_SOURCE
    fact = _cited_by_its_quote(fact, transcript)
    own = _own_messages(fact, transcript, background)
    if not own or (fact.op == "forget" and transcript.turns[own[-1]].role != "user"):
        return Rejection.WRONG_SPEAKER
    if len(fact.sentence) > MAX_MEMORY_CHARS or not any(_supports(fact, n, transcript) for n in own):
        return Rejection.UNSUPPORTED
    turn = transcript.turns[own[-1]]
    is_forget_request = fact.op == "forget" and not _is_only_the_fact(fact, turn)
    quote = fact.quote if _quotes(fact, turn) else None
    if not is_forget_request and not background.instructions and _is_translated(fact, turn, transcript):
        if quote is None:
            return Rejection.OTHER_LANGUAGE
        fact = fact.model_copy(update={"sentence": quote})
    if is_forget_request and not fact.targets and set(terms(fact.quote)).isdisjoint(terms(fact.sentence)):
        # Hiding the quoted request alone would leave the fact beside it.
        quote = None
    candidate = as_candidate(
        fact, own[-1], transcript, background, quote=quote, is_forget_request=is_forget_request
    )
    return SupportedFact(fact, candidate, own[-1], turn)


def _is_only_the_fact(fact: Fact, turn: Turn) -> bool:
    """Whether the message only states the fact, which a weak model may take for a request to forget."""
    if set(terms(turn.content)) - set(terms(fact.sentence)):
        return False
    prediction = shipped_classifier().predict(turn.content[:MAX_MEMORY_CHARS])
    return prediction.forgets <= _NO_REQUEST and prediction.is_english


def _is_translated(fact: Fact, turn: Turn, transcript: Transcript) -> bool:
    """Whether the model translated the fact into or out of English, and so shares no word with the chat."""
    spoken = set(_WORD.findall(" ".join(each.content for each in transcript.turns.values()).lower()))
    words = {word for word in _WORD.findall(fact.sentence) if not word[0].isupper()}
    if len(words) < 2 or not spoken.isdisjoint(words):
        return False
    own = [each.content for each in transcript.turns.values() if each.speaker_id == turn.speaker_id]
    is_english = [shipped_classifier().predict(text[:500]).is_english for text in (fact.sentence, *own)]
    return is_english[0] not in is_english[1:]


def _cited_by_its_quote(fact: Fact, transcript: Transcript) -> Fact:
    """Small models copy words better than ids, so a quote that fits just one message corrects the ids."""
    quoted = [number for number, turn in transcript.turns.items() if _quotes(fact, turn)]
    if len(quoted) != 1 or quoted[0] in fact.sources:
        return fact
    # Anyone else's words may be the question that the cited message confirms.
    is_own = transcript.speaker(transcript.turns[quoted[0]]) == fact.speaker
    return fact.model_copy(update={"sources": quoted}) if is_own else fact


def _own_messages(fact: Fact, transcript: Transcript, background: Background) -> list[int]:
    """Returns the new messages that the fact cites, if they can be put down to one speaker."""
    by_speaker: dict[str, list[int]] = {}
    for number in sorted(fact.sources):
        turn = transcript.turns[number]
        if number >= transcript.first_new and background.is_source(turn.role):
            by_speaker.setdefault(transcript.speaker(turn), []).append(number)
    named = _speakers_named(fact.speaker, transcript) or by_speaker.keys()
    possible = [numbers for speaker, numbers in by_speaker.items() if speaker in named]
    return possible[0] if len(possible) == 1 else []


def _speakers_named(about: str, transcript: Transcript) -> set[str]:
    """Also accepts a name or a role, which models write where they were asked for the speaker's alias."""
    turns = transcript.turns.values()
    by_alias = {transcript.speaker(turn) for turn in turns} & {about}
    return by_alias or {transcript.speaker(turn) for turn in turns if about in (turn.speaker_name, turn.role)}


def _supports(fact: Fact, number: int, transcript: Transcript) -> bool:
    """Whether this message says the fact, or answers an earlier one that does."""
    turn = transcript.turns[number]
    names = " ".join(name or "" for name in transcript.names.values())
    claimed = set(terms(transcript.without_aliases(fact.sentence))) - set(terms(f"{names} user"))
    if not is_small_talk(turn.content) and (claimed & set(terms(turn.content)) or _quotes(fact, turn)):
        return bool(claimed)
    question = transcript.replied_to(turn) or number - 1
    answered = {question, *(source for source in fact.sources if source < number)} - {0}
    asked = " ".join(transcript.turns[source].content for source in answered)
    return turn.role == "user" and not _only_asks(turn) and bool(claimed & set(terms(asked)))


def _quotes(fact: Fact, turn: Turn) -> bool:
    """Whether the fact's quote is in the message. That supports a paraphrase which shares no word with it."""
    return not is_small_talk(fact.quote) and fold(fact.quote).strip(" .\"'") in fold(turn.content)


def _only_asks(turn: Turn) -> bool:
    return all(sentence.endswith(("?", "？")) for sentence in split_sentences(turn.content))
