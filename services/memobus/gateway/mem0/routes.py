"""The routes of mem0's API, with its `Token` authorization and its form of errors."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from fastapi import FastAPI
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from memobus.contracts import base, limits, wire
from memobus.contracts.errors import Forbidden, MemobusError, NotFound
from memobus.gateway.api.fields import merge_url_fields, query_values
from memobus.gateway.bodies import read_body
from memobus.gateway.credentials import bearer
from memobus.gateway.errors import error_response, measured
from memobus.gateway.gateway import Gateway
from memobus.gateway.mem0 import adding, changing, reading, requests, users
from memobus.gateway.mem0.context import RequestContext

Endpoint = Callable[[Request], Awaitable[Response]]


class _Route(NamedTuple):
    method: str
    path: str
    request: type[base.Request]
    handler: Callable[[RequestContext, Any], Awaitable[Any]]


_ROUTES = (
    _Route("GET", "/v1/ping/", base.Request, users.ping),
    _Route("POST", "/v3/memories/add/", requests.Add, adding.add),
    _Route("GET", "/v1/event/{event_id}/", requests.Event, adding.event),
    _Route("POST", "/v3/memories/search/", requests.Search, reading.search),
    _Route("POST", "/v3/memories/", requests.ListAll, reading.list_all),
    _Route("GET", "/v1/memories/{memory_id}/", requests.ById, reading.get),
    _Route("GET", "/v1/memories/{memory_id}/history/", requests.ById, reading.history),
    _Route("PUT", "/v1/memories/{memory_id}/", requests.Update, changing.update),
    _Route("DELETE", "/v1/memories/{memory_id}/", requests.Delete, changing.delete),
    _Route("DELETE", "/v1/memories/", requests.DeleteAll, changing.delete_all),
    _Route("PUT", "/v1/batch/", requests.BatchUpdate, changing.update_batch),
    _Route("DELETE", "/v1/batch/", requests.BatchDelete, changing.delete_batch),
    _Route("POST", "/v1/feedback/", requests.Feedback, changing.feedback),
    _Route("GET", "/v1/entities/", requests.Paging, users.list_users),
    _Route("DELETE", "/v2/entities/{type}/{name:path}/", requests.Entity, users.delete_user),
)


def mount(app: FastAPI, gateway: Gateway) -> None:
    for route in _ROUTES:
        app.add_route(f"/mem0{route.path}", _endpoint(gateway, route), methods=[route.method])
    app.add_route("/mem0/{path:path}", _not_served, methods=["GET", "POST", "PUT", "PATCH", "DELETE"])


def _endpoint(gateway: Gateway, route: _Route) -> Endpoint:
    async def answer(request: Request) -> Response:
        try:
            with measured(f"mem0.{route.handler.__name__}"):
                credential = bearer(request.headers.get("authorization"), schemes=("token", "bearer"))
                access = await gateway.admit(credential)
                if access.caller.role == "admin":
                    raise Forbidden("the operator's key reads no memories; use a tenant's key or a token")
                fields = wire.validate(route.request, await _fields_of(request))
                reply = await route.handler(RequestContext(access, request.url), fields)
        except MemobusError as error:
            return _error_response(error)
        return Response(to_json(reply), media_type="application/json")

    return answer


async def _not_served(request: Request) -> Response:
    route = f"{request.method} /{request.path_params['path']}"[: limits.MAX_LABEL_CHARS]
    return _error_response(NotFound(f"memobus does not serve this route of mem0's: {route}"))


async def _fields_of(request: Request) -> dict[str, Any]:
    in_query = query_values(request.scope["query_string"])
    in_url = [
        *request.path_params.items(),
        *((name, each) for name in in_query for each in in_query[name]),
    ]
    return merge_url_fields(wire.decode_body(await read_body(request, limits.MAX_BODY_BYTES)), in_url)


def _error_response(error: MemobusError) -> Response:
    return error_response(error, to_json({"detail": error.message}))
