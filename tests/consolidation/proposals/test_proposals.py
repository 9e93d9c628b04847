"""An agent asks, and a person decides."""

import pytest

from memobus.contracts.errors import Conflict, Forbidden, NotFound
from tests.support.memories import Memories


@pytest.fixture
async def memory(pip):
    return await pip.add("Ines drinks coffee", confidence=0.6)


@pytest.fixture
async def proposal(pip, memory):
    return (await pip.do("update", memory, text="Ines drinks tea", reason="she said so"))["proposal"]


async def test_an_agents_update_only_shows_before_after_and_reason(ines, pip, memory, proposal):
    shown = [proposal[name] for name in ("action", "memory_id", "before", "after", "reason", "status")]
    assert shown == [
        "update",
        memory["id"],
        "Ines drinks coffee",
        "Ines drinks tea",
        "she said so",
        "pending",
    ]
    assert await ines.texts() == ["Ines drinks coffee"]
    assert (await pip.do("update", memory, text="Ines drinks tea"))["proposal"] == proposal
    assert (await ines.call("proposals.list"))["items"] == [proposal]


async def test_an_approved_correction_has_confidence_one(tenant, ines, memory, proposal):
    person = Memories(await tenant.with_token("user"))
    assert (await person.call("proposals.approve", id=proposal["id"]))["status"] == "approved"

    corrected = await ines.do("get", memory)
    latest = (await ines.do("history", memory))["items"][-1]
    assert (corrected["text"], corrected["confidence"]) == ("Ines drinks tea", 1)
    assert (latest["actor"], latest["reason"]) == ("user", "she said so")
    assert (await ines.call("proposals.list"))["total"] == 0


async def test_a_rejected_proposal_changes_nothing_and_stays_rejected(ines, proposal):
    rejected = await ines.call("proposals.reject", id=proposal["id"], reason="I do not")
    assert (rejected["status"], rejected["decision_reason"]) == ("rejected", "I do not")
    with pytest.raises(Conflict, match="already been rejected"):
        await ines.call("proposals.approve", id=proposal["id"])
    assert await ines.texts() == ["Ines drinks coffee"]


async def test_other_fields_are_proposed_with_their_before_and_after(ines, pip, memory):
    proposal = (await pip.do("update", memory, importance=9))["proposal"]
    assert proposal["fields"] == {"importance": {"before": 5, "after": 9}}
    await ines.call("proposals.approve", id=proposal["id"])
    assert (await ines.do("get", memory))["importance"] == 9


async def test_an_agents_forget_waits_for_approval_and_can_be_undone(ines, pip, memory):
    proposal = (await pip.do("forget", memory, reason="outdated"))["proposal"]
    assert (proposal["action"], proposal["after"], await ines.status(memory)) == ("forget", None, "active")
    await ines.call("proposals.approve", id=proposal["id"])
    assert await ines.status(memory) == "forgotten"
    assert (await pip.call("proposals.get", id=proposal["id"]))["status"] == "approved"
    assert (await ines.do("restore", memory))["status"] == "active"


@pytest.mark.parametrize(
    ("verb", "body"),
    [("update", {"text": "Ines drinks mate"}), ("update", {"importance": 9}), ("forget", {})],
)
async def test_a_proposal_whose_memory_has_changed_is_a_conflict(ines, memory, proposal, verb, body):
    changed = await ines.do(verb, memory, **body)
    with pytest.raises(Conflict, match="has changed"):
        await ines.call("proposals.approve", id=proposal["id"])
    assert (await ines.do("get", memory))["text"] == changed["text"]
    assert (await ines.call("proposals.reject", id=proposal["id"]))["status"] == "rejected"


async def test_confirming_a_memory_does_not_outdate_its_proposal(ines, memory, proposal):
    await ines.do("confirm", memory)
    assert (await ines.call("proposals.approve", id=proposal["id"]))["status"] == "approved"


async def test_an_agent_never_decides_purges_or_touches_a_manual_memory(ines, pip, memory, proposal):
    manual = await ines.add("Ines rows")
    for operation, body in [
        ("proposals.approve", {"id": proposal["id"]}),
        ("proposals.reject", {"id": proposal["id"]}),
        ("memories.forget", {"id": memory["id"], "purge": True}),
        ("memories.archive", {"id": memory["id"]}),
        ("memories.update", {"id": manual["id"], "text": "Ines swims"}),
        ("memories.forget", {"id": manual["id"]}),
    ]:
        with pytest.raises(Forbidden):
            await pip.call(operation, **body)
    assert (await ines.call("proposals.list", status="all"))["items"] == [proposal]


async def test_a_proposal_stays_with_its_tenant_space_and_agent(installation, tenant, ines, proposal):
    strangers = [Memories(await installation.new_tenant()), Memories(tenant, user_id="tomas")]
    for other in [*strangers, await ines.as_agent("rex")]:
        assert (await other.call("proposals.list"))["items"] == []
        with pytest.raises(NotFound):
            await other.call("proposals.get", id=proposal["id"])
    for other in strangers:
        with pytest.raises(NotFound):
            await other.call("proposals.approve", id=proposal["id"])


async def test_approving_a_contradiction_of_a_manual_memory_leaves_one_memory(ines):
    manual = await ines.add("I live in Tartu.", valid_from="2026-01-10")
    await ines.hear("I've moved to Porto.")
    (proposal,) = (await ines.call("proposals.list", memory_id=manual["id"]))["items"]
    await ines.call("proposals.approve", id=proposal["id"])
    await ines.settle()

    assert [(each["id"], each["text"]) for each in await ines.listed()] == [
        (manual["id"], "I've moved to Porto.")
    ]


async def test_a_proposal_for_a_deleted_memory_no_longer_waits(ines, memory, proposal):
    await ines.do("forget", memory)
    assert (await ines.call("proposals.list"))["items"] == []
    assert (await ines.call("stats"))["pending_proposals"] == 0
    assert (await ines.call("proposals.list", status="all"))["items"] == [proposal]
