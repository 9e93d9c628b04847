"""Runs both servers on one data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from memobus.launcher.errors import CommandError
from memobus.launcher.servers.binaries import Progress, nats_program, postgres_programs
from memobus.launcher.servers.nats import Nats
from memobus.launcher.servers.postgres import Postgres


@dataclass(frozen=True)
class EmbeddedServers:
    postgres: Postgres
    nats: Nats

    @property
    def postgres_url(self) -> str:
        """The URL of the superuser."""
        return self.postgres.url

    @property
    def nats_url(self) -> str:
        return self.nats.url


@contextmanager
def embedded_servers(
    data_dir: Path, *, progress: Progress = lambda _: None, durable: bool = True
) -> Iterator[EmbeddedServers]:
    """Start Postgres and NATS on loopback, and stop them on the way out.

    `progress` is called before each slow step of a first start. Turn `durable` off only for throwaway data.
    """
    with _lock_data_dir(data_dir):
        postgres = Postgres(data_dir, postgres_programs(progress), durable=durable)
        nats = Nats(data_dir, nats_program(progress), durable=durable)
        if not postgres.folder.exists():
            progress(f"Creating the database in {data_dir}")
        with postgres, nats:
            yield EmbeddedServers(postgres, nats)


@contextmanager
def _lock_data_dir(data_dir: Path) -> Iterator[None]:
    lock = FileLock(data_dir / "up.lock", blocking=False)
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as busy:
        raise CommandError(
            f"memobus is already running on {data_dir}. Stop it first, or choose another --data-dir."
        ) from busy
    except OSError as error:
        raise CommandError(
            f"Cannot keep data in {data_dir}: {error.strerror}. Choose another --data-dir."
        ) from error
    try:
        yield
    finally:
        lock.release()
