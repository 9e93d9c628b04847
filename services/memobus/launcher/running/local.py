"""A whole installation in one folder: servers, schema, keys and the embedding model."""

import asyncio
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel, Field

from memobus.access import keys
from memobus.launcher.files import read_private, write_private
from memobus.launcher.prepare import prepare
from memobus.launcher.servers import EmbeddedServers, embedded_servers
from memobus.logs import configure_logs
from memobus.models.embedding import download
from memobus.settings import Settings, load_settings
from memobus.store.connection import connect

_SERVICE_LOGIN = "memobus"
# A person is watching this terminal, and what they need from it must not scroll away.
_QUIET_LOGS = {"log_level": "warning", "log_format": "text"}


class Credentials(BaseModel):
    database_password: str = Field(default_factory=lambda: secrets.token_hex(24))
    api_key: str = Field(default_factory=keys.new_key)
    admin_key: str = Field(default_factory=keys.new_key)


@dataclass(frozen=True)
class LocalInstallation:
    servers: EmbeddedServers
    credentials: Credentials
    # What the services need beyond the user's own settings.
    overrides: dict[str, Any]

    def settings(self, **more: Any) -> Settings:
        return load_settings(**self.overrides | more)


def print_step(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


@contextmanager
def local_installation(data_dir: Path, *, durable: bool = True) -> Iterator[LocalInstallation]:
    """Start the servers and prepare everything that the services need, without starting any service."""
    own = load_settings()
    if own.database_url or own.nats_url:
        print_step(
            "Using the embedded servers. MEMOBUS_DATABASE_URL and MEMOBUS_NATS_URL are for `memobus serve`."
        )
    quiet = {name: value for name, value in _QUIET_LOGS.items() if name not in own.model_fields_set}
    configure_logs(load_settings(**quiet))
    with embedded_servers(data_dir, progress=print_step, durable=durable) as servers:
        credentials = _credentials(data_dir / "credentials.json", servers, own)
        installation = LocalInstallation(servers, credentials, quiet | _addresses(servers, credentials))
        first_keys = credentials.model_dump(include={"api_key", "admin_key"})
        asyncio.run(prepare(installation.settings(migration_database_url=servers.postgres_url, **first_keys)))
        _fetch_model(own)
        yield installation


def _addresses(servers: EmbeddedServers, credentials: Credentials) -> dict[str, Any]:
    owner = urlsplit(servers.postgres_url)
    login = f"{_SERVICE_LOGIN}:{credentials.database_password}@{owner.hostname}:{owner.port}"
    service_url = owner._replace(netloc=login).geturl()
    return {"database_url": service_url, "nats_url": servers.nats_url, "stream_replicas": 1}


def _credentials(path: Path, servers: EmbeddedServers, own: Settings) -> Credentials:
    """Reuse the last run's credentials, except a key that the user has set or has revoked since."""
    credentials = read_private(path, Credentials)
    for name, chosen in (("api_key", own.api_key), ("admin_key", own.admin_key)):
        if chosen is not None:
            setattr(credentials, name, chosen.get_secret_value())
        elif asyncio.run(_is_revoked(servers.postgres_url, getattr(credentials, name))):
            setattr(credentials, name, keys.new_key())
    write_private(path, credentials.model_dump_json())
    return credentials


async def _is_revoked(postgres_url: str, key: str) -> bool:
    connection = await connect(postgres_url, "postgres.json in the data folder")
    try:
        is_migrated = await connection.fetchval("SELECT to_regclass('keys') IS NOT NULL")
        return bool(is_migrated) and await keys.holder_of(connection, key) is None
    finally:
        await connection.close()


def _fetch_model(settings: Settings) -> None:
    if download.is_local(settings.embedding_model) and not download.cached_files():
        print_step(f"Downloading the embedding model {download.LOCAL_MODEL} (23 MB, once)")
        try:
            download.ensure_files()
        except download.DownloadError as error:
            print_step(f"{error} Until then, search goes by keyword alone.")
