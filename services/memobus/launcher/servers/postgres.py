"""An embedded Postgres server with pgvector."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import psutil

from memobus.launcher.errors import CommandError
from memobus.launcher.ports import LOOPBACK
from memobus.launcher.processes import STOP_SECONDS, wait_until
from memobus.launcher.servers.server import Server

SUPERUSER = "postgres"
DATABASE = "postgres"
# Postgres refuses to run as root.
UNPRIVILEGED_USER = "nobody"
OWN_WORKING_FOLDER = Path("/proc/self/cwd")

# Written to postgresql.conf once, where the owner of the folder can change them.
TUNING = {
    "max_connections": "300",
    "shared_buffers": "256MB",
    "work_mem": "16MB",
    "max_wal_size": "2GB",
    "random_page_cost": "1.1",
    # Compiling a query or starting workers for it takes longer than our queries do.
    "jit": "off",
    "max_parallel_workers_per_gather": "0",
    # Statistics that lag behind an import give bad plans.
    "autovacuum_naptime": "10s",
    # Containers often have only 64 MB of /dev/shm.
    "dynamic_shared_memory_type": "mmap",
    # An error's detail quotes the row, and so what someone said.
    "log_error_verbosity": "terse",
    "log_checkpoints": "off",
    "timezone": "UTC",
}
NOT_DURABLE = {"fsync": "off", "synchronous_commit": "off", "full_page_writes": "off"}


class Postgres(Server):
    name = "postgres"
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave

    def __init__(self, home: Path, programs: Path, *, durable: bool) -> None:
        super().__init__(home, durable=durable)
        self._programs = programs
        self._account = pwd.getpwnam(UNPRIVILEGED_USER) if os.geteuid() == 0 else None
        self._lock_file = self.folder / "postmaster.pid"

    @property
    def url(self) -> str:
        return f"postgresql://{SUPERUSER}:{self._state.password}@{LOOPBACK}:{self._state.port}/{DATABASE}"

    def _prepare(self) -> None:
        if not self.folder.exists():
            self._create()
        self._set_owner(self.folder)
        # After a crash the id in the lock file may be another program's, and Postgres would not start.
        if self._lock_file.exists() and wait_until(lambda: not self._folder_in_use(), STOP_SECONDS):
            self._lock_file.unlink(missing_ok=True)

    def _create(self) -> None:
        """Build the cluster aside and move it into place, so that an interrupted first start leaves none."""
        draft = self.folder.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        self._set_owner(draft)
        with tempfile.TemporaryFile(buffering=0) as password:
            password.write(self._state.password.encode())
            password.seek(0)
            if self._account:
                os.fchown(password.fileno(), self._account.pw_uid, self._account.pw_gid)
            result = subprocess.run(
                self._initdb(draft), stdin=password, capture_output=True, text=True, **self._options_in(draft)
            )
        if result.returncode != 0:
            raise CommandError(f"Postgres could not set up {self.folder}: {' '.join(result.stderr.split())}")
        draft.rename(self.folder)

    def _initdb(self, folder: Path) -> list[str | Path]:
        return [
            *(self._programs / "initdb", "--pgdata", self._as_seen_by_postgres(folder), "--encoding", "UTF8"),
            *("--username", SUPERUSER, "--auth", "scram-sha-256", "--pwfile", "/dev/stdin"),
            *("--locale-provider", "builtin", "--builtin-locale", "C.UTF-8", "--locale", "C"),
            *_settings(TUNING),
            *([] if self._durable else ["--no-sync"]),
        ]

    def _set_owner(self, folder: Path) -> None:
        if self._account and folder.stat().st_uid != self._account.pw_uid:
            for path in [*folder.rglob("*"), folder]:
                os.chown(path, self._account.pw_uid, self._account.pw_gid, follow_symlinks=False)
        folder.chmod(0o700)

    def _as_seen_by_postgres(self, folder: Path) -> Path:
        """The unprivileged user cannot reach a folder under root's home, except as its working directory."""
        return OWN_WORKING_FOLDER if self._account and OWN_WORKING_FOLDER.exists() else folder

    def _options_in(self, folder: Path) -> dict[str, Any]:
        # The caller's PG* variables and locale are meant for other servers.
        options = {"cwd": folder, "env": {"PATH": os.defpath, "LC_ALL": "C"}}
        if self._account is None:
            return options
        return options | {"user": self._account.pw_uid, "group": self._account.pw_gid, "extra_groups": []}

    def _process_options(self) -> dict[str, Any]:
        return self._options_in(self.folder)

    def _command(self) -> list[str | Path]:
        address = {"listen_addresses": LOOPBACK, "port": str(self._state.port), "unix_socket_directories": ""}
        return [
            *(self._programs / "postgres", "-D", self._as_seen_by_postgres(self.folder)),
            *_settings(address if self._durable else address | NOT_DURABLE),
        ]

    def _is_ready(self) -> bool:
        try:
            lines = self._lock_file.read_text().splitlines()
        except FileNotFoundError:
            return False
        return "ready" in map(str.strip, lines)

    def _folder_in_use(self) -> bool:
        folder = str(self.folder.resolve())
        return any(
            process.info["name"] == "postgres" and process.info["cwd"] == folder
            for process in psutil.process_iter(["name", "cwd"])
        )


def _settings(values: dict[str, str]) -> list[str]:
    return [argument for name, value in values.items() for argument in ("-c", f"{name}={value}")]
