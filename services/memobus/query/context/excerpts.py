"""Turns a message that search found into its line. A short answer is quoted only with its question."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from memobus.contracts.search import Result
from memobus.query.context.block import Entry, Section
from memobus.query.context.inputs import ContextInputs, Surroundings
from memobus.query.context.labels import Labels
from memobus.query.context.turn import is_filler, is_question
from memobus.query.context.wording import GAP
from memobus.query.search.hits import Hit
from memobus.redaction.outdated import without_outdated
from memobus.text.sentences import sentence_spans

# Identifies a message by its group's id, its thread's id and its own id.
MessageKey = tuple[str | None, str | None, str]

_LONGEST_QUESTION = 240
_ALONE = Surroundings()
_ABOUT_THE_PAST = re.compile(
    r"\b(?:did|was|were|had|used to|before|previous(?:ly)?|former(?:ly)?|earlier|original(?:ly)?|first|old"
    r"|past|ago|last|ever|changed?|history|(?:19|20)\d\d)\b",
    re.IGNORECASE,
)


class Excerpts:
    def __init__(self, inputs: ContextInputs, labels: Labels) -> None:
        self._labels = labels
        self._surroundings = inputs.surroundings
        self._looks_back = bool(_ABOUT_THE_PAST.search(inputs.request.query or ""))
        # Within a day each thread's lines stay together, at the time of the first that was chosen.
        self._starts: dict[tuple[str, str | None, str | None], datetime] = {}

    def entry(self, hit: Hit) -> Entry | None:
        """Cuts outdated words, or marks them if they cannot be cut or the query is about the past."""
        result, around = hit.result, self._surroundings.get(hit.row_id, _ALONE)
        if is_filler(result.text) and not self.question_of(hit):
            return None
        text, since = result.text, result.outdated_since
        if hit.outdated and not self._looks_back:
            text, since = without_outdated(text, hit.outdated)
        said_since = list(dict.fromkeys([*around.said_since, *(around.plan_changes if since else ())]))
        day, (group, thread, _) = self._labels.day(result.at), key_of(result)
        start = self._starts.setdefault((day, group, thread), result.at)
        return Entry(
            Section.EXCERPTS,
            self._labels.of_message(result) + self._labels.outdated(since),
            text,
            result.model_copy(update={"said_since": said_since}) if said_since else result,
            subheading=day,
            order=(start, group or "", thread or "", result.at, hit.row_id),
            said_since=said_since,
            turn_id=hit.row_id,
            previous_id=around.previous_id,
        )

    def question_of(self, hit: Hit) -> Hit | None:
        """What a short message answers, if it would mislead or say nothing without that."""
        around = self._surroundings.get(hit.row_id, _ALONE)
        if (before := around.question) is None or is_filler(before.result.text):
            return None
        is_anothers = self._labels.author(before.result) != self._labels.author(hit.result)
        is_needed = is_question(before.result.text) or is_filler(hit.result.text)
        return before if around.is_named_reply or (is_anothers and is_needed) else None

    def with_question(self, answer: Entry, question: Hit, quoted: Mapping[MessageKey, str]) -> list[Entry]:
        """Quotes the question on the line above, or in the label if it is long or was said elsewhere."""
        if (asked := self.entry(question)) is None:
            return [answer]
        shown = quoted.get(key_of(question.result))
        is_above = answer.previous_id == asked.turn_id and asked.subheading == answer.subheading
        if is_above and shown is not None and shown.endswith(asked.text[-_LONGEST_QUESTION:]):
            return [answer]
        if is_above and shown is None and len(asked.text) <= _LONGEST_QUESTION and asked.order < answer.order:
            return [asked, answer]
        label = f'{answer.label}, replying to {asked.label} "{_ending(asked.text)}"'
        return [replace(answer, label=label, said_since=[*answer.said_since, *asked.said_since])]


def key_of(message: Result) -> MessageKey:
    return message.group_id, message.thread_id, message.id


def sources_of(memory: Result) -> list[MessageKey]:
    return [(memory.group_id, source.thread_id, source.message_id) for source in memory.sources]


def _ending(text: str) -> str:
    """The last sentences that fit, with no double quotes that could close the label's own."""
    cut = len(text) - _LONGEST_QUESTION
    if cut > 0:
        start = next((start for start, _ in sentence_spans(text) if start >= cut), cut)
        text = f"{GAP} {text[start:]}"
    return re.sub('["“”]', "'", text)
