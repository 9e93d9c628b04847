"""`Visit`, the context of one dashboard request: its space, its form, and helpers for pages."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urlencode

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from memobus.contracts import operations
from memobus.contracts.base import Item, Page, SpaceRequest
from memobus.contracts.errors import MemobusError
from memobus.contracts.operation import Operation, ReplyT
from memobus.formats.items import Unreadable
from memobus.gateway.dashboard import session
from memobus.gateway.dashboard.forms import Form, Submission
from memobus.gateway.dashboard.rendering import PAGE_SIZE, render
from memobus.gateway.dashboard.wording import explain
from memobus.gateway.gateway import Access


class PageOutOfRange(Exception):
    """The requested page lies past the end of its list, which may have shrunk."""

    def __init__(self, last_page: str) -> None:
        self.last_page = last_page


class Rejection(NamedTuple):
    error: MemobusError
    sent: Submission

    @property
    def text(self) -> str:
        """Says that nothing was saved, since the form still shows it. An import may have stopped halfway."""
        may_be_partial = self.sent.form_name == "import" and not isinstance(self.error, Unreadable)
        return explain(self.error) if may_be_partial else f"Nothing was saved. {explain(self.error)}"


@dataclass(frozen=True)
class Visit:
    request: Request
    access: Access
    form: FormData
    # Set when a page is rendered again because its form was rejected.
    rejection: Rejection | None = None

    def query(self, name: str) -> str | None:
        return self.request.query_params.get(name) or None

    def field(self, name: str) -> str | None:
        return self.submission.fields.get(name) or None

    @cached_property
    def submission(self) -> Submission:
        return Submission.of(self.form)

    def form_named(self, name: str, stored: Mapping[str, object] | None = None) -> Form:
        """Return a form for a template to render. `stored` holds the values that the form edits."""
        sent = self.rejection.sent if self.rejection else None
        return Form(name, stored or {}, sent if sent and sent.form_name == name else None)

    @property
    def space(self) -> dict[str, str]:
        """A token implies its space. For a key it is in the URL, so that two tabs can show two people."""
        caller = self.access.caller
        if caller.role == "service":
            named = {"user_id": self.query("user_id"), "group_id": self.query("group_id")}
        else:
            named = {"user_id": caller.user_id, "group_id": caller.group_id}
        return {name: value for name, value in named.items() if value}

    @property
    def agent_id(self) -> str | None:
        """The agent that this page is filtered by. Links do not carry it to other pages."""
        return self.query("agent_id")

    @property
    def scope(self) -> dict[str, str]:
        """The query parameters that every link and form must keep."""
        return self.space if self.access.caller.role == "service" else {}

    def url(self, path: str, **parameters: object) -> str:
        query = {name: value for name, value in (self.scope | parameters).items() if value is not None}
        return f"{path}?{urlencode(query)}" if query else path

    def this_page(self, **parameters: object) -> str:
        """Return the current URL with some query parameters changed."""
        return self.url(self.request.url.path, **dict(self.request.query_params) | parameters)

    async def call(self, operation: Operation[Any, ReplyT], /, **fields: Any) -> ReplyT:
        """Call an operation on the visit's space. A field that is None is left out."""
        implied: dict[str, Any] = self.space if issubclass(operation.request, SpaceRequest) else {}
        given = {name: value for name, value in (implied | fields).items() if value is not None}
        return await self.access.call(operation, **given)

    async def page_of(
        self, operation: Operation[Any, Page[Item]], parameter: str = "cursor", /, **fields: Any
    ) -> Page[Item]:
        """Get the current page of a list. `parameter` is the query parameter that holds its cursor."""
        page = await self.call(operation, limit=PAGE_SIZE, cursor=self.query(parameter), **fields)
        if not page.items and self.offset(parameter) >= max(page.total, 1):
            last = max(page.total - 1, 0) // PAGE_SIZE * PAGE_SIZE
            raise PageOutOfRange(self.this_page(**{parameter: last or None}))
        return page

    def offset(self, parameter: str) -> int:
        """A list's cursor is the number of items before its page, so the pager can also step back."""
        return int(self.query(parameter) or 0)

    async def agents(self) -> list[str]:
        """List the agents that have memories in this space, and the one that is selected."""
        stats = await self.call(operations.STATS)
        return sorted(filter(None, {self.agent_id, *(each.agent_id for each in stats.by_agent)}))

    async def show(self, template: str, /, **values: Any) -> Response:
        frame: dict[str, Any] = {"settings": None, "zone": UTC, "approvals": 0}
        if self.space:
            settings, pending = await asyncio.gather(
                self.call(operations.SETTINGS_GET),
                self.call(operations.PROPOSALS_LIST, limit=1),
            )
            frame = {"settings": settings, "zone": settings.zone, "approvals": pending.total}
        return self.render(template, self.rejection.error.status if self.rejection else 200, **frame | values)

    def render(self, template: str, status: int, /, **values: Any) -> Response:
        csrf, notice = session.csrf_token(self.request), session.notice_of(self.request)
        if self.rejection:
            notice = {"text": self.rejection.text, "undo": None, "failed": True}
        response = render(template, status, visit=self, csrf=csrf, notice=notice, **values)
        session.drop_notice(self.request, response)
        return response

    def done(
        self, text: str, *, to: str | None = None, undo: object = None, failed: bool = False
    ) -> Response:
        """Redirect to the page that the form was on, or to `to`, and show `text` there as a notice."""
        response = RedirectResponse(to or self.back, 303)
        session.leave_notice(self.request, response, {"text": text, "undo": undo, "failed": failed})
        return response

    @property
    def back(self) -> str:
        """The URL of the page that the form was on. It never leads to another site."""
        path = self.field("back") or ""
        is_ours = path.startswith("/") and not path.startswith(("//", "/\\")) and path.isprintable()
        return path if is_ours else self.url("/")
