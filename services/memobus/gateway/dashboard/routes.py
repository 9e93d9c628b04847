"""Puts the pages on the gateway, behind the sign-in and the form checks."""

from collections.abc import Awaitable, Callable
from datetime import UTC
from functools import partial

from fastapi import FastAPI
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.staticfiles import StaticFiles

from memobus.contracts.errors import (
    Conflict,
    Forbidden,
    InvalidRequest,
    MemobusError,
    NotFound,
    TooLarge,
    Unauthorized,
)
from memobus.gateway.dashboard import session
from memobus.gateway.dashboard.pages import (
    approvals,
    changes,
    documents,
    memories,
    operator,
    overview,
    settings,
    threads,
    transfer,
    trial,
)
from memobus.gateway.dashboard.rendering import STATIC, render, sentence
from memobus.gateway.dashboard.visit import MAX_FORM_BYTES, Route, Visit
from memobus.gateway.failures import measured
from memobus.gateway.gateway import Access, Gateway

_PAGES = (overview, changes, memories, threads, documents, approvals, trial, settings, transfer, operator)
# The visitor can mend these where they were, so they go back there with the reason.
_MENDABLE = (InvalidRequest, Conflict, NotFound, TooLarge)


def mount(app: FastAPI, gateway: Gateway) -> None:
    def add(method: str, path: str, answer: Callable[[Request], Awaitable[Response]]) -> None:
        app.add_route(path, partial(_or_a_page_that_says_why, answer), [method], include_in_schema=False)

    app.mount("/static", StaticFiles(directory=STATIC))
    add("GET", "/signin", _sign_in_page)
    add("POST", "/signin", partial(_sign_in, gateway))
    add("POST", "/signout", _sign_out)
    for page in _PAGES:
        for route in page.pages.routes:
            add(route.method, route.path, partial(_visit, gateway, route))


async def _or_a_page_that_says_why(
    answer: Callable[[Request], Awaitable[Response]], request: Request
) -> Response:
    try:
        with measured("dashboard"):
            return await answer(request)
    except Unauthorized as error:
        response = render("signin", error.status, problem=sentence(error.message))
        session.sign_out(response)
        return response
    except MemobusError as error:
        visit: Visit | None = getattr(request.state, "visit", None)
        if visit is None:
            return render("outside", error.status, error=error)
        if request.method == "POST" and isinstance(error, _MENDABLE):
            return visit.done(sentence(error.message), failed=True)
        return visit.render("error", error.status, error=error, settings=None, zone=UTC, approvals=0)


async def _visit(gateway: Gateway, route: Route, request: Request) -> Response:
    credential = session.credential_of(request)
    if credential is None:
        return RedirectResponse("/signin", 303)
    access = await _admit_person(gateway, credential)
    form = await _read_form(request, route.max_bytes) if route.method == "POST" else FormData()
    try:
        visit = request.state.visit = Visit(request, access, form)
        if route.method == "POST":
            session.check_csrf_token(request, visit.field("csrf") or "")
        if route.needs_space and not visit.space:
            return RedirectResponse("/operator" if access.caller.role == "admin" else "/spaces", 303)
        return await route.handler(visit)
    finally:
        await form.close()


async def _admit_person(gateway: Gateway, credential: str) -> Access:
    access = await gateway.admit(credential)
    if access.caller.role == "agent":
        raise Forbidden("this is an agent's token; the dashboard takes a token with the role user, or a key")
    return access


async def _read_form(request: Request, max_bytes: int = MAX_FORM_BYTES) -> FormData:
    session.check_same_site(request)
    # Browsers state a form's length, and the server holds them to it.
    if int(request.headers.get("content-length", max_bytes + 1)) > max_bytes:
        raise TooLarge(f"a form may have {max_bytes // 1_000_000} MB at most")
    return await request.form(max_files=1, max_part_size=MAX_FORM_BYTES)


async def _sign_in_page(_request: Request) -> Response:
    return render("signin", problem=None)


async def _sign_in(gateway: Gateway, request: Request) -> Response:
    credential = str((await _read_form(request)).get("credential", "")).strip()
    await _admit_person(gateway, credential)
    response = RedirectResponse("/", 303)
    session.sign_in(request, response, credential)
    return response


async def _sign_out(request: Request) -> Response:
    session.check_csrf_token(request, str((await _read_form(request)).get("csrf", "")))
    response = RedirectResponse("/signin", 303)
    session.sign_out(response)
    return response
