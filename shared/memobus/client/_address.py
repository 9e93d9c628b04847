"""Where a client connects: as it is told, else as the environment says, else to a local `memobus up`."""

import json
import os
from pathlib import Path

from memobus.client._transport import Transport
from memobus.contracts.errors import InvalidRequest, Unauthorized, Unavailable


def find_address(url: str | None, key: str | None) -> tuple[str, str | None]:
    """A key from the environment goes only to the address from the environment."""
    if url is None:
        url, found_key = os.environ.get("MEMOBUS_URL"), os.environ.get("MEMOBUS_API_KEY")
        if not url:
            url, found_key = _local_installation()
        key = found_key if key is None else key
    return url, None if key is None else checked_key(key)


def checked_key(key: str) -> str:
    """Over NATS no key means the whole tenant, so an empty token must never pass for none."""
    key = key.strip()
    if not (key and key.isascii() and key.isprintable()):
        raise Unauthorized("this is neither a key nor a token")
    return key


def open_transport(url: str, tenant: str) -> Transport:
    # Imported here, so that only the library in use is loaded.
    if url.startswith(("http://", "https://")):
        from memobus.client._http import HttpTransport

        return HttpTransport(url)
    if url.startswith(("nats://", "tls://")):
        from memobus.client._nats import NatsTransport

        return NatsTransport(url, tenant)
    raise InvalidRequest("the URL must start with http://, https://, nats:// or tls://", field="url")


def _local_installation() -> tuple[str, str]:
    home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    path = Path(os.environ.get("MEMOBUS_DATA_DIR") or home / "memobus").expanduser() / "endpoints.json"
    try:
        endpoints = json.loads(path.read_bytes())
        return endpoints["http_url"], endpoints["api_key"]
    except (OSError, ValueError, KeyError, TypeError) as error:
        remedy = "start `memobus up`, pass a URL and a key, or set MEMOBUS_URL and MEMOBUS_API_KEY"
        raise Unavailable(f"cannot read {path}; {remedy}") from error
