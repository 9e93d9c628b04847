"""Real servers for tests: containers where a Docker engine answers, else the embedded ones."""

import os
import tempfile
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from memobus.launcher.servers import embedded_servers
from memobus.launcher.servers.binaries import nats_program
from memobus.launcher.servers.nats import Nats

POSTGRES_IMAGE = "pgvector/pgvector:pg18"
NATS_IMAGE = "nats:2.11"


@dataclass(frozen=True)
class ServerUrls:
    postgres_url: str
    nats_url: str


@contextmanager
def real_servers():
    """A fresh Postgres (the superuser's URL) and NATS, gone afterwards."""
    if docker_answers():
        with _postgres_container() as postgres_url, private_nats() as nats_url:
            yield ServerUrls(postgres_url, nats_url)
    else:
        with scratch_folder() as folder, embedded_servers(folder, durable=False) as servers:
            yield ServerUrls(servers.postgres_url, servers.nats_url)


@contextmanager
def private_nats():
    """The URL of one more NATS server, for a stack that must not share subjects with the others."""
    if docker_answers():
        from testcontainers.community.nats import NatsContainer

        with NatsContainer(NATS_IMAGE).with_command("--jetstream") as container:
            yield container.nats_uri()
    else:
        with scratch_folder() as folder, Nats(folder, nats_program(print), durable=False) as server:
            yield server.url


@contextmanager
def scratch_folder():
    with tempfile.TemporaryDirectory(prefix="memobus-") as folder:
        yield Path(folder)


@cache
def docker_answers():
    if "DOCKER_HOST" not in os.environ and not Path("/var/run/docker.sock").exists():
        return False
    import docker
    import requests

    try:
        with closing(docker.from_env(timeout=5)) as client:
            return client.ping()
    except (docker.errors.DockerException, requests.RequestException):
        return False


@contextmanager
def _postgres_container():
    from testcontainers.community.postgres import PostgresContainer

    command = "postgres -c max_connections=300 -c fsync=off -c jit=off"
    with PostgresContainer(POSTGRES_IMAGE, driver=None).with_command(command) as container:
        yield container.get_connection_url()
