"""The part of a mem0 filter that the services can apply, so that the gateway reads fewer memories."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from memobus.contracts import wire
from memobus.contracts.errors import MemobusError
from memobus.contracts.memories import ListMemories
from memobus.gateway.mem0.filters import Filter, as_list, equal_values


class Pushdown(NamedTuple):
    where: dict[str, Any] | None
    # Whether `where` expresses the whole filter, so that the gateway has nothing left to check.
    is_whole: bool


def pushdown_of(filters: Filter) -> Pushdown:
    """Turn the filter's metadata conditions into a `where`. Call `compile_filter` first."""
    where: dict[str, list[Any]] = {}
    is_whole = True
    for name, condition in _required(filters):
        if name != "metadata":
            is_whole &= name == "user_id"
            continue
        for key, wanted in condition.items():
            values = equal_values(wanted)
            if key in where or not values or not all(isinstance(each, str | int | float) for each in values):
                is_whole = False
            else:
                # An id may be given as an integer.
                where[key] = [*values, *(str(each) for each in values if type(each) is int)]
    try:
        return Pushdown(wire.validate(ListMemories, {"where": where or None}).where, is_whole)
    except MemobusError:
        # The conditions are too large for `where`.
        return Pushdown(None, is_whole=False)


def _required(filters: Filter) -> Iterator[tuple[str, Any]]:
    for name, condition in filters.items():
        if name == "AND":
            for each in as_list(condition):
                yield from _required(each)
        else:
            yield name, condition
