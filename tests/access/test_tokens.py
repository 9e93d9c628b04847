import json

import pytest

from memobus.client import Forbidden, InvalidRequest, Unauthorized, operations
from tests.support.doors import DOORS, client_of

INES = {"user_id": "ines"}


async def works(holder, door):
    async with client_of(holder, door) as client:
        try:
            return bool(await client.call(operations.WHOAMI))
        except Unauthorized:
            return False


@pytest.mark.parametrize("door", DOORS)
async def test_revoking_ends_a_spaces_tokens_or_the_tenants_and_later_ones_work(installation, tenant, door):
    holders = [
        await tenant.with_token("user"),
        await tenant.with_token("agent", agent_id="pip"),
        await tenant.with_token("user", group_id="ines"),
        await (await installation.new_tenant()).with_token("user"),
    ]
    async with client_of(tenant, door) as client:
        await client.user("ines", agent_id="other").revoke_tokens()
        holders.append(await tenant.with_token("user"))
        assert [await works(holder, door) for holder in holders] == [False, False, True, True, True]

        await client.call(operations.TOKENS_REVOKE, all=True)
        holders.append(await tenant.with_token("user"))
        assert [await works(holder, door) for holder in holders[2:]] == [False, True, False, True]


@pytest.mark.parametrize("body", [{}, INES | {"all": True}], ids=str)
async def test_revoking_needs_either_a_space_or_all(tenant, body):
    with pytest.raises(InvalidRequest):
        await tenant.call("tokens.revoke", **body)


async def test_minting_and_revoking_are_audited_and_make_no_space(tenant):
    await tenant.say("Hello")
    await tenant.with_token("agent", ttl=60)
    await tenant.with_token("user", user_id="tomas")
    await tenant.call("tokens.revoke", all=True)

    entries = (await tenant.call("audit.list"))["items"]

    assert [(each["action"], each["user_id"], each["counts"]) for each in reversed(entries)] == [
        ("tokens.create", "ines", {"agent_tokens": 1, "ttl": 60}),
        ("tokens.create", None, {"user_tokens": 1, "ttl": 3600}),
        ("tokens.revoke", None, {}),
    ]
    assert (await tenant.call("spaces.list"))["total"] == 1


async def test_a_users_token_with_an_agent_reaches_no_other_agents_data(tenant):
    for agent, word in (("pip", "quokka"), ("doctor", "wombat"), (None, "numbat")):
        await tenant.say(f"I keep a {word}.", agent_id=agent, thread_id=word, **INES)
        memory = await tenant.call("memories.add", text=f"Feeds a {word}", agent_id=agent, **INES)
        proposer = await tenant.with_token("agent")
        await proposer.call("personas.update", text=f"Talks like a {word}", agent_id=agent)
        await tenant.call("memories.confirm", id=memory["id"], **INES)
    await tenant.flush()
    with_pip = await tenant.with_token("user", agent_id="pip")

    exported = json.dumps(await with_pip.call("export"))

    assert [word in exported for word in ("quokka", "wombat", "numbat")] == [True, False, True]
    for operation, body in (("housekeeping", {"dry_run": True}), ("import", {"records": []})):
        with pytest.raises(Forbidden):
            await with_pip.call(operation, **body)


async def test_an_agents_token_as_the_cookie_opens_no_dashboard(tenant):
    agent = await tenant.with_token("agent")
    async with tenant.http() as http:
        page = await http.get("/memories", headers={"Cookie": f"memobus_session={agent.token}"})

    assert page.status_code == 403
