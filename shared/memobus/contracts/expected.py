"""Optimistic concurrency: an update can refuse to overwrite a change that its sender has not seen."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field

from memobus.contracts import limits, wire
from memobus.contracts.errors import Conflict, InvalidRequest, MemobusError
from memobus.contracts.fields import Storable

Expected = Annotated[
    dict[str, Any],
    Storable,
    Field(description="Fields as you last read them. If one has changed since, the update is a conflict."),
]


def check_expected(current: BaseModel, expected: Mapping[str, Any], wanted: Mapping[str, Any]) -> None:
    """Raise `Conflict` if a field differs from `expected`.

    A field that already has its `wanted` value is no conflict, so that an update can be sent twice.
    """
    if not expected:
        return
    model = type(current)
    if unknown := sorted(expected.keys() - model.model_fields.keys()):
        field = f"expected.{unknown[0]}"[: limits.MAX_LABEL_CHARS]
        raise InvalidRequest(f"{field}: should be among {', '.join(model.model_fields)}", field=field)
    values = current.model_dump()
    try:
        seen = wire.validate(model, values | dict(expected)).model_dump()
    except MemobusError as error:
        raise InvalidRequest(f"expected.{error.message}", field=f"expected.{error.field}") from None
    for name in expected:
        if values[name] not in (seen[name], wanted.get(name, seen[name])):
            raise Conflict(f"expected.{name}: it has changed since you read it", field=f"expected.{name}")
