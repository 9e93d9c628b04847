"""Tells a standing instruction from an order that belongs to one task."""

import re
from collections.abc import Sequence

from memobus.extraction.local.classifier import Predict
from memobus.extraction.local.own_words import LONGEST_SENTENCE
from memobus.memories.statements import REQUEST_TO_REMEMBER

_FOR_GOOD = re.compile(
    r"\b(?:from (?:now|here) on|going forward|in (?:the )?future|by default|any ?more|whenever"
    r"|(?:each|every) time|call me|stop|your (?:answers|replies|responses))\b",
    re.IGNORECASE,
)
_POLITE = re.compile(r"(?:can|could|will|would) (?:you|u) (?:please )?", re.IGNORECASE)
_LIKELY = 0.5
# Beside a task, whatever looks at all like an order is taken for one.
_LIKE_AN_ORDER = 0.1


def as_imperative(sentence: str, predict: Predict) -> str:
    """Turns "Could you stop using emojis?" and "Can you remember that ...?" into the orders that they are."""
    polite = _POLITE.match(sentence)
    if polite is None:
        return sentence
    order = sentence[polite.end() :].rstrip("?")
    order = order[:1].upper() + order[1:] + ("." if sentence.endswith("?") else "")
    if request := REQUEST_TO_REMEMBER.match(order):
        return order if " that" in request[0] else sentence
    is_standing = _FOR_GOOD.search(order) or _says_always(order)
    return order if is_standing and predict(order).label == "instruction" else sentence


def first_task(sentences: Sequence[str], predict: Predict) -> int | None:
    """Returns the index of the first sentence that sets the assistant a task."""
    for index, sentence in enumerate(sentences):
        if len(sentence) <= LONGEST_SENTENCE and not REQUEST_TO_REMEMBER.match(sentence):
            prediction = predict(as_imperative(sentence, predict))
            sets_one = sum(prediction.acts[act] for act in ("request", "hand_over", "make_believe"))
            if sets_one > max(_LIKELY, prediction.instruction):
                return index
    return None


def is_like_an_order(statement: str, predict: Predict) -> bool:
    return predict(statement).instruction >= _LIKE_AN_ORDER


def outlasts_the_task(order: str, *, follows_it: bool) -> bool:
    """An order that comes with a task is for that task, unless it says otherwise."""
    return bool(_FOR_GOOD.search(order)) or (not follows_it and _says_always(order))


def _says_always(order: str) -> bool:
    return not {"always", "never"}.isdisjoint(order.lower().split())
