"""The JSON Schemas of the contract's models, for the OpenAPI and AsyncAPI documents."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, models_json_schema

Json = dict[str, Any]


class Schemas:
    def __init__(self, sent: Iterable[type[BaseModel]], received: Iterable[type[BaseModel]]) -> None:
        modes: dict[type[BaseModel], JsonSchemaMode] = dict.fromkeys(sent, "validation")
        modes.update(dict.fromkeys(received, "serialization"))
        references, document = models_json_schema(
            list(modes.items()), ref_template="#/components/schemas/{model}", schema_generator=_Untitled
        )
        self._references = {model: reference for (model, _), reference in references.items()}
        self.definitions: dict[str, Json] = document["$defs"]

    def reference_to(self, model: type[BaseModel]) -> Json:
        return self._references[model]

    def definition_of(self, model: type[BaseModel]) -> Json:
        return self.definitions[self.reference_to(model)["$ref"].rpartition("/")[2]]


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
