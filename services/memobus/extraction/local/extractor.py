"""Turns what people said into candidates, keeping their own sentences."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache

from memobus.extraction.local.answers import TURNS_BEFORE, question_before, question_replied_to, split_answer
from memobus.extraction.local.classifier import Classifier, Predict, Prediction, shipped_classifier
from memobus.extraction.local.forget_requests import split_requests
from memobus.extraction.local.instructions import (
    as_imperative,
    first_task,
    is_like_an_order,
    outlasts_the_task,
)
from memobus.extraction.local.layout import own_text
from memobus.extraction.local.own_words import LONGEST_SENTENCE, own_sentences
from memobus.extraction.local.platform_mentions import with_stand_ins
from memobus.extraction.local.selection import may_report_a_change, worth_keeping
from memobus.extraction.local.standing_alone import adds_detail, opens_on_a_pronoun, stands_alone
from memobus.extraction.local.trimming import statements_in
from memobus.extraction.turns import Turn
from memobus.memories.candidate import Candidate, Intent
from memobus.memories.description import (
    REQUESTED_IMPORTANCE,
    describe,
    describe_answer,
    keywords_of,
    predicate_of,
)
from memobus.memories.statements import REQUEST_TO_REMEMBER
from memobus.memories.timing import TIMELESS, Timing, dates_in, is_a_reminder, timing_of
from memobus.redaction.facts import ANSWER_JOINT, ANSWER_OPENING
from memobus.text.small_talk import is_small_talk

_MAX_PER_MESSAGE = 50
_THRESHOLD_FOR_AN_ANSWER = 0.4


@dataclass(frozen=True, slots=True)
class _Selected:
    """A sentence, or part of one, that will become a candidate."""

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
    """The candidates in a conversation. A turn is read with the one it replies to, or the `TURNS_BEFORE` it.

    The turns in `context_ids` are there only to be looked back on, and yield nothing themselves.
    """
    classifier = classifier or shipped_classifier()
    by_id = {turn.external_id: turn for turn in turns if turn.external_id}
    candidates = []
    for index, turn in enumerate(turns):
        if turn.role == "user" and turn.id not in context_ids:
            earlier = turns[max(0, index - TURNS_BEFORE) : index]
            question = (
                question_replied_to(turn, by_id.get(turn.reply_to), in_group=in_group)
                if turn.reply_to
                else question_before(turn, earlier, in_group=in_group)
            )
            content, restore = with_stand_ins(turn.content) if in_group else (turn.content, str)
            found = _select_from_turn(replace(turn, content=content), question, classifier)
            candidates += [_candidate(replace(kept, text=restore(kept.text)), turn) for kept in found]
    return candidates


def _select_from_turn(turn: Turn, question: str | None, classifier: Classifier) -> list[_Selected]:
    predict = classifier.cached()
    sentences = own_sentences(own_text(turn.content, turn.speaker_name, classifier.common_words), predict)
    requests, rest = split_requests(sentences, predict)
    asked = [_Selected(text, "fact", certainty, 1, intent) for intent, text, certainty in requests]
    reminders = [each for each in rest if _is_a_dated_reminder(each, turn.sent_at)]
    asked += [_Selected(each, "context", 1, predict(each).change) for each in reminders[:_MAX_PER_MESSAGE]]
    rest = [each for each in rest if each not in reminders]
    return [*asked, *_select_statements(rest, question if rest == sentences else None, classifier, predict)]


def _is_a_dated_reminder(sentence: str, sent_at: datetime) -> bool:
    """Reminders are found by rule, as the classifier takes them for tasks or standing instructions."""
    return len(sentence) <= LONGEST_SENTENCE and is_a_reminder(sentence) and bool(dates_in(sentence, sent_at))


def _select_statements(
    sentences: list[str], question: str | None, classifier: Classifier, predict: Predict
) -> list[_Selected]:
    if question and sentences:
        answer, rest = split_answer(sentences, predict)
        if answer and (kept := _select_answer(question, answer, classifier, predict)):
            return _most_certain([kept, *_select_from_sentences(rest, predict)])
    return _most_certain(_select_from_sentences(sentences, predict))


def _select_answer(question: str, answer: str, classifier: Classifier, predict: Predict) -> _Selected | None:
    worth, change = classifier.worth_of_answer(question, answer), predict(answer).change
    if worth >= _THRESHOLD_FOR_AN_ANSWER:
        return _Selected(answer, "fact", worth, max(worth, change), question=question)
    if opens_on_a_pronoun(answer) and may_report_a_change(answer, predict):
        return _Selected(answer, "fact", change, change, "remark", question=question)
    return None


def _select_from_sentences(sentences: list[str], predict: Predict) -> list[_Selected]:
    sentences = [each for each in sentences if not is_small_talk(each)]
    task = cache(lambda: first_task(sentences, predict))
    kept: list[_Selected] = []
    previous, follows_a_memory = "", False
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
                for each in _select_from_sentence(sentence, predict, by_itself=len(sentences) == 1)
                if not (_is_an_order(each, predict) and _is_for_a_task(each, index, task()))
            ]
            kept += found
            previous, follows_a_memory = sentence, bool(found) and found[-1].intent == "remember"
    return kept


def _is_an_order(kept: _Selected, predict: Predict) -> bool:
    return not kept.was_asked_for and is_like_an_order(kept.text, predict)


def _is_for_a_task(order: _Selected, index: int, task: int | None) -> bool:
    return task is not None and task != index and not outlasts_the_task(order.text, follows_it=index > task)


def _continues(kept: _Selected, sentence: str) -> bool:
    """Whether to append the sentence. A fact with a predicate stays alone, so it is superseded alone."""
    if kept.label == "preference" or sentence.endswith("?") or not adds_detail(sentence):
        return False
    return not predicate_of(kept.text)


def _with_what_it_points_to(kept: _Selected, previous: str) -> _Selected:
    """A remark such as "He died" can end nothing without the sentence before it."""
    if kept.intent != "remark" or not opens_on_a_pronoun(kept.text) or "?" in previous:
        return kept
    return replace(kept, text=f"{previous} {kept.text}") if stands_alone(previous) else kept


def _select_from_sentence(sentence: str, predict: Predict, *, by_itself: bool) -> Iterator[_Selected]:
    for statement in statements_in(as_imperative(sentence, predict), predict):
        if request := REQUEST_TO_REMEMBER.match(statement):
            yield from _asked_for(statement[request.end() :], request[0], predict)
        elif prediction := worth_keeping(statement, predict, by_itself=by_itself):
            yield _Selected(statement, prediction.label, prediction.keep, prediction.change)
        elif may_report_a_change(statement, predict):
            yield _remark(statement, predict(statement))


def _remark(statement: str, prediction: Prediction) -> _Selected:
    """What has ended a fact must not fade within days, as `context` does."""
    label = "fact" if prediction.label == "context" else prediction.label
    return _Selected(statement, label, prediction.change, prediction.change, "remark")


def _asked_for(text: str, request: str, predict: Predict) -> Iterator[_Selected]:
    """Whatever follows "remember that" is kept; after "remember," it may be mere encouragement."""
    for statement in statements_in(text[:1].upper() + text[1:] if request[0].isupper() else text, predict):
        if worth_keeping(statement, predict) if request.rstrip().endswith(",") else stands_alone(statement):
            prediction = predict(statement)
            label, change = (prediction.label, prediction.change) if prediction.is_english else ("fact", 1)
            yield _Selected(statement, label, 1, change, was_asked_for=True)


def _most_certain(kept: list[_Selected]) -> list[_Selected]:
    """A pasted diary must not flood the store. Remarks give way to memories."""
    distinct = list(dict.fromkeys(kept))
    best = set(
        sorted(distinct, key=lambda each: (each.intent == "remark", -each.certainty))[:_MAX_PER_MESSAGE]
    )
    return [each for each in distinct if each in best]


def _candidate(kept: _Selected, turn: Turn) -> Candidate:
    text = kept.text if kept.label == "instruction" else _with_dates(kept.text, turn.sent_at)
    is_timeless = kept.label in TIMELESS or kept.intent.startswith("forget")
    description = (
        describe_answer(kept.question, kept.text) if kept.question else describe(kept.text, kept.label)
    )
    may_lapse = kept.was_asked_for and description.permanence != "permanent"
    timing = Timing() if is_timeless else timing_of(kept.text, turn.sent_at, was_asked_for=may_lapse)
    return Candidate(
        text=f"{ANSWER_OPENING}{kept.question}{ANSWER_JOINT}{text}" if kept.question else text,
        quote=kept.text if kept.question else None,
        kind=description.kind,
        category=description.category,
        permanence=description.permanence,
        subject=turn.speaker_id,
        sources=(turn.id,),
        said_at=turn.sent_at,
        predicate=description.predicate,
        keywords=keywords_of(f"{kept.text} {(kept.question or '').lower()}"),
        importance=REQUESTED_IMPORTANCE if kept.was_asked_for else description.importance,
        confidence=round(0.5 + kept.certainty / 2, 2),
        intent=kept.intent,
        change_likelihood=round(kept.change, 3),
        **vars(timing),
    )


def _with_dates(text: str, sent_at: datetime) -> str:
    """Writes the date after "yesterday", which would otherwise be read from the day of recall."""
    for mention in reversed(dates_in(text, sent_at)):
        if mention.relative:
            text = f"{text[: mention.end]} ({mention.period.label}){text[mention.end :]}"
    return text
