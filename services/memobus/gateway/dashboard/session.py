"""The dashboard's cookies, for the sign-in and for notices, and its CSRF checks."""

import hashlib
import hmac
from typing import Any
from urllib.parse import urlsplit

import jwt
from starlette.requests import Request
from starlette.responses import Response

from memobus.contracts.errors import Forbidden

_CREDENTIAL = "memobus_session"
_NOTICE = "memobus_notice"
# Browsers drop a cookie of more than 4,096 bytes.
_MAX_COOKIE_BYTES = 3_900


class CsrfMismatch(Forbidden):
    """The form was rendered under another sign-in, which may have been another person's."""


def credential_of(request: Request) -> str | None:
    return request.cookies.get(_CREDENTIAL)


def sign_in(request: Request, response: Response, credential: str) -> None:
    _set_cookie(request, response, _CREDENTIAL, credential)


def sign_out(response: Response) -> None:
    response.delete_cookie(_CREDENTIAL)


def csrf_token(request: Request) -> str:
    """The token is derived from the credential, so any replica can check it and no other site knows it."""
    return _secret(request, "form").hex()


def check_same_site(request: Request) -> None:
    """Refuse a form from another site. This also protects the sign-in form, which has no CSRF token."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    is_ours = (
        site == "same-origin" if site else origin is None or urlsplit(origin).netloc == request.url.netloc
    )
    if not is_ours:
        raise Forbidden("this form was sent from another site")


def check_csrf_token(request: Request, sent: str) -> None:
    if not hmac.compare_digest(sent.encode(errors="replace"), csrf_token(request).encode()):
        raise CsrfMismatch("this page was opened under an earlier sign-in; check it and try again")


def leave_notice(request: Request, response: Response, notice: dict[str, Any]) -> None:
    """Store a notice for the page after the redirect. An undo that does not fit a cookie is left out."""
    for content in (notice, notice | {"undo": None}):
        signed = jwt.encode(content, _secret(request, "notice"))
        if len(signed) <= _MAX_COOKIE_BYTES:
            return _set_cookie(request, response, _NOTICE, signed)
    return None


def notice_of(request: Request) -> dict[str, Any] | None:
    try:
        return jwt.decode(request.cookies.get(_NOTICE, ""), _secret(request, "notice"), ["HS256"])
    except jwt.InvalidTokenError:
        return None


def drop_notice(request: Request, response: Response) -> None:
    if _NOTICE in request.cookies:
        response.delete_cookie(_NOTICE)


def _secret(request: Request, purpose: str) -> bytes:
    credential = (credential_of(request) or "").encode(errors="replace")
    return hmac.digest(credential, f"memobus dashboard {purpose}".encode(), hashlib.sha256)


def _set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    # Behind a proxy that ends TLS, only the form's origin tells that the browser uses it.
    is_secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(name, value, httponly=True, samesite="lax", secure=is_secure)
