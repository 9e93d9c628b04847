"""The routes under /v1, and those that describe the gateway itself."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from memobus.contracts import operations, sending, wire
from memobus.contracts.errors import Unavailable
from memobus.contracts.operation import Operation
from memobus.gateway.api.asyncapi import asyncapi_document
from memobus.gateway.api.export import answer_export
from memobus.gateway.api.fields import operation_body
from memobus.gateway.api.openapi import openapi_document
from memobus.gateway.api.reference import reference_page
from memobus.gateway.credentials import bearer
from memobus.gateway.errors import measured
from memobus.gateway.gateway import Gateway

ByMethod = dict[str, Operation[Any, Any]]


def mount(app: FastAPI, gateway: Gateway) -> None:
    by_path: dict[str, ByMethod] = defaultdict(dict)
    for operation in operations.OPERATIONS.values():
        by_path[operation.path][operation.method] = operation
    for path, by_method in by_path.items():
        app.add_route(path, _endpoint(gateway, by_method), methods=list(by_method))
    _mount_descriptions(app)
    _mount_probes(app, gateway)


def _mount_descriptions(app: FastAPI) -> None:
    @app.get("/docs")
    async def describe_for_people() -> Response:
        return HTMLResponse(
            reference_page(),
            headers={"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"},
        )

    @app.get("/openapi.json")
    async def describe_http() -> Response:
        return JSONResponse(openapi_document())

    @app.get("/asyncapi.json")
    async def describe_nats() -> Response:
        return JSONResponse(asyncapi_document())


def _mount_probes(app: FastAPI, gateway: Gateway) -> None:
    @app.get("/healthz")
    async def live() -> Response:
        return JSONResponse({"status": "ok"})

    @app.get("/readyz")
    async def ready() -> Response:
        if not gateway.bus.client.is_connected:
            raise Unavailable("NATS is not connected")
        return JSONResponse({"status": "ok"})


def _endpoint(gateway: Gateway, by_method: ByMethod) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        operation = by_method["GET" if request.method == "HEAD" else request.method]
        with measured(operation.name):
            access = await gateway.admit(bearer(request.headers.get("authorization")))
            access = replace(
                access, timeout=sending.read_timeout(request.headers.get(sending.TIMEOUT_HEADER))
            )
            body = await operation_body(operation, request)
            if operation is operations.EXPORT:
                return await answer_export(access, wire.decode_body(body))
            return Response(await access.send(operation, body), media_type="application/json")

    return answer
