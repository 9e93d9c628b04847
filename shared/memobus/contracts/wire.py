"""Decodes and validates JSON bodies, and encodes requests and errors."""

import json
import math
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from memobus.contracts import limits
from memobus.contracts.errors import (
    ErrorReply,
    InvalidRequest,
    MemobusError,
    NotFound,
    TooLarge,
    error_from,
)
from memobus.contracts.fields import storable

Model = TypeVar("Model", bound=BaseModel)

_ERRORS_BY_TYPE = {"too_long": TooLarge, "string_too_long": TooLarge, "not_found": NotFound}
_ERROR_PREFIX = b'{"error":'


def decode_body(raw: bytes, *, object_hook: Callable[[dict[str, Any]], Any] | None = None) -> dict[str, Any]:
    """Read a JSON object. No body at all is an empty one."""
    try:
        body = json.loads(raw or b"{}", parse_constant=_finite, parse_float=_finite, object_hook=object_hook)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise InvalidRequest(f"the body is not valid JSON: {_without_input(error)}") from None
    if not isinstance(body, dict):
        raise InvalidRequest("the body must be a JSON object")
    if _deeper_than(body, limits.MAX_NESTING):
        raise _too_deep()
    return body


def validate(model: type[Model], body: dict[str, Any]) -> Model:
    try:
        return model.model_validate(body)
    except ValidationError as error:
        raise _first_problem(model, error) from None


def check_size(raw: bytes, what: str = "body") -> bytes:
    if len(raw) > limits.MAX_BODY_BYTES:
        raise TooLarge(f"the {what} has {len(raw)} bytes, and the limit is {limits.MAX_BODY_BYTES}")
    return raw


def encode_request(request: BaseModel) -> bytes:
    """Encode only the fields that were set, so that an update can tell "set to null" from "unchanged"."""
    return request.model_dump_json(exclude_unset=True).encode()


def encode_error(error: MemobusError) -> bytes:
    return error.reply().model_dump_json(exclude_unset=True).encode()


def raise_if_error(raw: bytes) -> bytes:
    if raw.startswith(_ERROR_PREFIX):
        raise error_from(ErrorReply.model_validate_json(raw).error)
    return raw


def decode_reply(model: type[Model], raw: bytes) -> Model:
    return model.model_validate_json(raise_if_error(raw))


def _first_problem(model: type[BaseModel], error: ValidationError) -> MemobusError:
    problems = error.errors(include_url=False, include_input=False)
    # A misspelt name also leaves a required one missing; the misspelling is the better clue.
    problem = next((each for each in problems if each["type"] == "extra_forbidden"), problems[0])
    field = storable(".".join(str(part) for part in problem["loc"]))[: limits.MAX_LABEL_CHARS]
    cause = _cause(model, problem)
    is_too_many = (field, problem["type"]) == ("limit", "less_than_equal")
    kind = TooLarge if is_too_many else _ERRORS_BY_TYPE.get(problem["type"], InvalidRequest)
    return kind(f"{field}: {cause}" if field else cause, field=field or None)


def _cause(model: type[BaseModel], problem: ErrorDetails) -> str:
    if problem["type"] == "extra_forbidden":
        known = _fields_at(model, problem["loc"][:-1])
        return f"unknown field; the fields are {', '.join(known)}" if known else "unknown field"
    if problem["type"] == "model_type":
        known = _fields_at(model, problem["loc"])
        return f"should be an object with {', '.join(known)}" if known else "should be an object"
    if problem["type"].startswith("datetime_"):
        return "should be a time such as 2026-03-10T09:00:00Z, a date, or Unix seconds or milliseconds"
    return problem["msg"].removeprefix("Value error, ")


def _fields_at(annotation: Any, path: Sequence[int | str]) -> list[str]:
    """List the field names that the object at `path` accepts."""
    if not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
        return [name for member in get_args(annotation) for name in _fields_at(member, path)]
    fields = {field.alias or name: field.annotation for name, field in annotation.model_fields.items()}
    names = [step for step in path if isinstance(step, str)]
    return _fields_at(fields.get(names[0]), names[1:]) if names else sorted(fields)


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError("a number is not finite")
    return number


def _without_input(error: ValueError) -> str:
    return "it is not UTF-8" if isinstance(error, UnicodeDecodeError) else str(error)


def _deeper_than(body: dict[str, Any], depth: int) -> bool:
    level: list[Any] = [body]
    for _ in range(depth):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
        if not level:
            return False
    return True


def _too_deep() -> TooLarge:
    return TooLarge(f"the body is nested more than {limits.MAX_NESTING} levels deep")
