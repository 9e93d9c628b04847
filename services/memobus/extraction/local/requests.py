"""Notices a request to forget."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from memobus.extraction.local.classifier import Predict
from memobus.extraction.local.own_words import LONGEST_SENTENCE
from memobus.extraction.local.selection import worth_keeping
from memobus.memories.candidate import Intent
from memobus.memories.statements import REQUEST_TO_REMEMBER
from memobus.text.terms import terms

_THRESHOLD = 0.6
_THRESHOLD_FOR_A_CLAUSE = 0.9
_CLAUSE_BREAK = re.compile(r"[,;:] (?:but )?| (?:but|-|–|—) ", re.IGNORECASE)
# A request that is imagined loses a fact, so the classifier's word counts only beside one of these.
_CUE_WORDS = """forget delete erase remove wipe scrub drop clear purge strike scratch expunge discard
    disregard ignore lose rid pretend unlearn unremember unsave unrecorded unsay unhear remember memory
    memorise memorize record file profile keep save store log note retain hold hang carry learn know private
    told said mention"""
_CUES = frozenset(terms(_CUE_WORDS))


class Request(NamedTuple):
    intent: Intent
    text: str


def split_requests(sentences: Sequence[str], predict: Predict) -> tuple[list[Request], list[str]]:
    """The requests among a message's sentences, and the rest. None is left if they mean it all."""
    requests: list[Request] = []
    rest: list[str] = []
    for sentence in sentences:
        intent = _intent_of(sentence, predict)
        if intent == "forget_this" or (intent == "forget_previous" and _tells_something(rest, predict)):
            return [*requests, Request("forget_this", "Do not keep this.")], []
        if intent == "forget_previous":
            requests.append(Request(intent, "Forget that."))
            # "Forget my last message, I live in Porto."
            rest += _CLAUSE_BREAK.split(sentence, maxsplit=1)[1:]
        elif intent:
            requests.append(Request(intent, sentence))
        else:
            rest.append(sentence)
    return requests, rest


def _intent_of(sentence: str, predict: Predict) -> Intent | None:
    """A short request is easily drowned by the long secret that it comes with."""
    if len(sentence) > LONGEST_SENTENCE or REQUEST_TO_REMEMBER.match(sentence):
        return None
    if _CUES.isdisjoint(terms(sentence)):
        return None
    if (whole := predict(sentence)).forgets >= _THRESHOLD:
        return whole.request
    first, *others = _CLAUSE_BREAK.split(sentence)
    if others and (opening := predict(first)).forgets >= _THRESHOLD_FOR_A_CLAUSE:
        return opening.request
    if others and (closing := predict(others[-1])).forgets >= _THRESHOLD_FOR_A_CLAUSE:
        return "forget" if closing.request == "forget" else "forget_this"
    return None


def _tells_something(sentences: Sequence[str], predict: Predict) -> bool:
    return any(worth_keeping(each[:LONGEST_SENTENCE], predict) for each in sentences)
