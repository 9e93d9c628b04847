"""Compiles mem0's filters into predicates on memories, and finds the user that they name."""

import operator
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any

from memobus.contracts import limits
from memobus.contracts.errors import InvalidRequest
from memobus.contracts.fields import in_zone, storable
from memobus.contracts.memories import Memory
from memobus.gateway.mem0.replies import categories_of, runs_of

Filter = dict[str, Any]
Predicate = Callable[[Memory], bool]
Values = Callable[[Memory], list[Any]]

_ORDERINGS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}
_OPERATORS = ("eq", "ne", "in", "nin", "contains", "icontains", *_ORDERINGS)
_TIMES: dict[str, Values] = {
    "created_at": lambda memory: [memory.valid_from],
    "timestamp": lambda memory: [memory.valid_from],
    "updated_at": lambda memory: [memory.updated_at],
}
# A memory can have several runs and categories, so each field gives a list, of which any may match.
_FIELDS: dict[str, Values] = _TIMES | {
    "agent_id": lambda memory: [memory.agent_id] if memory.agent_id else [],
    "run_id": runs_of,
    "categories": categories_of,
    "keywords": lambda memory: [memory.text],
    "memory_ids": lambda memory: [str(memory.id)],
}
_ONE_USER = "name exactly one user, outside any OR or NOT; nothing crosses from one user to another"


def required_value(filters: Filter, field: str) -> str | None:
    """Return the value of `field` that every match must have, if any. Call `compile_filter` first."""
    for name, condition in filters.items():
        found: list[str | None] = []
        if name == field:
            found = [_single_value(condition)]
        elif name == "AND":
            found = [required_value(each, field) for each in as_list(condition)]
        elif (
            name == "OR" and len(values := {required_value(each, field) for each in as_list(condition)}) == 1
        ):
            found = list(values)
        if value := next(filter(None, found), None):
            return value
    return None


def compile_filter(filters: Filter) -> Predicate:
    """An unsupported filter raises `InvalidRequest` here, before any memory is tested."""
    users: set[str | None] = set()
    test = _all_of(filters, "filters", users)
    if users and (None in users or users != {required_value(filters, "user_id")}):
        raise invalid_field("filters.user_id", _ONE_USER)
    return test


def invalid_field(place: str, cause: str) -> InvalidRequest:
    field = storable(place)[: limits.MAX_LABEL_CHARS]
    return InvalidRequest(f"{field}: {cause}", field=field)


def _all_of(filters: Any, place: str, users: set[str | None]) -> Predicate:
    if not isinstance(filters, dict):
        raise invalid_field(place, "should be an object")
    tests = [_clause(name, condition, f"{place}.{name}", users) for name, condition in filters.items()]
    return lambda memory: all(test(memory) for test in tests)


def _clause(name: str, condition: Any, place: str, users: set[str | None]) -> Predicate:
    if name in ("AND", "OR", "NOT"):
        if not (tests := [_all_of(each, place, users) for each in as_list(condition)]):
            raise invalid_field(place, "should hold at least one filter")
        combine = all if name == "AND" else any
        return lambda memory: combine(test(memory) for test in tests) != (name == "NOT")
    if name == "user_id":
        # Only this user's space is read, so every memory passes.
        users.add(_single_value(condition))
        return lambda _memory: True
    if name == "metadata":
        return _on_metadata(condition, place)
    if name not in _FIELDS:
        raise invalid_field(
            place, f"unknown filter; the filters are {', '.join(['user_id', 'metadata', *_FIELDS])}"
        )
    if name == "keywords" and isinstance(condition, str):
        condition = {"icontains": condition}
    return _on_values(_FIELDS[name], condition, place, is_time=name in _TIMES)


def _on_metadata(conditions: Any, place: str) -> Predicate:
    if not isinstance(conditions, dict):
        raise invalid_field(place, "should be an object")

    def values_of(key: str) -> Values:
        return lambda memory: [] if memory.metadata.get(key) is None else as_list(memory.metadata[key])

    tests = [_on_values(values_of(key), each, f"{place}.{key}") for key, each in conditions.items()]
    return lambda memory: all(test(memory) for test in tests)


def _on_values(values_of: Values, condition: Any, place: str, *, is_time: bool = False) -> Predicate:
    if condition == "*":
        return lambda memory: bool(values_of(memory))
    if not isinstance(condition, dict):
        condition = {"in" if isinstance(condition, list) else "eq": condition}
    checks = []
    for name, operand in condition.items():
        if name not in _OPERATORS:
            raise invalid_field(
                f"{place}.{name}", f"unknown operator; the operators are {', '.join(_OPERATORS)}"
            )
        if isinstance(operand, list) != (name in ("in", "nin")) or operand is None:
            raise invalid_field(f"{place}.{name}", "`in` and `nin` take a list, and the others one value")
        checks.append((name, [_time(each, place) if is_time else each for each in as_list(operand)]))
    return lambda memory: all(_passes(name, values_of(memory), operands) for name, operands in checks)


def _passes(name: str, values: list[Any], operands: list[Any]) -> bool:
    matches = any(_compares(name, value, operand) for value in values for operand in operands)
    return matches != (name in ("ne", "nin"))


def _compares(name: str, value: Any, operand: Any) -> bool:
    # A bare date stands for its whole day.
    if type(operand) is date:
        value = value.astimezone(UTC).date()
    if name == "contains":
        return str(operand) in str(value)
    if name == "icontains":
        return str(operand).casefold() in str(value).casefold()
    # An id may be given as an integer.
    if type(operand) is int and isinstance(value, str) and name not in _ORDERINGS:
        operand = str(operand)
    try:
        return bool(_ORDERINGS.get(name, operator.eq)(value, operand))
    except TypeError:
        # Metadata may hold a text in one memory where the next has a number.
        return False


def _time(operand: Any, place: str) -> date:
    with suppress(TypeError, ValueError):
        return date.fromisoformat(operand)
    with suppress(TypeError, ValueError):
        return in_zone(datetime.fromisoformat(operand))
    with suppress(TypeError, ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(operand, UTC)
    raise invalid_field(place, "should be a time such as 2026-03-10T09:00:00Z, a date, or Unix seconds")


def equal_values(condition: Any) -> list[Any]:
    """Return the values that an `eq` or `in` condition accepts, and none for any other condition."""
    if not isinstance(condition, dict):
        return [] if condition == "*" else as_list(condition)
    return as_list(*condition.values()) if condition.keys() in ({"eq"}, {"in"}) else []


def _single_value(condition: Any) -> str | None:
    values = equal_values(condition)
    is_one = len(values) == 1 and type(values[0]) in (str, int) and values[0] not in ("*", "")
    return str(values[0]) if is_one else None


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
