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
# A false request loses a fact, so the classifier is believed only if the sentence has a cue word. Weak cues
# are common in ordinary chat, so with only those it must be almost certain.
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
    """Returns a message's requests and its other sentences, or none of those if it is all to be forgotten."""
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
            # They may also have told it in an earlier message, so it is forgotten by its words too.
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
    """Also tries the first and last clause, since a long secret or reason can hide a short request."""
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
    """Whether the message may itself hold the secret. A lone "Don't remember it" means the one before."""
    return request != sentences[-1] or len(_named(request)) > 1


def _named(request: str) -> set[str]:
    return set(terms(request)) - _CUES


def _told_among(sentences: Sequence[str], predict: Predict) -> list[str]:
    return [each for each in sentences if worth_keeping(each[:LONGEST_SENTENCE], predict)]
