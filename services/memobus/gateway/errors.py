"""Turns errors into JSON error responses, and records the metrics of each request."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from memobus import metrics
from memobus.contracts import wire
from memobus.contracts.errors import ERRORS_BY_CODE, Internal, InvalidRequest, MemobusError
from memobus.logs import describe, log

_HEADERS_BY_CODE = {
    "unauthorized": {"WWW-Authenticate": "Bearer"},
    "rate_limited": {"Retry-After": "5"},
    "unavailable": {"Retry-After": "1"},
}
_ERRORS_BY_STATUS = {error.status: error for error in ERRORS_BY_CODE.values() if error.code != "internal"}


def error_response(error: MemobusError, body: bytes | None = None) -> Response:
    """Pass `body` for a client that expects another form of error, as mem0's does."""
    headers = _HEADERS_BY_CODE.get(error.code)
    if error.retry_after is not None:
        headers = {"Retry-After": str(error.retry_after)}
    return Response(body or wire.encode_error(error), error.status, headers, media_type="application/json")


@contextmanager
def measured(operation: str) -> Iterator[None]:
    started, code = time.perf_counter(), "internal"
    try:
        yield
        code = "ok"
    except MemobusError as error:
        code = error.code
        raise
    finally:
        metrics.REQUESTS.labels("gateway", operation, code).inc()
        metrics.REQUEST_SECONDS.labels("gateway", operation).observe(time.perf_counter() - started)


def install_error_handlers(app: FastAPI) -> None:
    app.exception_handler(HTTPException)(_no_such_route)
    app.add_middleware(_ErrorMiddleware)


async def _no_such_route(_request: Request, error: HTTPException) -> Response:
    kind = _ERRORS_BY_STATUS.get(error.status_code, InvalidRequest)
    body = wire.encode_error(kind(f"{error.detail.lower()}; /docs lists the routes"))
    return Response(body, error.status_code, error.headers, media_type="application/json")


class _ErrorMiddleware:
    """Catches every exception. Starlette would pass it to the server, whose traceback can quote a message."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started = False

        async def send_and_note(message: Message) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        except Exception as error:  # noqa: BLE001 (the caller is told, and a bug is logged)
            response = error_response(_as_contract_error(error))
            # A response that has begun is left unfinished, so that the server breaks the connection.
            if not started:
                await response(scope, receive, send)


def _as_contract_error(error: Exception) -> MemobusError:
    if isinstance(error, MemobusError):
        return error
    log.error("request failed", service="gateway", error=describe(error))
    return Internal("the gateway failed; its log has the cause")
