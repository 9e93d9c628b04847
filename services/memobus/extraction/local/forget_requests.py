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

_POSSIBLE, _SURE, _SURE_OF_A_CLAUSE = 0.1, 0.6, 0.9
_CLAUSE_BREAK = re.compile(r"[,;:] (?:but )?| (?:but|-|–|—) ", re.IGNORECASE)
# A request that is imagined loses a fact, so the classifier's word counts only beside a cue. Beside one of
# the weak ones, which ordinary chat is full of, it must be next to certain, or else is a guess.
_STRONG = """forget delete erase remove wipe scrub purge expunge discard disregard unlearn unremember unsave
    unrecorded unsay unhear remember memory memorise memorize save retain"""
_WEAK = """drop clear strike scratch ignore lose rid pretend record file profile keep store log note hold hang
    carry know private told said mention heard"""
_STRONG_CUES, _CUES = frozenset(terms(_STRONG)), frozenset(terms(f"{_STRONG} {_WEAK}"))
_LIKELY, _CERTAIN = 0.5, 0.9


class ForgetRequest(NamedTuple):
    intent: Intent
    text: str
    certainty: float = 1


def split_requests(sentences: Sequence[str], predict: Predict) -> tuple[list[ForgetRequest], list[str]]:
    """The requests among a message's sentences, and the rest. None is left if they mean it all."""
    requests: list[ForgetRequest] = []
    rest: list[str] = []
    for sentence in sentences:
        intent, certainty = _intent_of(sentence, predict)
        if certainty < _SURE:
            # It counts only if the pair model finds the memory that it names.
            if certainty >= _POSSIBLE and _named(sentence):
                requests.append(ForgetRequest("forget", sentence, certainty))
            rest.append(sentence)
        elif intent == "forget":
            requests.append(ForgetRequest(intent, sentence))
        elif (told := _told_among(rest, predict)) or (
            intent == "forget_this" and _may_tell(sentence, sentences)
        ):
            # They may have told the same before.
            named = ForgetRequest("forget", f"Forget that {told[-1]}" if told else sentence)
            return [*requests, ForgetRequest("forget_this", "Do not keep this."), named], []
        else:
            requests.append(ForgetRequest("forget_previous", "Forget that."))
            # "Forget my last message, I live in Porto."
            rest += [
                each
                for each in _CLAUSE_BREAK.split(sentence, maxsplit=1)[1:]
                if _CUES.isdisjoint(terms(each))
            ]
    return requests, rest


def _intent_of(sentence: str, predict: Predict) -> tuple[Intent, float]:
    """A short request is easily drowned by the long secret or the reason that it comes with."""
    if (
        len(sentence) > LONGEST_SENTENCE
        or REQUEST_TO_REMEMBER.match(sentence)
        or _CUES.isdisjoint(terms(sentence))
    ):
        return "forget", 0
    whole = predict(sentence)
    if _STRONG_CUES.isdisjoint(terms(sentence)) and whole.forgets < _CERTAIN:
        return whole.request, _POSSIBLE if whole.forgets >= _LIKELY else 0
    first, *others = _CLAUSE_BREAK.split(sentence)
    if whole.forgets < _SURE and others:
        if (opening := predict(first)).forgets >= _SURE_OF_A_CLAUSE:
            return opening.request, opening.forgets
        if (closing := predict(others[-1])).forgets >= _SURE_OF_A_CLAUSE:
            return closing.request, closing.forgets
    return whole.request, whole.forgets


def _may_tell(request: str, sentences: Sequence[str]) -> bool:
    """Unlike "Please don't remember it" at a message's end, which can only mean the message before."""
    return request != sentences[-1] or len(_named(request)) > 1


def _named(request: str) -> set[str]:
    return set(terms(request)) - _CUES


def _told_among(sentences: Sequence[str], predict: Predict) -> list[str]:
    return [each for each in sentences if worth_keeping(each[:LONGEST_SENTENCE], predict)]
