"""LangGraph's filters on values and its patterns of namespaces."""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from langgraph.store.base import ListNamespacesOp, MatchCondition
from memobus.contracts.errors import InvalidRequest
from memobus.langgraph._items import Namespace

Predicate = Callable[[Any], bool]

_ORDERINGS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}
_OPERATORS = {"$eq": operator.eq, "$ne": operator.ne, **_ORDERINGS}


def compile_filter(wanted: Any) -> Predicate:
    """Turn a filter into a predicate. An unknown operator is refused here, before any item is tested."""
    if isinstance(wanted, list | tuple):
        each = [compile_filter(part) for part in wanted]
        return lambda value: (
            isinstance(value, list)
            and len(value) == len(each)
            and all(test(part) for test, part in zip(each, value, strict=True))
        )
    if not isinstance(wanted, dict):
        return lambda value: bool(value == wanted)
    if any(name.startswith("$") for name in wanted):
        if unknown := next((name for name in wanted if name not in _OPERATORS), None):
            known = ", ".join(_OPERATORS)
            raise InvalidRequest(f"filter: unknown operator {unknown}; they are {known}", field="filter")
        return lambda value: all(_compares(name, value, operand) for name, operand in wanted.items())
    tests = {name: compile_filter(part) for name, part in wanted.items()}
    return lambda value: (
        isinstance(value, dict) and all(test(value.get(name)) for name, test in tests.items())
    )


def fixed_prefix(op: ListNamespacesOp) -> Namespace:
    """Return the labels that every matching namespace starts with."""
    path = next((each.path for each in op.match_conditions or () if each.match_type == "prefix"), ())
    return tuple(path[: path.index("*")] if "*" in path else path)


def matching_namespaces(namespaces: Iterable[Namespace], op: ListNamespacesOp) -> list[Namespace]:
    conditions = op.match_conditions or ()
    found = {each[: op.max_depth] for each in namespaces if all(_fits(each, one) for one in conditions)}
    return sorted(found)[op.offset : op.offset + op.limit]


def _fits(namespace: Namespace, condition: MatchCondition) -> bool:
    path = condition.path
    labels = namespace if condition.match_type == "prefix" else namespace[len(namespace) - len(path) :]
    pairs = zip(path, labels, strict=False)
    return len(namespace) >= len(path) and all(pattern in ("*", label) for pattern, label in pairs)


def _compares(name: str, value: Any, operand: Any) -> bool:
    if name not in _ORDERINGS:
        return bool(_OPERATORS[name](value, operand))
    try:
        return bool(_ORDERINGS[name](float(value), float(operand)))
    except (TypeError, ValueError):
        # Two texts, such as dates, have an order too. An item that lacks the field does not match.
        return isinstance(value, str) and isinstance(operand, str) and bool(_ORDERINGS[name](value, operand))
