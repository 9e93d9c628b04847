"""A real PgBouncer in transaction mode, on loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from memobus.launcher.ports import LOOPBACK, free_port
from memobus.launcher.processes import wait_until
from tests.support.servers import scratch_folder

PROGRAM = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
needs_pgbouncer = pytest.mark.skipif(PROGRAM is None, reason="PgBouncer is not installed")


@contextmanager
def pgbouncer(*urls, suffix="", **settings):
    """The same URLs through the pooler, where each login ends in `suffix`, as on Supabase."""
    port, targets = free_port(), [urlsplit(url) for url in urls]
    with scratch_folder() as folder:
        folder.chmod(0o755)
        (folder / "users").write_text("".join(f'"{to.username}{suffix}" "{to.password}"\n' for to in targets))
        settings = {
            "listen_addr": LOOPBACK,
            "listen_port": port,
            "unix_socket_dir": "",
            "auth_type": "scram-sha-256",
            "auth_file": folder / "users",
            "pool_mode": "transaction",
            # Each transaction lands on another connection than the last, so nothing can lean on a session.
            "server_round_robin": 1,
            "default_pool_size": 5,
        } | settings
        lines = [
            "[databases]",
            *(
                f"{to.username} = host={to.hostname} port={to.port} dbname={to.path[1:]} "
                f"user={to.username} password={to.password}"
                for to in targets
            ),
            "[pgbouncer]",
            *(f"{name} = {value}" for name, value in settings.items()),
        ]
        (folder / "pgbouncer.ini").write_text("\n".join(lines))
        as_nobody = ["--user", "nobody"] if os.geteuid() == 0 else []
        with subprocess.Popen([PROGRAM, "--quiet", *as_nobody, folder / "pgbouncer.ini"]) as process:
            try:
                wait_until(lambda: process.poll() is not None or _listens(port), 60)
                assert process.poll() is None, "PgBouncer did not start"
                yield [
                    f"postgresql://{to.username}{suffix}:{to.password}@{LOOPBACK}:{port}/{to.username}"
                    for to in targets
                ]
            finally:
                process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0
