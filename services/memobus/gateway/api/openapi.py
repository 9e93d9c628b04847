"""Builds the OpenAPI document from the table of operations."""

from collections import defaultdict
from functools import cache
from typing import Any

from memobus.contracts import operations
from memobus.contracts.errors import ERRORS_BY_CODE, ErrorReply
from memobus.contracts.operation import Operation
from memobus.gateway.api import export
from memobus.gateway.api.schemas import Json, Schemas
from memobus.gateway.proxy.request import ChatRequest
from memobus.gateway.proxy.scope import ChatHeaders


@cache
def openapi_document() -> Json:
    rows = operations.OPERATIONS.values()
    schemas = Schemas(
        sent=[ChatRequest, *(row.request for row in rows)],
        received=[ErrorReply, *(row.reply for row in rows)],
    )
    paths: dict[str, Json] = defaultdict(dict)
    for row in rows:
        paths[row.path][row.method.lower()] = _operation(row, schemas)
    paths |= _proxy_paths(schemas)
    statuses = ", ".join(f"`{code}` {error.status}" for code, error in ERRORS_BY_CODE.items())
    return {
        "openapi": "3.1.0",
        "info": {"title": "memobus", "version": "1"},
        "security": [{"bearer": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}},
            "responses": {
                "Error": {"description": statuses, "content": _json(schemas.reference_to(ErrorReply))}
            },
            "schemas": schemas.definitions,
        },
    }


def _operation(row: Operation[Any, Any], schemas: Schemas) -> Json:
    inputs, reply = _inputs(row, schemas), _json(schemas.reference_to(row.reply))
    if row is operations.EXPORT:
        inputs["parameters"].append(export.PAGED)
        reply = {export.MEDIA_TYPE: {}} | reply
    return {
        "operationId": row.name,
        "summary": row.summary,
        "description": f"Roles: {', '.join(sorted(row.roles))}.",
        "tags": [row.path.split("/")[2]],
        **inputs,
        "responses": _responses(reply),
    }


def _proxy_paths(schemas: Schemas) -> Json:
    headers = [
        {"name": name, "in": "header", "schema": schema}
        for name, schema in ChatHeaders.model_json_schema()["properties"].items()
    ]
    chat = {
        "operationId": "chat.completions",
        "summary": "OpenAI's Chat Completions, with memory.",
        "tags": ["proxy"],
        "parameters": headers,
        "requestBody": {"required": True, "content": _json(schemas.reference_to(ChatRequest))},
        "responses": _responses(_json({"type": "object"}) | {"text/event-stream": {}}),
    }
    models = {
        "operationId": "models.list",
        "summary": "List the models that the proxy may call.",
        "tags": ["proxy"],
        "responses": _responses(_json({"type": "object"})),
    }
    return {"/v1/chat/completions": {"post": chat}, "/v1/models": {"get": models}}


def _responses(content: Json) -> Json:
    return {
        "200": {"description": "Done.", "content": content},
        "default": {"$ref": "#/components/responses/Error"},
    }


def _inputs(row: Operation[Any, Any], schemas: Schemas) -> Json:
    whole = schemas.definition_of(row.request)
    fields, required = whole.get("properties", {}), whole.get("required", [])
    in_path = [name for name in fields if f"{{{name}}}" in row.path]
    parameters = [
        {"name": name, "in": "path" if name in in_path else "query", "required": name in required}
        | {"schema": fields[name]}
        for name in (in_path if row.has_body else fields)
    ]
    if not row.has_body:
        return {"parameters": parameters}
    in_body = {
        "properties": {name: schema for name, schema in fields.items() if name not in in_path},
        "required": [name for name in required if name not in in_path],
    }
    content = _json(whole | in_body if in_path else schemas.reference_to(row.request))
    body = {"required": bool(in_body["required"]), "content": content}
    return {"parameters": parameters, "requestBody": body}


def _json(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}
