"""The OpenAPI document as one page of plain HTML."""

import json
from functools import cache
from importlib.resources import files

from jinja2 import Environment

from memobus.gateway.api.openapi import openapi_document
from memobus.gateway.api.schemas import Json


@cache
def reference_page() -> str:
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"as_json": json.dumps, "inputs": _inputs, "fields": _fields}
    template = files(__package__).joinpath("reference.html").read_text("utf-8")
    return environment.from_string(template).render(openapi_document())


def _inputs(operation: Json) -> list[Json]:
    parameters = [each["schema"] | each for each in operation.get("parameters", [])]
    if "requestBody" not in operation:
        return parameters
    return parameters + _fields(operation["requestBody"]["content"]["application/json"]["schema"])


def _fields(schema: Json) -> list[Json]:
    if "$ref" in schema:
        schema = openapi_document()["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    required = schema.get("required", [])
    return [
        field | {"name": name, "required": name in required}
        for name, field in schema.get("properties", {}).items()
    ]
