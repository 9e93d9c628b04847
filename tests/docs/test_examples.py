"""A page's blocks fenced as `python` run in order, as one program. One fenced as `py` is a fragment."""

import pytest
from markdown_it import MarkdownIt

from memobus import metrics
from tests.support.doors import ROOT, another_gateway, proxy_settings, run_python
from tests.support.node import connection_of, run_node
from tests.support.scripted_model import Say, ScriptedModel


def program_in(page, language="python"):
    """Each line keeps its number, so that a traceback points into the page."""
    program = ""
    for token in MarkdownIt().parse(page.read_text()):
        if token.type == "fence" and token.info.strip() == language:
            program += "\n" * (token.map[0] + 1 - program.count("\n")) + token.content
    return program


def requests_answered():
    (family,) = metrics.REQUESTS.collect()
    return sum(
        each.value for each in family.samples if each.name.endswith("_total") and each.labels["code"] == "ok"
    )


def call_a_tool_first(request):
    if request.body.get("tools") and request.body["messages"][-1]["role"] == "user":
        return Say(tool_calls={"remember_fact": {"text": "Ines is vegetarian."}})
    return None


PAGES = [page for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))] if program_in(page)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
async def test_the_examples_of_a_page_run(page, installation, tenant, tmp_path):
    before = requests_answered()
    with ScriptedModel(script=call_a_tool_first) as model:
        async with another_gateway(installation, **proxy_settings(model)) as url:
            await run_python(
                "-c",
                program_in(page),
                cwd=tmp_path,
                MEMOBUS_URL=url,
                MEMOBUS_API_KEY=tenant.key,
                NATS_URL=installation.settings.nats_url,
                TENANT=tenant.name,
                OPENAI_BASE_URL=model.url,
                OPENAI_API_KEY="unused",
                MEM0_TELEMETRY="false",
                MEM0_DIR=str(tmp_path),
            )

    assert requests_answered() > before, "the examples never reached memobus"


async def test_the_examples_of_the_typescript_page_run(built_client, tenant):
    program = program_in(ROOT / "docs" / "how-to" / "typescript.md", "js")

    printed = await run_node("--input-type=module", "--eval", program, **connection_of(tenant))

    assert printed.endswith("Ines sings tenor.\n")


async def test_the_example_bot_recalls_in_one_run_what_it_was_told_in_another(installation, tenant):
    bot = [str(ROOT / "examples" / "chat_bot.py"), installation.settings.nats_url, tenant.name]
    told = "I'm allergic to peanuts.\nMy daughter is called Wren.\n"

    assert await run_python(*bot, typed=told) == "Noted.\n" * 2
    await tenant.flush()

    answer = await run_python(*bot, typed="What is my daughter called?\n")
    assert "<memobus_context>" in answer
    assert "Wren" in answer
    await tenant.flush()
