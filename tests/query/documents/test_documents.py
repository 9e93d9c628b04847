import html

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from memobus.contracts.errors import NotFound
from memobus.query.documents.markdown import escaped
from memobus.text.lines import one_line


async def read(space, name, **body):
    return (await space.call("documents.get", name=name, **body))["text"]


async def names(space, **body):
    return [each["name"] for each in (await space.call("documents.list", **body))["items"]]


@example("1. <b>x</b> ![a](b) &amp; __init__ snake_case")
@given(
    st.lists(st.sampled_from([*"\\`*_[]()<>~#+-=!&;.|1a \n", "amp"]), min_size=1)
    .map("".join)
    .filter(str.strip)
)
def test_stored_text_renders_as_itself(text):
    rendered = MarkdownIt().render(f"- {escaped(text)}")

    assert rendered == f"<ul>\n<li>{html.escape(one_line(text), quote=False)}</li>\n</ul>\n"


async def test_soul_is_the_agents_persona(tenant, ines):
    assert "## Boundaries" in await read(ines, "SOUL.md")
    await tenant.call("personas.set_base", agent_id="pip", text="# Pip\n\nLoves jazz.")

    assert await read(ines, "SOUL.md", agent_id="pip") == "# Pip\n\nLoves jazz."


async def test_memory_lists_what_is_current_by_category(ines):
    await ines.add("Leads the choir", category="work", valid_from="2026-02-01")
    await ines.hear(
        {"content": "I live in Tartu.", "sent_at": "2026-01-10"},
        {"content": "I've moved to Porto.", "sent_at": "2026-06-10"},
    )

    assert await read(ines, "MEMORY.md") == (
        "# Memory\n\n## Work\n\n- Leads the choir (2026-02-01)\n"
        "\n## Personal\n\n- I've moved to Porto. (2026-06-10)\n"
    )
    assert "I live in Tartu. (outdated)" in await read(ines, "2026-01-10.md")


async def test_each_day_of_the_spaces_zone_has_a_log(ines):
    await ines.set(time_zone="Asia/Kathmandu")
    await ines.hear(
        {"content": "The ferry is late.", "sent_at": "2026-03-09T18:10:00Z"},
        {"content": "My daughter is called Wren.", "sent_at": "2026-03-09T18:20:00Z"},
    )

    assert await names(ines) == ["SOUL.md", "MEMORY.md", "2026-03-10.md", "2026-03-09.md"]
    assert "23:55 The ferry is late (1 message)" in await read(ines, "2026-03-09.md")
    tenth = await read(ines, "2026-03-10.md")
    assert "Wren" in tenth and "ferry" not in tenth
    assert await read(ines, "2026-03-11.md") == "# 2026-03-11\n"


@pytest.mark.parametrize("name", ["2026-02-30.md", "0001-01-01.md", "notes.md"])
async def test_another_name_is_not_found(ines, name):
    with pytest.raises(NotFound, match=r"MEMORY\.md"):
        await read(ines, name)


async def test_a_log_outlives_expired_messages_but_not_a_deleted_thread(ines):
    at = {"sent_at": "2024-03-10T09:00:00Z"}
    await ines.hear(
        {"content": "My daughter is called Wren."} | at,
        {"role": "episode", "content": "Booked a ferry."} | at,
    )
    log = await read(ines, "2024-03-10.md")
    assert "2 messages" in log and "Booked a ferry" in log and "Wren" in log

    await ines.set(message_retention_days=30)
    await ines.call("housekeeping")
    await ines.settle()

    assert (await ines.call("messages.list"))["total"] == 0
    assert await read(ines, "2024-03-10.md") == log
    await ines.hear("Back again.")
    await ines.call("threads.delete")
    assert "ferry" not in await read(ines, "2024-03-10.md")


async def test_documents_show_an_agent_only_what_it_may_see(ines):
    await ines.hear({"content": "Remember that I am job hunting.", "sent_at": "2026-03-10"}, agent_id="coach")

    assert "hunting" in await read(ines, "2026-03-10.md", agent_id="coach")
    assert await names(ines, agent_id="pip") == ["SOUL.md", "MEMORY.md"]
    for name in ("MEMORY.md", "2026-03-10.md"):
        assert "hunting" not in await read(ines, name, agent_id="pip")
