"""Wires the gateway."""

from contextlib import AbstractAsyncContextManager

from fastapi import FastAPI

from memobus.bus.connection import Bus
from memobus.gateway.api import routes as api
from memobus.gateway.dashboard import routes as dashboard
from memobus.gateway.errors import install_error_handlers
from memobus.gateway.gateway import Gateway
from memobus.gateway.mcp import routes as mcp
from memobus.gateway.mem0 import routes as mem0
from memobus.gateway.proxy import routes as proxy
from memobus.gateway.server import listening
from memobus.settings import Settings


def serving(settings: Settings, bus: Bus) -> AbstractAsyncContextManager[str]:
    """Serve HTTP while the context is open. It yields the base URL."""
    return listening(build(Gateway(settings, bus)), settings)


def build(gateway: Gateway) -> FastAPI:
    # FastAPI's own pages of documentation load their scripts from another site.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    install_error_handlers(app)
    api.mount(app, gateway)
    mcp.mount(app, gateway)
    mem0.mount(app, gateway)
    proxy.mount(app, gateway)
    dashboard.mount(app, gateway)
    return app
