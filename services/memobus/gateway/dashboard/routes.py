"""Puts the pages on the gateway, behind the sign-in and the form checks."""

from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import FastAPI
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.staticfiles import StaticFiles

from memobus.contracts.errors import Forbidden, MemobusError
from memobus.gateway.dashboard import errors, session
from memobus.gateway.dashboard.forms import read_form
from memobus.gateway.dashboard.pages import (
    approvals,
    context,
    logs,
    memories,
    memory_forms,
    operator,
    overview,
    people,
    persona,
    settings,
    threads,
    transfer,
)
from memobus.gateway.dashboard.rendering import STATIC, render
from memobus.gateway.dashboard.router import Route
from memobus.gateway.dashboard.visit import PageOutOfRange, Visit
from memobus.gateway.errors import measured
from memobus.gateway.gateway import Access, Gateway

_PAGES = (
    overview,
    memory_forms,
    memories,
    people,
    threads,
    logs,
    persona,
    approvals,
    context,
    settings,
    transfer,
    operator,
)
_ROUTES = [route for page in _PAGES for route in page.router.routes]


def mount(app: FastAPI, gateway: Gateway) -> None:
    def add(method: str, path: str, answer: Callable[[Request], Awaitable[Response]]) -> None:
        app.add_route(path, partial(_with_error_page, answer), [method], include_in_schema=False)

    app.mount("/static", StaticFiles(directory=STATIC))
    add("GET", "/signin", _sign_in_page)
    add("POST", "/signin", partial(_sign_in, gateway))
    add("POST", "/signout", _sign_out)
    for route in _ROUTES:
        add(route.method, route.path, partial(_visit, gateway, route))


async def _with_error_page(answer: Callable[[Request], Awaitable[Response]], request: Request) -> Response:
    try:
        with measured("dashboard"):
            return await answer(request)
    except MemobusError as error:
        return await errors.page_for(error, request, _ROUTES)


async def _visit(gateway: Gateway, route: Route, request: Request) -> Response:
    credential = session.credential_of(request)
    if credential is None and route.method == "GET":
        return RedirectResponse("/signin", 303)
    access = await _admit_person(gateway, credential)
    form = await read_form(request, route.max_bytes) if route.method == "POST" else FormData()
    try:
        visit = request.state.visit = Visit(request, access, form)
        if route.method == "POST":
            session.check_csrf_token(request, visit.field("csrf") or "")
        if route.needs_space and not visit.space:
            return RedirectResponse("/operator" if access.caller.role == "admin" else "/spaces", 303)
        return await route.handler(visit)
    except PageOutOfRange as out_of_range:
        return RedirectResponse(out_of_range.last_page, 303)
    finally:
        await form.close()


async def _admit_person(gateway: Gateway, credential: str | None) -> Access:
    access = await gateway.admit(credential)
    if access.caller.role == "agent":
        raise Forbidden("this is an agent's token; the dashboard takes a token with the role user, or a key")
    return access


async def _sign_in_page(_request: Request) -> Response:
    return render("signin", problem=None)


async def _sign_in(gateway: Gateway, request: Request) -> Response:
    credential = str((await read_form(request)).get("credential", "")).strip()
    await _admit_person(gateway, credential)
    response = RedirectResponse("/", 303)
    session.sign_in(request, response, credential)
    return response


async def _sign_out(request: Request) -> Response:
    session.check_csrf_token(request, str((await read_form(request)).get("csrf", "")))
    response = RedirectResponse("/signin", 303)
    session.sign_out(response)
    return response
