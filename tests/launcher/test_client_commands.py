import asyncio
import json
import re
import subprocess
import sys
from dataclasses import dataclass

import pytest
from typer.testing import CliRunner

from memobus.launcher.cli import app
from memobus.launcher.endpoints import Endpoints, write_endpoints
from memobus.launcher.errors import CommandError
from tests.support.imports import write
from tests.support.stacks import ADMIN_KEY

INES = ("--user", "ines")
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")


@dataclass
class Ran:
    status: int
    out: str
    error: str

    @property
    def json(self):
        assert self.status == 0, self.error
        return json.loads(self.out)


@pytest.fixture
def data_dir(installation, tenant, tmp_path):
    write_endpoints(tmp_path, Endpoints(installation.stack.http_url, tenant.key, ADMIN_KEY, "", ""))
    return tmp_path


@pytest.fixture
def memobus(data_dir):
    async def run(*arguments, answer=""):
        words = [*map(str, arguments), "--data-dir", str(data_dir)]
        result = await asyncio.to_thread(CliRunner().invoke, app, words, input=answer)
        assert isinstance(result.exception, CommandError | SystemExit | None), result.exception
        return Ran(result.exit_code, result.stdout, str(result.exception or ""))

    return run


def in_a_process(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)


def test_help_loads_nothing_heavy():
    ran = in_a_process("-X", "importtime", "-m", "memobus.launcher", "--help")

    loaded = {line.split("|")[-1].strip() for line in ran.stderr.splitlines()}
    assert "proposals" in ran.stdout
    assert "typer" in loaded
    assert not loaded & {"asyncpg", "fastapi", "faststream", "httpx", "litellm", "nats", "numpy", "pydantic"}


@pytest.mark.parametrize("command", ["context", "keys create", "memories edit", "failures retry"])
def test_usage_brackets_an_optional_argument_once(command):
    shown = CliRunner().invoke(app, [*command.split(), "--help"]).stdout

    assert "Usage" in shown
    assert "[[" not in shown


def test_an_expected_error_is_one_line_with_its_remedy(tmp_path):
    ran = in_a_process("-m", "memobus.launcher", "status", "--data-dir", tmp_path)

    assert (ran.returncode, ran.stdout) == (1, "")
    assert re.fullmatch(r"memobus: .*`memobus up`.*\n", ran.stderr)


async def test_importing_again_doubles_nothing_and_a_bad_record_shows_in_the_status(memobus, tmp_path):
    lines = ['{"content": "I keep bees."}', '{"content": "ok"}', '{"content": "ok"}']
    broken = write(tmp_path / "a.jsonl", "\n".join([lines[0], '{"content": "cut', lines[2]]))

    dry, first = await memobus("import", broken, *INES, "--dry-run"), await memobus("import", broken, *INES)
    second = await memobus("import", "-", *INES, "--wait", "--json", answer="\n".join(lines))

    assert (dry.status, first.status) == (3, 3)
    assert "Stored 2;" in first.out
    assert "line 2" in first.out
    assert (second.json["stored"], second.json["duplicates"]) == (1, 2)
    assert "I keep bees." in (await memobus("memories", *INES)).out


async def test_an_import_that_stores_nothing_fails(memobus, tenant, tmp_path):
    await tenant.call("settings.update", user_id="ines", memory_enabled=False)

    unknown = await memobus("import", write(tmp_path / "a.txt", "Dear diary"), *INES)
    declined = await memobus("import", write(tmp_path / "a.json", [{"content": "Hello"}]), *INES)

    assert (unknown.status, declined.status) == (1, 1)
    assert "memory is off" in declined.out


