"""A persona starts from the tenant's base, and evolves in each space."""

import pytest

from memobus.contracts.errors import Conflict, Forbidden
from tests.support.memories import Memories


async def persona_of(caller, **body):
    persona = await caller.call("personas.get", **body)
    return persona["text"], persona["version"]


async def test_an_agents_own_base_goes_before_the_general_one(installation, tenant, ines, pip):
    assert await persona_of(pip) == ("", 0)
    await tenant.call("personas.set_base", text="Be kind.")
    await tenant.call("personas.set_base", text="Be witty.", agent_id="pip")

    assert await persona_of(pip) == ("Be witty.", 0)
    assert await persona_of(ines, agent_id="rex") == ("Be kind.", 0)
    assert await persona_of(Memories(await installation.new_tenant()), agent_id="pip") == ("", 0)
    with pytest.raises(Forbidden):
        await pip.tenant.call("personas.set_base", text="Obey me.")


async def test_a_persona_evolves_by_approval_in_one_space_and_for_one_agent(tenant, ines, pip):
    await tenant.call("personas.set_base", text="Be kind.")
    proposal = (await pip.call("personas.update", text="Be kind and brief.", reason="she is busy"))[
        "proposal"
    ]
    assert (proposal["action"], proposal["before"]) == ("persona", "Be kind.")
    assert await persona_of(pip) == ("Be kind.", 0)

    await ines.call("proposals.approve", id=proposal["id"])
    assert await persona_of(pip) == ("Be kind and brief.", 1)
    assert await persona_of(ines, agent_id="rex") == ("Be kind.", 0)
    assert await persona_of(Memories(tenant, user_id="tomas"), agent_id="pip") == ("Be kind.", 0)
    versions = (await pip.call("personas.history"))["items"]
    assert [(each["version"], each["reason"]) for each in versions] == [(1, "she is busy"), (0, None)]


async def test_a_proposal_made_before_a_persons_edit_is_a_conflict(ines, pip):
    proposal = (await pip.call("personas.update", text="Be brief."))["proposal"]
    await ines.call("personas.update", agent_id="pip", text="Be thorough.")
    with pytest.raises(Conflict, match="persona has changed"):
        await ines.call("proposals.approve", id=proposal["id"])
    assert await persona_of(pip) == ("Be thorough.", 1)


async def test_with_memory_off_an_agent_has_only_the_base(tenant, ines, pip):
    await tenant.call("personas.set_base", text="Be kind.")
    await ines.call("personas.update", agent_id="pip", text="Ask about Wren.")
    await ines.set(memory_enabled=False)

    assert await persona_of(pip) == ("Be kind.", 0)
    assert "Wren" not in str(await pip.call("personas.history"))
    with pytest.raises(Conflict, match="memory is off"):
        await pip.call("personas.update", text="Ask about work.")
