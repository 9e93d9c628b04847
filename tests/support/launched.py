"""The `memobus` command, run as a user runs it."""

import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import psutil

from memobus.launcher.endpoints import Endpoints, read_endpoints

MEMOBUS = [sys.executable, "-m", "memobus.launcher"]


def environment(**settings):
    """No setting of the developer's own, which could name a paid model."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("MEMOBUS_")}
    return inherited | {f"MEMOBUS_{name.upper()}": str(value) for name, value in settings.items()}


def run_memobus(*arguments, cwd, **settings):
    command = [*MEMOBUS, *map(str, arguments)]
    return subprocess.run(command, env=environment(**settings), cwd=cwd, capture_output=True, text=True)


@dataclass
class Up:
    process: subprocess.Popen
    endpoints: Endpoints
    printed: str

    def family(self):
        """The launcher and all that it has started."""
        launcher = psutil.Process(self.process.pid)
        return [launcher, *launcher.children(recursive=True)]


@contextmanager
def memobus_up(data_dir, *arguments, **settings):
    command = [*MEMOBUS, "up", "--data-dir", data_dir, *arguments]
    options = {
        "env": environment(**settings),
        "cwd": data_dir.parent,
        "stdout": subprocess.PIPE,
        "text": True,
    }
    with subprocess.Popen(command, **options) as process:
        try:
            printed = ""
            while "/v1/context" not in printed:
                line = process.stdout.readline()
                assert line, "`memobus up` ended before it was ready"
                printed += line
            yield Up(process, read_endpoints(data_dir), printed)
        finally:
            process.terminate()
