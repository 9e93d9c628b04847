"""Finds the servers' programs, installing them once into a cache that all data folders share."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock

from memobus.launcher.errors import CommandError

Progress = Callable[[str], None]

# A data folder can be opened only by the major version that made it.
POSTGRES_MAJOR = "18"
INSTALL_SECONDS = 1800
# Root's Postgres runs as another user, who must be able to read what root installs.
WORLD_READABLE = 0o022


class InstallFailed(Exception):
    """A program could not be installed from one of its sources."""


def postgres_programs(progress: Progress) -> Path:
    """Return the folder that holds `postgres`, `initdb` and `pg_dump`, installing them if need be."""

    def install(prefix: Path) -> None:
        progress(f"Installing Postgres {POSTGRES_MAJOR} and pgvector from conda-forge (about 45 MB, once)")
        _from_conda_forge(prefix, f"postgresql {POSTGRES_MAJOR}.*", "pgvector >=0.8")

    try:
        return _cached(f"postgres-{POSTGRES_MAJOR}", install) / "bin"
    except InstallFailed as failure:
        raise CommandError(
            f"Postgres could not be installed from conda-forge ({failure}). Check the network and try again."
        ) from failure


def nats_program(progress: Progress) -> Path:
    search_path = os.pathsep.join([*os.get_exec_path(), "/usr/local/sbin", "/usr/sbin"])
    if found := shutil.which("nats-server", path=search_path):
        return Path(found).absolute()

    def install(prefix: Path) -> None:
        progress("Installing the NATS server (about 6 MB, once)")
        try:
            _from_conda_forge(prefix, "nats-server")
        except InstallFailed:
            if not shutil.which("apt-get"):
                raise
            _nats_from_debian(prefix)

    try:
        return _cached("nats", install) / "bin" / "nats-server"
    except InstallFailed as failure:
        raise CommandError(
            f"nats-server could not be installed ({failure}). Put it on PATH, with "
            "`brew install nats-server`, `apt install nats-server` or a download from nats.io."
        ) from failure


def _cache_folder() -> Path:
    if os.geteuid() == 0:
        return Path("/var/cache/memobus")  # root's home is closed to the user that Postgres runs as
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "memobus"


def _cached(name: str, install: Callable[[Path], None]) -> Path:
    """Install in the final place, because that path is baked into the programs."""
    prefix = _cache_folder() / name
    done = prefix / ".installed"
    if done.exists():
        return prefix
    _run(["mkdir", "-p", prefix.parent])
    with FileLock(prefix.with_suffix(".lock")):
        if not done.exists():
            shutil.rmtree(prefix, ignore_errors=True)
            install(prefix)
            done.touch()
    return prefix


def _from_conda_forge(prefix: Path, *specs: str) -> None:
    _run([sys.executable, "-P", "-m", "memobus.launcher.servers.conda", prefix, *specs])


def _nats_from_debian(prefix: Path) -> None:
    """Unpack the distribution's package, which needs no root and starts no system service."""
    with tempfile.TemporaryDirectory() as scratch:
        try:
            _run(["apt-get", "download", "nats-server"], cwd=scratch)
        except InstallFailed:
            # A fresh container has no package lists, and only root may update the system's.
            Path(scratch, "lists", "partial").mkdir(parents=True)
            apt = ["apt-get", "-o", f"Dir::State::Lists={scratch}/lists", "-o", f"Dir::Cache={scratch}"]
            _run([*apt, "update"])
            _run([*apt, "download", "nats-server"], cwd=scratch)
        _run(["dpkg", "-x", *Path(scratch).glob("*.deb"), "unpacked"], cwd=scratch)
        (prefix / "bin").mkdir(parents=True, exist_ok=True)
        shutil.copy(next(Path(scratch).glob("unpacked/usr/*bin/nats-server")), prefix / "bin")


def _run(command: Sequence[str | Path], *, cwd: str | None = None) -> None:
    try:
        result = subprocess.run(
            command, cwd=cwd, capture_output=True, text=True, timeout=INSTALL_SECONDS, umask=WORLD_READABLE
        )
    except subprocess.TimeoutExpired as timeout:
        raise InstallFailed(f"no answer in {INSTALL_SECONDS} seconds") from timeout
    if result.returncode != 0:
        raise InstallFailed(last_line(result.stderr) or f"exit status {result.returncode}")


def last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2].strip()
