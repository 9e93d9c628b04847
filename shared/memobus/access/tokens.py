"""Signed tokens, each bound to one space. A tenant's own secret signs them."""

import re
from datetime import datetime

import jwt

from memobus.contracts.access import Caller
from memobus.contracts.errors import Unauthorized
from memobus.contracts.fields import TENANT_PATTERN

_ALGORITHM = "HS256"


def is_token(credential: str) -> bool:
    return credential.startswith("eyJ") and credential.count(".") == 2


def sign(caller: Caller, secret: str, issued_at: datetime, expires_at: datetime) -> str:
    claims = caller.model_dump(exclude={"expires_at"}, exclude_none=True)
    times = {"iat": issued_at.timestamp(), "exp": expires_at.timestamp()}
    return jwt.encode(claims | times, secret, _ALGORITHM)


def claimed_tenant(token: str) -> str:
    """The tenant whose secret should verify the token. The claim itself is not verified yet."""
    try:
        tenant = jwt.decode(token, options={"verify_signature": False}).get("tenant")
    except jwt.InvalidTokenError:
        raise invalid_token() from None
    if not (isinstance(tenant, str) and re.fullmatch(TENANT_PATTERN, tenant)):
        raise invalid_token()
    return tenant


def verify(token: str, secret: str, now: datetime) -> tuple[Caller, float]:
    """Return its holder, and the Unix time at which it was issued."""
    try:
        # The times are checked against our own clock, below.
        claims = jwt.decode(token, secret, [_ALGORITHM], options={"verify_exp": False, "verify_iat": False})
    except jwt.InvalidTokenError:
        raise invalid_token() from None
    if claims["exp"] <= now.timestamp():
        raise Unauthorized("the token has expired; get a new one from tokens.create")
    return Caller.model_validate(claims | {"expires_at": claims["exp"]}), claims["iat"]


def invalid_token() -> Unauthorized:
    return Unauthorized("the token is not valid; get a new one from tokens.create")
