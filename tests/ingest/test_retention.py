from dataclasses import replace
from datetime import timedelta

from memobus.ingest.retention.handlers import trim

INES = {"user_id": "ines"}


async def test_old_routine_entries_go_and_what_keeps_things_deleted_stays(installation, tenant):
    memory = INES | {"id": (await tenant.call("memories.add", text="Rows on Sundays", **INES))["id"]}
    for operation, fields in [("confirm", {}), ("update", {"text": "Rows daily"}), *[("confirm", {})] * 2]:
        await tenant.call(f"memories.{operation}", **memory, **fields)
    await tenant.call("messages.delete", message_id="m1", **INES)
    erased, revoked = [await tenant.with_token("user", user_id=name) for name in ("tomas", "noor")]
    await tenant.call("erase", user_id="tomas")
    await tenant.call("tokens.revoke", user_id="noor")

    async def kept():
        history, trail = await tenant.call("memories.history", **memory), await tenant.call("audit.list")
        return [each["change"] for each in history["items"]], [each["action"] for each in trail["items"]]

    before = await kept()
    await trim(installation.runtime)
    assert await kept() == before

    await trim(replace(installation.runtime, clock=lambda: installation.clock() + timedelta(days=800)))

    assert await kept() == (["added", "edited", "confirmed"], ["erase"])
    assert (await tenant.say({"id": "m1", "content": "Deleted long ago"}))["stored"] == 0
    for holder in (erased, revoked):
        async with holder.http() as http:
            assert (await http.get("/v1/whoami")).status_code == 401
