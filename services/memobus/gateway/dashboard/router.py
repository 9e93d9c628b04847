"""`Router`, on which each module in `pages` declares its routes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from starlette.responses import Response

from memobus.gateway.dashboard.forms import MAX_FORM_BYTES
from memobus.gateway.dashboard.visit import Visit

Handler = Callable[[Visit], Awaitable[Response]]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Handler
    needs_space: bool
    max_bytes: int


@dataclass
class Router:
    routes: list[Route] = field(default_factory=list)

    def route(
        self, route: str, *, needs_space: bool = True, max_bytes: int = MAX_FORM_BYTES
    ) -> Callable[[Handler], Handler]:
        """`route` is a method and a path. A POST reaches its handler only with a valid CSRF token."""
        method, path = route.split()

        def add(handler: Handler) -> Handler:
            self.routes.append(Route(method, path, handler, needs_space, max_bytes))
            return handler

        return add
