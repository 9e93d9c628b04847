"""Expiry keeps what was drawn from a message, and a later deletion must still find it."""

import pytest

from tests.support.telling import held, said, tell, texts
from tests.support.traces import places_with, rare_word

CHOIR = {"group_id": "choir"}


async def expire(tenant):
    await tenant.call("threads.close", **CHOIR)
    await tenant.flush(**CHOIR)
    await tenant.call("settings.update", message_retention_days=1, stale_after_days=36_500, **CHOIR)
    await tenant.call("housekeeping", **CHOIR)
    assert (await tenant.call("messages.list", **CHOIR))["total"] == 0


@pytest.mark.parametrize(
    ("operation", "body"),
    [
        ("messages.delete", {"message_id": "m1", **CHOIR}),
        ("threads.delete", CHOIR),
        ("erase", {"user_id": "ines"}),
    ],
)
async def test_what_was_drawn_from_an_expired_message_goes_with_it(installation, tenant, operation, body):
    word, kept = rare_word(), "I am allergic to peanuts."
    daughter = said(1, f"My daughter is called {word.title()}.", speaker={"id": "ines"})
    await tell(tenant, daughter, said(2, kept, speaker={"id": "tomas"}), **CHOIR)
    await tell(tenant, said(3, kept, speaker={"id": "tomas"}), thread_id="food", **CHOIR)
    await expire(tenant)
    assert {"memories", "summaries"} <= await places_with(installation, word)

    await tenant.call(operation, **body)

    assert await texts(tenant, "all", **CHOIR) == [kept]
    assert await places_with(installation, word) == set()


@pytest.mark.parametrize(("purge", "left_in"), [(False, {"memories"}), (True, set())])
async def test_forgetting_reaches_what_expired_messages_left_behind(installation, tenant, purge, left_in):
    word = rare_word()
    await tell(tenant, said(1, f"My daughter is called {word.title()}.", speaker={"id": "ines"}), **CHOIR)
    await tell(tenant, said(2, "I am allergic to peanuts."), thread_id="food", **CHOIR)
    await tenant.call("threads.close", thread_id="food", **CHOIR)
    await expire(tenant)
    # Only an LLM draws a memory from an episode.
    await installation.sql(
        "UPDATE messages SET role = 'episode', content = $1 WHERE id IN ("
        "SELECT message_id FROM memory_sources JOIN memories m ON m.id = memory_id WHERE text ~* $1)",
        word,
    )
    remains = {"memories", "summaries", "threads", "messages"}
    assert remains <= await places_with(installation, word)

    daughter, _ = await held(tenant, **CHOIR)
    await tenant.call("memories.forget", id=daughter["id"], purge=purge, **CHOIR)

    assert remains & await places_with(installation, word) == left_in
    assert "peanuts" in (await tenant.call("threads.get", thread_id="food", **CHOIR))["summary"]["text"]
