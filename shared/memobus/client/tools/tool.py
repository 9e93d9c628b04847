"""One tool, and the shapes in which providers want it described."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from inspect import getdoc
from typing import Any, Protocol

from pydantic.json_schema import GenerateJsonSchema

from memobus.contracts.base import Request
from memobus.contracts.operation import Operation, ReplyT


class Agent(Protocol):
    """Calls operations with an agent's token."""

    async def call(self, operation: Operation[Any, ReplyT], /, **fields: Any) -> ReplyT: ...


@dataclass(frozen=True)
class Tool:
    """A tool. The model sees its function's name and docstring, and the schema of its arguments."""

    function: Callable[[Agent, Any], Awaitable[str | dict[str, Any]]]
    arguments: type[Request]
    read_only: bool = False

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        return " ".join((getdoc(self.function) or "").split())

    @property
    def schema(self) -> dict[str, Any]:
        schema = self.arguments.model_json_schema(schema_generator=_Plain)
        del schema["title"]
        return schema


class _Plain(GenerateJsonSchema):
    """Leaves out titles and unions with null: they cost tokens, and some providers refuse the unions."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> dict[str, Any]:
        has_default = schema.get("default") is not None
        return super().default_schema(schema) if has_default else self.generate_inner(schema["schema"])
