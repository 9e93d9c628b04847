"""Services forked from one process that has done their imports, which are most of a short trial's cost."""

import multiprocessing.forkserver
import os
import sys
import threading

from memobus.launcher import cli
from memobus.launcher.running.split import ServiceProcess

_FORK_SERVER = multiprocessing.get_context("forkserver")


def start_fork_server():
    """Returns at once, so that its imports run while the servers start."""
    _FORK_SERVER.set_forkserver_preload(["tests.faults.preloaded"])
    multiprocessing.forkserver.ensure_running()


class ForkedServiceProcess(ServiceProcess):
    def _launch(self, variables):
        return _ForkedChild(self.name, variables, self._options["stderr"].name, self._options["cwd"])


class _ForkedChild:
    def __init__(self, *arguments):
        self._process = _FORK_SERVER.Process(target=_serve, args=arguments)
        self._process.start()
        self.pid = self._process.pid

    @property
    def running(self):
        return self._process.is_alive()

    def kill(self):
        self._process.kill()
        self._process.join()


def _serve(name, variables, log_path, folder):
    os.setsid()
    os.environ.update(variables)
    os.chdir(folder)
    os.dup2(os.open(log_path, os.O_WRONLY | os.O_APPEND), sys.stderr.fileno())
    threading.Thread(target=_exit_with_the_trial, daemon=True).start()
    sys.argv[1:] = ["serve", name]
    cli.main()


def _exit_with_the_trial():
    multiprocessing.parent_process().join()
    os._exit(1)
