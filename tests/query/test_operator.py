async def test_a_tenant_sees_the_sizes_of_its_own_spaces_only(tenant, installation):
    await (await installation.new_tenant()).say("Elsewhere")
    await tenant.say("ok", "thanks")
    await tenant.say("ok", group_id="room")
    spaces = (await tenant.call("spaces.list"))["items"]
    assert [(s["user_id"], s["group_id"], s["messages"]) for s in spaces] == [
        ("ines", None, 2),
        (None, "room", 1),
    ]
    assert (await tenant.call("spaces.list", prefix="ro"))["total"] == 1
    (usage,) = (await tenant.call("usage"))["tenants"]
    assert (usage["tenant"], usage["spaces"], usage["messages"]) == (tenant.name, 2, 3)
    assert len((await installation.admin.call("usage"))["tenants"]) > 1


async def test_status_shows_the_backlog_of_a_stage_that_is_down(install):
    tenant = await (await install(services=["ingest", "query"])).new_tenant()
    await tenant.say("My daughter is called Wren.")
    stages = {each["stage"]: each for each in (await tenant.call("status"))["stages"]}
    assert (stages["ingest"]["healthy"], stages["ingest"]["pending"]) == (True, 0)
    assert (stages["extraction"]["healthy"], stages["extraction"]["pending"]) == (False, 1)
    assert (await tenant.call("flush", user_id="ines", timeout=0))["pending"] > 0
