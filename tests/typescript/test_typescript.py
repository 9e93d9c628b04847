"""Runs the TypeScript client's own tests, which are in shared/typescript/test, and the Node example."""

import json
import shutil

import pytest

from memobus.client import _sender
from memobus.contracts import sending
from tests.support.doors import ROOT
from tests.support.node import connection_of, run_node


async def test_the_generated_types_are_those_of_the_openapi_document(node_modules):
    await run_node("scripts/generate.js", "--check")


async def test_it_retries_and_waits_for_the_same_operations_as_the_python_client(built_client):
    program = (
        "import('./dist/sender.js').then((m) => console.log(JSON.stringify([m.IDEMPOTENT, m.LONG_WORK])))"
    )

    found = json.loads(await run_node("--eval", program))

    assert found == [[row.name for row in rows] for rows in (_sender._IDEMPOTENT, sending._LONG_WORK)]


@pytest.mark.parametrize("part", ["client", "middleware"])
async def test_its_own_tests_pass(built_client, tenant, part):
    await run_node(f"test/{part}.test.js", **connection_of(tenant))


async def test_the_node_bot_recalls_in_one_run_what_it_was_told_in_another(node_modules, tenant, tmp_path):
    (tmp_path / "node_modules").symlink_to(node_modules)
    script = shutil.copy(ROOT / "examples" / "chat_bot.mjs", tmp_path)
    bot = [script, tenant.installation.settings.nats_url, tenant.name]

    assert await run_node(*bot, typed="I'm allergic to peanuts.\nMy daughter is Wren.\n") == "Noted.\n" * 2
    await tenant.flush()

    assert "Wren" in await run_node(*bot, typed="What is my daughter called?\n")
    await tenant.flush()