async def test_imported_memories_keep_their_time_lose_their_secrets_and_revive_nothing(memobus, tmp_path):
    dump = [{"id": "1", "memory": "Is vegan", "user_id": "ines", "created_at": "2020-01-02T00:00:00Z"}]
    await memobus("import", write(tmp_path / "mem0.json", dump))
    (memory,) = (await memobus("memories", *INES, "--json")).json["items"]
    await memobus("memories", *INES, "forget", memory["id"])

    notes = "- Is vegan\n- Pays with card 4242 4242 4242 4242"
    again = await memobus("import", write(tmp_path / "MEMORY.md", notes), *INES, "--json")

    assert (memory["origin"], memory["valid_from"]) == ("imported", "2020-01-02T00:00:00Z")
    assert (again.json["stored"], again.json["duplicates"]) == (1, 1)
    assert "4242 4242" not in (await memobus("memories", *INES)).out


async def test_an_export_can_be_imported_for_another_id(memobus, tenant, tmp_path):
    await tenant.say("I keep bees.")
    await tenant.flush()
    file = tmp_path / "ines.jsonl"

    await memobus("export", *INES, "--output", file)
    await memobus("import", file, "--user", "ines2")

    assert file.read_text() == (await memobus("export", *INES)).out
    assert file.stat().st_mode & 0o777 == 0o600
    (memory,) = (await memobus("memories", "list", "--user", "ines2", "--json")).json["items"]
    assert (memory["subject"], len(memory["sources"])) == ("ines2", 1)


async def test_stored_text_sends_no_escape_codes(memobus, tenant):
    text = "Likes \x1b[2J\x1b]0;x\x07\x9b1m\u202e [bold]wine[/]"
    memory = (await memobus("memories", "add", text, *INES, "--json")).json
    agent = await tenant.with_token("agent", agent_id="pip")
    await agent.call("personas.update", text=text, reason=text)
    commands = [["memories"], ["search", "wine"], ["context", "wine"], ["proposals"], ["export"]]
    commands += [["memories", verb, memory["id"]] for verb in ("show", "history", "confirm")]

    for command in commands:
        for flags in ([], ["--json"]):
            shown = (await memobus(*command, *INES, *flags)).out
            assert "[bold]wine[/]" in shown, command
            assert not CONTROL.search(shown), command
    assert memory["text"] == text


async def test_a_memory_is_shown_with_its_lists_as_plain_text(memobus, tenant):
    memory = await tenant.call("memories.add", user_id="ines", text="My brother Dan rows.", tags=["a", "b"])

    shown = (await memobus("memories", "show", memory["id"], *INES)).out

    assert re.search(rf"entity_ids +{memory['entity_ids'][0]}\n", shown)
    assert re.search(r"tags +a, b\n", shown)
    assert "[" not in shown


async def test_nothing_final_happens_without_a_yes(memobus, tenant):
    memory = await tenant.call("memories.add", user_id="ines", text="Keeps bees")
    (key,) = (await memobus("keys", "--json")).json["items"]
    final = [
        ["erase", *INES],
        ["memories", "clear", *INES],
        ["memories", "forget", memory["id"], "--purge", *INES],
        ["keys", "revoke", key["id"]],
        ["tenants", "erase", tenant.name],
        ["failures", "delete"],
    ]

    for command in final:
        for answer in ("", "n\n"):
            assert "Nothing was changed" in (await memobus(*command, answer=answer)).error

    assert (await memobus("erase", *INES, "--json", answer="y\n")).json["counts"]["memories"] == 1


async def test_erasing_an_empty_tenant_does_not_read_as_a_failure(memobus, tenant):
    erased = await memobus("tenants", "erase", tenant.name, "--yes")

    assert erased.out == f"Erased tenant {tenant.name}: it held nothing.\n"


async def test_a_proposal_is_approved_from_the_command_line(memobus, tenant):
    agent = await tenant.with_token("agent", agent_id="pip")
    memory = await agent.call("memories.add", text="Keeps a cat")
    await agent.call("memories.update", id=memory["id"], text="Keeps two cats", reason="A kitten")
    (proposal,) = (await memobus("proposals", *INES, "--json")).json["items"]

    await memobus("proposals", "approve", proposal["id"], *INES)

    assert "Keeps two cats" in (await memobus("memories", *INES)).out


