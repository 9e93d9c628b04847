"""Turns what people said into candidates, keeping their own sentences."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache

from memobus.extraction.local.answers import TURNS_BEFORE, question_before
from memobus.extraction.local.classifier import Classifier, Predict, Prediction, shipped_classifier
from memobus.extraction.local.layout import own_text
from memobus.extraction.local.own_words import LONGEST_SENTENCE, own_sentences
from memobus.extraction.local.selection import may_report_a_change, worth_keeping
from memobus.extraction.local.standing_alone import adds_detail, is_a_clause, opens_on_a_pronoun, stands_alone
from memobus.extraction.local.trimming import statements_in
from memobus.extraction.turns import Turn
from memobus.memories.candidate import Candidate, Intent
from memobus.memories.description import describe, describe_answer, keywords_of, predicate_of
from memobus.memories.statements import REQUEST_TO_FORGET, REQUEST_TO_REMEMBER
from memobus.text import vocabulary
from memobus.text.dates import find_dates
from memobus.text.small_talk import is_small_talk

_MOST_PER_MESSAGE = 50
_LONGEST_ANSWER = 120
_THRESHOLD_FOR_AN_ANSWER = 0.4
_THRESHOLD_FOR_A_TASK = 0.5
_RECURRING = re.compile(r"\b(?:birthday|anniversary) is\b|\b(?:every|each|usually)\b", re.IGNORECASE)
_FOR_GOOD = re.compile(
    r"\b(?:from (?:now|here) on|going forward|in (?:the )?future|by default|any ?more|again|whenever|every time"
    r"|call me|stop|your (?:answers|replies|responses))\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class _Kept:
    text: str
    label: str
    certainty: float
    change: float
    intent: Intent = "remember"
    was_asked_for: bool = False
    question: str | None = None


def extract_locally(
    turns: Sequence[Turn],
    classifier: Classifier | None = None,
    *,
    context_ids: Container[int] = (),
    in_group: bool = False,
) -> list[Candidate]:
    """The candidates in a conversation. Each turn is read with the `TURNS_BEFORE` before it, and no others.

    The turns in `context_ids` are there only to be looked back on, and yield nothing themselves.
    """
    classifier = classifier or shipped_classifier()
    candidates = []
    for index, turn in enumerate(turns):
        if turn.role == "user" and turn.id not in context_ids:
            question = question_before(turn, turns[max(0, index - TURNS_BEFORE) : index], in_group=in_group)
            candidates += [_candidate(kept, turn) for kept in _kept_in(turn, question, classifier)]
    return candidates


def _kept_in(turn: Turn, question: str | None, classifier: Classifier) -> list[_Kept]:
    predict = cache(classifier.predict)
    sentences = own_sentences(own_text(turn.content, turn.speaker_name, classifier.common_words), predict)
    if question and sentences:
        length = _length_of_answer(sentences, predict)
        if answer := _kept_of_answer(question, " ".join(sentences[:length]), classifier, predict):
            return _most_certain([answer, *_kept_of_sentences(sentences[length:], predict)])
    return _most_certain(_kept_of_sentences(sentences, predict))


def _length_of_answer(sentences: list[str], predict: Predict) -> int:
    """How many sentences make the answer: two in "Yes. Penicillin.", one in "Yes. What can I take?"."""
    if (
        len(sentences) == 1
        or len(sentences[1]) > _LONGEST_ANSWER
        or sentences[0].rstrip(".!").lower() not in vocabulary.INTERJECTIONS
    ):
        return 1
    return (
        1
        if "?" in sentences[1]
        or is_a_clause(sentences[1])
        or predict(sentences[1]).asks > _THRESHOLD_FOR_A_TASK
        else 2
    )


def _kept_of_answer(question: str, answer: str, classifier: Classifier, predict: Predict) -> _Kept | None:
    """An answer that means nothing without its question, if the two are worth keeping."""
    if len(answer) > _LONGEST_ANSWER or "?" in answer:
        return None
    if REQUEST_TO_FORGET.match(answer) or REQUEST_TO_REMEMBER.match(answer):
        return None
    if is_a_clause(answer) and stands_alone(answer) and not opens_on_a_pronoun(answer):
        return None
    worth, prediction = classifier.worth_of_answer(question, answer), predict(answer)
    if worth >= _THRESHOLD_FOR_AN_ANSWER:
        return _Kept(answer, "fact", worth, max(worth, prediction.change), question=question)
    if opens_on_a_pronoun(answer) and may_report_a_change(answer, predict):
        return _Kept(answer, "fact", worth, prediction.change, "remark", question=question)
    return None


def _kept_of_sentences(sentences: list[str], predict: Predict) -> list[_Kept]:
    kept: list[_Kept] = []
    sentences = [each for each in sentences if not is_small_talk(each)]
    previous, follows_a_memory = "", False
    first_task = cache(lambda: _first_task(sentences, predict))
    for index, sentence in enumerate(sentences):
        if len(sentence) > LONGEST_SENTENCE:
            previous, follows_a_memory = "", False
        elif follows_a_memory and _continues(kept[-1], sentence):
            change = max(kept[-1].change, predict(sentence).change)
            kept[-1] = replace(kept[-1], text=f"{kept[-1].text} {sentence}", change=change)
            previous, follows_a_memory = sentence, False
        else:
            found = [
                _with_what_it_points_to(each, previous)
                for each in _kept_of_sentence(sentence, predict, by_itself=len(sentences) == 1)
                if each.label != "instruction" or _is_for_good(each, index, first_task())
            ]
            kept += found
            previous, follows_a_memory = sentence, bool(found) and found[-1].intent == "remember"
    return kept


def _first_task(sentences: list[str], predict: Predict) -> int | None:
    for index, sentence in enumerate(sentences):
        if len(sentence) <= LONGEST_SENTENCE and not REQUEST_TO_REMEMBER.match(sentence):
            acts = predict(sentence).acts
            if acts["request"] + acts["hand_over"] + acts["make_believe"] > _THRESHOLD_FOR_A_TASK:
                return index
    return None


def _is_for_good(order: _Kept, index: int, first_task: int | None) -> bool:
    """An order that comes with a task is for that task, unless it says otherwise."""
    if first_task is None or first_task == index or order.was_asked_for or _FOR_GOOD.search(order.text):
        return True
    return index < first_task and not {"always", "never"}.isdisjoint(order.text.lower().split())


def _continues(kept: _Kept, sentence: str) -> bool:
    """A statement that can be superseded is kept bare, so that nothing else goes with it."""
    if kept.label == "preference" or sentence.endswith("?") or not adds_detail(sentence):
        return False
    return not predicate_of(kept.text)


def _with_what_it_points_to(kept: _Kept, previous: str) -> _Kept:
    """A remark such as "He died" can end nothing without the sentence before it."""
    is_open = (
        kept.intent == "remark" and opens_on_a_pronoun(kept.text) and previous and stands_alone(previous)
    )
    return replace(kept, text=f"{previous} {kept.text}") if is_open and "?" not in previous else kept


def _kept_of_sentence(sentence: str, predict: Predict, *, by_itself: bool) -> Iterator[_Kept]:
    request = REQUEST_TO_REMEMBER.match(sentence)
    if request and sentence.endswith("?") and " you" in request[0] and " that" in request[0]:
        sentence = f"Remember that {sentence[request.end() : -1]}."
    for statement in statements_in(sentence, predict):
        if REQUEST_TO_FORGET.match(statement):
            yield _Kept(statement, "fact", 1, 1, "forget")
        elif request := REQUEST_TO_REMEMBER.match(statement):
            yield from _asked_for(statement[request.end() :], request[0], predict)
        elif prediction := worth_keeping(statement, predict, by_itself=by_itself):
            yield _Kept(statement, prediction.label, prediction.keep, prediction.change)
        elif may_report_a_change(statement, predict):
            prediction = predict(statement)
            yield _Kept(
                statement, _label_of_remark(prediction), prediction.change, prediction.change, "remark"
            )


def _label_of_remark(prediction: Prediction) -> str:
    """What has ended a fact must not fade within days, as `context` does."""
    return "fact" if prediction.label == "context" else prediction.label


def _asked_for(text: str, request: str, predict: Predict) -> Iterator[_Kept]:
    """Whatever follows "remember that" is kept; after "remember," it may be mere encouragement."""
    for statement in statements_in(text[:1].upper() + text[1:] if request[0].isupper() else text, predict):
        if worth_keeping(statement, predict) if request.rstrip().endswith(",") else stands_alone(statement):
            prediction = predict(statement)
            label, change = (prediction.label, prediction.change) if prediction.is_english else ("fact", 1)
            yield _Kept(statement, label, 1, change, was_asked_for=True)


def _most_certain(kept: list[_Kept]) -> list[_Kept]:
    """A pasted diary must not flood the store. Remarks give way to memories."""
    distinct = list(dict.fromkeys(kept))
    best = set(
        sorted(distinct, key=lambda each: (each.intent == "remark", -each.certainty))[:_MOST_PER_MESSAGE]
    )
    return [each for each in distinct if each in best]


def _candidate(kept: _Kept, turn: Turn) -> Candidate:
    text = kept.text if kept.label == "instruction" else _with_dates(kept.text, turn.sent_at)
    description = (
        describe_answer(kept.question, kept.text) if kept.question else describe(kept.text, kept.label)
    )
    return Candidate(
        text=f'Asked "{kept.question}", I said: {text}' if kept.question else text,
        kind=description.kind,
        category=description.category,
        permanence=description.permanence,
        subject=turn.speaker_id,
        sources=(turn.id,),
        said_at=turn.sent_at,
        predicate=description.predicate,
        keywords=keywords_of(f"{kept.text} {(kept.question or '').lower()}"),
        importance=10 if kept.was_asked_for else description.importance,
        confidence=round(0.5 + kept.certainty / 2, 2),
        intent=kept.intent,
        change_likelihood=round(kept.change, 3),
    )


def _with_dates(text: str, sent_at: datetime) -> str:
    """Write the date after "yesterday", which would otherwise be read from the day of recall."""
    if _RECURRING.search(text):
        return text
    for mention in reversed(find_dates(text, sent_at)):
        if mention.relative:
            text = f"{text[: mention.end]} ({mention.period.label}){text[mention.end :]}"
    return text
