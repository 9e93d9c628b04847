"""One request of a signed-in visitor: whose space it is about, and how to call, show and go on."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import UTC
from typing import Any
from urllib.parse import urlencode

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from memobus.contracts import operations
from memobus.contracts.base import AgentRequest, SpaceRequest
from memobus.contracts.operation import Operation, ReplyT
from memobus.gateway.dashboard import session
from memobus.gateway.dashboard.rendering import render
from memobus.gateway.gateway import Access

PAGE_SIZE = 50
MAX_FORM_BYTES = 2_000_000


@dataclass(frozen=True)
class Visit:
    request: Request
    access: Access
    form: FormData

    def query(self, name: str) -> str | None:
        return self.request.query_params.get(name) or None

    def field(self, name: str) -> str | None:
        """A form's text. Browsers send line breaks as CRLF, which nobody typed."""
        value = self.form.get(name)
        return value.replace("\r\n", "\n") or None if isinstance(value, str) else None

    @property
    def space(self) -> dict[str, str]:
        """A tenant's key names it in every address, so that two tabs can show two people."""
        caller = self.access.caller
        if caller.role == "service":
            named = {"user_id": self.query("user_id"), "group_id": self.query("group_id")}
        else:
            named = {"user_id": caller.user_id, "group_id": caller.group_id}
        return {name: value for name, value in named.items() if value}

    @property
    def agent_id(self) -> str | None:
        return self.query("agent_id")

    @property
    def scope(self) -> dict[str, str]:
        """What every link and form carries on."""
        space = self.space if self.access.caller.role == "service" else {}
        return space | ({"agent_id": self.agent_id} if self.agent_id else {})

    def url(self, path: str, **parameters: object) -> str:
        query = {name: value for name, value in (self.scope | parameters).items() if value is not None}
        return f"{path}?{urlencode(query)}" if query else path

    def this_page(self, **parameters: object) -> str:
        """The address that is shown, with some parameters changed."""
        return self.url(self.request.url.path, **dict(self.request.query_params) | parameters)

    async def call(self, operation: Operation[Any, ReplyT], /, **fields: Any) -> ReplyT:
        """Call an operation on the visit's space and agent. A field that is None is left out."""
        implied: dict[str, Any] = self.space if issubclass(operation.request, SpaceRequest) else {}
        if issubclass(operation.request, AgentRequest):
            implied["agent_id"] = self.agent_id
        given = {name: value for name, value in (implied | fields).items() if value is not None}
        return await self.access.call(operation, **given)

    async def page_of(self, operation: Operation[Any, ReplyT], /, **fields: Any) -> ReplyT:
        return await self.call(operation, limit=PAGE_SIZE, cursor=self.query("cursor"), **fields)

    async def agents(self) -> list[str]:
        """The agents that have memories here, and the one that is chosen."""
        stats = await self.call(operations.STATS, agent_id=None)
        return sorted(filter(None, {self.agent_id, *(each.agent_id for each in stats.by_agent)}))

    async def show(self, template: str, /, **values: Any) -> Response:
        frame: dict[str, Any] = {"settings": None, "zone": UTC, "approvals": 0}
        if self.space:
            settings, pending = await asyncio.gather(
                self.call(operations.SETTINGS_GET),
                self.call(operations.PROPOSALS_LIST, limit=1, agent_id=None),
            )
            frame = {"settings": settings, "zone": settings.zone, "approvals": pending.total}
        return self.render(template, 200, **frame | values)

    def render(self, template: str, status: int, /, **values: Any) -> Response:
        csrf, notice = session.csrf_token(self.request), session.notice_of(self.request)
        response = render(template, status, visit=self, csrf=csrf, notice=notice, **values)
        session.drop_notice(self.request, response)
        return response

    def done(
        self, text: str, *, to: str | None = None, undo: object = None, failed: bool = False
    ) -> Response:
        """Go back to the page that the form was on, or `to` another, and say `text` there."""
        response = RedirectResponse(to or self._back(), 303)
        session.leave_notice(self.request, response, {"text": text, "undo": undo, "failed": failed})
        return response

    def _back(self) -> str:
        path = self.field("back") or ""
        is_ours = path.startswith("/") and not path.startswith(("//", "/\\")) and path.isprintable()
        return path if is_ours else self.url("/")


Handler = Callable[[Visit], Awaitable[Response]]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Handler
    needs_space: bool
    max_bytes: int


@dataclass
class Pages:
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
