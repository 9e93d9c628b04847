"""The shape of the model's answer. Its schema requires every field, but reading it forgives much."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)
from pydantic_core import PydanticUseDefault

from memobus.contracts.memories import Category, Kind, Permanence

_YEARS = range(1900, 2200)


def _default_if_invalid(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValidationError:
        raise PydanticUseDefault from None


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _as_word(value: Any) -> str:
    return str(value).strip().lower()


def _as_day(value: Any) -> date | None:
    try:
        day = date.fromisoformat(str(value)[:10])
    except ValueError:
        return None
    return day if day.year in _YEARS else None


# A fact is not thrown away over a label that the model made up.
Lenient = WrapValidator(_default_if_invalid)
Id = Annotated[str, BeforeValidator(_as_word)]
# Not every provider's schemas know the format "date".
Day = Annotated[
    date | None, BeforeValidator(_as_day), WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "null"}]})
]


class Entity(BaseModel):
    name: Annotated[str | None, Lenient] = None
    relation: Annotated[str | None, Lenient] = None


class Fact(BaseModel):
    id: Id = ""
    quote: Annotated[str, Lenient] = ""  # early, so that the model looks before it writes
    sentence: str
    # An operation that cannot be read might be a request to forget, and so is never taken for "add".
    op: Annotated[Literal["add", "update", "end", "forget"], BeforeValidator(_as_word)] = "add"
    targets: Annotated[list[Id], BeforeValidator(lambda ids: _as_list(ids or []))] = []
    sources: Annotated[list[int], BeforeValidator(_as_list)]
    speaker: Annotated[str, Lenient] = ""
    about: Annotated[str | None, Lenient] = None
    entities: Annotated[list[Entity], Lenient] = []
    kind: Annotated[Kind, Lenient] = "fact"
    category: Annotated[Category, Lenient] = "personal"
    predicate: Annotated[str | None, Lenient] = None
    keywords: Annotated[list[str], Lenient] = []
    permanence: Annotated[Permanence, Lenient] = "standard"
    importance: Annotated[int, Field(ge=1, le=10), Lenient] = 5
    confidence: Annotated[float, Field(gt=0, le=1), Lenient] = 0.8
    happens_from: Day = None
    happens_to: Day = None
    expires_at: Day = None


class Extraction(BaseModel):
    facts: list[Fact]
