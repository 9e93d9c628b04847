"""Notices a request to forget."""

import re
from collections.abc import Sequence

from memobus.extraction.local.classifier import Predict
from memobus.extraction.local.own_words import LONGEST_SENTENCE
from memobus.memories.candidate import Intent
from memobus.text.small_talk import is_small_talk

_THRESHOLD = 0.5
_CLAUSE_BREAK = re.compile(r"[,;:] (?:but )?| (?:but|-|–|—) ", re.IGNORECASE)
_THRESHOLD_FOR_A_CLAUSE = 0.9


def requests_in(sentences: Sequence[str], predict: Predict) -> dict[str, Intent]:
    """By their sentences. After another sentence, "Forget that" means its own message."""
    found: dict[str, Intent] = {}
    has_told = False
    for sentence in sentences:
        if request := len(sentence) <= LONGEST_SENTENCE and _request(sentence, predict):
            found[sentence] = "forget_this" if request == "forget_previous" and has_told else request
        else:
            has_told |= (
                not is_small_talk(sentence)
                and sentence.count(" ") > 1
                and predict(sentence[:LONGEST_SENTENCE]).keep > _THRESHOLD
            )
    return found


def _request(sentence: str, predict: Predict) -> Intent | None:
    """A short request is easily drowned by the long secret that it comes with."""
    if (whole := predict(sentence)).forgets >= _THRESHOLD:
        return whole.request
    first, *rest = _CLAUSE_BREAK.split(sentence)
    for clause in [first, rest[-1]] if rest else ():
        if (prediction := predict(clause)).forgets >= _THRESHOLD_FOR_A_CLAUSE:
            return "forget" if prediction.request == "forget" else "forget_this"
    return None
