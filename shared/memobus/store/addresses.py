"""Postgres addresses as managed hosts print them, which is for libpq and other drivers than ours."""

import ssl
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

# asyncpg would send these to the server as settings, and be refused.
_FOR_OTHER_DRIVERS = {
    "channel_binding",
    "connect_timeout",
    "gssencmode",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "pgbouncer",
    "supa",
}
_SUPABASE_POOLER = ".pooler.supabase.com"


def connect_arguments(url: str) -> dict[str, Any]:
    """What asyncpg needs to reach `url`, at least as safely as it asks for."""
    address, _, query = url.partition("?")
    options = dict(parse_qsl(query))
    arguments: dict[str, Any] = {}
    # asyncpg cannot bind a login to its channel. Checking the certificate keeps the same impostor out.
    if options.get("channel_binding") == "require" or options.get("sslrootcert") == "system":
        if options.get("sslrootcert", "system") == "system":
            options.pop("sslrootcert", None)
            arguments["ssl"] = ssl.create_default_context()
        elif options.get("sslmode") != "verify-ca":
            options["sslmode"] = "verify-full"
    kept = urlencode({name: value for name, value in options.items() if name not in _FOR_OTHER_DRIVERS})
    return arguments | {"dsn": f"{address}?{kept}" if kept else address}


def role_in(url: str, *, owner_url: str, owner_role: str) -> str | None:
    """The role behind a URL's login. A shared pooler routes by a suffix, as in `memobus.PROJECT`."""
    login, owner_login = (unquote(urlsplit(each).username or "") for each in (url, owner_url))
    if "." in login and (urlsplit(url).hostname or "").endswith(_SUPABASE_POOLER):
        return login.rpartition(".")[0]
    suffix = owner_login.removeprefix(owner_role) if owner_login.startswith(owner_role) else ""
    return login.removesuffix(suffix) or None
