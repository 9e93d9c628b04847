"""Finds and validates the JSON in what a chat model wrote."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from memobus.bus.outcomes import Retry
from memobus.contracts.fields import storable

Answer = TypeVar("Answer", bound=BaseModel)

# Some chat templates write the opening tag themselves, so that only the closing one arrives.
_THINKING = re.compile(r"\A(?:\s*<(think|thinking|reasoning)>.*?</\1>|.*?</think>(?=\s*[\n`{\[]))", re.DOTALL)
_UNFINISHED_THINKING = re.compile(r"\s*<(?:think|thinking|reasoning)>")
_JSON_START = re.compile(r'\{\s*"|\[\s*[{\]]')
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


class BadAnswer(Retry):
    """The model replied, but not with what was asked for."""

    def __init__(self, fault: str) -> None:
        super().__init__(f"the model's answer {fault}")


class CutOff(BadAnswer):
    """The answer reached the limit on its tokens."""

    def __init__(self) -> None:
        super().__init__("was cut off; a model that thinks may need a higher MEMOBUS_LLM_MAX_OUTPUT_TOKENS")


def parse_answer(text: str, shape: type[Answer]) -> Answer:
    """Reads JSON that is bare, fenced, amid prose or after a think block. Never repairs or guesses."""
    value = _decode(_THINKING.sub("", text))
    if isinstance(value, list) and len(shape.model_fields) == 1:
        value = dict.fromkeys(shape.model_fields, value)
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"])) or "its top level"
        raise BadAnswer(f"has the wrong shape at {place} ({problem['type']})") from None


def _decode(text: str) -> Any:
    if _UNFINISHED_THINKING.match(text):
        raise BadAnswer("was cut off")
    # The longest, so that an `[]` mentioned in passing is never taken for "nothing found".
    document = max(_bracketed(text), key=len, default=None)
    if document is None:
        raise BadAnswer("holds no JSON" if text.strip() else "was empty")
    try:
        return storable(json.loads(document, strict=False))
    except (ValueError, RecursionError):
        raise BadAnswer("is broken JSON") from None


def _bracketed(text: str) -> Iterator[str]:
    """Each outermost stretch that starts as JSON does. One that never closes runs to the end."""
    position = 0
    while start := _JSON_START.search(text, position):
        position = _end_of_brackets(text, start.start())
        yield text[start.start() : position]


def _end_of_brackets(text: str, start: int) -> int:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text, start):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth == 0:
            return token.end()
    return len(text)
