"""Chooses the page that explains an error, without losing what was typed into a form."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC
from urllib.parse import unquote, urlsplit

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import compile_path

from memobus.contracts.errors import Conflict, InvalidRequest, MemobusError, NotFound, TooLarge, Unauthorized
from memobus.gateway.dashboard import session
from memobus.gateway.dashboard.forms import Submission, read_form
from memobus.gateway.dashboard.rendering import render
from memobus.gateway.dashboard.router import Route
from memobus.gateway.dashboard.visit import PageOutOfRange, Rejection, Visit
from memobus.gateway.dashboard.wording import explain

# The visitor can correct these errors, so they are shown on the page that the form was on.
_USER_ERRORS = (InvalidRequest, Conflict, NotFound, TooLarge)


async def page_for(error: MemobusError, request: Request, routes: Sequence[Route]) -> Response:
    visit: Visit | None = getattr(request.state, "visit", None)
    sent = visit.submission if visit else await _submission_in(request)
    if visit and sent.form_name and (page := await _render_form_again(visit, error, routes)):
        return page
    response: Response
    if sent.form_name and _is_text_only(request):
        response = render("unsaved", error.status, error=error, sent=sent, address=request.url)
    elif isinstance(error, Unauthorized):
        response = render("signin", error.status, problem=explain(error))
    elif visit is None:
        response = render("signed_out", error.status, error=error)
    elif request.method == "POST" and isinstance(error, _USER_ERRORS):
        response = visit.done(explain(error), failed=True)
    else:
        response = visit.render("error", error.status, error=error, settings=None, zone=UTC, approvals=0)
    if isinstance(error, Unauthorized):
        session.sign_out(response)
    return response


async def _render_form_again(visit: Visit, error: MemobusError, routes: Sequence[Route]) -> Response | None:
    """Render the form's page again with the error. Returns None if that page cannot be shown."""
    if not (visit.space and isinstance(error, (*_USER_ERRORS, session.CsrfMismatch))):
        return None
    address = urlsplit(visit.back)
    for route in routes:
        if route.method == "GET" and (found := compile_path(route.path)[0].match(unquote(address.path))):
            as_get = {"method": "GET", "path": found[0], "query_string": address.query.encode()}
            request = Request({**visit.request.scope, **as_get, "path_params": found.groupdict()})
            with suppress(MemobusError, PageOutOfRange):
                rejection = Rejection(error, visit.submission)
                return await route.handler(replace(visit, request=request, rejection=rejection))
    return None


async def _submission_in(request: Request) -> Submission:
    """Read the form of a visitor who was not authenticated, such as one whose sign-in has expired."""
    if request.method == "POST" and _is_text_only(request):
        with suppress(MemobusError):
            return Submission.of(await read_form(request))
    return Submission({})


def _is_text_only(request: Request) -> bool:
    return request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded")
