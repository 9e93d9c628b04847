from dataclasses import replace

import jwt
import pytest

from memobus.contracts.errors import Conflict, Forbidden, NotFound, Unauthorized


async def test_a_token_implies_its_space_and_agent_and_cannot_name_others(tenant):
    agent = await tenant.with_token("agent", agent_id="chef")
    await agent.say("Soup")
    (message,) = (await tenant.call("messages.list", user_id="ines"))["items"]
    assert message["agent_id"] == "chef"
    for other in ({"user_id": "tomas"}, {"group_id": "ines"}, {"agent_id": "doctor"}):
        with pytest.raises(Forbidden):
            await agent.call("messages.list", **other)


async def test_a_token_works_only_on_the_subjects_of_its_tenant(tenant, installation):
    token = (await tenant.with_token("user")).token
    for elsewhere in (await installation.new_tenant(), installation.admin):
        with pytest.raises(Forbidden):
            await replace(elsewhere, token=token).call("whoami")


async def test_a_token_expires(tenant, clock):
    user = await tenant.with_token("user", ttl=60)
    assert (await user.call("whoami"))["user_id"] == "ines"
    clock.advance(seconds=61)
    with pytest.raises(Unauthorized, match="expired"):
        await user.call("whoami")


async def test_a_bad_credential_never_falls_back_to_the_tenants_own_rights(tenant):
    claims = jwt.decode((await tenant.with_token("user")).token, options={"verify_signature": False})
    for credential in (jwt.encode(claims, "x" * 32), jwt.encode(claims, None, "none"), "mb_guess", " "):
        with pytest.raises(Unauthorized):
            await replace(tenant, token=credential).call("whoami")


async def test_in_a_group_a_user_cannot_change_settings(tenant):
    with pytest.raises(Forbidden):
        await (await tenant.with_token("user", group_id="room")).call("settings.update", memory_enabled=False)


async def test_a_key_is_stored_hashed_and_works_until_revoked(tenant, installation):
    made = await tenant.call("keys.create", name="ci")
    holder = replace(tenant, token=made["key"])
    assert (await holder.call("whoami"))["role"] == "service"
    assert made["key"] not in str(await installation.sql("SELECT keys::text FROM keys"))
    with pytest.raises(NotFound):
        await (await installation.new_tenant()).call("keys.revoke", id=made["id"])
    await tenant.call("keys.revoke", id=made["id"])
    with pytest.raises(Unauthorized):
        await holder.call("whoami")
    assert [key["name"] for key in (await tenant.call("keys.list"))["items"]] == ["test"]


async def test_only_the_operator_acts_for_another_tenant(tenant, installation):
    admin = installation.admin
    await admin.call("tenants.create", name="acme")
    with pytest.raises(Conflict):
        await admin.call("tenants.create", name="acme")
    with pytest.raises(Forbidden):
        await tenant.call("keys.create", tenant="acme")
    with pytest.raises(NotFound):
        await admin.call("keys.create", tenant="nobody")
    assert (await admin.call("keys.create", tenant="acme"))["role"] == "service"
    actions = [entry["action"] for entry in (await admin.call("audit.list", tenant="acme"))["items"]]
    assert actions == ["keys.create", "tenants.create"]
    assert "acme" in [each["name"] for each in (await admin.call("tenants.list", limit=1000))["items"]]
