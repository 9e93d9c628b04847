"""What the embedded servers have in common: a folder, a password, a port and a process."""

import secrets
import signal
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import BaseModel, Field

from memobus.launcher.errors import CommandError
from memobus.launcher.files import read_private, write_private
from memobus.launcher.ports import free_port
from memobus.launcher.processes import Child, fingerprint, stop_leftover, wait_until
from memobus.launcher.servers.binaries import last_line

# Long enough for Postgres to replay its log after a crash.
START_SECONDS = 300.0
START_ATTEMPTS = 3


class ServerState(BaseModel):
    """Kept between runs, so that a server's URL stays the same while its port is free."""

    password: str = Field(default_factory=lambda: secrets.token_hex(24))
    port: int = 0
    process: str = ""


class Server(ABC):
    """A server with its data in `home/NAME`, and its log and state in files beside that."""

    name: ClassVar[str]
    stop_signal: ClassVar[signal.Signals]

    def __init__(self, home: Path, *, durable: bool) -> None:
        self.folder = home.absolute() / self.name
        self.log = self.folder.with_suffix(".log")
        self._durable = durable
        self._state_file = self.folder.with_suffix(".json")
        self._state = read_private(self._state_file, ServerState)
        self._child: Child | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.running

    def start(self, *, same_port: bool = False) -> None:
        """Without `same_port`, it moves to another port if its own is taken."""
        stop_leftover(self._state.process, self.stop_signal)
        self._save_state()
        self._prepare()
        try:
            # Another program may take the port between our look at it and the server's start.
            if not any(self._try_start(same_port) for _ in range(START_ATTEMPTS)):
                raise CommandError(f"{self.name} did not start: {self.last_log_line()}")
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        if self._child is not None:
            self._child.stop()

    def kill(self) -> None:
        if self._child is not None:
            self._child.kill()

    def last_log_line(self) -> str:
        log = self.log.read_text(errors="replace")
        fatal = "\n".join(line for line in log.splitlines() if "FATAL" in line or "[FTL]" in line)
        return f"{last_line(fatal or log)} (see {self.log})"

    def _try_start(self, same_port: bool) -> bool:
        if not same_port:
            self._state.port = free_port(self._state.port)
        if self.log.exists():
            self.log.replace(self.log.with_suffix(".previous.log"))
        self.log.touch(mode=0o600)
        with self.log.open("ab") as log:
            child = Child(
                self._command(),
                stop_signal=self.stop_signal,
                stdout=log,
                stderr=log,
                **self._process_options(),
            )
        self._child = child
        self._state.process = fingerprint(child.pid)
        self._save_state()
        if not wait_until(lambda: not child.running or self._is_ready(), START_SECONDS):
            raise CommandError(
                f"{self.name} was not ready after {START_SECONDS:.0f} s: {self.last_log_line()}"
            )
        return child.running

    def _save_state(self) -> None:
        write_private(self._state_file, self._state.model_dump_json())

    def _process_options(self) -> dict[str, Any]:
        return {"cwd": self.folder}

    @abstractmethod
    def _prepare(self) -> None:
        """Make the folder fit to start from, whether it is new or was left by a crash."""

    @abstractmethod
    def _command(self) -> list[str | Path]: ...

    @abstractmethod
    def _is_ready(self) -> bool: ...
