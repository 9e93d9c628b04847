"""Child processes that never outlive the launcher."""

import contextlib
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import psutil

STOP_SECONDS = 30.0


class Child:
    """A process that is told to stop even when this one is killed outright.

    It has a session of its own, so that Ctrl-C reaches only the launcher, which stops things in order.
    """

    def __init__(
        self, command: Sequence[str | Path], *, stop_signal: signal.Signals = signal.SIGTERM, **options: Any
    ) -> None:
        self._stop_signal = stop_signal
        self._process = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True, **options)
        self.pid = self._process.pid
        # `read` returns when the pipe closes, which the kernel does for us however we die.
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", f"read _; kill -{stop_signal.name.removeprefix('SIG')} {self.pid}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            cwd="/",
        )

    @property
    def running(self) -> bool:
        if self._process.poll() is None:
            return True
        self._dismiss_watchdog()
        return False

    def ask_to_stop(self) -> None:
        self._process.send_signal(self._stop_signal)

    def wait(self) -> int:
        """Give it time to finish its work, kill it after that, and return its exit status."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(STOP_SECONDS)
        return self.kill()

    def stop(self) -> int:
        self.ask_to_stop()
        return self.wait()

    def kill(self) -> int:
        self._dismiss_watchdog()
        self._process.kill()
        return self._process.wait()

    def _dismiss_watchdog(self) -> None:
        if self._watchdog.returncode is None:
            self._watchdog.kill()
            self._watchdog.communicate()


def fingerprint(pid: int) -> str:
    """Identify a process by its id and start time, as ids are reused. It is empty once the process ends."""
    try:
        process = psutil.Process(pid)
        return "" if process.status() == psutil.STATUS_ZOMBIE else f"{pid} {process.create_time()}"
    except psutil.Error:
        return ""


def stop_leftover(recorded: str, stop_signal: signal.Signals) -> None:
    """Stop the process with this fingerprint, if an earlier launcher left it running."""
    if not recorded:
        return
    pid = int(recorded.split()[0])
    for attempt in (stop_signal, signal.SIGKILL):
        if fingerprint(pid) == recorded:
            with contextlib.suppress(psutil.NoSuchProcess):
                psutil.Process(pid).send_signal(attempt)
            wait_until(lambda: fingerprint(pid) != recorded, STOP_SECONDS)


def wait_until(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True
