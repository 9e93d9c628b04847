import json
import os
import signal
import socket
import subprocess
from types import SimpleNamespace

import httpx
import pytest

from memobus.client import Memobus, operations
from memobus.launcher.processes import fingerprint, wait_until
from tests.support.launched import memobus_up, run_memobus

pytestmark = pytest.mark.servers


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("up") / "data"


def client_of(up):
    return Memobus(up.endpoints.http_url, key=up.endpoints.api_key, timeout=120)


def all_end(prints):
    return wait_until(lambda: not any(fingerprint(pid) == known for pid, known in prints.items()), 90)


def fingerprints(up):
    return {process.pid: known for process in up.family() if (known := fingerprint(process.pid))}


@pytest.fixture(scope="module")
def killed(data_dir):
    """The first `up` on the folder. Its printed lines were run and a key was revoked before SIGKILL."""
    with memobus_up(data_dir, "--port", "0") as up, client_of(up) as client:
        lines = [line for line in up.printed.splitlines() if line.startswith("  curl ")]
        no_proxy = os.environ | {"no_proxy": "*"}
        replies = [
            subprocess.run(line, shell=True, capture_output=True, env=no_proxy).stdout for line in lines
        ]
        modes = {path.stat().st_mode & 0o777 for path in data_dir.glob("*.json")}
        client.user("tom").add("I keep bees.")
        with Memobus(up.endpoints.http_url, key=up.endpoints.admin_key) as admin:
            [key] = [key for key in admin.items(operations.KEYS_LIST) if key.role == "admin"]
            admin.call(operations.KEYS_CREATE)
            admin.call(operations.KEYS_REVOKE, id=key.id)
        up.process.kill()
    return SimpleNamespace(endpoints=up.endpoints, replies=replies, modes=modes)


def test_up_prints_lines_that_work_and_keeps_its_secrets(killed):
    assert json.loads(killed.replies[0])["stored"] == 1
    assert "I moved to Porto" in json.loads(killed.replies[1])["text"]
    assert killed.modes == {0o600}


def test_the_next_up_has_the_data_replaces_only_a_revoked_key_and_leaves_nothing_running(data_dir, killed):
    with memobus_up(data_dir, "--port", "0") as up, client_of(up) as client:
        assert client.user("tom").search("bees", types=["message"]).results[0].text == "I keep bees."
        assert up.endpoints.api_key == killed.endpoints.api_key
        assert up.endpoints.admin_key != killed.endpoints.admin_key

        second = run_memobus("up", "--data-dir", data_dir, cwd=data_dir.parent)
        assert (second.returncode, second.stderr.count("\n")) == (1, 1)
        assert "already running" in second.stderr
        assert (data_dir / "endpoints.json").exists()
        started = fingerprints(up)

    assert up.process.returncode == 0
    assert all_end(started)
    assert not (data_dir / "endpoints.json").exists()


def test_split_runs_a_process_for_each_service_and_restarts_one_that_dies(data_dir):
    with memobus_up(data_dir, "--split", "--port", "0") as up, client_of(up) as client:
        services = {process.cmdline()[-1]: process for process in up.family() if "serve" in process.cmdline()}
        assert len(services) == 6
        services["ingest"].send_signal(signal.SIGKILL)
        [ready_url] = [
            line.split()[1].replace("metrics", "readyz")
            for line in up.printed.splitlines()
            if "(ingest)" in line
        ]
        assert wait_until(lambda: not fingerprint(services["ingest"].pid) and answers(ready_url), 120)

        ana = client.user("ana")
        ana.add("I am allergic to peanuts.")
        ana.flush(timeout=120)
        assert [memory.text for memory in ana.memories()] == ["I am allergic to peanuts."]
        started = fingerprints(up)
        up.process.kill()
    assert all_end(started)


def answers(url):
    try:
        return httpx.get(url, trust_env=False).is_success
    except httpx.TransportError:
        return False


def test_a_chosen_port_that_is_taken_is_refused_in_one_line(data_dir):
    (data_dir / "endpoints.json").unlink(missing_ok=True)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run_memobus(
            "up", "--data-dir", data_dir, "--port", taken.getsockname()[1], cwd=data_dir.parent
        )
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].endswith("Choose another with --port.")
    assert "Traceback" not in result.stderr


def test_the_demo_shows_three_changes_and_the_context_for_a_later_question(tmp_path):
    result = run_memobus("demo", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    remembered, context = result.stdout.split("What memobus remembered:")[1].split("Today the user asks")
    superseded = [line for line in remembered.splitlines() if "superseded" in line]
    assert len(superseded) == 3
    for old in ("Tartu", "Fernhill", "answers short"):
        assert old in "".join(superseded)
        assert old not in context
    assert "Porto" in context
    assert "peanuts" in context
