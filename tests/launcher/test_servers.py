import signal
import subprocess
import sys
from urllib.parse import urlsplit

import asyncpg
import nats
import pytest

from memobus.launcher.errors import CommandError
from memobus.launcher.processes import fingerprint, wait_until
from memobus.launcher.servers import embedded_servers

pytestmark = pytest.mark.servers

HOLD_SERVERS = """
import pathlib, sys
from memobus.launcher.servers import embedded_servers
with embedded_servers(pathlib.Path(sys.argv[1]), durable=False):
    print("up", flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    """Below a folder that only its owner may enter, like root's home."""
    home = tmp_path_factory.mktemp("home")
    home.chmod(0o700)
    return home / "memobus data"


async def query(url, sql):
    connection = await asyncpg.connect(url)
    try:
        return await connection.fetchval(sql)
    finally:
        await connection.close()


async def test_data_and_addresses_are_kept_between_runs_and_no_folder_is_opened_up(data_dir):
    with embedded_servers(data_dir, durable=False) as first:
        await query(first.postgres_url, "CREATE EXTENSION vector")
        await query(first.postgres_url, "CREATE TABLE kept AS SELECT 'é' AS word")
        password = urlsplit(first.nats_url).password
    assert not first.postgres.running
    assert not first.nats.running

    with embedded_servers(data_dir, durable=False) as second:
        assert await query(second.postgres_url, "SELECT upper(word) FROM kept") == "É"
        assert urlsplit(second.nats_url).password == password
    assert data_dir.parent.stat().st_mode & 0o777 == 0o700
    assert data_dir.stat().st_mode & 0o777 == 0o700


async def test_both_servers_want_their_password(data_dir):
    with embedded_servers(data_dir, durable=False) as servers:
        with pytest.raises(asyncpg.InvalidPasswordError):
            await asyncpg.connect(servers.postgres_url, password="wrong")
        with pytest.raises(nats.errors.Error, match="Authorization"):
            await nats.connect(f"nats://127.0.0.1:{urlsplit(servers.nats_url).port}", allow_reconnect=False)
        client = await nats.connect(servers.nats_url)
        assert (await client.jetstream().account_info()).streams == 0
        await client.close()


def test_a_second_start_on_the_same_folder_is_refused(data_dir):
    with (
        embedded_servers(data_dir, durable=False),
        pytest.raises(CommandError, match="already running"),
        embedded_servers(data_dir),
    ):
        pass


def test_the_servers_end_when_their_launcher_is_killed(data_dir):
    command = [sys.executable, "-c", HOLD_SERVERS, data_dir]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as launcher:
        assert launcher.stdout.readline() == b"up\n"
        pid = int((data_dir / "postgres" / "postmaster.pid").read_text().split()[0])
        launcher.send_signal(signal.SIGKILL)
    assert wait_until(lambda: not fingerprint(pid), 60)


async def test_a_start_recovers_from_killed_servers(data_dir):
    with embedded_servers(data_dir, durable=False) as servers:
        servers.postgres.kill()
        servers.nats.kill()
    with embedded_servers(data_dir, durable=False) as servers:
        assert await query(servers.postgres_url, "SELECT 1") == 1
