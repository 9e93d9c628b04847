"""The transport for HTTP."""

import asyncio
import ipaddress
import json
import re
from typing import Any
from urllib.parse import quote, urlencode

import httpx
from pydantic import ValidationError

from memobus.client._transport import NeverSent
from memobus.contracts import operations, sending
from memobus.contracts.errors import (
    ErrorReply,
    InvalidRequest,
    MemobusError,
    NotFound,
    Unavailable,
    error_from,
)
from memobus.contracts.operation import Operation


class HttpTransport:
    def __init__(self, url: str) -> None:
        try:
            self._url = httpx.URL(url)
        except httpx.InvalidURL as error:
            raise InvalidRequest(f"the URL is not valid: {error}", field="url") from error
        self._host = self._url.netloc.decode()
        self._pool: httpx.AsyncClient | None = None
        self._loop: asyncio.AbstractEventLoop | None = None

    async def request(
        self, operation: Operation[Any, Any], body: bytes, key: str | None, timeout: float
    ) -> bytes:
        target, content = _url_and_body(operation, body)
        headers = {"Content-Type": "application/json"} | sending.headers_for(key, timeout)
        try:
            response = await self._connections().request(
                operation.method, target, content=content, headers=headers, timeout=timeout
            )
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout) as error:
            raise NeverSent(f"cannot connect to memobus at {self._host}; is it running?") from error
        except httpx.TimeoutException as error:
            raise Unavailable(f"{operation.name} got no answer within {timeout:g} s") from error
        except httpx.RequestError as error:
            raise Unavailable(f"the connection to memobus at {self._host} broke") from error
        if response.status_code != httpx.codes.OK:
            raise self._error_in(response)
        return response.content

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None and self._loop is asyncio.get_running_loop():
            await pool.aclose()

    def _connections(self) -> httpx.AsyncClient:
        # Connections belong to one event loop, and a client outlives it after `asyncio.run` or a fork.
        if self._pool is None or self._loop is not asyncio.get_running_loop():
            # Given a transport, httpx ignores `http_proxy`. A proxy must not get the key of a local call.
            direct = httpx.AsyncHTTPTransport() if _is_this_machine(self._url.host) else None
            self._pool = httpx.AsyncClient(base_url=self._url, transport=direct)
            self._loop = asyncio.get_running_loop()
        return self._pool

    def _error_in(self, response: httpx.Response) -> MemobusError:
        try:
            error = error_from(ErrorReply.model_validate_json(response.content).error)
        except ValidationError:
            error = Unavailable(f"{self._host} answered {response.status_code}, and not as memobus does")
        if re.fullmatch("[0-9]{1,9}", seconds := response.headers.get("retry-after", "")):
            error.retry_after = int(seconds)
        return error


def _is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _url_and_body(operation: Operation[Any, Any], body: bytes) -> tuple[str, bytes | None]:
    """Return the URL and the body, with each field moved to where the route expects it."""
    if operation.has_body and "{" not in operation.path:
        return operation.path, body
    fields = json.loads(body)
    steps = operation.path.split("/")
    path = "/".join(_path_segment(fields, step[1:-1]) if step.startswith("{") else step for step in steps)
    if operation.has_body:
        return path, sending.encode_json(fields)
    if operation is operations.EXPORT:
        fields["paged"] = "true"
    given = {
        name: json.dumps(value) if isinstance(value, dict) else value
        for name, value in fields.items()
        if value is not None
    }
    return f"{path}?{urlencode(given, doseq=True, errors='surrogatepass')}", None


def _path_segment(fields: dict[str, Any], name: str) -> str:
    if fields.get(name) is None:
        raise InvalidRequest(f"{name}: Field required", field=name)
    value = str(fields.pop(name))
    # These would name another route.
    if "/" in value or not value.strip("."):
        raise NotFound(f"{name}: nothing has this {name}", field=name)
    return quote(value, safe="", errors="surrogatepass")