async def test_a_token_needs_no_space_and_a_named_folder_outranks_the_environment(
    memobus, tenant, monkeypatch
):
    await tenant.call("memories.add", user_id="ines", text="Keeps bees")
    token = (await tenant.with_token("user")).token
    monkeypatch.setenv("MEMOBUS_URL", "not a URL")

    assert "Keeps bees" in (await memobus("memories", "--key", token)).out
    assert "--user ID or --group ID" in (await memobus("memories")).error


async def test_status_and_failures_show_a_refused_event(memobus, tenant):
    await tenant.publish("messages", {"user_id": "ines", "messages": [{"content": "x", "role": "wizard"}]})
    await tenant.call("flush", user_id="ines")

    assert (await memobus("status", "--json")).json["failed"] == 1
    assert "messages.0.role" in (await memobus("failures")).out
    assert (await memobus("failures", "delete", "--yes", "--json")).json == {"deleted": 1}


async def test_notes_follow_the_store_and_leave_other_files_alone(memobus, tenant, tmp_path):
    await tenant.say({"content": "I keep bees.", "sent_at": "2026-03-10T09:00:00Z"})
    await tenant.flush()
    folder = tmp_path / "notes"
    write(folder / "2020-01-01.md", "Mine")
    write(folder / "MEMORY.md", "Mine too")

    assert "Nothing was changed" in (await memobus("notes", folder, *INES)).error
    assert "2026-03-10.md" in (await memobus("notes", folder, *INES, "--yes", "--json")).json["written"]
    await memobus("import", folder / "MEMORY.md", "--user", "copy")
    await tenant.call("threads.delete", user_id="ines")
    await memobus("notes", folder, *INES)

    assert sorted(path.name for path in folder.glob("*.md")) == ["2020-01-01.md", "MEMORY.md", "SOUL.md"]
    copied = (await memobus("memories", "--user", "copy", "--json")).json["items"]
    assert [memory["text"] for memory in copied] == ["I keep bees."]


async def test_a_dashboard_link_for_a_person_holds_their_token_and_not_the_key(memobus, tenant):
    link = (await memobus("dashboard", *INES, "--json")).json["url"]

    tenant.token = link.partition("#")[2]

    assert (await tenant.call("whoami"))["user_id"] == "ines"
    assert tenant.key in (await memobus("dashboard")).out


async def test_tokens_are_revoked_for_one_person_or_for_all(memobus, tenant):
    ines, tomas = await tenant.with_token("user"), await tenant.with_token("user", user_id="tomas")

    assert (await memobus("tokens", "revoke", *INES, "--yes")).status == 0
    assert "revoked" in (await memobus("memories", "--key", ines.token)).error
    assert (await memobus("memories", "--key", tomas.token)).status == 0

    assert (await memobus("tokens", "revoke", "--all", "--yes")).status == 0
    assert "not valid" in (await memobus("memories", "--key", tomas.token)).error


async def test_a_document_is_put_recalled_from_another_space_and_deleted(memobus, tmp_path):
    (file := tmp_path / "help.md").write_text("# Returns\nParcels have 30 days.\n")
    desk = ("--group", "help")

    assert (await memobus("documents", "put", file, *desk)).status == 0
    assert "help.md" in (await memobus("documents", *desk)).out
    assert (await memobus("documents", "show", "help.md", *desk)).out == file.read_text()
    for command in ("search", "context"):
        assert "30 days" in (await memobus(command, "parcels", *INES, "--also", "help")).out
        assert "30 days" not in (await memobus(command, "parcels", *desk, "--where", "order=7")).out
    assert "key=value" in (await memobus("search", "parcels", *desk, "--where", "order")).error
    assert (await memobus("documents", "delete", "help.md", *desk, "--yes")).status == 0
    assert "no document" in (await memobus("documents", "delete", "help.md", *desk, "--yes")).error
