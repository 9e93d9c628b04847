"""Runs an ASGI app inside a process that has other work, and its own signal handlers."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from starlette.types import ASGIApp

from memobus.settings import Settings, SetupError

# Longer than clients and load balancers keep an idle connection, so that none reuses one as it closes.
_KEEP_ALIVE_SECONDS = 75
# uvloop accepts one connection on each socket in each turn of the loop. On one socket, a burst of connections
# to a busy process would wait unread for many seconds, and so would everyone behind it.
_LISTENERS = 32


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.listening = asyncio.Event()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await super().startup(sockets)
        finally:
            self.listening.set()


@asynccontextmanager
async def listening(app: ASGIApp, settings: Settings) -> AsyncIterator[str]:
    """Serve the app, and yield its base URL. On exit, the requests in progress are finished."""
    config = uvicorn.Config(
        app,
        ws="none",
        log_config=None,
        log_level="critical",
        access_log=False,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=round(settings.shutdown_seconds),
    )
    server = _Server(config)
    with _bind(settings.host, settings.port) as listener:
        listeners = [listener.dup() for _ in range(_LISTENERS)]
        serving = asyncio.create_task(server.serve(listeners))
        try:
            await server.listening.wait()
            yield _url(settings.host, listener.getsockname()[1])
        finally:
            server.should_exit = True
            await serving


def _bind(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        remedy = "choose another with --port or MEMOBUS_PORT"
        raise SetupError(f"cannot listen on {host}, port {port} ({error.strerror}); {remedy}") from error
    # Connections inherit it. Without it a reply's second write waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
