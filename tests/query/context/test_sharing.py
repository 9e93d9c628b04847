"""`where`, `also`, and the documents that a team shares through it."""

import pytest

from memobus.contracts.errors import Forbidden
from memobus.text.tokens import count_tokens
from tests.support.memories import Memories

HANDBOOK = """# Refunds
## By post
Parcels can be returned within 30 days, and the money goes back to the card.
# Opening hours
The shop is open from nine to five on weekdays.
"""
ALSO = [{"group_id": "help"}, {"group_id": "team", "speaker_id": "ines"}]


@pytest.fixture(scope="module")
async def ines(installation):
    tenant = await installation.new_tenant()
    ines, desk, team = Memories(tenant), Memories(tenant, group_id="help"), Memories(tenant, group_id="team")
    await ines.add("Answer briefly.", kind="instruction")
    await ines.add("Quote the carrier.", kind="instruction", metadata={"order": "B-2"})
    for order in ("A-7", "B-2"):
        await ines.add(f"Refund pending for {order}.", importance=8, metadata={"order": order})
    await desk.call("documents.put", name="handbook.md", text=HANDBOOK)
    await desk.add("Always mention parcels.", kind="instruction", importance=10)
    await team.hear(
        {"content": "I moved to Bergen.", "speaker": {"id": "ines", "name": "Ines"}},
        {"content": "I moved to Ghent.", "speaker": {"id": "tomas", "name": "Tomas"}},
    )
    await desk.settle()
    await ines.settle()
    return ines


async def test_where_keeps_out_other_orders_but_not_a_general_instruction(ines):
    asked = {"query": "my refund", "where": {"order": "A-7"}}
    prompt = (await ines.call("prompt", **asked))["messages"][0]["content"]

    for text in ((await ines.call("context", **asked))["text"], prompt):
        assert "A-7" in text and "Answer briefly" in text
        assert "B-2" not in text and "carrier" not in text


async def test_a_document_is_quoted_with_its_name_group_and_heading(ines):
    asked = {"query": "How long do I have to send a parcel back?", "also": ALSO}

    reply, prompt = await ines.call("context", **asked), await ines.call("prompt", **asked)

    line = "- handbook.md, in group help, Refunds > By post: “Parcels can be returned within 30 days"
    assert line in reply["text"] and line in prompt["messages"][0]["content"]
    assert reply["tokens"] == count_tokens(reply["text"])
    assert "30 days" not in (await ines.call("context", query=asked["query"]))["text"]


async def test_each_line_from_a_group_names_it_and_a_speaker_narrows_it(ines):
    text = (await ines.call("context", query="Where did I move to?", also=ALSO))["text"]

    [line] = [line for line in text.splitlines() if "Bergen" in line]
    assert line.startswith("- Ines, in group team") and "Ghent" not in text


async def test_nothing_from_a_group_is_an_instruction_or_is_pinned(ines):
    async def around_the_date(query):
        return (await ines.call("context", query=query, also=ALSO))["text"].split("# Today is")

    assert await around_the_date("hi") == (await ines.call("context", query="hi"))["text"].split("# Today is")
    pinned, found = await around_the_date("Do you mention parcels?")
    assert "parcels" not in pinned and "- in group help: “Always mention parcels.”" in found


@pytest.mark.parametrize("operation", ["context", "prompt"])
async def test_a_token_names_only_the_groups_that_it_was_given(ines, operation):
    agent = await ines.tenant.with_token("agent", also=ALSO[:1])

    assert "nine to five" in str(await agent.call(operation, query="When is the shop open?", also=ALSO[:1]))
    with pytest.raises(Forbidden):
        await agent.call(operation, query="Where did I move to?", also=ALSO)
