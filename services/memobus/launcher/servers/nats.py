"""An embedded NATS server with JetStream."""

import re
import signal
import subprocess
from pathlib import Path

from memobus.launcher.errors import CommandError
from memobus.launcher.files import write_private
from memobus.launcher.ports import LOOPBACK
from memobus.launcher.servers.server import Server

USER = "memobus"
OLDEST_VERSION = (2, 9)
FIRST_WITH_SYNC_INTERVAL = (2, 10)


class Nats(Server):
    name = "nats"
    stop_signal = signal.SIGINT

    def __init__(self, home: Path, program: Path, *, durable: bool) -> None:
        super().__init__(home, durable=durable)
        self._program = program
        self._config_file = self.folder.with_suffix(".conf")

    @property
    def url(self) -> str:
        return f"nats://{USER}:{self._state.password}@{LOOPBACK}:{self._state.port}"

    def _prepare(self) -> None:
        self.folder.mkdir(mode=0o700, exist_ok=True)
        write_private(self._config_file, self._config())

    def _config(self) -> str:
        # By default JetStream acknowledges an event up to two minutes before it is on disk.
        can_sync = self._version() >= FIRST_WITH_SYNC_INTERVAL
        sync = ", sync_interval: always" if self._durable and can_sync else ""
        return (
            f'jetstream {{ store_dir: "."{sync} }}\n'
            f'authorization {{ user: {USER}, password: "{self._state.password}", timeout: 10 }}\n'
        )

    def _version(self) -> tuple[int, ...]:
        banner = subprocess.run([self._program, "--version"], capture_output=True, text=True).stdout
        found = re.search(r"(\d+)\.(\d+)", banner)
        version = tuple(map(int, found.groups())) if found else ()
        if version < OLDEST_VERSION:
            raise CommandError(f"{self._program} is older than NATS 2.9. Upgrade it or take it off PATH.")
        return version

    def _command(self) -> list[str | Path]:
        return [self._program, "-c", self._config_file, "--addr", LOOPBACK, "--port", str(self._state.port)]

    def _is_ready(self) -> bool:
        return b"Listening for client connections" in self.log.read_bytes()
