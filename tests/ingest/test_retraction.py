"""However a message goes, what follows from that is recorded and announced."""

import asyncio
import json

import pytest

from memobus.access import keys
from memobus.contracts import subjects
from memobus.launcher.prepare import prepare
from tests.support.memories import Memories
from tests.support.telling import said

TARTU, PORTO = "I live in Tartu.", "I've moved to Porto."
ANA = {"speaker": {"id": "ana"}}
EDIT = said(2, "Lovely weather!", edited_at="2025-03-01T09:00:00Z", **ANA)


@pytest.mark.parametrize(
    ("operation", "body"),
    [
        ("messages.delete", {"thread_id": "later", "message_id": "m2"}),
        ("messages.add", {"thread_id": "later", "messages": [EDIT]}),
        ("threads.delete", {"thread_id": "later"}),
    ],
)
async def test_a_memory_that_goes_and_one_that_returns_are_both_announced(tenant, operation, body):
    choir = Memories(tenant, group_id="choir")
    await choir.hear(said(1, TARTU, **ANA))
    await choir.hear(said(2, PORTO, **ANA), thread_id="later")
    (porto,), (tartu,) = await choir.listed(), await choir.listed(status="superseded")
    changes = await tenant.installation.stack.bus.client.subscribe(subjects.changes(tenant.name, "memory"))

    await choir.call(operation, **body)
    await choir.settle()

    told = set()
    async with asyncio.timeout(60):
        while not told >= {(porto["id"], "purged"), (tartu["id"], "restored")}:
            change = json.loads((await changes.next_msg(timeout=60)).data)
            told.add((change["id"], change["change"]))
    await changes.unsubscribe()
    assert await choir.changes(tartu) == ["added", "superseded", "restored"]
    assert (await choir.call("search", query="Tartu", types=["message"]))["results"][0][
        "outdated_since"
    ] is None
    assert porto["id"] in str(await tenant.call("audit.list"))


async def test_an_edit_that_keeps_a_fact_keeps_its_echo(ines):
    await ines.hear(said(1, TARTU), said(2, "Tartu is charming.", role="assistant"))
    await ines.hear(said(1, f"{TARTU} I row.", edited_at="2025-03-01T09:00:00Z"))
    assert "Tartu is charming." in str(await ines.call("search", query="charming"))


async def test_a_thread_of_expired_messages_can_be_opened_deleted_and_filled_again(ines):
    await ines.set(message_retention_days=1, auto_summarize=False)
    await ines.hear(said(1, TARTU), thread_title="Homes")
    await ines.call("housekeeping")
    assert (await ines.call("threads.get"))["message_count"] == 0

    await ines.hear(said(1, TARTU))
    assert [each["content"] for each in (await ines.call("messages.list"))["items"]] == [TARTU]

    await ines.call("housekeeping")
    await ines.call("threads.delete")
    assert "Homes" not in (await ines.call("documents.get", name="2025-01-01.md"))["text"]
    assert await ines.listed(status="all") == []


async def test_migrating_does_not_bring_back_an_erased_default_tenant(install):
    installation = await install(["ingest", "query"], api_key=keys.new_key())
    await installation.admin.call("tenants.erase", name="default")
    await prepare(installation.settings)
    assert (await installation.admin.call("tenants.list"))["items"] == []


async def test_deleting_a_message_of_an_unknown_person_makes_no_space(tenant):
    assert await tenant.call("messages.delete", user_id="nobody", message_id="m1") == {"deleted": 0}
    assert (await tenant.call("spaces.list"))["items"] == []
